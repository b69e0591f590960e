"""The strategies, cards and chance of 你頂我搞, as the studies see them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from cards.messages import phrase
from cards.showbiz.columns import EVENTS, NEWS, STAR_DECK, TABLES, TITLES
from cards.showbiz.effects.parsing import parse_news
from cards.showbiz.pack import DeckCard, Pack
from cards.tables.schema import Table
from reports.naming import name_of
from reports.progress import ProgressBar
from reports.showbiz.contests import Showbiz
from reports.studies.compare.field import Question, Restriction
from reports.studies.contest import Contest
from reports.studies.impact.box import Card, swapped
from reports.studies.kit import Kit
from reports.studies.luck.chances import Chance, Hand
from reports.studies.train.space import Space, space_of
from simulator.chance import RandomSource
from simulator.runner import Runner
from simulator.showbiz.match import Match
from strategies.showbiz.restrictions import restricted

# Roughly, in seconds of one core for each seat. They set the default number of games.
_QUICK_SEAT, _EXPERTS_SEAT, _PLAIN_SEAT = 1 / 50_000, 1 / 12_000, 1 / 100
_CHECKPOINTS = (1, 2, 3)
_STAR_DECK, _OPPORTUNITY_DECK = RandomSource(0), RandomSource(1)


class ShowbizField:
    ladder = ("greedy", "random", "loner", "refuser", "inviter", "coalition", "saboteur", "expert")
    restricted_in_ladder = ("greedy", "expert")
    questions = (
        Question(phrase("Does inviting everyone dominate?"), "inviter"),
        Question(phrase("Does never helping dominate?"), "refuser"),
        Question(phrase("Does going it alone dominate?"), "loner"),
    )
    restrictions = (
        Restriction("invite_others", phrase("may not invite")),
        Restriction("help_others", phrase("may not help")),
        Restriction("play_events", phrase("may not play events")),
        Restriction("call_off", phrase("may not call a show off")),
    )
    nicknames: ClassVar[Mapping[str, str]] = {}
    counted = Showbiz.COUNTED

    def restricted(self, contest: Contest, restriction: Restriction) -> Contest:
        return contest.with_first(
            restriction.named(restricted(contest.players[0], restriction.name))
        )

    def space(self, contest: Contest) -> Space:
        return space_of(contest.players[0], len(contest.players))

    def cost(self, contest: Contest) -> float:
        """Each seat is asked more often at a larger table."""
        return (
            contest.seats
            / 4
            * sum(
                (_EXPERTS_SEAT if player.base == "expert" else _QUICK_SEAT)
                + _PLAIN_SEAT * player.is_plain_python
                for player in contest.players
            )
        )


class _Watching:
    def watched(self, contest: Contest) -> Match:
        assert isinstance(contest, Showbiz)
        return replace(contest.match, sightings=True)


class ShowbizBox(_Watching):
    def removals(self, pack: Pack) -> list[Card]:
        """A title keeps its row with no copies, since tasks may ask for it."""
        return _variants(pack, TABLES, copies=0)

    def blanks(self, pack: Pack) -> list[Card]:
        return _variants(pack, (EVENTS, NEWS), effect=parse_news("nothing"), numbers=())

    def census(
        self, contest: Contest, cards: Sequence[Card], most: int, runner: Runner, bar: ProgressBar
    ) -> None:
        return None


class ShowbizChances(_Watching):
    sources = (
        Chance("stars", phrase("Star deck"), (_STAR_DECK,)),
        Chance("opportunities", phrase("Opportunity deck"), (_OPPORTUNITY_DECK,)),
        Chance("dice", phrase("Dice"), (RandomSource.DICE,), optional=True),
        Chance(
            "strategy", phrase("The strategy's own whims"), (RandomSource.STRATEGY,), optional=True
        ),
    )

    def hand(self, pack: Pack) -> Hand:
        cards = {
            (table, f"{table.name}.{card.id}"): card for table, card in _in_play(pack, STAR_DECK)
        }
        return Hand(
            {key: name_of(card) for (_, key), card in cards.items()},
            {key for table, key in cards if table is TITLES},
            phrase("In seat 1's opening hand"),
            phrase("Different titles in seat 1's opening hand"),
        )

    def checkpoints(self, pack: Pack) -> list[int]:
        return [turn for turn in _CHECKPOINTS if turn < pack.rules.round_limit]


def kit_for(seats: int) -> Kit:
    return Kit(ShowbizField(), ShowbizBox(), ShowbizChances(), table_sizes=(2, 3, 4, 5, 6, 8, 10))


def _in_play(pack: Pack, tables: Sequence[Table]) -> list[tuple[Table, DeckCard]]:
    cards = ((table, card) for table in tables for card in getattr(pack, table.name))
    return [(table, card) for table, card in cards if pack.copies_in_play(card)]


def _variants(pack: Pack, tables: Sequence[Table], **changes: Any) -> list[Card]:
    return [
        Card(table, card.id, name_of(card), swapped(pack, table, card, replace(card, **changes)))
        for table, card in _in_play(pack, tables)
    ]
