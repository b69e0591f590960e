"""The players of 因为有你在."""
