"""What events and skills add to the shared grammar. Each function reads from a `Scanner`."""
