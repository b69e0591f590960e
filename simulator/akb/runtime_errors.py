"""The two errors that stop a game: an illegal answer, and a limit exceeded.

Compiled code can raise only constants, so the message is made from the game as it was left.
"""

from enum import IntEnum, auto

from cards import limits
from cards.akb.effects.terms import Deck
from cards.errors import Fault, InputError
from cards.translation import phrase, say
from simulator.akb.layout import Layout
from simulator.akb.state import Game
from simulator.jit import kernel
from simulator.runtime_errors import StrategyError, place_in_run


class AnswerRule(IntEnum):
    EVERY_EVENT_ONCE = auto()
    TEAM_IS_AVAILABLE = auto()
    SINGER_IS_AVAILABLE = auto()
    SINGLE_IS_FILLED = auto()
    OPTION_EXISTS = auto()
    PLACEMENT_IS_OPEN = auto()


class Limit(IntEnum):
    PEOPLE_IN_PLAY = auto()
    CARDS_DRAWN_AT_ONCE = auto()
    LASTING_RULES = auto()
    PEOPLE_IN_A_RULE = auto()
    TRIGGER_DEPTH = auto()
    STEPS_IN_TURN = auto()
    VALUE = auto()
    EVENTS_IN_HAND = auto()


class IllegalAnswer(Exception):
    """Its argument is the `AnswerRule` that was broken."""


class LimitExceeded(Exception):
    """Its argument is a `Limit`."""


@kernel
def within_limit(value: int) -> int:
    if abs(value) > limits.VALUE:
        raise LimitExceeded(Limit.VALUE)
    return value


# Messages


_RULES = {
    AnswerRule.EVERY_EVENT_ONCE: phrase("A plan must name each event in hand exactly once (A4)."),
    AnswerRule.TEAM_IS_AVAILABLE: phrase(
        "A team may hold only people who are available, each once: nobody injured or benched, "
        "and no trainee who has already worked this turn (A5, A8, A11)."
    ),
    AnswerRule.SINGER_IS_AVAILABLE: phrase(
        "The single takes only available members, each once, and never a trainee (A9)."
    ),
    AnswerRule.SINGLE_IS_FILLED: phrase(
        "The single cannot be declined: name members until its needs are met "
        "or nobody is left (A9)."
    ),
    AnswerRule.PLACEMENT_IS_OPEN: phrase(
        "A placement puts one available person on a job that is unclaimed or already the player's, "
        "within its head limit, and nobody twice on one job (D3)."
    ),
    AnswerRule.OPTION_EXISTS: phrase("The answer must be one of the options offered."),
}

_LIMITS = {
    Limit.PEOPLE_IN_PLAY: phrase("More than {limit} people would be in play."),
    Limit.CARDS_DRAWN_AT_ONCE: phrase("More than {limit} cards would be drawn at once."),
    Limit.LASTING_RULES: phrase("More than {limit} lasting rules would be in force."),
    Limit.PEOPLE_IN_A_RULE: phrase("A lasting rule would be about more than {limit} people."),
    Limit.TRIGGER_DEPTH: phrase("Triggers keep setting each other off, more than {limit} deep."),
    Limit.STEPS_IN_TURN: phrase("Effects would take more than {limit} steps in one turn."),
    Limit.EVENTS_IN_HAND: phrase("More than {limit} events would be in hand."),
    Limit.VALUE: phrase("A number would go beyond ±{limit}."),
}


def place_of(game: Game, player: str) -> str:
    seat = game.public.seat if game.public.players > 1 else None
    return place_in_run(player, seat, game.number, game.public.turn)


def rule_in_words(rule: AnswerRule) -> str:
    return say(_RULES[rule])


def illegal_answer(rule: AnswerRule, game: Game, player: str) -> StrategyError:
    return StrategyError(Fault(place_of(game, player), say("Illegal answer."), rule_in_words(rule)))


def limit_exceeded(limit: Limit, game: Game, player: str, layout: Layout) -> InputError:
    size = getattr(limits, limit.name, limits.PEOPLE_IN_PLAY)
    running = game.chain[: game.depth + (limit is Limit.TRIGGER_DEPTH)].tolist()
    if game.public.event >= 0:
        running.insert(0, game.public.box.decks[Deck.EVENTS].card[game.public.event])
    cards = ", ".join(dict.fromkeys(map(layout.source_name, running)))
    suggestion = say("Look at these cards: {cards}.", cards=cards) if cards else ""
    cause = say(_LIMITS[limit], limit=f"{size:,}")
    return InputError(Fault(place_of(game, player), cause, suggestion))
