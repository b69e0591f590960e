"""Is the game still what it was, and what it should be?"""
