"""What lies on the table, and how cards and questions reach the players."""

from collections import Counter, defaultdict

from cards.showbiz.effects.tree import is_triggers
from tests.reference.akb.decks import copies_of, key
from tests.reference.chance import fold
from tests.reference.showbiz.modifiers import Modified
from tests.reference.showbiz.star import Star

STAR_DECK, OPPORTUNITY_DECK, DICE, STRATEGIES = 0, 1, 4, 5


class GameOver(Exception):
    """A card's text has emptied the pool."""


class Table:
    def __init__(self, pack, players, seed, game):
        self.rules = pack.rules
        self.game_key = key(0, seed, game)
        self.stars = [Star(seat, player, self) for seat, player in enumerate(players)]
        self.pool = len(players) * self.rules.points_per_player

        self.star_deck = in_the_box(pack, "titles", "items", "events")
        self.discards = []
        self.on_top, self.underneath = [], []  # of the star deck, each from the top down
        self.tucked = defaultdict(list)  # by the card above, and a house rule's player
        self.played_events = []  # in this turn
        self.opportunities = in_the_box(pack, "tasks", "news")  # the shuffled part
        self.put_under = []  # oldest first
        self.old_news = []
        self.display = []

        self.house_rules = pack.house_rules
        self.has_reactions = any(is_triggers(event.effect) for event in pack.events)
        self.in_force = []  # oldest first
        self.uses = Counter()
        self.show = None
        self.moment = None  # the one being answered
        self.event = None  # the one being played
        self.resolved = []  # this turn's events
        self.running = 0  # effects
        self.being_modified = None
        self.has_ended = self.is_overtime = False

        self.turn = 0
        self.active = self.stars[0]
        self.cards_turned_up = self.effects_resolved = 0  # in this turn
        self.news_returned = False  # likewise
        self.tally = Counter()
        self.scores_by_round = []
        self.last_sole_leader = None
        self.receivers = {}  # by card face: a seat, or None

    @property
    def round(self):
        return 1 if self.has_ended and not self.turn else 1 + (self.turn - 1) // len(self.stars)

    @property
    def in_turn_order(self):
        first = self.active.seat
        return self.stars[first:] + self.stars[:first]

    @property
    def is_over(self):
        return (self.has_ended or self.pool <= 0) and not self.is_overtime

    def look_at_the_pool(self):
        if self.pool <= 0 and self.turn and not self.running and not self.has_ended:
            raise GameOver

    def modified(self):
        """The values under the standing modifiers. A modifier sees only those before it."""
        return self.being_modified or Modified(self)

    @property
    def leaders(self):
        best = max(star.score for star in self.stars)
        return [star for star in self.stars if star.score == best]

    @property
    def winners(self):
        return [star for star in self.leaders if star.wins_ties] or self.leaders

    def key(self, source, *parts):
        return key(self.game_key, source, *parts)

    def ask(self, star, decision, options):
        if len(options) == 1:
            return options[0]
        question = self.key(STRATEGIES, star.seat, self.turn, star.questions)
        star.questions += 1
        self.tally["decisions"] += 1
        return star.player(decision, options, question)

    def draw(self, star, count):
        for _ in range(count):
            if not (card := self.take_top(star)):
                return
            self.give(star, card)

    def take_top(self, star):
        if not (self.on_top or self.star_deck or self.underneath):
            self.star_deck, self.discards = self.discards, []
        if self.star_deck and not self.on_top:
            card = lowest(self.star_deck, self.key(STAR_DECK, star.seat, star.cards_drawn))
            self.star_deck.remove(card)
        elif put_back := self.on_top or self.underneath:
            card = put_back.pop(0)
        else:
            return None
        star.cards_drawn += 1
        return card

    def discard_all_under(self, card):
        self.discards += self.tucked.pop((card, None), [])

    def is_blank(self, card):
        return any(rule.blanks == card for rule in self.in_force)

    def give(self, star, card):
        star.hand.append(card)
        star.receipts[card] += 1
        self.receivers.setdefault(card.face, star.seat)

    def discard(self, star, count):
        for _ in range(min(count, len(star.hand))):
            card = self.ask(star, "discard", star.hand)
            star.hand.remove(card)
            self.discards.append(card)

    def turn_up(self, among=None):
        """The next opportunity card. At set-up only some may come."""
        if self.opportunities:
            shuffle = self.key(OPPORTUNITY_DECK, self.turn, self.cards_turned_up)
            card = lowest(filter(among, self.opportunities), shuffle)
            self.opportunities.remove(card)
        else:
            card = self.put_under.pop(0)
        self.cards_turned_up += 1
        self.receivers.setdefault(card.face, self.active.seat if self.turn else None)
        return card


def in_the_box(pack, *tables):
    return [
        card
        for table in tables
        for card in copies_of(table, getattr(pack, table))
        if pack.rules.ex_cards or not card.face.ex
    ]


def lowest(cards, shuffle):
    return min(cards, key=lambda card: fold(shuffle, card.identity))
