"""What does each card do to the game? Play with it and without it, on the same deals.

- `box`: what a game tells this study about its cards;
- `sampling`: which games are played, and what is counted of them;
- `result`: the verdicts; `text` shows them in the terminal.
"""
