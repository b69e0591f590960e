"""Runs a card's text on a trial stage, asking nobody and reading only what is public.

It is a forecast: cards that would move are only counted as owed, at a choice the stage's `branch`
is taken, and triggers are expected to fire, but not to set off others.
"""

from cards.effects.tree import Operator
from cards.showbiz.effects.terms import Kind, Moment, Place, Selection, Trait, Transfer, Verb
from simulator.chance import die
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes, pop_first, size_of
from simulator.jit.control import unlikely
from simulator.showbiz import events, teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, SEATS, STATS, Node
from simulator.showbiz.effects import (
    amounts,
    choosing,
    moving,
    revealed,
    running,
    standing,
    steps,
    triggers,
    undoing,
)
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.state import CANCELLED, Stage, View

WORN_CARD = 2  # in cards in hand
_EXTRA_TURN = 8  # likewise
_MOST_REPEATS = 4  # that a forecast follows, since they may nest


@inlined
def clear_debts(trial: Stage) -> None:
    for seat in range(SEATS):
        trial.owed_points[seat] = trial.owed_cards[seat] = trial.owed_discards[seat] = 0


@kernel
def try_event(view: View, trial: Stage, card: int, player: int, target: int, dice: int) -> None:
    trial.dice, trial.rolls = dice, 0
    clear_debts(trial)
    if unlikely(view.box.has_text):
        now = trial.now
        now.event, now.player, now.target = card, player, target
        if foresee(view, trial, events.moments_of_playing(view, card), bit(player), 0) == CANCELLED:
            return
        moments = events.moments_of_targeting(view, card)
        if foresee(view, trial, moments, bit(now.target), 0) == CANCELLED:
            return
        target = int(now.target)
    steps.set_source(trial.source, card, player, target)
    try_block(view, trial, view.box.cards[card].effect, view.box.has_text)


@not_inlined
def foresee(view: View, trial: Stage, moments: int, stars: int, amount: int) -> int:
    """What the rules in force would make of a moment. Returns its amount, or CANCELLED."""
    now, own = trial.now, trial.source
    outer = (now.moments, now.stars, now.amount, trial.branch, trial.rolls)
    kept = steps.saved(own)
    now.moments, now.stars, now.amount, trial.branch = moments, stars, amount, 0
    for position in range(view.rule_count):
        rule = view.rules[position]
        trigger = view.box.nodes[rule.trigger]
        if includes(moments, trigger.term) and triggers.is_open(trial):
            concerned = triggers.concerned(view, trial, trigger, rule.source)
            if concerned and standing.is_in_force(view, trial, rule):
                trial.source = rule.source
                try_trigger(view, trial, trigger, concerned)
    amount = int(now.amount)
    now.moments, now.stars, now.amount, trial.branch, trial.rolls = outer
    steps.restore(own, kept)
    return amount


@kernel
def try_trigger(view: View, trial: Stage, trigger: Node, stars: int) -> None:
    if trigger.term >= Moment.PUTS_ON:
        trial.source.picked = stars
    try_block(view, trial, trigger.body, False)


@kernel
def try_block(view: View, trial: Stage, number: int, foresees: bool) -> None:
    kept = steps.saved(trial.source)
    while number != NO_NODE:
        step = view.box.nodes[number]
        standing.refresh(view, trial)
        if step.kind >= NodeKind.CHOOSE:
            try_other_step(view, trial, step, foresees)
        elif step.kind == NodeKind.CHANGE_NEED:
            steps.change_need(view, trial, step)
        elif step.kind >= NodeKind.CHANGE:
            try_on_each(view, trial, step, foresees)
        elif step.kind != NodeKind.NOTHING:
            outer = trial.source.that
            try_block(view, trial, steps.branch_of(view, trial, step), foresees)
            trial.source.that = outer
        number = int(step.next)
    steps.restore(trial.source, kept)


@kernel
def try_on_each(view: View, trial: Stage, step: Node, foresees: bool) -> None:
    stars = amounts.stars_of(view, trial, step.first)
    for places in range(view.players):
        seat = teams.in_turn_order(view, places)
        if not includes(stars, seat):
            continue
        if step.kind == NodeKind.BEFALL:
            moments = bit(Moment.WOULD_BE_BENCHED) if step.term == Verb.BENCH else 0
            if not foresees or foresee(view, trial, moments, bit(seat), 0) != CANCELLED:
                steps.befall(trial, bit(seat), step.term)
            continue
        amount = amounts.amount_of(view, trial, step.second, seat)
        signed = max(amount, 0) * (-1 if step.operator == Operator.SUBTRACT else 1)
        if step.kind == NodeKind.DISCARD:
            trial.owed_discards[seat] += signed
        elif step.kind == NodeKind.DRAW or step.term >= Trait.MARKERS:
            trial.owed_cards[seat] += signed
        elif step.term == Trait.SHARE:
            old = amounts.trait_of(view, trial, seat, Trait.SHARE)
            gain = amounts.changed(old, step.operator, amount) - old
            trial.owed_cards[seat] += gain if includes(trial.team, seat) else 0
        elif step.term == Trait.SCORE:
            trial.owed_points[seat] += signed
        else:
            old = int(trial.stats[seat, step.term])
            new = amounts.changed(old, step.operator, amount)
            if foresees and new < old:
                loss = foresee(
                    view, trial, steps.moments_of_losing(step.term), bit(seat), old - new
                )
                new = max(trial.stats[seat, step.term] - max(loss, 0), 0)
            trial.stats[seat, step.term] = new


@not_inlined
def try_other_step(view: View, trial: Stage, step: Node, foresees: bool) -> None:
    if step.kind == NodeKind.CANCEL:
        trial.now.amount = CANCELLED
    elif step.kind == NodeKind.CHANGE_AMOUNT:
        steps.change_amount(view, trial, step)
    elif step.kind == NodeKind.REMEMBER:
        trial.source.that = amounts.amount_of(view, trial, step.second, NOBODY)
    elif step.kind == NodeKind.REPEAT:
        for _ in range(min(amounts.amount_of(view, trial, step.second, NOBODY), _MOST_REPEATS)):
            try_block(view, trial, step.body, foresees)
    elif step.kind == NodeKind.LASTING:
        try_lasting(view, trial, step.body)
    elif step.kind == NodeKind.BLANK:
        try_losing_revealed(view, trial, False)
    elif step.kind == NodeKind.FAIL_SHOW:
        trial.marks |= teams.DOOMED
    elif step.kind == NodeKind.REQUIRE:
        if trial.task != NO_CARD and not amounts.holds(view, trial, step.first, NOBODY):
            trial.marks |= teams.DOOMED
    else:
        try_on_stars(view, trial, step, amounts.stars_of(view, trial, step.first), foresees)


@kernel
def try_on_stars(view: View, trial: Stage, step: Node, stars: int, foresees: bool) -> None:
    first, picked = running.first_of(view, stars), trial.source.picked
    if step.kind == NodeKind.PICK:
        count = amounts.amount_of(view, trial, step.second, NOBODY)
        is_all = step.operator == Selection.ALL
        trial.source.picked = stars if is_all else likely_picks(view, trial, stars, count)
    elif step.kind == NodeKind.VOTE:
        trial.source.picked = likely_picks(view, trial, stars, 1)
    elif step.kind == NodeKind.PLAY_REVEALED:
        target = running.first_of(view, amounts.stars_of(view, trial, step.second))
        if first != NOBODY and target != NOBODY:
            try_playing_revealed(view, trial, first, target)
    elif step.kind == NodeKind.CANCEL_PLAYED:
        try_cancelling(view, trial, view.box.nodes[step.body], stars)
    elif step.kind == NodeKind.VERB:
        try_verb(view, trial, stars, step.term)
    elif first != NOBODY and step.kind == NodeKind.REDIRECT:
        steps.redirect(trial, first)
    elif first != NOBODY and step.kind == NodeKind.SWAP:
        other = running.first_of(view, amounts.stars_of(view, trial, step.second))
        if other != NOBODY:
            try_passing(view, trial, first, other, step.term)
            try_passing(view, trial, other, first, step.term)
    else:
        while stars:
            seat, stars = pop_first(stars)
            try_on_one(view, trial, step, seat, foresees)
        trial.source.picked = picked


@kernel
def try_on_one(view: View, trial: Stage, step: Node, seat: int, foresees: bool) -> None:
    if step.kind == NodeKind.MOVE:
        try_move(view, trial, step, seat)
    elif step.kind == NodeKind.DRAW_AND_KEEP:
        trial.owed_cards[seat] += max(amounts.amount_of(view, trial, step.body, seat), 0) + 1
    else:
        if step.kind == NodeKind.EACH or step.term:
            trial.source.picked = bit(seat)
        is_each = step.kind == NodeKind.EACH
        block = int(step.body) if is_each else choosing.block_of(view, step, trial.branch)
        try_block(view, trial, block, foresees)


@kernel
def likely_picks(view: View, trial: Stage, stars: int, count: int) -> int:
    """Those in the team come first, since events are about the show."""
    picked = 0
    for _ in range(min(count, size_of(stars))):
        rest = stars & ~picked
        picked |= bit(running.first_of(view, rest & trial.team if rest & trial.team else rest))
    return picked


@kernel
def try_verb(view: View, trial: Stage, stars: int, verb: int) -> None:
    if verb >= Verb.LOSE_ITEMS:
        steps.befall(trial, stars, verb)
    elif trial.task != NO_CARD and verb == Verb.JOIN:
        trial.team |= stars & ~teams.unable_to_help(trial)
    elif verb == Verb.EXTRA_TURN:
        for seat in range(view.players):
            trial.owed_cards[seat] += _EXTRA_TURN if includes(stars, seat) else 0
    elif verb == Verb.LEAVE:
        trial.team &= ~stars | bit(view.active)


@kernel
def try_cancelling(view: View, trial: Stage, cards: Node, targets: int) -> None:
    """It expects the events that did most for or against the team to go first."""
    is_all = cards.operator == Selection.ALL
    count = view.play_count if is_all else amounts.amount_of(view, trial, cards.second, NOBODY)
    below = (1 << 62, 0)
    for _ in range(min(count, view.play_count)):
        best = (-1, 0)
        for record in range(view.play_count):
            if undoing.can_be_cancelled(view, view.plays[record], cards.term, targets):
                ranked = (weight_of_play(view, trial, record), record)
                best = ranked if best < ranked < below else best
        if best[0] < 0:
            return
        undoing.reverse(view, trial, view.plays[best[1]])
        below = best


@kernel
def weight_of_play(view: View, trial: Stage, record: int) -> int:
    played = view.plays[record]
    weight = teams.MISSING_TITLE * size_of(played.flipped[0] | played.flipped[1])
    for stat in range(STATS):
        weight += abs(played.needs[stat])
        for seat in range(view.players):
            if includes(trial.team, seat) and trial.needs[stat]:
                weight += abs(played.stats[seat, stat])
    return weight


# Cards that move


@kernel
def try_move(view: View, trial: Stage, step: Node, seat: int) -> None:
    cards = view.box.nodes[step.body]
    if step.term == Transfer.REVEAL or step.term == Transfer.COUNT:
        is_own = step.second == NO_NODE
        owners = bit(seat) if is_own else amounts.stars_of(view, trial, step.second)
        if step.term == Transfer.COUNT:
            trial.source.that = likely_count(view, trial, cards, owners)
        else:
            try_revealing(view, trial, cards, running.first_of(view, owners))
        return
    if step.second == NO_NODE:
        is_loss = step.term != Transfer.TAKE and step.term != Transfer.WEAR
        is_held = is_loss and cards.first <= Place.WORN
        count = try_losing(view, trial, cards, seat, seat if is_held else NOBODY)
        trial.owed_cards[seat] += 0 if is_loss else count
        return
    others = amounts.stars_of(view, trial, step.second)
    while others:
        other, others = pop_first(others)
        owner, receiver = (seat, other) if step.term == Transfer.GIVE else (other, seat)
        count = try_losing(view, trial, cards, seat, owner)
        is_received = int(step.term) in (Transfer.GIVE, Transfer.TAKE, Transfer.WEAR)
        trial.owed_cards[receiver] += count if is_received else 0


@kernel
def likely_count(view: View, trial: Stage, cards: Node, owners: int) -> int:
    """Of cards face down, it expects one in three to be of any one kind."""
    hidden = seen = 0
    if cards.first == Place.TUCKED:
        hidden = amounts.count_under(view, amounts.keeper_of(view, trial.source))
    while owners:
        owner, owners = pop_first(owners)
        if cards.first == Place.HAND:
            hidden += view.stars[owner].hand_size
        elif cards.first != Place.TUCKED:
            pile = view.stars[owner].worn if cards.first == Place.WORN else view.discards
            seen += moving.count_meant(view, cards, pile)
    return seen + (hidden if cards.term == Kind.CARD else (hidden + 1) // 3)


@kernel
def try_losing(view: View, trial: Stage, cards: Node, seat: int, owner: int) -> int:
    """How many cards would move. Of a hand, only the size is known."""
    count = max(amounts.amount_of(view, trial, cards.second, seat), 0)
    if cards.operator == Selection.ALL:
        count = view.box.star_cards
    if cards.term == Kind.REVEALED:
        return try_losing_revealed(view, trial, True)
    if cards.first == Place.TUCKED:
        return min(count, amounts.count_under(view, amounts.keeper_of(view, trial.source)))
    if owner == NOBODY:
        if cards.first != Place.DISCARDS:
            return count
        return min(count, moving.count_meant(view, cards, view.discards))
    if cards.first == Place.HAND and cards.term != Kind.THIS_CARD:
        count = min(count, view.stars[owner].hand_size)
        trial.owed_discards[owner] += count
        return count
    worn, moved = view.stars[owner].worn, 0
    for position in range(worn.size):
        card = worn.cards[position]
        is_this = cards.term == Kind.THIS_CARD and card == trial.source.card
        if moved < count and (is_this or steps.is_of_kind(view, card, cards.term)):
            try_wearing(view, trial, owner, card, -1)
            moved += 1
    return moved


@kernel
def try_wearing(view: View, trial: Stage, seat: int, card: int, sign: int) -> None:
    """Put a card on, or with a sign of -1 take it off. Its stats add to what it is worth."""
    worth = WORN_CARD
    for stat in range(STATS):
        printed = view.box.cards[card].stats[stat]
        trial.stats[seat, stat] = max(trial.stats[seat, stat] + sign * printed, 0)
        worth += printed
    trial.owed_cards[seat] += sign * worth
    if sign < 0 and steps.is_of_kind(view, card, Kind.TITLE):
        trial.untitled |= bit(seat)


@kernel
def try_passing(view: View, trial: Stage, owner: int, receiver: int, kind: int) -> None:
    star = view.stars[owner]
    if kind == Kind.CARD:
        trial.owed_discards[owner] += star.hand_size
        trial.owed_cards[receiver] += star.hand_size
        return
    for position in range(star.worn.size):
        if steps.is_of_kind(view, star.worn.cards[position], kind):
            try_wearing(view, trial, owner, star.worn.cards[position], -1)
            try_wearing(view, trial, receiver, star.worn.cards[position], 1)


# A revealed card


@kernel
def try_revealing(view: View, trial: Stage, cards: Node, owner: int) -> None:
    """It expects the first that fits of cards face up, and otherwise any in the box that does."""
    trial.source.revealed, trial.revealed_from = NO_CARD, NOBODY
    if owner == NOBODY or (cards.first == Place.HAND and view.stars[owner].hand_size == 0):
        return
    if cards.first == Place.WORN or cards.first == Place.DISCARDS:
        pile = view.stars[owner].worn if cards.first == Place.WORN else view.discards
        for position in range(pile.size - 1, -1, -1):
            if steps.is_of_kind(view, pile.cards[position], cards.term):
                trial.source.revealed = pile.cards[position]
        return
    trial.revealed_from = owner if cards.first == Place.HAND else NOBODY
    start = die(amounts.chance_key(trial), max(view.box.star_cards, 1))
    for offset in range(view.box.star_cards):
        card = (start + offset) % view.box.star_cards
        if steps.is_of_kind(view, card, cards.term) and revealed.wearer_of(view, card) == NOBODY:
            trial.source.revealed = card
            return


@kernel
def try_losing_revealed(view: View, trial: Stage, moves: bool) -> int:
    """It moves, or else only loses its effect. Returns 1 if there is such a card."""
    card = int(trial.source.revealed)
    if card == NO_CARD:
        return 0
    wearer = revealed.wearer_of(view, card)
    if wearer != NOBODY:
        owed, untitled = trial.owed_cards[wearer], trial.untitled
        try_wearing(view, trial, wearer, card, -1)
        if not moves:
            trial.owed_cards[wearer], trial.untitled = owed, untitled
    elif moves and trial.revealed_from != NOBODY:
        trial.owed_discards[trial.revealed_from] += 1
    return 1


@kernel
def try_playing_revealed(view: View, trial: Stage, seat: int, target: int) -> None:
    """Only a simple event is followed, since another might play itself."""
    card = int(trial.source.revealed)
    if card != NO_CARD and steps.is_of_kind(view, card, Kind.EVENT):
        try_losing_revealed(view, trial, True)
        if view.box.cards[card].is_simple:
            kept = steps.saved(trial.source)
            steps.set_source(trial.source, card, seat, target)
            try_block(view, trial, view.box.cards[card].effect, False)
            steps.restore(trial.source, kept)


# Lasting rules


@kernel
def try_lasting(view: View, trial: Stage, number: int) -> None:
    """Each trigger is expected to fire once, and one about the show only if that looks likely."""
    now, picked = trial.now, trial.source.picked
    outer = (now.moments, now.stars, now.amount)
    while number != NO_NODE:
        trigger = view.box.nodes[number]
        stars = amounts.stars_of(view, trial, trigger.first)
        if trigger.term == Moment.SHOW_SUCCEEDS or trigger.term == Moment.SHOW_FAILS:
            succeeds = trial.task == NO_CARD or teams.shortfall(view, trial, trial.team) == 0
            stars = stars if succeeds == (trigger.term == Moment.SHOW_SUCCEEDS) else 0
        if stars:
            now.moments, now.stars, now.amount = bit(trigger.term), stars, 1
            try_trigger(view, trial, trigger, stars)
            trial.source.picked = picked
            change = (max(int(now.amount), 0) - 1) * worth_of_moment(trigger.term)
            while stars:
                seat, stars = pop_first(stars)
                trial.owed_cards[seat] += change
        number = int(trigger.next)
    now.moments, now.stars, now.amount = outer


@kernel
def worth_of_moment(moment: int) -> int:
    """In cards: what the moment, or each 1 of its amount, is to the star to whom it happens."""
    if moment == Moment.TURN_STARTS:
        return _EXTRA_TURN
    if moment == Moment.WOULD_GAIN_POINTS or moment == Moment.WOULD_LOSE_POINTS:
        return 4 if moment == Moment.WOULD_GAIN_POINTS else -4
    is_harmful = moment == Moment.IS_TARGETED or moment >= Moment.IS_SABOTAGED
    return -1 if is_harmful else 1
