"""One player's cards and points, and what has happened to her in this turn."""

from collections import Counter

from cards.showbiz.effects.terms import Trait, Verb
from cards.showbiz.pack import Event, Item, Title

STATS = (Trait.CHARM, Trait.ENERGY, Trait.POPULARITY)
SLOTS = {
    "title": Trait.TITLE_SLOTS,
    "outfit": Trait.OUTFIT_SLOTS,
    "shoes": Trait.SHOE_SLOTS,
    "accessory": Trait.ACCESSORY_SLOTS,
}


class Star:
    def __init__(self, seat, player, table):
        self.seat = seat
        self.player = player
        self.table = table
        self.rules = table.rules
        self.hand = []  # in the order received
        self.worn = []  # in the order put on
        self.tasks = []  # the cards of the shows that she has led
        self.points = 0
        self.wins_ties = False
        self.cards_drawn = self.extra_turns = self.questions = 0
        self.receipts = Counter()  # how often each card has come into her hand
        self.markers = Counter()  # by card face
        self.tally = Counter()
        self.start_turn()

    def start_turn(self):
        """Anyone's turn: nothing that an event or news did to her lasts longer."""
        self.changes = dict.fromkeys(STATS, 0)
        self.floors = dict.fromkeys(STATS, 0)
        self.states = set()  # verbs
        self.plays = 0

    @property
    def benched(self):
        return Verb.BENCH in self.states

    def is_in_state(self, verb):
        return verb in (self.table.modified().states[self] if self.table.in_force else self.states)

    @property
    def can_help(self):
        return not (self.benched or self.is_in_state(Verb.NO_HELPING))

    def may_play(self, card):
        return not self.is_in_state(
            Verb.NO_BOOSTS if card.face.kind == "boost" else Verb.NO_SABOTAGE
        )

    @property
    def score(self):
        return self.points + self.rules.task_card_points * len(self.tasks)

    @property
    def titles(self):
        """The ids of those that she holds."""
        worn = [card.face.id for card in self.worn if isinstance(card.face, Title)]
        return [] if Verb.LOSE_TITLE in self.states else worn

    @property
    def events(self):
        return [card for card in self.hand if isinstance(card.face, Event)]

    def base(self, stat):
        return max(0, sum(card.face.stats[stat] for card in self.worn))

    def given(self, stat, kinds=(Title, Item)):
        """Like `base`, but without the cards that have lost their effect."""
        faces = [card.face for card in self.worn if not self.table.is_blank(card)]
        return max(0, sum(face.stats[stat] for face in faces if isinstance(face, kinds)))

    def is_silenced(self, card):
        if isinstance(card.face, Title):
            return Verb.LOSE_TITLE in self.states or self.table.is_blank(card)
        return isinstance(card.face, Item) and (
            self.is_in_state(Verb.LOSE_ITEMS) or self.table.is_blank(card)
        )

    def unmodified(self, stat):
        return max(self.floors[stat], self.base(stat) + self.changes[stat])

    def stat(self, stat):
        if self.table.in_force or Verb.LOSE_ITEMS in self.states:
            return max(0, self.table.modified().stats[self][stat])
        return max(0, self.unmodified(stat))

    def usual_room(self):
        rules = self.rules
        room = (rules.title_slots, rules.outfit_slots, rules.shoe_slots, rules.accessory_slots)
        return dict(zip(SLOTS.values(), room, strict=True))

    def room(self, trait):
        return (self.table.modified().room[self] if self.table.in_force else self.usual_room())[
            trait
        ]

    def move_stat(self, stat, by):
        value = self.unmodified(stat) + by
        self.changes[stat], self.floors[stat] = value - self.base(stat), min(value, 0)

    def trait(self, trait, card):
        """`card` is the one that asks."""
        if trait in STATS:
            return self.stat(trait)
        if trait in SLOTS.values():
            return self.room(trait)
        genres = [task.face.kind for task in self.tasks]
        slots = [worn.face.slot for worn in self.worn if isinstance(worn.face, Item)]
        show = self.table.show
        return {
            Trait.SCORE: self.score,
            Trait.TASKS: len(self.tasks),
            Trait.FILMS: genres.count("film"),
            Trait.SONGS: genres.count("singing"),
            Trait.HAND: len(self.hand),
            Trait.ITEMS: len(slots),
            Trait.OUTFITS: slots.count("outfit"),
            Trait.SHOES: slots.count("shoes"),
            Trait.ACCESSORIES: slots.count("accessory"),
            Trait.HELPED: self.tally["shows_helped"],
            Trait.SHARE: show.share_of(self) if show else 0,
            Trait.PLAYS: self.plays,
            Trait.MARKERS: self.markers[card.face],
        }[trait]
