"""The things that a journal's numbers stand for, in words."""

from collections.abc import Sequence

from cards.effects.explaining import word
from cards.showbiz.effects import vocabulary
from cards.showbiz.effects.tree import Trait
from cards.showbiz.pack import Item, Pack, Task, Title
from cards.translation import say
from reports.wording import listed, name_of


def player(seat: int) -> str:
    return say("Player {seat}", seat=seat + 1)


def players(seats: int) -> str:
    """`seats` has a bit for each."""
    return listed(player(seat) for seat in range(seats.bit_length()) if seats >> seat & 1)


def stat(number: int) -> str:
    return word(vocabulary.TRAITS, Trait(number))


def stats(values: Sequence[int], sign: str = "") -> list[str]:
    return [f"{stat(number)} {value:{sign}}" for number, value in enumerate(values) if value]


def equipment(card: Title | Item) -> str:
    if not any(card.stats):
        return name_of(card)
    return say("{card} ({terms})", card=name_of(card), terms=listed(stats(card.stats, "+")))


def task(card: Task, pack: Pack) -> str:
    titles = [
        say("the title {title}", title=name_of(title))
        for title in pack.titles
        if title.id in card.titles
    ]
    terms = say(
        "needs {needs}; points {points}, cards {cards}",
        needs=listed([*stats(card.needs), *titles]) or say("nothing at all"),
        points=card.points,
        cards=card.cards,
    )
    return say("{card} ({terms})", card=name_of(card), terms=terms)
