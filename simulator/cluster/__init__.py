"""Plays a runner's chunks on a Dask cluster, as docs/clusters.md describes."""
