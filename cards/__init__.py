"""Files in, a checked and immutable pack out."""
