"""Evaluates amounts, conditions and sets of stars. `subject` is the seat tested or changed."""

from cards import limits
from cards.showbiz.effects.terms import Flag, Gauge, Group, Rank, Trait, Verb
from simulator.arithmetic import calculate, compares_as, orderings_of
from simulator.chance import die, fold
from simulator.jit import kernel
from simulator.jit.bits import bit, includes, pop_first, size_of
from simulator.showbiz import teams
from simulator.showbiz.box import NO_CARD, NO_NODE, SEATS, CardKind, Node
from simulator.showbiz.effects import steps
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.state import Source, Stage, View


@kernel
def clamped(value: int) -> int:
    return max(-limits.VALUE, min(value, limits.VALUE))


@kernel
def amount_of(view: View, stage: Stage, number: int, subject: int) -> int:
    node = view.box.nodes[number]
    if node.kind == NodeKind.NUMBER:
        return int(node.first)
    if node.kind == NodeKind.DICE:
        return roll(stage, node.first, node.second)
    if node.kind == NodeKind.ARITHMETIC:
        left = amount_of(view, stage, node.first, subject)
        right = amount_of(view, stage, node.second, subject)
        return clamped(calculate(node.operator, left, right))
    if node.kind == NodeKind.OWN:
        return trait_of(view, stage, subject, node.term)
    if node.kind == NodeKind.NEED or node.kind == NodeKind.MISSING:
        if stage.task == NO_CARD:
            return 0
        met = (
            teams.brought(view, stage, stage.team, node.term)
            if node.kind == NodeKind.MISSING
            else 0
        )
        return max(int(stage.needs[node.term]) - met, 0)
    if node.kind == NodeKind.READING:
        return reading_of(view, stage, node.term)
    if node.kind == NodeKind.REVEALED_STAT:
        card = int(stage.source.revealed)
        return 0 if card == NO_CARD else int(view.box.cards[card].stats[node.term])
    total, stars = 0, stars_of(view, stage, node.first)
    if node.kind == NodeKind.HEADS:
        return size_of(stars)
    while stars:
        seat, stars = pop_first(stars)
        total += trait_of(view, stage, seat, node.term)
    return clamped(total)


@kernel
def reading_of(view: View, stage: Stage, gauge: int) -> int:
    if gauge == Gauge.THAT:
        return int(stage.source.that)
    if gauge == Gauge.AMOUNT:
        return max(int(stage.now.amount), 0)
    if gauge == Gauge.TUCKED:
        return count_under(view, keeper_of(view, stage.source))
    if gauge == Gauge.ROUND:
        return view.round
    return view.pool if gauge == Gauge.POOL else view.players


@kernel
def keeper_of(view: View, source: Source) -> int:
    """A number for the card whose text it is. Each player's copy of a house rule has its own."""
    is_house_rule = view.box.cards[source.card].kind == CardKind.HOUSE_RULE
    return source.card * SEATS + (source.player if is_house_rule else 0)


@kernel
def count_under(view: View, keeper: int) -> int:
    count = 0
    for position in range(view.tucked_count):
        count += 1 if view.keepers[position] == keeper else 0
    return count


@kernel
def changed(value: int, operator: int, amount: int) -> int:
    return max(clamped(calculate(operator, int(value), amount)), 0)


@kernel
def chance_key(stage: Stage) -> int:
    """For a random card or star. It takes the place of a roll."""
    stage.rolls, stage.last_roll = stage.rolls + 1, 0
    return fold(stage.dice, stage.rolls - 1)


@kernel
def roll(stage: Stage, dice: int, sides: int) -> int:
    key, total = fold(stage.dice, stage.rolls), 0
    for number in range(dice):
        total += die(fold(key, number), sides)
    stage.rolls, stage.last_roll = stage.rolls + 1, total
    return total


@kernel
def trait_of(view: View, stage: Stage, seat: int, trait: int) -> int:
    star = view.stars[seat]
    if trait < Trait.SCORE:
        return max(int(stage.stats[seat, trait]), 0)  # in a recount, it may dip below
    if trait == Trait.SCORE:
        return star.score
    if trait == Trait.HAND:
        return star.hand_size
    if trait == Trait.ITEMS:
        return star.worn.size - int(star.filled[CardKind.TITLE])
    if trait == Trait.TASKS:
        return star.films + star.songs
    if trait <= Trait.SONGS:
        return star.films if trait == Trait.FILMS else star.songs
    if trait <= Trait.ACCESSORIES:
        return int(star.filled[trait - Trait.OUTFITS + CardKind.OUTFIT])
    if trait == Trait.SHARE:
        share = view.spare if seat == view.active else star.share
        return share if includes(stage.team & view.stage.team, seat) else 0
    if trait == Trait.MARKERS:
        return int(view.markers[view.box.cards[stage.source.card].row, seat])
    if trait >= Trait.TITLE_SLOTS:
        return int(stage.room[seat, trait - Trait.TITLE_SLOTS])
    return star.helped if trait == Trait.HELPED else star.plays


@kernel
def holds(view: View, stage: Stage, number: int, subject: int) -> bool:
    node = view.box.nodes[number]
    if node.kind == NodeKind.COMPARISON:
        left = amount_of(view, stage, node.first, subject)
        return compares_as(
            orderings_of(node.operator), left, amount_of(view, stage, node.second, subject)
        )
    if node.kind == NodeKind.IS:
        return has_flag(view, stage, subject, node.term)
    if node.kind == NodeKind.HOLDS:
        return includes(teams.wearers_of(view, node.first) & ~stage.untitled, subject)
    if node.kind == NodeKind.TASK_IS or node.kind == NodeKind.EVENT_IS:
        card = stage.task if node.kind == NodeKind.TASK_IS else int(stage.now.event)
        return card != NO_CARD and view.box.cards[card].kind == int(node.term)
    if node.kind == NodeKind.IS_MANDATORY:
        return stage.task != NO_CARD and bool(view.box.cards[stage.task].mandatory)
    if node.kind == NodeKind.IS_CANCELLED:
        return stage.now.amount == 0  # see `events.announce_outcome`
    if node.kind == NodeKind.REVEALED_IS:
        card = int(stage.source.revealed)
        return card != NO_CARD and steps.is_of_kind(view, card, node.term)
    first = holds(view, stage, node.first, subject)
    if node.kind == NodeKind.NOT:
        return not first
    if node.kind == NodeKind.AND:
        return first and holds(view, stage, node.second, subject)
    return first or holds(view, stage, node.second, subject)


@kernel
def has_flag(view: View, stage: Stage, seat: int, flag: int) -> bool:
    if flag == Flag.TITLED:
        return includes(stage.titled & ~stage.untitled, seat)
    if flag == Flag.ACTIVE:
        return seat == view.active
    if flag == Flag.SELF:
        return seat == stage.source.player
    if flag == Flag.PICKED:
        return includes(stage.source.picked, seat)
    if flag == Flag.ABLE:
        return not includes(teams.unable_to_help(stage), seat)
    if flag == Flag.TARGETABLE:
        return not includes(teams.marked(stage, Verb.NO_TARGETING), seat)
    return includes(stage.benched if flag == Flag.BENCHED else stage.team, seat)


@kernel
def stars_of(view: View, stage: Stage, number: int) -> int:
    node = view.box.nodes[number]
    stars = group_of(view, stage, node.term)
    if node.body != NO_NODE:
        for places in range(view.players):
            seat = teams.in_turn_order(view, places)
            if includes(stars, seat) and not passes(view, stage, node.body, seat):
                stars ^= bit(seat)
    return ranked(view, stage, node, stars) if node.operator else stars


@kernel
def group_of(view: View, stage: Stage, group: int) -> int:
    if group == Group.TARGET:
        return bit(stage.source.target)
    if group == Group.SELF:
        return bit(stage.source.player)
    if group == Group.ACTIVE:
        return bit(view.active)
    if group == Group.TEAM:
        return stage.team
    if group == Group.HELPERS:
        return stage.team & ~bit(view.active)
    if group == Group.EVERYONE:
        return teams.everyone(view)
    if group == Group.OTHERS:
        return teams.everyone(view) & ~bit(stage.source.player)
    if group == Group.OUTSIDERS:
        return teams.everyone(view) & ~stage.team
    if group == Group.PICKED:
        return int(stage.source.picked)
    if group <= Group.PREVIOUS:
        places = 1 if group == Group.NEXT else view.players - 1
        return bit((stage.source.player + places) % view.players)
    if stage.now.event == NO_CARD:
        return 0
    return bit(stage.now.player if group == Group.EVENT_PLAYER else stage.now.target)


@kernel
def passes(view: View, stage: Stage, test: int, seat: int) -> bool:
    while test != NO_NODE:
        if not holds(view, stage, test, seat):
            return False
        test = int(view.box.nodes[test].next)
    return True


@kernel
def ranked(view: View, stage: Stage, node: Node, stars: int) -> int:
    found = best = 0
    while stars:
        seat, stars = pop_first(stars)
        value = trait_of(view, stage, seat, node.first) * (1 if node.operator == Rank.TOP else -1)
        if not found or value > best:
            found, best = 0, value
        if value == best:
            found |= bit(seat)
    return found
