"""A pack and strategies in, outcomes out."""
