"""The effect language of events and skills."""
