"""What decides games? Play each deal again, with only a part of its luck kept.

- `chances`: what a game tells this study about its chance;
- `shares`: how much of the outcome each source of chance explains;
- `odds`: the chance of winning by the opening and by the standing, and games worth a replay;
- `result`: all of these together; `text` and `figures` show them.
"""
