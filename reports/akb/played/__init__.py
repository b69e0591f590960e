"""A game that a person plays: its file, the position that it leads to, and both in words."""
