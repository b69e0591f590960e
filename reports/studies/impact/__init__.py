"""What does each card do to the game? Play with it and without it, on the same deals."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from cards.errors import Fault, InputError, suggest
from cards.loading import Source
from cards.tables.text import key, plain, shortened
from cards.translation import say
from reports.arguments import (
    MOST_GAMES,
    games_if_given,
    precision_if_given,
    several,
    strategies_of,
    switch,
)
from reports.game import Ablation
from reports.progress import ProgressBar
from reports.scenario import Scenario, seats_of
from reports.session import Session, command
from reports.studies.impact.result import Contrast, Impact
from reports.studies.impact.sampling import Sampler
from reports.studies.impact.worth import impacts_of
from simulator.runner import Runner

USUAL_PRECISION, _USUAL_FOR_SEVERAL = 0.01, 0.025
CENSUS_GAMES = 2_000  # at most
_MOST_DEALS = 20  # over the precision squared, or a card that is seldom got would never be done
_FINEST_PRECISION = 0.001  # which takes the bundled pack tens of millions of games


@command()
def impact(
    session: Session,
    pack: Source = "akb",
    *,
    card: str | Iterable[str] | None = None,
    blank: bool = False,
    games: int | None = None,
    precision: float | None = None,
) -> Impact:
    """Measure what each card does to the win rate and the finishing turn.

    The same deals are played with the card and without it, or with `blank`, without its effect or
    skill. `card` narrows the study to tables or cards, such as "jobs" or "events.scoop". Each card
    is measured to within `precision`, one point by default; `games` alone fixes the deals for each
    card, and with `precision` is the most. A list of two strategies shows which cards need skill.

    With several `players` a list is by seat, a card's `win_rate_change` is that of whoever gets
    it, and `precision` defaults to 2.5 points.
    """
    most, loaded = games_if_given(games) or MOST_GAMES, session.pack(pack)
    wanted = strategies_of(session.strategy)
    seats = seats_of(loaded, session.players, len(wanted))
    precision, blank = precision_if_given(precision, _FINEST_PRECISION), switch("--blank", blank)
    if games is None:
        precision = precision or (USUAL_PRECISION if seats == 1 else _USUAL_FOR_SEVERAL)
        most = most if seats == 1 else math.ceil(_MOST_DEALS / precision**2)
    scenarios = [
        session.seated(loaded, each) for each in (_one_or_two(wanted) if seats == 1 else [wanted])
    ]
    spec = scenarios[0].spec
    cards = _chosen(
        spec.blanks() if blank else spec.removals(), [str(each) for each in several(card)]
    )
    play = partial(
        measure_impact,
        scenarios,
        cards,
        contrast="blank" if blank else "remove",
        most=most,
        precision=precision,
    )
    keys = [each.key for each in cards]
    return session.run(play, scenarios, games=most, precision=precision, card=keys, blank=blank)


def measure_impact(
    scenarios: Sequence[Scenario],
    cards: Sequence[Ablation],
    runner: Runner,
    bar: ProgressBar,
    *,
    most: int,
    contrast: Contrast = "remove",
    precision: float | None = None,
    census_games: int = CENSUS_GAMES,
) -> Impact:
    """`scenarios` holds the pack as one strategy plays it, and perhaps as a rival does."""
    first, *rivals = scenarios
    sample = Sampler(scenarios, runner, bar).sample(cards, most, precision)
    census = first.spec.census(
        first.players, first.seed, cards, min(most, census_games), runner, bar
    )
    return Impact(
        **first.described(sample.summaries[0].games),
        contrast=contrast,
        precision=precision,
        games_played=sample.games_played + (census.games if census else 0),
        rival=rivals[0].strategy if rivals else None,
        rival_win_rate=sample.summaries[1].win_rate if rivals else None,
        cards=impacts_of(sample.tallies, bool(rivals), first.seats > 1),
        census=census,
        _present=sample.summaries[0],
    )


def _one_or_two(strategies: list[Any]) -> list[Any]:
    if len(strategies) not in (1, 2):
        cause = say("{count} strategies were given.", count=len(strategies))
        advice = say("Give one, or two to see which cards depend on skill.")
        raise InputError(Fault("--strategy", cause, advice))
    return strategies


def _chosen(cards: Sequence[Ablation], wishes: Sequence[str]) -> list[Ablation]:
    """Those that `--card` names, or all."""
    if not cards:
        raise InputError(Fault("PACK", say("It has no card that can be measured this way.")))
    wanted = {card.key for wish in wishes for card in _called(wish, cards)}
    return [card for card in cards if card.key in wanted or not wishes]


def _called(wish: str, cards: Sequence[Ablation]) -> list[Ablation]:
    table, dot, label = wish.partition(".")  # an id may hold dots, but no table's name does
    found = [card for card in cards if key(table) in map(key, card.table.spellings)]
    if dot:
        found = [card for card in found if card.id == label] or [
            card for card in found if label == "*" or _is_labelled(card, label)
        ]
    if not found:
        known = {card.table.name: None for card in cards} | {card.key: None for card in cards}
        near = next((card.key for card in cards if _is_labelled(card, wish)), wish)
        cause = say("No such card or table can be measured this way.")
        raise InputError(Fault("--card", cause, suggest(near, known), found=shortened(wish)))
    return found


def _is_labelled(card: Ablation, label: str) -> bool:
    return plain(label).casefold() in (plain(card.id).casefold(), plain(card.name).casefold())
