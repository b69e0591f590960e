"""What the typed text says that its tree does not."""


class Source:
    """Equal nodes may stand in different places, so they are told apart by identity."""

    def __init__(self) -> None:
        # Each node is held, so that no later one can take over its id.
        self._columns: dict[int, tuple[object, int]] = {}
        self._says_single: dict[int, bool] = {}

    def place(self, node: object, column: int) -> None:
        self._columns[id(node)] = (node, column)

    def column(self, node: object) -> int:
        return self._columns.get(id(node), (node, 1))[1]

    def name_card(self, node: object, single: bool) -> None:
        self._says_single[id(node)] = single

    def says_single(self, node: object) -> bool | None:
        """Whether a figure was written with `single` or with `job`. None if it was not typed."""
        return self._says_single.get(id(node))
