"""Runs an effect's steps on the real game.

In the simple steps of an event or news, points and cards are only *owed*, and settled afterwards.
"""

from cards import limits
from cards.effects.tree import Operator
from cards.showbiz.effects.terms import Moment, Trait, Transfer, Verb
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes
from simulator.showbiz import equipment, events, piles, tasks, teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, CardKind, Node
from simulator.showbiz.effects import (
    amounts,
    choosing,
    frames,
    moving,
    revealed,
    rules,
    standing,
    steps,
    triggers,
    undoing,
)
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.journal import Entry, note
from simulator.showbiz.state import CANCELLED, Game, View


@kernel
def resolve(game: Game, card: int, player: int, target: int) -> None:
    """Resolve an event or news."""
    frames.enter(game, card, frames.SPENT)
    steps.set_source(game.public.stage.source, card, player, target)
    run_block(game, game.public.box.cards[card].effect, True)
    settle(game)
    frames.leave(game)


@inlined
def find(game: Game, stars: int) -> int:
    standing.refresh(game.public, game.public.stage)
    return amounts.stars_of(game.public, game.public.stage, stars)


@inlined
def value(game: Game, amount: int, subject: int) -> int:
    standing.refresh(game.public, game.public.stage)
    return amounts.amount_of(game.public, game.public.stage, amount, subject)


@kernel
def run_block(game: Game, number: int, owing: bool) -> None:
    view, stage, source = game.public, game.public.stage, game.public.stage.source
    kept = steps.saved(source)
    while number != NO_NODE:
        step = view.box.nodes[number]
        if step.kind >= NodeKind.CHOOSE:
            if owing:
                settle(game)
            run_other_step(game, number)
        elif step.kind >= NodeKind.CHANGE:
            frames.act(game)
            run_simple_step(game, step, owing)
        elif step.kind != NodeKind.NOTHING:
            standing.refresh(view, stage)
            outer = source.that
            run_block(game, steps.branch_of(view, stage, step), owing)
            source.that = outer
        if game.journal.recording and not owing and frames.has_acted(game):
            frames.note_changes(game)
        number = int(step.next)
    steps.restore(source, kept)


# Simple steps


@kernel
def run_simple_step(game: Game, step: Node, owing: bool) -> None:
    view, stage = game.public, game.public.stage
    if step.kind == NodeKind.CHANGE_NEED:
        standing.refresh(view, stage)
        steps.change_need(view, stage, step)
        return
    stars = find(game, step.first)
    for places in range(view.players):
        seat = teams.in_turn_order(view, places)
        if not includes(stars, seat):
            continue
        if step.kind == NodeKind.BEFALL:
            befall(game, seat, step.term)
        elif step.kind == NodeKind.CHANGE and step.term != Trait.SCORE:
            change_trait(game, step, seat)
        else:
            count = max(value(game, step.second, seat), 0)
            points = count if step.operator == Operator.ADD else -count
            points = points if step.kind == NodeKind.CHANGE else 0
            drawn = count if step.kind == NodeKind.DRAW else 0
            discarded = count if step.kind == NodeKind.DISCARD else 0
            if owing:
                stage.owed_points[seat] += points
                stage.owed_cards[seat] += drawn
                stage.owed_discards[seat] += discarded
            else:
                hand_over(game, seat, points, drawn, discarded)


@kernel
def befall(game: Game, seat: int, verb: int) -> None:
    stage = game.public.stage
    would_be_benched = verb == Verb.BENCH and not includes(stage.benched, seat)
    moments = bit(Moment.WOULD_BE_BENCHED) if would_be_benched else 0
    if triggers.fire(game, moments, bit(seat), 0) != CANCELLED:
        steps.befall(stage, bit(seat), verb)


@kernel
def change_trait(game: Game, step: Node, seat: int) -> None:
    view, stage, amount = game.public, game.public.stage, value(game, step.second, seat)
    if step.term == Trait.MARKERS:
        row = view.box.cards[stage.source.card].row
        view.markers[row, seat] = amounts.changed(view.markers[row, seat], step.operator, amount)
        note(game, Entry.MARKERS, seat, view.markers[row, seat], 0)
        return
    if step.term == Trait.SHARE:
        change_share(game, seat, step.operator, amount)
        return
    old = int(stage.stats[seat, step.term])
    new = amounts.changed(old, step.operator, amount)
    if new < old and view.box.has_text:
        loss = triggers.fire(game, steps.moments_of_losing(step.term), bit(seat), old - new)
        standing.recount(view, stage)
        new = max(stage.stats[seat, step.term] - max(loss, 0), 0)
    set_stat(view, seat, step.term, new)


@kernel
def change_share(game: Game, seat: int, operator: int, amount: int) -> None:
    """The other shares stay as they are, and together they never pass what a task can pay."""
    view, stage = game.public, game.public.stage
    if view.is_judged or not includes(stage.team, seat):
        return
    room = limits.TASK_CARDS
    for other in range(view.players):
        room -= 0 if other == seat else amounts.trait_of(view, stage, other, Trait.SHARE)
    old = amounts.trait_of(view, stage, seat, Trait.SHARE)
    share = min(amounts.changed(old, operator, amount), room)
    if seat == view.active:
        view.spare = share
    else:
        view.stars[seat].share = share
    note(game, Entry.SHARE_CHANGED, seat, share, 0)


@kernel
def set_stat(view: View, seat: int, stat: int, new: int) -> None:
    """The change is kept apart, so that it outlasts a change of equipment."""
    star, unmodified = view.stars[seat], new - view.stage.bonus[seat, stat]
    view.stage.stats[seat, stat] = new
    star.change[stat], star.least[stat] = unmodified - star.base[stat], min(unmodified, 0)


# Points and cards


@kernel
def settle(game: Game) -> None:
    view, stage = game.public, game.public.stage
    if game.journal.recording:
        frames.note_changes(game)
    for places in range(view.players):
        seat = teams.in_turn_order(view, places)
        points, drawn = stage.owed_points[seat], stage.owed_cards[seat]
        discarded = stage.owed_discards[seat]
        if points or drawn or discarded:
            stage.owed_points[seat] = stage.owed_cards[seat] = stage.owed_discards[seat] = 0
            hand_over(game, seat, points, drawn, discarded)


@kernel
def hand_over(game: Game, seat: int, points: int, drawn: int, discarded: int) -> None:
    if points:
        award(game, seat, points)
    piles.draw(game, seat, drawn)
    piles.discard_down_to(game, seat, game.public.stars[seat].hand_size - discarded)


@kernel
def award(game: Game, seat: int, points: int) -> None:
    """Pay in full, even if the pool does not hold as much. Points below 0 go back to it."""
    if points > 0:
        points = max(triggers.fire(game, bit(Moment.WOULD_GAIN_POINTS), bit(seat), points), 0)
    elif points < 0:
        points = -max(triggers.fire(game, bit(Moment.WOULD_LOSE_POINTS), bit(seat), -points), 0)
    star = game.public.stars[seat]
    paid = max(0, min(star.points + points, limits.VALUE)) - star.points
    star.points += paid
    star.score += paid
    game.public.pool -= paid
    note(game, Entry.PAID, seat, paid, star.score)


# The other steps


@not_inlined
def run_other_step(game: Game, number: int) -> None:
    view, stage, step = game.public, game.public.stage, game.public.box.nodes[number]
    frames.count_step(game, stage.source.card)
    if step.kind >= NodeKind.VERB:
        frames.act(game)
    if step.kind == NodeKind.PICK:
        choosing.pick(game, number)
    elif step.kind == NodeKind.VOTE:
        choosing.vote(game, number)
    elif step.kind == NodeKind.REMEMBER:
        stage.source.that = value(game, step.second, NOBODY)
    elif step.kind == NodeKind.REPEAT:
        for _ in range(value(game, step.second, NOBODY)):
            frames.count_step(game, stage.source.card)
            run_block(game, step.body, False)
    elif step.kind <= NodeKind.MOVE:
        run_for_each(game, number)
    elif step.kind == NodeKind.BLANK:
        revealed.blank(game, number)
    elif step.kind == NodeKind.SWAP or step.kind == NodeKind.PLAY_REVEALED:
        one, other = first_of(view, find(game, step.first)), first_of(view, find(game, step.second))
        if one == NOBODY or other == NOBODY:
            return
        if step.kind == NodeKind.PLAY_REVEALED:
            revealed.play(game, one, other)
        elif one != other:
            moving.swap(game, one, other, step.term)
    elif step.kind == NodeKind.CANCEL_PLAYED:
        undoing.cancel_played(game, number)
    elif step.kind == NodeKind.LASTING:
        rules.add_lasting(game, step, value(game, step.second, NOBODY))
    elif step.kind == NodeKind.FAIL_SHOW:
        stage.marks |= 0 if stage.task == NO_CARD else teams.DOOMED
    else:
        change_the_moment(game, step)


@kernel
def first_of(view: View, stars: int) -> int:
    for places in range(view.players):
        if includes(stars, teams.in_turn_order(view, places)):
            return teams.in_turn_order(view, places)
    return NOBODY


@kernel
def run_for_each(game: Game, number: int) -> None:
    view, source, step = game.public, game.public.stage.source, game.public.box.nodes[number]
    stars, picked = find(game, step.first), source.picked
    if step.kind == NodeKind.MOVE and step.term == Transfer.COUNT:
        source.that = 0
    is_secret = step.kind == NodeKind.CHOOSE and step.operator != 0
    branches = choosing.ask_in_secret(game, number, stars) if is_secret else 0
    for places in range(view.players):
        seat = teams.in_turn_order(view, places)
        if not includes(stars, seat):
            continue
        if step.kind == NodeKind.EACH or (step.kind == NodeKind.CHOOSE and step.term):
            source.picked = bit(seat)
        if step.kind == NodeKind.EACH:
            run_block(game, step.body, False)
        elif step.kind == NodeKind.CHOOSE:
            choosing.choose(game, number, seat, branches)
        elif step.kind == NodeKind.VERB:
            apply_verb(game, seat, step.term)
        elif step.kind == NodeKind.MOVE:
            moving.move(game, number, seat)
        else:
            count = value(game, step.second, seat)
            moving.draw_and_keep(game, seat, count, value(game, step.body, seat), step.term)
    source.picked = picked


@kernel
def apply_verb(game: Game, seat: int, verb: int) -> None:
    view, stage = game.public, game.public.stage
    if verb == Verb.DRESS:
        equipment.equip(game, seat)
    elif verb == Verb.REPLACE_TASK:
        tasks.replace_task(game, seat)
    elif verb == Verb.EXTRA_TURN:
        view.stars[seat].extra_turns += 1
        note(game, Entry.MARKED, seat, verb, 1)
    elif verb == Verb.WIN_TIES:
        view.tie_winners |= bit(seat)
        note(game, Entry.MARKED, seat, verb, 1)
    elif verb == Verb.NO_FILMS or verb == Verb.NO_SONGS:
        view.stars[seat].barred |= bit(CardKind.FILM if verb == Verb.NO_FILMS else CardKind.SINGING)
        note(game, Entry.MARKED, seat, verb, 1)
    elif verb >= Verb.LOSE_ITEMS:
        steps.befall(stage, bit(seat), verb)
    elif stage.task != NO_CARD and not view.is_judged and seat != view.active:
        standing.recount(view, stage)
        if verb == Verb.LEAVE and includes(stage.team, seat):
            events.walk_out(game, bit(seat))
            triggers.fire(game, bit(Moment.LEAVES), bit(seat), 0)
        elif verb == Verb.JOIN and not includes(stage.team | teams.unable_to_help(stage), seat):
            stage.team, view.stars[seat].share = stage.team | bit(seat), 0
            note(game, Entry.PUT_IN, seat, 0, 0)


@kernel
def change_the_moment(game: Game, step: Node) -> None:
    view, stage, now = game.public, game.public.stage, game.public.stage.now
    if step.kind == NodeKind.CANCEL:
        is_an_event = now.moments & (bit(Moment.PLAYS_EVENT) | bit(Moment.IS_TARGETED))
        now.amount = CANCELLED
        note(game, Entry.CANCELLED, stage.source.player, now.event if is_an_event else NO_CARD, 0)
    elif step.kind == NodeKind.CHANGE_AMOUNT:
        standing.recount(view, stage)
        steps.change_amount(view, stage, step)
        note(game, Entry.AMOUNT_CHANGED, stage.source.player, max(now.amount, 0), 0)
    else:
        seat = first_of(view, find(game, step.first))
        if seat != NOBODY:
            steps.redirect(stage, seat)
            note(game, Entry.REDIRECTED, seat, 0, 0)
