"""The strategies that play the games: built-in, trained, and users' own."""
