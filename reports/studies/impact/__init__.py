"""What does each card do to the game? Play with it and without it, on the same deals."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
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
from reports.studies.common.rivals import Rival, blaming_rival, rival_of, with_rival
from reports.studies.impact.pairs import measure_pairs
from reports.studies.impact.result import Contrast, Impact
from reports.studies.impact.sampling import Sample, Sampler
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
    pairs: bool = False,
    games: int | None = None,
    precision: float | None = None,
    rival: Any = None,
) -> Impact:
    """Measure what each card does to the win rate and the finishing turn.

    The same deals are played with the card and without it, or with `blank`, without its effect or
    skill. `card` narrows the study to tables or cards, such as "jobs" or "events.scoop". Each card
    is measured to within `precision`, one point by default; `games` alone fixes the deals for each
    card, and with `precision` is the most.
    `rival` is the strategy that gives a second opinion, or "none". The second of a list
    of two strategies does that too, and is measured as precisely as the first.

    `pairs` also looks for two cards that are worth more, or less, together than apart.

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
    if len(scenarios) > 1 and rival is not None:
        cause = say("The second --strategy is the rival already.")
        raise InputError(Fault("--rival", cause, say("Leave this option out.")))
    spec, second = scenarios[0].spec, rival_of(scenarios[0], rival) if len(scenarios) == 1 else None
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
        rival=second,
        pairs=switch("--pairs", pairs),
    )
    keys = [each.key for each in cards]
    return session.run(
        play,
        **with_rival(scenarios, second),
        games=most,
        precision=precision,
        card=keys,
        blank=blank,
        pairs=bool(pairs),
    )


def measure_impact(
    scenarios: Sequence[Scenario],
    cards: Sequence[Ablation],
    runner: Runner,
    bar: ProgressBar,
    *,
    most: int,
    contrast: Contrast = "remove",
    precision: float | None = None,
    rival: Rival | None = None,
    pairs: bool = False,
    census_games: int = CENSUS_GAMES,
) -> Impact:
    """A second of `scenarios` is a rival that plays every deal. `rival` plays what time allows."""
    first = scenarios[0]
    sample = Sampler(scenarios, runner, bar).sample(cards, most, precision)
    census = first.spec.census(
        first.players, first.seed, cards, min(most, census_games), runner, bar
    )
    second, name = None, None
    if len(scenarios) > 1:
        second, name = sample.of_second(), scenarios[1].strategy
    elif rival:
        second, name = _second_opinion(rival, first, sample, runner, bar), rival.scenario.strategy
    result = Impact(
        **first.described(sample.summaries[0].games),
        contrast=contrast,
        precision=precision,
        games_played=sample.games_played
        + (census.games if census else 0)
        + (second.games_played if second else 0),
        rival=name,
        rival_win_rate=second.summaries[0].win_rate if second else None,
        cards=impacts_of(sample, second),
        census=census,
        _present=sample.summaries[0],
        _rival_is_full=len(scenarios) > 1,
    )
    if pairs:
        return replace(result, pairs=measure_pairs(first, cards, most, runner, bar))
    return result


def _second_opinion(
    rival: Rival, first: Scenario, sample: Sample, runner: Runner, bar: ProgressBar
) -> Sample:
    games = sample.summaries[0].games
    count, deals = rival.share_of(first, len(sample.tallies), games, sample.games_played)
    leading = sorted(
        sample.tallies,
        key=lambda tally: (
            -abs(tally.evidence[0].benefit.mean().estimate) * bool(tally.evidence[0].benefit.size)
        ),
    )
    with blaming_rival():
        return Sampler([rival.scenario], runner, bar).sample(
            [each.card for each in leading[:count]], deals, None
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
