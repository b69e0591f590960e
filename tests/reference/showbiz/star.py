"""One player's cards and points, and what has happened to her in this turn."""

from collections import Counter

from cards.showbiz.effects.tree import Trait
from cards.showbiz.pack import Event, Item, Title

STATS = (Trait.CHARM, Trait.ENERGY, Trait.POPULARITY)


class Star:
    def __init__(self, seat, player, rules):
        self.seat = seat
        self.player = player
        self.rules = rules
        self.hand = []  # in the order received
        self.worn = []  # in the order put on
        self.tasks = []  # the cards of the shows that she has led
        self.points = 0
        self.cards_drawn = 0
        self.tally = Counter()
        self.start_turn()

    def start_turn(self):
        """Anyone's turn: nothing that an event or news did to her lasts longer."""
        self.changes = dict.fromkeys(STATS, 0)
        self.benched = False
        self.has_lost_titles = False
        self.questions = 0

    @property
    def score(self):
        return self.points + self.rules.task_card_points * len(self.tasks)

    @property
    def titles(self):
        """The ids of those that she holds."""
        worn = [card.face.id for card in self.worn if isinstance(card.face, Title)]
        return [] if self.has_lost_titles else worn

    @property
    def events(self):
        return [card for card in self.hand if isinstance(card.face, Event)]

    def base(self, stat):
        return max(0, sum(card.face.stats[stat] for card in self.worn))

    def stat(self, stat):
        return max(0, self.base(stat) + self.changes[stat])

    def set_stat(self, stat, value):
        self.changes[stat] = max(0, value) - self.base(stat)

    def trait(self, trait):
        genres = [task.face.kind for task in self.tasks]
        return {
            **{stat: self.stat(stat) for stat in STATS},
            Trait.SCORE: self.score,
            Trait.TASKS: len(self.tasks),
            Trait.FILMS: genres.count("film"),
            Trait.SONGS: genres.count("singing"),
            Trait.HAND: len(self.hand),
            Trait.ITEMS: sum(isinstance(card.face, Item) for card in self.worn),
        }[trait]
