"""What the reports say that is true only of 因为有你在."""
