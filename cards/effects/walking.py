"""Looking through a tree, and the form in which it holds names."""

import unicodedata
from collections.abc import Iterator


def walk(tree: object) -> Iterator[object]:
    """Every node of a node or a tuple, depth first. Plain numbers and terms are not nodes."""
    waiting = _nodes_in(tree)[::-1]
    while waiting:
        node = waiting.pop()
        yield node
        waiting += reversed(children(node))


def children(node: object) -> list[object]:
    return _nodes_in(tuple(vars(node).values()))


def _nodes_in(item: object) -> list[object]:
    if isinstance(item, tuple):
        return [node for part in item for node in _nodes_in(part)]
    return [] if item is None or isinstance(item, int | str) else [item]


def normal_tag(text: str) -> str:
    """The form in which tags and column names are compared."""
    return unicodedata.normalize("NFKC", text).casefold().strip()
