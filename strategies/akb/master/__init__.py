"""`master`: it learns what a position is worth from its own games, and plays for the best one."""
