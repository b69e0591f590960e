"""`senbatsu.impact`"""

from collections.abc import Iterable
from typing import Any

from cards.faults import Fault, InputError
from cards.loading import Source
from cards.messages import Language, say
from reports.akb.impact import SoloBox
from reports.studies.impact.box import chosen_cards
from reports.studies.impact.result import Impact, measure_impact
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, Paths
from senbatsu.functions.contests import contest_of
from senbatsu.functions.opening import opening

USUAL_PRECISION = 0.01
_FINEST, _COARSEST = 0.001, 0.25  # the finest takes the bundled pack tens of millions of games


def impact(
    pack: Source = "akb",
    *,
    card: str | Iterable[str] | None = None,
    blank: bool = False,
    games: int | None = None,
    precision: float | None = None,
    strategy: Any = "greedy",
    players: int = 1,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int = 0,
    threads: int | None = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Impact:
    """Measure what each card does to the win rate and the finishing turn.

    The same deals are played with the card and without it, or with `blank`, without its effect or
    skill. `card` narrows the study to tables or cards, such as "jobs" or "events.scoop". Each card
    is measured to within `precision`, one point by default; `games` alone fixes the deals for each
    card, and with `precision` is the most. A list of two strategies shows which cards need skill.
    """
    with arguments.common(lang, seed, threads):
        most = arguments.games_of(games, arguments.MOST_GAMES)
        precision = _precision(precision, games)
        if blank not in (True, False):
            advice = say("Give True or False.")
            raise InputError(
                Fault("--blank", say("This cannot be used."), advice, found=str(blank))
            )
        strategies = _one_or_two(strategy)
        loaded, box = arguments.pack_of(pack, set, encoding), SoloBox()
        contests = [contest_of(loaded, each, players, seed) for each in strategies]
        cards = chosen_cards(box.blanks(loaded) if blank else box.removals(loaded), _wishes(card))
        with opening(threads, out, pack) as study:
            result = measure_impact(
                contests,
                box,
                cards,
                contrast="blank" if blank else "remove",
                most=most,
                precision=precision,
                runner=study.runner,
                bar=study.bar,
            )
            return study.deliver(result)


def _precision(precision: float | None, games: int | None) -> float | None:
    if precision is None:
        return USUAL_PRECISION if games is None else None
    if arguments.is_number(precision) and _FINEST <= precision <= _COARSEST:
        return float(precision)
    advice = say(
        "Give a fraction from {least} to {most}: 0.01 is one percentage point.",
        least=_FINEST,
        most=_COARSEST,
    )
    raise InputError(
        Fault("--precision", say("This cannot be used."), advice, found=str(precision))
    )


def _one_or_two(strategy: Any) -> list[Any]:
    strategies = list(strategy) if isinstance(strategy, list | tuple) else [strategy]
    if len(strategies) not in (1, 2):
        cause = say("{count} strategies were given.", count=len(strategies))
        advice = say("Give one, or two to see which cards depend on skill.")
        raise InputError(Fault("--strategy", cause, advice))
    return strategies


def _wishes(card: str | Iterable[str] | None) -> list[str]:
    if isinstance(card, str) or not isinstance(card, Iterable):
        return [] if card is None else [str(card)]
    return [str(each) for each in card]
