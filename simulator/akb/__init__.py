"""The rules of 因为有你在, a file for each phase of the rulebook."""
