"""你頂我搞 as the studies see it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from cards.showbiz.columns import (
    DECK_TABLES,
    EVENTS,
    HOUSE_RULES,
    ITEMS,
    NEWS,
    STAR_DECK,
    TASKS,
    TITLES,
)
from cards.showbiz.effects.parsing import parse_news
from cards.showbiz.pack import Item, Pack, Task, Title
from cards.showbiz.player_counts import check_player_count
from cards.tables.schema import Table
from cards.translation import phrase
from reports.game import (
    Ablation,
    Breakdown,
    Census,
    GameSpec,
    LuckSource,
    OpeningHand,
    Priceable,
    PriceList,
    Question,
    RandomSources,
    StrategySet,
)
from reports.metrics import Count, Vocabulary
from reports.showbiz.design import ShowbizDesign
from reports.wording import name_of
from simulator.chance import RandomSource
from simulator.outcomes import Columns, Outcomes
from simulator.player import Player
from simulator.showbiz.batch import RULES
from simulator.showbiz.match import TEAM_SIZES, Match
from simulator.showbiz.recording import RecordedMatch
from strategies.showbiz.restrictions import restricted

_USUAL_SEATS = 4
# Roughly, in seconds of one core for each seat.
_QUICK_SEAT, _EXPERTS_SEAT, _PLAIN_SEAT = 1 / 50_000, 1 / 12_000, 1 / 100
_CHECKPOINTS = (1, 2, 3)

_STATS = {"charm": phrase("Charm"), "energy": phrase("Energy"), "popularity": phrase("Popularity")}

_COUNTS = (
    Count("shows_done", phrase("Shows done")),
    Count("shows_sabotaged", phrase("Shows sabotaged")),
    Count("shows_short", phrase("Shows that fell short")),
    Count("shows_called_off", phrase("Shows called off")),
    Count("passes", phrase("Times that no task was chosen")),
    Count("offers", phrase("Offers made")),
    Count("deals", phrase("Invitations accepted")),
    Count("raises", phrase("Raises")),
    Count("walkouts", phrase("Helpers who left a show")),
    Count("news", phrase("News turned up")),
    Count("shows_led", phrase("Shows led"), by_seat=True),
    Count("shows_helped", phrase("Shows helped"), by_seat=True),
    Count("invitations", phrase("Invitations received"), by_seat=True),
    Count("refusals", phrase("Invitations refused"), by_seat=True),
    Count("boosts", phrase("Boosts played"), by_seat=True),
    Count("sabotages", phrase("Sabotage played"), by_seat=True),
)

_STRATEGIES = StrategySet(
    ladder=("greedy", "random", "loner", "refuser", "inviter", "coalition", "saboteur", "expert"),
    restricted_in_ladder=("greedy", "expert"),
    skilled=("expert",),
    restrictions={
        "invite_others": phrase("may not invite"),
        "help_others": phrase("may not help"),
        "play_events": phrase("may not play events"),
        "call_off": phrase("may not call a show off"),
    },
    questions=(
        Question(phrase("Does inviting everyone dominate?"), "inviter"),
        Question(phrase("Does never helping dominate?"), "refuser"),
        Question(phrase("Does going it alone dominate?"), "loner"),
    ),
)

_LUCK = (
    LuckSource("stars", phrase("Star deck"), (RandomSource(0),)),
    LuckSource("opportunities", phrase("Opportunity deck"), (RandomSource(1),)),
    LuckSource("dice", phrase("Dice"), (RandomSource.DICE,), optional=True),
    LuckSource(
        "strategy", phrase("The strategy's own whims"), (RandomSource.STRATEGY,), optional=True
    ),
)


@dataclass(frozen=True)
class Showbiz(GameSpec):
    WORDS = Vocabulary(
        turn_title=phrase("Round"),
        turn=phrase("round {turn}"),
        on_turn=phrase("in round {turn}"),
        turns=phrase("rounds {first}-{last}"),
        duration=phrase("{value} rounds"),
        length=phrase("Length in rounds"),
        score=phrase("Score"),
        final_score=phrase("Final score"),
        draws=phrase("Stalled"),
    )
    DIGESTED = (
        *GameSpec.DIGESTED,
        *("decisions", "stalled", "points_paid", "passes", "mandatory_tasks", "news", "shows_done"),
        *("shows_sabotaged", "shows_short", "shows_called_off", "offers", "deals", "raises"),
        *("walkouts", "lead_changes", *TEAM_SIZES),
        *("shows_led", "shows_helped", "invitations", "refusals", "boosts", "sabotages"),
    )
    PRINTED = (
        *("stats", "slot", "kind", "effect", "numbers"),
        *("mandatory", "needs", "titles", "points", "cards"),
    )
    TABLE_SIZES = (2, 3, 4, 5, 6, 8, 10)
    TOTALS: ClassVar[Mapping[str, str]] = {"stalls": "stalled"}

    pack: Pack

    def __post_init__(self) -> None:
        check_player_count(self.pack, self.seats)

    @classmethod
    def usual_seats(cls, strategies: int) -> int:
        return strategies if strategies > 1 else _USUAL_SEATS

    @property
    def last_turn(self) -> int:
        return self.pack.rules.round_limit

    @property
    def engine(self) -> str:
        return RULES.fingerprint

    def match(self, players: Sequence[Player], *, sightings: bool = False) -> Match:
        return Match(self.pack, players, sightings=sightings)

    def recorded_match(self, players: Sequence[Player]) -> Match:
        return RecordedMatch(self.pack, players, sightings=True)

    def tidy_tables(self, match: Match, outcomes: Outcomes) -> Mapping[str, Columns]:
        from reports.showbiz.tidy import tidy_tables  # pandas is slow to load

        return tidy_tables(match.layout, outcomes)

    @property
    def design(self) -> ShowbizDesign:
        return ShowbizDesign(self.pack, self.seats)

    def story(self, players: Sequence[Player], seed: int, number: int) -> list[str]:
        from reports.showbiz.narration import narrate  # slow to load

        return narrate(self.match(players).replay(seed, number))

    @property
    def counts(self) -> Sequence[Count]:
        return _COUNTS

    @property
    def breakdowns(self) -> list[Breakdown]:
        sizes = {str(size): column for size, column in enumerate(TEAM_SIZES[: self.seats], 1)}
        return [Breakdown("team_sizes", phrase("Stars in a show that is done"), sizes)]

    @property
    def strategies(self) -> StrategySet:
        return _STRATEGIES

    def restricted(self, player: Player, restriction: str) -> Player:
        return restricted(player, restriction)

    def cost(self, players: Sequence[Player]) -> float:
        """Each seat is asked more often at a larger table."""
        return (
            self.seats
            / _USUAL_SEATS
            * sum(
                (_EXPERTS_SEAT if player.base == "expert" else _QUICK_SEAT)
                + _PLAIN_SEAT * player.is_plain_python
                for player in players
            )
        )

    def removals(self) -> list[Ablation]:
        """A title keeps its row with no copies, since tasks may ask for it."""
        return self._ablations(DECK_TABLES, copies=0) + self._ablations([HOUSE_RULES], active=False)

    def blanks(self) -> list[Ablation]:
        """A title, an item or a task is blanked only if it has text, and keeps its numbers."""
        blanked = [
            Ablation.of(self.pack, table, card, replace(card, effect=(), numbers=()))
            for table, card in self._in_play((TITLES, ITEMS, TASKS))
            if card.effect
        ]
        blanked += self._ablations((EVENTS, NEWS), effect=parse_news("nothing"), numbers=())
        return blanked + self._ablations([HOUSE_RULES], rule=(), numbers=())

    def price_list(self, census: Census | None = None) -> PriceList:
        cards, raised = [], {}
        for table, card in self._in_play((TITLES, ITEMS, TASKS)):
            removal = Ablation.of(self.pack, table, card, replace(card, copies=0))
            if isinstance(card, Task):
                printed = {"points": card.points, "needs": sum(card.needs), "cards": card.cards}
                cards.append(Priceable(removal, printed))
            elif isinstance(card, Title | Item):
                cards.append(Priceable(removal, card.stats._asdict()))
                stats = (
                    card.stats._replace(**{name: value + 1})
                    for name, value in card.stats._asdict().items()
                )
                raised[removal.key] = [
                    Ablation.of(self.pack, table, card, replace(card, stats=each)).absent
                    for each in stats
                ]
        return PriceList(cards, _STATS, raised)

    @property
    def random_sources(self) -> RandomSources:
        cards = {
            f"{table.name}.{card.id}": (table, card) for table, card in self._in_play(STAR_DECK)
        }
        hand = OpeningHand(
            {key: name_of(card) for key, (_, card) in cards.items()},
            {key for key, (table, _) in cards.items() if table is TITLES},
            phrase("In seat 1's opening hand"),
            phrase("Different titles in seat 1's opening hand"),
        )
        return RandomSources(_LUCK, hand, [turn for turn in _CHECKPOINTS if turn < self.last_turn])

    def _in_play(self, tables: Sequence[Table]) -> list[tuple[Table, Any]]:
        cards = ((table, card) for table in tables for card in getattr(self.pack, table.name))
        return [(table, card) for table, card in cards if self.pack.copies_in_play(card)]

    def _ablations(self, tables: Sequence[Table], **changes: Any) -> list[Ablation]:
        return [
            Ablation.of(self.pack, table, card, replace(card, **changes))
            for table, card in self._in_play(tables)
        ]


SPEC = Showbiz
