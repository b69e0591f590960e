"""One module for each question that a designer asks."""
