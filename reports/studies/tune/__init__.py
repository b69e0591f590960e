"""Which few small edits bring the game to its targets?"""
