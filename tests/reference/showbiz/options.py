"""What a player can be offered besides a card. None is to stop, pass or refuse."""

from typing import NamedTuple

from cards.showbiz.effects.terms import Trait
from tests.reference.akb.decks import Copy
from tests.reference.showbiz.star import Star


class Wear(NamedTuple):
    card: Copy
    replacing: Copy | None


class Invitation(NamedTuple):
    star: Star
    share: int


class Raise(NamedTuple):
    star: Star
    stat: Trait
    share: int


class Play(NamedTuple):
    card: Copy
    target: Star
