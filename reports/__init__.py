"""Turns games into answers. Each command is a module or a folder in `studies/`."""
