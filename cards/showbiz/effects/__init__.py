"""The effect language of events and news, built on the grammar in cards/effects/."""
