"""The cards' texts as nodes in the box, and the code that runs them."""
