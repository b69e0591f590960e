"""A user's own strategy: what it sees, and how its functions are seated at the table."""
