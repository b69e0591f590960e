"""The strategies for 因为有你在."""
