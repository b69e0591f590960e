"""A hint: the master's answer, some others, and the chance of winning after each."""

from collections.abc import Hashable
from functools import cache
from typing import Any

from reports.akb.played.counting import gist, singers
from reports.akb.played.sitting import Sitting
from reports.akb.played.words import answer_in_words, names_of
from reports.wording import percent
from simulator.akb.state import Decision
from simulator.player import Player
from strategies.akb.master.advice import PLAY_OUT
from strategies.akb.tape import Picks
from strategies.loading import load_strategy

_SAMPLES, _LEAST_SAMPLES = 5_000, 100  # shared among the choices; and for each, however many


@cache
def _advisers() -> list[Player]:
    return [load_strategy("expert"), load_strategy("greedy")]


def warm_up() -> None:
    """Compile what a hint needs, so that the table is not held meanwhile."""
    PLAY_OUT.compiled()
    for policy in (policy for bot in _advisers() for policy in bot.policies.values()):
        policy.address  # noqa: B018


def hint_for(sitting: Sitting, master: Player, own: Picks | None) -> dict[str, Any]:
    """`own` is the answer that the player has in mind. The best comes first."""
    game, number = sitting.game, len(sitting.game.answers)
    if own is not None:
        sitting.check(own)
    masters = sitting.answer_of(master, number)
    is_for_single = sitting.asked.public.question.decision == Decision.SINGLE
    choices: dict[Hashable, Picks] = {}
    for picks in [masters, *([] if own is None else [own]), *_others(sitting)]:
        needed = singers(sitting.asked, picks) if is_for_single else picks
        choices.setdefault(gist(sitting.asked, picks), needed)
    samples = max(_SAMPLES // max(len(choices), 5), _LEAST_SAMPLES)
    chances = sitting.chances(master, number, list(choices.values()), samples)
    names, yours = names_of(game.pack, game.players), own is not None and gist(sitting.asked, own)
    rows = [
        {
            "picks": picks,
            "text": answer_in_words(sitting.asked, picks, names),
            "chance": chance,
            "percent": percent(chance),
            "is_masters": key == gist(sitting.asked, masters),
            "is_yours": key == yours,
        }
        for (key, picks), chance in sorted(
            zip(choices.items(), chances, strict=True), key=lambda one: -one[1]
        )
    ]
    return {"choices": rows}


def _others(sitting: Sitting) -> list[Picks]:
    """Every option; or, where the answers are too many, two bots' and the plainest."""
    question, number = sitting.asked.public.question, len(sitting.game.answers)
    if question.decision > Decision.TEAM:
        return [(option,) for option in range(question.count)]
    others = [sitting.answer_of(bot, number) for bot in _advisers()]
    if question.decision == Decision.EVENT_ORDER:
        return [*others, tuple(question.options[: question.count].tolist())]
    return others if question.decision == Decision.SINGLE else [*others, ()]
