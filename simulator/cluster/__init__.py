"""Plays a runner's chunks on a Dask cluster, as docs/saved-runs.md describes."""
