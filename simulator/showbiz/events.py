"""S6: boosts and sabotage. A played card is out until the turn ends, so the cards run out."""

from cards.showbiz.effects.terms import Moment, Verb
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes, pop_first
from simulator.jit.control import unlikely
from simulator.showbiz import piles, teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, CardKind
from simulator.showbiz.effects import amounts, frames, running, standing, triggers, undoing
from simulator.showbiz.effects.steps import set_source
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.questions import DECLINE, ask, set_option, start_question
from simulator.showbiz.state import CANCELLED, AgentState, Decision, Game, View
from simulator.showbiz.teams import in_turn_order, marked


@kernel
def play_events(game: Game) -> bool:
    """Go round until all have passed. Returns whether any event was played."""
    view = game.public
    view.events_in_step = passes = steps = 0
    while passes < view.players:
        seat = in_turn_order(view, steps)
        has_abilities = unlikely(includes(view.box.moments, Moment.NEGOTIATES))
        if (has_abilities and use_abilities(game, seat)) or play_or_pass(game, seat):
            view.events_in_step, passes = view.events_in_step + 1, 0
        else:
            passes += 1
        steps = steps + 1 if steps + 1 < view.players else 0
    return view.events_in_step > 0


@not_inlined
def use_abilities(game: Game, seat: int) -> bool:
    """Returns whether any trigger acted, which takes the place of playing an event."""
    standing.recount(game.public, game.public.stage)
    game.before, acts = game.public.stage, game.journal.tally[Entry.TRIGGERED]
    triggers.fire(game, bit(Moment.NEGOTIATES), bit(seat), 0)
    if game.journal.tally[Entry.TRIGGERED] == acts:
        return False
    drive_out(game, 0)
    triggers.halt_if_over(game)
    return True


@kernel
def play_or_pass(game: Game, seat: int) -> bool:
    view, agent = game.public, start_question(game, seat, Decision.EVENT, True)
    has_text = view.box.has_text
    standing.refresh(view, view.stage)
    shielded = marked(view.stage, Verb.NO_TARGETING) & ~bit(seat) if has_text else 0
    for position in range(agent.hand.size):
        card = agent.hand.cards[position]
        if view.box.cards[card].kind < CardKind.BOOST:
            continue
        if not has_text:
            list_targets(view, agent, card, 0)
        elif is_playable(view, seat, card, False):
            list_targets(view, agent, card, shielded | ruled_out(view, seat, card))
    answer = ask(game, agent)
    if answer != DECLINE:
        play(game, seat, agent.options[answer].card, agent.options[answer].star, 0)
    return answer != DECLINE


@inlined
def list_targets(view: View, agent: AgentState, card: int, shielded: int) -> None:
    count, seat, players = agent.count, view.active, view.players
    for _ in range(players):
        set_option(agent.options[count], card, seat)
        count += 0 if includes(shielded, seat) else 1
        seat = seat + 1 if seat + 1 < players else 0
    agent.count = count


@not_inlined
def ruled_out(view: View, seat: int, event: int) -> int:
    """The stars on whom its own `require` does not let it be played."""
    stage, requirement, stars = view.stage, view.box.cards[event].requirement, 0
    for target in range(0 if requirement == NO_NODE else view.players):
        set_source(stage.source, event, seat, target)  # no effect is running
        stars |= 0 if amounts.holds(view, stage, requirement, NOBODY) else bit(target)
    return stars


@kernel
def is_playable(view: View, seat: int, event: int, as_reaction: bool) -> bool:
    card = view.box.cards[event]
    ban = Verb.NO_BOOSTS if card.kind == CardKind.BOOST else Verb.NO_SABOTAGE
    return card.is_reaction == as_reaction and not includes(marked(view.stage, ban), seat)


@kernel
def play(game: Game, seat: int, card: int, target: int, volunteers: int) -> None:
    view = game.public
    standing.refresh(view, view.stage)
    game.had_qualified = game.had_qualified or teams.qualifies(view)
    game.before = view.stage
    lay_down(game, seat, card, target)
    if view.box.has_text:
        resolve_unless_stopped(game, seat, card, target)
    else:
        running.resolve(game, card, seat, target)
    drive_out(game, volunteers)
    triggers.halt_if_over(game)


@kernel
def lay_down(game: Game, seat: int, card: int, target: int) -> None:
    view = game.public
    piles.take_from_hand(game, seat, card)
    piles.add(view.played, card)
    is_boost = view.box.cards[card].kind == CardKind.BOOST
    view.stars[seat].plays += 1
    view.history[view.active, seat].sabotaged += 0 if is_boost else 1
    note(game, Entry.BOOST if is_boost else Entry.SABOTAGE, seat, card, target)


@kernel
def moments_of_playing(view: View, card: int) -> int:
    is_boost = view.box.cards[card].kind == CardKind.BOOST
    return bit(Moment.PLAYS_EVENT) | bit(Moment.PLAYS_BOOST if is_boost else Moment.PLAYS_SABOTAGE)


@kernel
def moments_of_targeting(view: View, card: int) -> int:
    is_boost = view.box.cards[card].kind == CardKind.BOOST
    return bit(Moment.IS_TARGETED) | bit(Moment.IS_BOOSTED if is_boost else Moment.IS_SABOTAGED)


@not_inlined
def resolve_unless_stopped(game: Game, seat: int, card: int, target: int) -> None:
    """Triggers may cancel it, or send it on. Each star whom it reaches can answer it once."""
    view, now = game.public, game.public.stage.now
    now.event, now.player, now.target = card, seat, target
    outcome, reached = triggers.fire(game, moments_of_playing(view, card), bit(seat), 0), 0
    while outcome != CANCELLED and not includes(reached, now.target):
        reached |= bit(now.target)
        outcome = triggers.fire(game, moments_of_targeting(view, card), bit(now.target), 0)
    if outcome != CANCELLED:
        record = undoing.open_record(game, card, now.target)
        running.resolve(game, card, seat, now.target)
        undoing.close_record(game, record)
    announce_outcome(game, Moment.HAS_PLAYED, seat, outcome)
    announce_outcome(game, Moment.WAS_TARGETED, now.target, outcome)
    now.event = NO_CARD


@inlined
def announce_outcome(game: Game, moment: int, seat: int, outcome: int) -> None:
    """The moment's amount is how many times the event resolved."""
    triggers.fire(game, bit(moment), bit(seat), 0 if outcome == CANCELLED else 1)


# Helpers who leave


@kernel
def drive_out(game: Game, volunteers: int) -> None:
    """Compare the helpers with `game.before`, and again after any triggers that this sets off."""
    view = game.public
    leaving = teams.leavers(view, game.before, view.stage, volunteers)
    while leaving:
        walk_out(game, leaving)
        if not view.box.has_text:
            return
        frames.count_step(game, NO_CARD)  # a modifier may drive out whoever joins, for ever
        standing.recount(view, view.stage)
        game.before = view.stage
        triggers.fire(game, bit(Moment.LEAVES), leaving, 0)
        leaving = teams.leavers(view, game.before, view.stage, 0)


@kernel
def walk_out(game: Game, helpers: int) -> None:
    view = game.public
    view.stage.team ^= helpers
    while helpers:
        helper, helpers = pop_first(helpers)
        view.spare += view.stars[helper].share
        note(game, Entry.WALKED_OUT, helper, 0, 0)


@inlined
def announce_to_team(game: Game, moment: int, stars: int) -> None:
    """A moment of the negotiation. Its triggers can harm a helper, as an event can."""
    if game.public.box.has_text:
        standing.recount(game.public, game.public.stage)
        game.before = game.public.stage
        triggers.fire(game, bit(moment), stars, 0)
        drive_out(game, 0)
        triggers.halt_if_over(game)
