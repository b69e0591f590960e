"""Physical cards, and the places where those of one kind can be."""

from dataclasses import dataclass
from functools import reduce

from cards.akb.pack import Card
from simulator.chance import fold, identity


def key(*parts):
    return reduce(fold, parts)


@dataclass(eq=False)
class Copy:
    face: Card
    identity: int


def copies_of(table_name, faces):
    return [
        Copy(face, identity(table_name, face.id, number))
        for face in faces
        for number in range(getattr(face, "copies", 1))
    ]


class Deck:
    def __init__(self, source, cards):
        self.source = source
        self.waiting = cards  # not yet entered
        self.pile = []  # the top card first
        self.spent = []  # to be discarded at the next clean-up
        self.discards = []
        self.removed = []
        self.shuffled_in = []  # the turn of each shuffle so far

    def let_in(self, is_due):
        self.pile += [card for card in self.waiting if is_due(card.face)]
        self.waiting = [card for card in self.waiting if not is_due(card.face)]

    def shuffle(self, turn):
        this_shuffle = key(self.source, turn, self.shuffled_in.count(turn))
        self.pile.sort(key=lambda card: fold(this_shuffle, card.identity))
        self.shuffled_in.append(turn)

    def shuffle_back(self, cards, turn):
        if cards:
            self.pile += cards
            self.shuffle(turn)

    def draw(self, count, turn):
        """Yields cards one at a time, and stops short when none is left."""
        for _ in range(count):
            if not self.pile and self.discards:
                self.take_back_discards()
                self.shuffle(turn)
            if not self.pile:
                return
            yield self.pile.pop(0)

    def discard_spent(self):
        self.discards += self.spent
        self.spent = []

    def take_back_discards(self):
        self.pile += self.discards
        self.discards = []
