"""Reads Chinese as it is printed on cards, where the effect language's own grammar cannot.

`people`, `amounts`, `actions` and `heads` hold the wordings, which give `clauses`. `sentences`
puts those together as a tree, `pronouns` says whom they speak of, and `reading` accepts the text
if just one tree comes of it.
"""
