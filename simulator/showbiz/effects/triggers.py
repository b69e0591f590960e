"""Moments: the rules in force answer them first, and then reactions from the hands."""

from cards.showbiz.effects.terms import Moment
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.jit.control import halt, unlikely
from simulator.showbiz import events, teams
from simulator.showbiz.box import NO_NODE, NOBODY, Node
from simulator.showbiz.effects import amounts, frames, running, standing, steps, tucking, undoing
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.questions import DECLINE, add_option, ask, start_question
from simulator.showbiz.state import CANCELLED, Decision, Game, Source, Stage, View


@inlined
def announce(game: Game, moment: int, stars: int, amount: int) -> int:
    """Like `fire`, for a moment between the parts of a turn, after which the game may be over."""
    if unlikely(game.public.box.has_text):
        amount = fire(game, bit(moment), stars, amount)
        halt_if_over(game)
    return amount


@inlined
def announce_wearing(game: Game, seat: int, card: int) -> None:
    if unlikely(game.public.box.has_text):
        outer, game.just_worn = game.just_worn, card
        fire(game, bit(Moment.PUTS_ON) | bit(Moment.PUTS_THIS_ON), bit(seat), 0)
        game.just_worn = outer
        halt_if_over(game)


@not_inlined
def announce_taking_off(game: Game, seat: int, card: int) -> None:
    """The card's text is no longer in force, so its own triggers are read from the card."""
    view, stage = game.public, game.public.stage
    standing.recount(view, stage)
    is_silenced = standing.is_silenced(view, stage, card, seat)
    number = NO_NODE if is_silenced else view.box.cards[card].effect
    while number != NO_NODE:
        trigger = view.box.nodes[number]
        if trigger.term == Moment.TAKES_THIS_OFF:
            frames.enter(game, card, frames.SPENT)
            steps.set_source(stage.source, card, seat, NOBODY)
            note(game, Entry.TRIGGERED, seat, card, 0)
            run_trigger(game, trigger, bit(seat))
            frames.leave(game)
        number = int(trigger.next)
    tucking.discard_all_under(game, card)
    fire(game, bit(Moment.TAKES_OFF), bit(seat), 0)


@inlined
def halt_if_over(game: Game) -> None:
    """S9. Whatever is resolving is finished first, and so is set-up."""
    if game.public.pool <= 0 and game.depth == 0 and game.public.turn > 0 and game.stalled:
        halt()


@inlined
def fire(game: Game, moments: int, stars: int, amount: int) -> int:
    """Something is happening to `stars`. Returns its amount as triggers leave it, or CANCELLED."""
    if unlikely(game.public.box.moments & moments != 0):
        return answer(game, moments, stars, amount)
    return amount


@not_inlined
def answer(game: Game, moments: int, stars: int, amount: int) -> int:
    view, now = game.public, game.public.stage.now
    outer = (now.moments, now.stars, now.amount)
    now.moments, now.stars, now.amount = moments, stars, amount
    run_rules(game)
    for places in range(view.players if view.turn else 0):
        if is_open(view.stage):
            offer_reactions(game, teams.in_turn_order(view, places))
    amount = int(now.amount)
    now.moments, now.stars, now.amount = outer
    return amount


@kernel
def is_open(stage: Stage) -> bool:
    return stage.now.amount != CANCELLED and stage.now.stars != 0


@kernel
def concerned(view: View, stage: Stage, trigger: Node, source: Source) -> int:
    """The stars to whom the moment happens and whom the trigger is about."""
    own = stage.source
    standing.recount(view, stage)
    kept = steps.saved(own)
    stage.source = source
    stars = amounts.stars_of(view, stage, trigger.first) & stage.now.stars
    steps.restore(own, kept)
    return stars


@kernel
def run_rules(game: Game) -> None:
    """Oldest first. A trigger may change the list, so the place in it is kept by serial."""
    view, stage = game.public, game.public.stage
    position, first_new = 0, game.rules_made
    while position < view.rule_count and view.rules[position].serial < first_new and is_open(stage):
        rule = view.rules[position]
        trigger, serial = view.box.nodes[rule.trigger], rule.serial
        position += 1
        if not includes(stage.now.moments, trigger.term):
            continue
        if trigger.term == Moment.PUTS_THIS_ON and rule.source.card != game.just_worn:
            continue
        stars = concerned(view, stage, trigger, rule.source)
        if stars and standing.is_in_force(view, stage, rule):
            frames.enter(game, rule.source.card, position - 1)
            stage.source = rule.source
            run_trigger(game, trigger, stars)
            frames.leave(game)
            position = 0
            while position < view.rule_count and view.rules[position].serial <= serial:
                position += 1


@kernel
def run_trigger(game: Game, trigger: Node, stars: int) -> None:
    """In a frame that has been entered."""
    source = game.public.stage.source
    frames.count_step(game, source.card)
    if trigger.term >= Moment.PUTS_ON:
        source.picked = stars
    running.run_block(game, trigger.body, False)


# Reactions


@kernel
def reaction_to(view: View, stage: Stage, card: int, seat: int, source: Source) -> tuple[int, int]:
    """The card's first trigger that fits the moment, and its stars. `source` is filled in."""
    number = view.box.cards[card].effect
    steps.set_source(source, card, seat, NOBODY)
    while number != NO_NODE:
        trigger = view.box.nodes[number]
        if includes(stage.now.moments, trigger.term):
            stars = concerned(view, stage, trigger, source)
            if stars:
                return number, stars
        number = int(trigger.next)
    return NO_NODE, 0


@kernel
def offer_reactions(game: Game, seat: int) -> None:
    view, stage = game.public, game.public.stage
    agent = start_question(game, seat, Decision.REACTION, True)
    for position in range(agent.hand.size):
        card = agent.hand.cards[position]
        if view.box.cards[card].is_reaction:
            _, stars = reaction_to(view, stage, card, seat, agent.source)
            if stars and events.is_playable(view, seat, card, True):
                add_option(agent, card, NOBODY)
    chosen = ask(game, agent)
    if chosen != DECLINE:
        react(game, seat, agent.options[chosen].card)


@kernel
def react(game: Game, seat: int, card: int) -> None:
    """It is an event being played, so it can be answered and cancelled in its turn."""
    view, stage, now = game.public, game.public.stage, game.public.stage.now
    number, stars = reaction_to(view, stage, card, seat, game.agents[seat].source)
    frames.enter(game, card, frames.SPENT)
    steps.set_source(stage.source, card, seat, NOBODY)
    events.lay_down(game, seat, card, NOBODY)
    outer = (now.event, now.player, now.target)
    now.event, now.player, now.target = card, seat, seat
    outcome = fire(game, events.moments_of_playing(view, card), bit(seat), 0)
    now.event, now.player, now.target = outer
    if outcome != CANCELLED:
        record = undoing.open_record(game, card, seat)
        run_trigger(game, view.box.nodes[number], stars)
        undoing.close_record(game, record)
    outer = (now.event, now.player, now.target)
    now.event, now.player, now.target = card, seat, seat
    events.announce_outcome(game, Moment.HAS_PLAYED, seat, outcome)
    now.event, now.player, now.target = outer
    frames.leave(game)
