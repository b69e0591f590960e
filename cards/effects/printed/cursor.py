"""Steps through the clauses of one way of splitting a text."""

from collections.abc import Sequence
from enum import Enum
from itertools import takewhile

from cards.effects.errors import EffectError
from cards.effects.printed.readings import misplaced
from cards.effects.printed.splitting import END, Gap, Item
from cards.translation import say


class Cursor:
    def __init__(self, items: Sequence[Item]) -> None:
        self.items, self.at = list(items), 0

    @property
    def next(self) -> Item:
        return self.items[self.at] if self.at < len(self.items) else END

    def take(self) -> Item:
        item = self.next
        if item is END:
            cause = say("The text stops where it needs {wanted}.", wanted=say("a step"))
            raise EffectError(self.items[-1].column, cause)
        self.at += 1
        return item

    def skip(self, mark: Enum) -> bool:
        found = self.next.clause is mark
        self.at += found
        return found

    def rest_of_sentence(self) -> list[Item]:
        later = takewhile(lambda item: item.gap < Gap.STOP, self.items[self.at + 1 :])
        return [self.next, *later]

    def misplaced(self, item: Item, cause: str = "") -> EffectError:
        return misplaced((self.items[-1] if item is END else item).column, cause)
