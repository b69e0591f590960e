"""Events and news as nodes in the box, and the code that applies them to a `Stage`."""
