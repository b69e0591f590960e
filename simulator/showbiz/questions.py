"""How the rules ask a player: they list the options, and it answers with the number of one."""

from simulator.chance import RandomSource, fold
from simulator.jit import inlined, kernel
from simulator.jit.control import call_by_address
from simulator.jit.programs import interpreted
from simulator.showbiz.box import NO_CARD, NOBODY
from simulator.showbiz.effects.standing import refresh
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.state import AgentState, Game, Option, Pile, View

DECLINE = 0  # the option to stop, pass, refuse or let the show go on, where there is one
YES = 1  # to an invitation, or to calling off


class IllegalAnswer(Exception):
    """Compiled code can raise only constants, so the details are read from the game."""


@call_by_address
def call_policy(policy: int, view: View, agent: AgentState) -> int:
    return int(interpreted[policy](view, agent))


@kernel
def add_option(agent: AgentState, card: int, star: int) -> Option:
    option = agent.options[agent.count]
    agent.count += 1
    set_option(option, card, star)
    return option


@inlined
def set_option(option: Option, card: int, star: int) -> None:
    option.card, option.star = card, star
    option.replaced = option.share = option.asked_for = option.record = -1


@kernel
def start_question(game: Game, seat: int, decision: int, may_decline: bool) -> AgentState:
    agent = game.agents[seat]
    agent.decision, agent.count = decision, 0
    if may_decline:
        add_option(agent, NO_CARD, NOBODY)
    return agent


@kernel
def ask(game: Game, agent: AgentState) -> int:
    """With only one option, nobody is asked. An answer is checked, and never repaired."""
    seat, count = agent.seat, agent.count
    if count == 1:
        return 0
    if game.questions[seat] == 0:
        game.turn_keys[seat] = fold(fold(game.keys[RandomSource.STRATEGY], seat), game.public.turn)
    agent.key, game.asked = fold(game.turn_keys[seat], game.questions[seat]), seat
    game.questions[seat] += 1
    stage = game.public.stage
    refresh(game.public, stage)
    dice, stage.dice = stage.dice, 0  # no player may learn what later dice are made from
    answer = call_policy(agent.policies[agent.decision], game.public, agent)
    stage.dice = dice
    if not 0 <= answer < count:
        raise IllegalAnswer
    note(game, Entry.QUESTION, seat, agent.decision, 0)
    return answer


@kernel
def ask_yes_or_no(game: Game, seat: int, decision: int) -> bool:
    agent = start_question(game, seat, decision, True)
    add_option(agent, game.public.stage.task, game.public.active)
    return ask(game, agent) == YES


@kernel
def ask_for_card(game: Game, seat: int, decision: int, pile: Pile, may_decline: bool) -> int:
    """Ask for a card of `pile`. Returns NO_CARD if the player declines."""
    agent = start_question(game, seat, decision, may_decline)
    for position in range(pile.size):
        add_option(agent, pile.cards[position], NOBODY)
    return int(agent.options[ask(game, agent)].card)
