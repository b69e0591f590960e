"""Runs the effect language of docs/effects.md.

The rules are mutually recursive here: a step can graduate a member or draw a job, which fires a
trigger, which runs more steps. So `steps`, `actions`, `changes`, `moving`, `opponent` and
`triggers` form an import circle with `careers`, `jobs`, `draft` and `fatigue`. It is the engine's
only one.
"""
