"""All that a game supplies to the studies. Each has one `GameSpec`, in `reports/<game>/spec`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from cards.games import game_module
from cards.pack import AnyPack, Card
from cards.rulings import OtherReading, other_readings
from cards.tables.schema import Table
from cards.translation import phrase
from reports.metrics import Count, Metrics, Vocabulary
from reports.render.blocks import Block, Chart, Section
from reports.render.turns import Calendar, Milestones, Timeline
from reports.wording import name_of
from simulator.outcomes import Columns, Outcomes
from simulator.runner import Playable, Runner

if TYPE_CHECKING:
    from reports.design import Design
    from reports.progress import ProgressBar
    from simulator.chance import RandomSource
    from simulator.player import Player


class Match(Playable, Protocol):
    @property
    def cards(self) -> Sequence[str]:
        """The key of the card in each column of the sightings, such as "jobs.radio"."""


class Question(NamedTuple):
    """One that the rulebook asks, and the two built-in strategies that stand for its answers."""

    text: str  # a phrase
    one: str
    other: str = ""  # if none, the question is whether `one` dominates at a table of several


class StrategySet(NamedTuple):
    """A game's built-in strategies, as `compare`, `train` and `report` use them."""

    ladder: Sequence[str]  # who plays if nobody is named. The rest are measured against the first
    restricted_in_ladder: Sequence[str] = ()
    # The kinds of decision that can be taken away, each with a phrase to follow a strategy's name.
    restrictions: Mapping[str, str] = {}
    questions: Sequence[Question] = ()
    # The same questions, asked of variants of a skilled strategy. The report prefers these.
    styles: Sequence[Question] = ()
    nicknames: Mapping[str, str] = {}  # a phrase of a word or two that tells how each plays
    roles: Mapping[str, str] = {}  # a phrase for the player that each stands for, weakest first
    novice: str = "greedy"
    skilled: Sequence[str] = ()  # the first gives second opinions, unless one of them plays already
    introduction: str = phrase("All the players are bots. People may play better or worse.")


class Ablation(NamedTuple):
    """One card, and the pack without it or with its text blanked."""

    table: Table
    id: str
    name: str  # its id, if it has none
    absent: AnyPack

    @property
    def key(self) -> str:
        return f"{self.table.name}.{self.id}"

    @property
    def is_removal(self) -> bool:
        return all(card.id != self.id for card in getattr(self.absent, self.table.name))

    @staticmethod
    def of(pack: AnyPack, table: Table, card: Card, instead: Card | None = None) -> Ablation:
        """Made from the card itself, since `--set` cannot name every id."""
        cards = (instead if each is card else each for each in getattr(pack, table.name))
        changed: dict[str, Any] = {table.name: tuple(filter(None, cards))}
        return Ablation(table, card.id, name_of(card), replace(pack, **changed))


class Priceable(NamedTuple):
    removal: Ablation
    printed: Mapping[str, float]  # the values that should decide its worth, the most telling first
    exposure: float | None = None  # how much it comes into play, if its being seen is too rough


class PriceList(NamedTuple):
    cards: Sequence[Priceable] = ()  # table by table
    attributes: Mapping[str, str] = {}  # each with a phrase
    raised: Mapping[str, Sequence[AnyPack]] = {}  # by card, with one more point of each attribute


class Census(Protocol):
    """A study of what becomes of some of the cards in play, in the game's own terms."""

    @property
    def games(self) -> int: ...

    def columns(self, card: str) -> dict[str, Any]:
        """What it adds to one card's row of the table of `impact`."""

    def findings(self) -> dict[str, Any]: ...

    def body(self) -> list[Block]: ...

    def charts(self) -> list[Chart]: ...

    def section(self) -> Section:
        """Its part of the report."""


class LuckSource(NamedTuple):
    """One source of luck, as the designer thinks of it."""

    name: str
    label: str  # a phrase
    seeds: Collection[RandomSource]
    optional: bool = False  # listed only if it changes some game


class OpeningHand(NamedTuple):
    """The cards that a game can open with."""

    names: Mapping[str, str] = {}  # by the card's key
    stars: Collection[str] = ()  # the keys of those that count as the best kind
    label: str = ""  # a phrase that heads the cards
    stars_label: str = ""  # a phrase that heads the number of stars


class RandomSources(NamedTuple):
    sources: Sequence[LuckSource]  # between them they hold once every seed that the game uses
    hand: OpeningHand = OpeningHand()
    checkpoints: Sequence[int] = ()  # the turns after which to compare standings, before the last


class Breakdown(NamedTuple):
    """Counts of the outcomes that are the parts of one whole."""

    name: str  # its key in the JSON
    title: str  # a phrase
    columns: Mapping[str, str]  # by the part's label


@dataclass(frozen=True)
class GameSpec(ABC):
    """One pack at a table of one size. It raises InputError if the game cannot be so played."""

    WORDS: ClassVar[Vocabulary] = Vocabulary()
    # The columns of the outcomes that a digest covers. They are fixed, so that a new count
    # changes no digest.
    DIGESTED: ClassVar[Collection[str]] = ("won", "winners", "turns", "final_influence", "score")
    # The player counts that `report` sets side by side. With none, counts cannot be compared.
    TABLE_SIZES: ClassVar[Sequence[int]] = ()
    # The cards' fields that have no say in when a card comes up. See `shortcut.py`.
    PRINTED: ClassVar[Collection[str]] = ()
    TOTALS: ClassVar[Mapping[str, str]] = {}  # key of the JSON -> the column that it adds up

    pack: Any
    seats: int

    @classmethod
    def usual_seats(cls, strategies: int) -> int:
        return 1

    @property
    @abstractmethod
    def last_turn(self) -> int: ...

    @property
    @abstractmethod
    def engine(self) -> str:
        """The fingerprint of the compiled rules."""

    @abstractmethod
    def match(self, players: Sequence[Player], *, sightings: bool = False) -> Match: ...

    def steady_match(self, players: Sequence[Player]) -> Match | None:
        """For `luck`: other games with the same odds, in which a deck's seed fixes its order.

        None if `match` is so already.
        """
        return None

    def branches(
        self, trunk: Match, columns: Sequence[int], versions: Sequence[Playable]
    ) -> Sequence[Playable] | None:
        """The same games as `versions`, sharing the turns before a card of `columns` comes up.

        None if this game has no snapshots, or the versions cannot go on from the trunk's.
        """
        return None

    def resumed(self, whole: Match, seed: int, removed: Sequence[str]) -> Mapping[str, Playable]:
        """By key, for any card that can: the games without it, which skip the turns before it.

        No player of `whole` reads the decks that these cards lie in.
        """
        return {}

    @abstractmethod
    def recorded_match(self, players: Sequence[Player]) -> Match:
        """The same games as `match`, with their sightings and their journal."""

    @abstractmethod
    def tidy_tables(self, match: Any, outcomes: Outcomes) -> Mapping[str, Columns]:
        """Those of `simulate --record`, from a block of games of `recorded_match`."""

    @property
    @abstractmethod
    def design(self) -> Design: ...

    @abstractmethod
    def story(self, players: Sequence[Player], seed: int, number: int) -> list[str]:
        """One game as `replay` tells it. The last line tells how it ended.

        A line that is not indented is a heading. What is printed on a card stands in brackets.
        """

    @property
    @abstractmethod
    def strategies(self) -> StrategySet: ...

    @abstractmethod
    def cost(self, players: Sequence[Player]) -> float:
        """Roughly the seconds that a game takes one core.

        It sets the default numbers of games, which the clock never does.
        """

    @property
    @abstractmethod
    def random_sources(self) -> RandomSources: ...

    @abstractmethod
    def removals(self) -> list[Ablation]:
        """Every card that can be taken out of the box."""

    def blanks(self) -> list[Ablation]:
        """Every card with a text that can be struck out."""
        return []

    def price_list(self, census: Census | None = None) -> PriceList:
        """A census of the same pack may tell more exactly how hard a card is."""
        return PriceList()

    def census(
        self,
        players: Sequence[Player],
        seed: int,
        cards: Sequence[Ablation],
        games: int,
        runner: Runner,
        bar: ProgressBar,
    ) -> Census | None:
        """None if there is nothing to tell of these cards."""
        return None

    def restricted(self, player: Player, restriction: str) -> Player:
        """With one of `strategies.restrictions` taken from it."""
        raise LookupError(restriction)

    def check_trainable(self, player: Player) -> None:  # noqa: B027 (most games refuse none)
        """Raises InputError for a strategy that has parameters, but cannot be trained."""

    @property
    def counts(self) -> Sequence[Count]:
        return ()

    @property
    def breakdowns(self) -> Sequence[Breakdown]:
        return ()

    @property
    def readings(self) -> list[OtherReading]:
        """Of the rulings that this table meets."""
        return other_readings(self.pack)

    @property
    def milestones(self) -> Milestones | None:
        """A game for one player has them, since it is won by reaching a target."""
        return None

    @property
    def calendar(self) -> Calendar | None:
        return None

    @property
    def relative_length(self) -> float:
        """Of a lone player's game, beside the one for which `cost` is given."""
        return 1

    @cached_property
    def metrics(self) -> Metrics:
        return Metrics.of(self.seats, self.last_turn, self.WORDS)

    @property
    def timeline(self) -> Timeline:
        return Timeline(self.last_turn, self.WORDS.turn_title, self.calendar)


def spec_class_of(pack: AnyPack) -> type[GameSpec]:
    """A game's code is imported only when the game is met."""
    spec: type[GameSpec] = game_module("reports", pack.game, "spec").SPEC
    return spec
