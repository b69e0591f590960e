"""Lays a pack out as the arrays of a `Box`. No card or setting is ever compiled in."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from hashlib import sha256
from operator import attrgetter
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray

from cards import limits
from cards.akb.demand import jobs_brought
from cards.akb.effects.terms import ERAS, RARITIES, Cause, Deck, Stretch, Trait, Verb
from cards.akb.effects.tree import Brought, Countable
from cards.akb.pack import Attributes, Entry, Event, Job, Member, Pack, Single, Trainee
from cards.akb.rules import Rules
from cards.errors import Fault, InputError
from cards.translation import say
from simulator.akb import box, card_features, extras
from simulator.akb.box import FIRST_RULE, FIRST_SKILL, NO_LIMIT, NOBODY, Arrival
from simulator.akb.effects.encoding import Encoder
from simulator.akb.texts import texts_of
from simulator.chance import identity, salt_of
from simulator.jit.lanes import BYTE_WIDTH, WIDTH
from simulator.jit.records import dtype_of

_NEVER = 1 << 40  # stands for a floor, cap or threshold that is not set
_ERA_ARRIVALS = {"first": Arrival.START, "middle": Arrival.MIDDLE_ERA, "next": Arrival.NEXT_ERA}


class Layout:
    """A pack as arrays, ready to be copied into a `Box`, and the cards that they stand for."""

    def __init__(self, pack: Pack, players: int = 1, withheld: str = "") -> None:
        """`withheld` is one of `cards`, which is kept out of the game."""
        self.players, self._withheld = players, withheld
        self.pack = pack = pack.without_absent_people()
        self._layout_id = uuid4().int >> 65  # a layout may be sent to another process
        self.people: tuple[Member | Trainee, ...] = pack.members + pack.trainees
        self.singles = sorted(pack.singles, key=lambda single: -single.reward)
        self.fame_cards = {card.member: card for card in pack.hall_of_fame}
        self.encoder = Encoder()
        self.effects = [self.encoder.encode(e.effect, dict(e.numbers)) for e in pack.events]
        self._skills = {
            card.member: self.encoder.encode(card.skill, dict(card.numbers))
            for card in pack.hall_of_fame
        }
        self.house_rules = pack.active_house_rules
        self.texts = texts_of(pack, self.singles)
        self._rules = [self.encoder.encode(t.as_run, dict(t.card.numbers)) for t in self.texts]
        self._sources = {(t.table, t.card.id): n for n, t in enumerate(self.texts, FIRST_RULE)}
        self._reads_sums = any(isinstance(part, Brought) for part in self.encoder.parts.values())
        scripts = *(event.effect for event in pack.events), *pack.standing_triggers
        self.moves_cards = any(map(card_features.moves_cards, scripts))
        if (
            len(self.encoder.nodes) > box.NODES
            or len(self.encoder.counters) > limits.COUNTERS
            or len(self.texts) > limits.CARDS_IN_TABLE
        ):
            raise InputError(Fault("effect", say("The pack's effects are too long in all.")))
        live_jobs = [job for job in pack.jobs if self.can_enter(job)]
        self._live_job_copies = sum(job.copies for job in live_jobs)
        self._usual_stakes = [*map(card_features.usual_stakes, (pack.jobs, live_jobs))]
        self._settings = _settings(pack.rules)
        self._parts = self._lay_out()

    def can_enter(self, card: Job | Single | Event) -> bool:
        return card_features.can_enter(card, self.pack.rules, self.players)

    def fill(self, target: box.Box) -> None:
        target.rules = self._settings  # afresh, since a seat may have had settings of its own
        if target.layout_id == self._layout_id:
            return
        target.layout_id = 0  # in case of an interruption
        for locate, values in self._parts:
            locate(target)[: len(values)] = values
        target.member_cards = len(self.pack.members)
        target.person_cards = len(self.people)
        target.event_cards = len(self.pack.events)
        target.job_cards = len(self.pack.jobs)
        target.popular_job_count = len(self._popular_jobs)
        target.usual_stakes, target.usual_live_stakes = self._usual_stakes
        target.live_job_copies = self._live_job_copies
        target.single_cards = len(self.singles)
        target.house_rule_count, target.moves_cards = len(self.house_rules), self.moves_cards
        target.text_count, target.reads_sums = len(self.texts), self._reads_sums
        target.standing_count = sum(text.cause is not Cause.SKILL for text in self.texts)
        counters = self.encoder.counters
        target.counter_count = len(counters)
        target.counts_in_use = len(counters) * (len(self.people) + 1)
        target.counted_moments = sum({1 << one[0] for one in counters if isinstance(one, tuple)})
        target.rank_counter = counters.get(Trait.RANK, NOBODY)
        for deck in Deck:
            target.decks[deck].size = size = self._deck_sizes[deck]
            target.decks[deck].padded_size = max(size + -size % BYTE_WIDTH, BYTE_WIDTH)
            target.decks[deck].copy_bits = (1 << max(size - 1, 0).bit_length()) - 1
        target.layout_id = self._layout_id

    def _lay_out(self) -> list[tuple[Callable[[box.Box], Any], Any]]:
        pack, rules, decks = self.pack, self.pack.rules, self._decks()
        self._popular_jobs = self._popular([card for card, _, _ in decks[Deck.JOBS]])
        arrays = {
            "people": _records(box.PersonCard, [self._person(card) for card in self.people]),
            "jobs": _records(box.JobCard, [self._job(card) for card in pack.jobs]),
            "popular_jobs": _records(box.PopularJob, self._popular_jobs),
            "popular_singles": _records(
                box.PopularJob,
                [
                    (0, 1, limits.PEOPLE_IN_PLAY, one.popularity, one.reward, self.can_enter(one))
                    for one in self.singles
                ],
            ),
            "singles": _records(box.JobCard, [self._job(card) for card in self.singles]),
            "events": _records(box.EventCard, list(map(self._event, pack.events, self.effects))),
            "nodes": _records(box.Node, list(self.encoder.nodes)),
            "texts": _records(
                box.Text, [(n, t.cause) for n, t in zip(self._rules, self.texts, strict=True)]
            ),
            "counters": _records(box.Counter, list(map(self._counter, self.encoder.counters))),
            "injury_odds": _chance_of_at_most(rules.injury_dice, rules.injury_die_sides),
            "cards_enter_on": self._entry_turns(),
            "source_identity": self._source_identities(),
        }
        parts: list[tuple[Callable[[box.Box], Any], Any]]
        parts = [(attrgetter(name), values) for name, values in arrays.items()]
        self._deck_sizes = {}
        for deck, copies in decks.items():
            self._deck_sizes[deck] = len(copies)
            cards, enters, identities = np.array(copies, np.int64).reshape(-1, 3).T
            salts = np.array([salt_of(one) for one in identities.tolist()], np.int64)
            columns = {"card": cards, "enters": enters, "identity": identities, "salt": salts}
            if deck is Deck.EVENTS:
                columns["tenths_of_jobs"] = arrays["events"]["tenths_of_jobs"][cards]
            parts += [(_deck_column(deck, name), values) for name, values in columns.items()]
        return parts

    def _decks(self) -> dict[Deck, list[tuple[int, int, int]]]:
        pack = self.pack
        return {
            Deck.MEMBERS: [
                self._copy(person, _ERA_ARRIVALS[card.era], "members", card.id)
                for person, card in enumerate(pack.members)
            ],
            Deck.TRAINEES: [
                self._copy(person, Arrival.START, "trainees", card.id)
                for person, card in enumerate(pack.trainees, len(pack.members))
            ],
            Deck.EVENTS: self._copies("events", pack.events),
            Deck.JOBS: self._copies("jobs", pack.jobs),
        }

    def _copies(self, table: str, cards: Sequence[Job | Event]) -> list[tuple[int, int, int]]:
        return [
            self._copy(number, _arrival(card.enters), table, card.id, copy)
            for number, card in enumerate(cards)
            for copy in range(card.copies if card.players in (None, self.players) else 0)
        ]

    def _copy(
        self, number: int, arrival: int, table: str, card: str, *copy: int
    ) -> tuple[int, int, int]:
        is_withheld = f"{table}.{card}" == self._withheld
        return number, Arrival.WITHHELD if is_withheld else arrival, identity(table, card, *copy)

    def _popular(self, deck: list[int]) -> list[tuple[int, ...]]:
        return [
            (
                bisect_left(deck, card),
                copies,
                job.limit or limits.PEOPLE_IN_PLAY,
                job.popularity,
                job.reward + job.penalty,
                self.can_enter(job),
            )
            for card, copies in Counter(deck).items()
            if (job := self.pack.jobs[card]).popularity
        ]

    def _person(self, card: Member | Trainee) -> tuple[Any, ...]:
        if isinstance(card, Trainee):
            skill = self._sources.get(("trainees", card.id), box.NO_SKILL)
            return identity("trainees", card.id), 0, 0, card.attributes, False, 0, 0, skill, 0
        fame = self.fame_cards.get(card.id)
        return (
            identity("members", card.id),
            ERAS[card.era],
            RARITIES[card.rarity],
            card.attributes,
            fame is not None and f"hall_of_fame.{fame.id}" != self._withheld,
            fame.attributes if fame else 0,
            self._skills.get(card.id, box.NO_NODE),
            self._sources.get(("members", card.id), box.NO_SKILL),
            self._tag_bits(card.tags),
        )

    def _job(self, card: Job | Single) -> tuple[Any, ...]:
        needs = (*card.needs, card.popularity)
        if isinstance(card, Single):
            return _padded(*needs, NO_LIMIT, card.reward), NOBODY, _arrival(card.enters), 0
        return (
            _padded(*needs, card.limit or NO_LIMIT, card.reward, card.penalty),
            Attributes._fields.index(card.spotlight) if card.spotlight else NOBODY,
            _arrival(card.enters),
            self._tag_bits(card.tags),
        )

    def _event(self, card: Event, effect: int) -> tuple[Any, ...]:
        jobs = round(10 * min(jobs_brought(card.effect, dict(card.numbers)), limits.NEED))
        return (
            effect,
            card.once,
            jobs,
            card_features.strengthens(card.effect),
            self._tag_bits(card.tags),
        )

    def _counter(self, counted: Countable) -> tuple[int, int, int]:
        if not isinstance(counted, tuple):
            return box.NAMED if isinstance(counted, str) else box.RANKS, 0, 0
        moment, stretch = counted
        return moment, stretch, self.encoder.counters.get((moment, Stretch.TURN), 0)

    def _tag_bits(self, tags: Sequence[str]) -> NDArray[np.int64]:
        numbers = self.encoder.tags
        bits = sum(1 << numbers[tag] for tag in set(tags) if tag in numbers)
        return np.frombuffer(bits.to_bytes(8 * box.TAG_WORDS, "little"), "<i8")

    def _entry_turns(self) -> NDArray[np.int32]:
        counts = np.zeros(limits.TURNS + 2, np.int32)
        cards: list[Job | Single | Event] = [*self.pack.jobs, *self.singles, *self.pack.events]
        for card in cards:
            if isinstance(card.enters, int) and card.enters <= self.pack.rules.turns:
                is_used = getattr(card, "players", None) in (None, self.players)
                counts[card.enters] += getattr(card, "copies", 1) * is_used
        return counts

    def _source_identities(self) -> NDArray[np.int64]:
        identities = np.zeros(box.EFFECT_SOURCES, np.int64)
        for source, event in enumerate(self.pack.events):
            identities[source] = identity("events", event.id)
        for source, member in enumerate(self.pack.members, FIRST_SKILL):
            if member.id in self.fame_cards:
                identities[source] = identity("hall_of_fame", self.fame_cards[member.id].id)
        for card, source in self._sources.items():
            identities[source] = identity(*card)
        return identities

    @cached_property
    def has_extras(self) -> bool:
        """Whether it needs anything that the lean copy of the rules leaves out."""
        moments = (node.term for node in self.encoder.nodes if node.kind == box.NodeKind.TRIGGER)
        has_moments = any(extras.MOMENTS >> moment & 1 for moment in moments)
        has_steps = any(
            node.kind >= box.NodeKind.UNTIL
            or (node.kind == box.NodeKind.BEFALL and node.term >= Verb.SIT_OUT)
            for node in self.encoder.nodes
        )
        has_state = any((self.moves_cards, self._reads_sums, self.texts, self.encoder.counters))
        return has_moments or has_steps or has_state

    @cached_property
    def cards(self) -> list[str]:
        """Every card that can be sighted, as `--set` would name it."""
        pack, fame = self.pack, self.fame_cards
        ids = {
            "members": [card.id for card in pack.members],
            "trainees": [card.id for card in pack.trainees],
            "hall_of_fame": [fame[card.id].id for card in pack.members if card.id in fame],
            "events": [card.id for card in pack.events],
            "jobs": [card.id for card in pack.jobs],
            "house_rules": [rule.id for rule in self.house_rules],
        }
        return [f"{table}.{card}" for table, cards in ids.items() for card in cards]

    @cached_property
    def shape(self) -> str:
        """A hash of all that a snapshot refers to by number: cards, effects and turns."""
        copies = [[identity for *_, identity in deck] for deck in self._decks().values()]
        singles = [single.id for single in self.singles]
        sizes = self.players, self.pack.rules.turns, len(self.pack.events)
        parts = (
            sizes,
            copies,
            singles,
            [card.id for card in self.pack.jobs],
            list(self.encoder.nodes),
            list(self.encoder.counters),
            list(zip(self._sources, self._rules, strict=True)),
        )
        return sha256(repr(parts).encode()).hexdigest()

    def source_name(self, source: int) -> str:
        """The card that an effect is printed on, as `--set` would name it."""
        if source < FIRST_SKILL:
            return f"events.{self.pack.events[source].id}"
        if source >= FIRST_RULE:
            return ".".join(list(self._sources)[source - FIRST_RULE])
        return f"hall_of_fame.{self.fame_cards[self.people[source - FIRST_SKILL].id].id}"


def _records(cls: type, rows: Sequence[tuple[Any, ...]]) -> NDArray[Any]:
    return np.array([tuple(row) for row in rows], dtype_of(cls))


def _padded(*figures: int) -> tuple[int, ...]:
    return figures + (0,) * (WIDTH - len(figures))


def _deck_column(deck: Deck, name: str) -> Callable[[box.Box], Any]:
    return lambda target: getattr(target.decks[deck], name)


def _arrival(enters: Entry) -> int:
    if isinstance(enters, str):
        return Arrival[enters.upper()]
    return enters or Arrival.START


def _settings(rules: Rules) -> Any:
    settings = np.zeros((), dtype_of(box.Settings))
    for name, value in rules:
        if isinstance(value, str):
            settings[f"{name}_{value}"] = True
        elif value is None:
            settings[name] = -_NEVER if name == "influence_floor" else _NEVER
        else:
            settings[name] = value
    return settings


@cache
def _chance_of_at_most(dice: int, sides: int) -> NDArray[np.float64]:
    one_die = np.append(0, np.full(sides, 1 / sides))
    chances = np.ones(1)
    for _ in range(dice):
        chances = np.convolve(chances, one_die)
    return np.cumsum(chances)
