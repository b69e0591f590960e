"""Saved runs: a manifest and Parquet parts, as docs/saved-runs.md defines them."""
