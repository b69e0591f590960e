"""The cards and settings of 因为有你在."""
