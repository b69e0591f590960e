"""`simulate` and `replay` for two or more players, in any game.

- `tally` and `leads`: what is gathered from the games;
- `result`: who wins from which seat, and how games go; `text` and `figures` show it;
- `replay`: one game.
"""
