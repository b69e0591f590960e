"""Turns games into answers. Each command is a module or a folder in `studies/`."""

__version__ = "0.2.0"  # Senbatsu's. It is here because pages and saved runs name it
