"""A recursive-descent parser. Each function reads one part of an effect from a `Scanner`."""
