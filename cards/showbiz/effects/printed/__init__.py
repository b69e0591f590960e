"""Reads Chinese as it is printed on cards, where the effect language's own grammar cannot.

`stars`, `amounts`, `actions` and `heads` hold the wordings of `clauses`. `sentences` puts those
together, `subjects` says whom they are about, and `reading` gives the text its card's shape.
"""
