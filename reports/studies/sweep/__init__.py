"""How does the game change as values do?"""
