"""Reads Chinese as it is printed on cards, where the effect language's own grammar cannot.

`people`, `amounts`, `actions` and `heads` hold the wordings, by which `splitting` finds `clauses`.
`sentences`, `branches` and `triggers` put those together as a tree, and `pronouns` says whom they
speak of. `reading` accepts the text if just one tree comes of it.
"""
