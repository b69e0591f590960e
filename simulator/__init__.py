"""The engine: it takes a pack and players, and gives the outcomes of their games."""
