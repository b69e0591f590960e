"""Physical cards, and the places where those of one kind can be."""

from dataclasses import dataclass
from functools import reduce

from cards.akb.pack import Card
from tests.reference.chance import fold, identity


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
        self.by_id = list(cards)
        self.waiting = cards  # not yet entered
        self.fixed_top, self.loose, self.fixed_bottom = [], [], []
        self.spent = []  # to be discarded at the next clean-up
        self.discards = []
        self.removed = []
        self.shuffled_in = []  # the turn of each shuffle so far
        self.last_shuffle = 0

    @property
    def pile(self):
        """The top card first."""
        self.loose.sort(key=lambda card: fold(self.last_shuffle, card.identity))
        return self.fixed_top + self.loose + self.fixed_bottom

    def loosen(self):
        self.fixed_top, self.loose, self.fixed_bottom = [], self.pile, []

    def fix_top(self, count):
        cards = self.pile[:count]
        if len(cards) > len(self.fixed_top):
            self.take_out(cards)
            self.fixed_top = cards
        return cards

    def fix_bottom(self, count):
        cards = self.pile[::-1][:count][::-1]
        if len(cards) > len(self.fixed_bottom):
            self.take_out(cards)
            self.fixed_bottom = cards
        return cards

    def take_out(self, cards):
        places = self.fixed_top, self.loose, self.fixed_bottom, self.discards, self.removed
        for place in (*places, self.spent):
            place[:] = [card for card in place if card not in cards]

    def let_in(self, is_due):
        if due := [card for card in self.waiting if is_due(card.face)]:
            self.loose += due
            self.loosen()
        self.waiting = [card for card in self.waiting if not is_due(card.face)]

    def shuffle_loose(self, turn):
        self.last_shuffle = key(self.source, turn, self.shuffled_in.count(turn))
        self.shuffled_in.append(turn)

    def shuffle(self, turn):
        self.loosen()
        self.shuffle_loose(turn)

    def shuffle_back(self, cards, turn):
        if cards:
            self.loose += cards
            self.shuffle(turn)

    def draw(self, count, turn):
        """Yields cards one at a time, and stops short when none is left."""
        for _ in range(count):
            if not self.pile and self.discards:
                self.take_back_discards()
                self.shuffle(turn)
            if not self.pile:
                return
            yield (self.fixed_top or self.loose or self.fixed_bottom).pop(0)

    def discard_spent(self):
        self.discards += self.spent
        self.spent = []

    def take_back_discards(self):
        self.loose += self.discards
        self.discards = []
        self.loosen()
