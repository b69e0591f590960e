"""The hash that all chance comes from, in Python's own integers."""

from hashlib import blake2b

KEYS = 2**63


def fold(key, value):
    """The finaliser of SplitMix64, cut to 63 bits."""
    mixed = key ^ (value + 1) * 0x9E3779B97F4A7C15 % KEYS
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ mixed >> shift) * factor % KEYS
    return mixed ^ mixed >> 31


def die(key, sides):
    """The key's top 32 bits, as a fraction of the sides."""
    return 1 + key // 2**31 * sides // 2**32


def identity(table, card_id, copy=0):
    digest = blake2b(f"{table}/{copy}/{card_id}".encode(), digest_size=8)
    return int(digest.hexdigest(), 16) // 4
