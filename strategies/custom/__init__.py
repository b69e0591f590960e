"""What users' own strategies need, whichever game they play."""
