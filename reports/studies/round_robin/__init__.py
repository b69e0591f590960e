"""`compare` for several seats: one of each strategy against a table of each other one.

She takes every seat on the same deals, so neither the seat nor the deal can pass for skill.
"""
