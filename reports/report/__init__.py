"""The whole balance report: several studies, told as one page.

- `outline`: what a game supplies, which is the studies to run and the chapters to write of them;
- `budget`: how many games they get;
- `result`: runs an outline;
- `players`, `cards` and `chance`: chapters on the shared studies, for any game to list.
"""
