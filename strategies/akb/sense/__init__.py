"""Card sense: judging a card by letting the rules play it, on a copy of what the player can see."""
