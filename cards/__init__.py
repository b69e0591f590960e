"""Reads a designer's files into a checked, immutable pack."""
