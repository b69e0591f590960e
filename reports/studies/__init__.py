"""The studies: questions that are answered by playing variants of a pack on the same deals.

A study is a deterministic function of the outcomes that it gets from a `Runner`. It does not know
which game it measures: all that it needs of one is a `Contest`. Studies share

- `contest`: the seam between studies and games;
- `tallies`: the figures of one variant and of a pair, gathered in constant memory;
- `study`: what every study's result has;
- `plots`: the ranked interval plot;

and, one folder up, `statistics`, `wording` and `terminal.plain_table`.
"""
