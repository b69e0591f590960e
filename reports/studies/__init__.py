"""A module or a folder for each command. Its entry point is the function of that name.

A study is a deterministic function of the outcomes that it gets from a `Runner`. It knows a game
only by its `GameSpec`.
"""
