"""`senbatsu.impact`"""

import math
from collections.abc import Iterable
from typing import Any

from cards.faults import Fault, InputError
from cards.loading import Source
from cards.messages import Language, say
from reports.studies.impact.box import chosen_cards
from reports.studies.impact.result import Impact, measure_impact
from senbatsu.functions import arguments
from senbatsu.functions.arguments import Edits, PathLike, Paths
from senbatsu.functions.contests import contest_of, kit_of, seats_of
from senbatsu.functions.opening import opening
from senbatsu.functions.saving import Saving

USUAL_PRECISION, _USUAL_FOR_SEVERAL = 0.01, 0.025
_MOST_DEALS = 20  # over the precision squared, or a card that is seldom got would never be done
_FINEST, _COARSEST = 0.001, 0.25  # the finest takes the bundled pack tens of millions of games


def impact(
    pack: Source = "akb",
    *,
    card: str | Iterable[str] | None = None,
    blank: bool = False,
    games: int | None = None,
    precision: float | None = None,
    strategy: Any = "greedy",
    players: int | None = None,
    save: PathLike | None = None,
    out: Paths | None = None,
    set: Edits | None = None,
    seed: int = 0,
    threads: int | None = None,
    scheduler: Any = None,
    encoding: str | None = None,
    lang: Language | None = None,
) -> Impact:
    """Measure what each card does to the win rate and the finishing turn.

    The same deals are played with the card and without it, or with `blank`, without its effect or
    skill. `card` narrows the study to tables or cards, such as "jobs" or "events.scoop". Each card
    is measured to within `precision`, one point by default; `games` alone fixes the deals for each
    card, and with `precision` is the most. A list of two strategies shows which cards need skill.

    With several `players` a list is by seat, a card's `win_rate_change` is that of whoever gets
    it, and `precision` defaults to 2.5 points.
    """
    with arguments.common(lang, seed, threads):
        most = arguments.games_of(games, arguments.MOST_GAMES)
        loaded = arguments.pack_of(pack, set, encoding)
        wanted = list(strategy) if isinstance(strategy, list | tuple) else [strategy]
        seats = seats_of(loaded, players, len(wanted))
        precision = _precision(precision, games, seats)
        if seats > 1 and precision and games is None:
            most = math.ceil(_MOST_DEALS / precision**2)
        if blank not in (True, False):
            advice = say("Give True or False.")
            raise InputError(
                Fault("--blank", say("This cannot be used."), advice, found=str(blank))
            )
        tables, box = _one_or_two(wanted) if seats == 1 else [wanted], kit_of(loaded, seats).box
        contests = [contest_of(loaded, each, seats, seed) for each in tables]
        cards = chosen_cards(box.blanks(loaded) if blank else box.removals(loaded), _wishes(card))
        asked = {"card": [each.key for each in cards], "blank": bool(blank)}
        saving = Saving(save, "impact", contests, games=most, precision=precision, **asked)
        with opening(threads, scheduler, saving, out, pack) as study:
            result = study.finished or measure_impact(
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


def _precision(precision: float | None, games: int | None, seats: int) -> float | None:
    if precision is None:
        usual = USUAL_PRECISION if seats == 1 else _USUAL_FOR_SEVERAL
        return usual if games is None else None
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


def _one_or_two(strategies: list[Any]) -> list[Any]:
    if len(strategies) not in (1, 2):
        cause = say("{count} strategies were given.", count=len(strategies))
        advice = say("Give one, or two to see which cards depend on skill.")
        raise InputError(Fault("--strategy", cause, advice))
    return strategies


def _wishes(card: str | Iterable[str] | None) -> list[str]:
    if isinstance(card, str) or not isinstance(card, Iterable):
        return [] if card is None else [str(card)]
    return [str(each) for each in card]
