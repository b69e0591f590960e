"""Is the game hard, or the bot weak? And which decisions matter?"""
