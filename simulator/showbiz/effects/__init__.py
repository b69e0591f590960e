"""Events and news as nodes in the box, and the code that works them out on a stage."""
