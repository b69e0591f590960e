"""What did these edits do to the game, and which of them did it?"""
