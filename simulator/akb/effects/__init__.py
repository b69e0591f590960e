"""Runs the effect language of docs/effects.md."""
