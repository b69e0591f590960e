"""The effect language of events and skills, built on the parts in cards/effects/."""
