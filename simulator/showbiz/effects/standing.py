"""Standing modifiers. They are laid over a stage, and worked out afresh whenever it is read."""

from cards import limits
from cards.showbiz.effects.terms import Moment, Trait, Verb
from simulator.arithmetic import calculate
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import includes, pop_first
from simulator.jit.control import unlikely
from simulator.showbiz import teams
from simulator.showbiz.box import NO_CARD, NO_NODE, NOBODY, SLOT_KINDS, STATS, CardKind, Node
from simulator.showbiz.effects import amounts, steps
from simulator.showbiz.effects.encoding import NodeKind
from simulator.showbiz.state import Rule, Stage, View


@inlined
def refresh(view: View, stage: Stage) -> None:
    if unlikely(view.box.has_text):
        recount(view, stage)


@not_inlined
def recount(view: View, stage: Stage) -> None:
    """While the modifiers apply, each bonus holds the value that was there without them."""
    for seat in range(view.players):
        for stat in range(STATS):
            stage.stats[seat, stat] -= stage.bonus[seat, stat]
            stage.bonus[seat, stat] = stage.stats[seat, stat]
        for slot in range(SLOT_KINDS):
            stage.room[seat, slot] = view.box.rules.room[slot]
    for stat in range(STATS + 1):
        stage.needs[stat] -= stage.need_bonus[stat]
        stage.need_bonus[stat] = stage.needs[stat]
    stage.standing_marks = stage.unmet = 0
    for seat in range(view.players if view.box.blanks_cards else 0):
        for stat in range(STATS):
            stage.stats[seat, stat] += given(view, seat, stat, True) - view.stars[seat].base[stat]
    drop_items(view, stage, teams.marked(stage, Verb.LOSE_ITEMS))
    apply_modifiers(view, stage)
    for seat in range(view.players):
        for stat in range(STATS):
            stage.stats[seat, stat] = max(stage.stats[seat, stat], 0)
            stage.bonus[seat, stat] = stage.stats[seat, stat] - stage.bonus[seat, stat]
    for stat in range(STATS + 1):
        stage.needs[stat] = max(stage.needs[stat], 0)
        stage.need_bonus[stat] = stage.needs[stat] - stage.need_bonus[stat]


@kernel
def apply_modifiers(view: View, stage: Stage) -> None:
    """The task's own come first. They are read from the stage, so that any task can be tried."""
    source = stage.source
    kept = steps.saved(source)
    number = NO_NODE if stage.task == NO_CARD else view.box.cards[stage.task].effect
    steps.set_source(source, stage.task, view.active, NOBODY)
    while number != NO_NODE:
        apply_modifier(view, stage, view.box.nodes[number])
        number = int(view.box.nodes[number].next)
    for position in range(view.rule_count):
        rule = view.rules[position]
        trigger = view.box.nodes[rule.trigger]
        if trigger.term <= Moment.TEAM_IS_COUNTED and is_in_force(view, stage, rule):
            stage.source = rule.source
            apply_modifier(view, stage, trigger)
    steps.restore(source, kept)


@kernel
def is_in_force(view: View, stage: Stage, rule: Rule) -> bool:
    trigger = view.box.nodes[rule.trigger]
    if rule.is_dormant or (trigger.operator and rule.used >= trigger.second):
        return False
    return not (rule.is_printed and is_silenced(view, stage, rule.source.card, rule.source.player))


@kernel
def is_silenced(view: View, stage: Stage, card: int, wearer: int) -> bool:
    """Whether it is a title or an item whose text does not count."""
    kind = view.box.cards[card].kind
    if kind >= SLOT_KINDS:
        return False
    lost = stage.untitled if kind == CardKind.TITLE else teams.marked(stage, Verb.LOSE_ITEMS)
    return includes(lost, wearer) or is_blank(view, card)


@kernel
def is_blank(view: View, card: int) -> bool:
    for position in range(view.rule_count if view.box.blanks_cards else 0):
        rule = view.rules[position]
        if rule.source.revealed == card and view.box.nodes[rule.trigger].kind == NodeKind.BLANK:
            return True
    return False


@kernel
def apply_modifier(view: View, stage: Stage, trigger: Node) -> None:
    if trigger.term == Moment.ALWAYS or (
        trigger.term == Moment.TEAM_IS_COUNTED
        and amounts.stars_of(view, stage, trigger.first) & stage.team
    ):
        apply_block(view, stage, trigger.body)


@kernel
def apply_block(view: View, stage: Stage, number: int) -> None:
    while number != NO_NODE:
        step = view.box.nodes[number]
        if step.kind == NodeKind.IF:
            apply_block(view, stage, steps.branch_of(view, stage, step))
        elif step.kind == NodeKind.REQUIRE:
            stage.unmet += 0 if amounts.holds(view, stage, step.first, NOBODY) else 1
        elif step.kind == NodeKind.CHANGE_NEED:
            stage.needs[step.term] = modified(view, stage, step, stage.needs[step.term], NOBODY)
        elif step.kind != NodeKind.NOTHING:
            apply_to_stars(view, stage, step)
        number = int(step.next)


@kernel
def apply_to_stars(view: View, stage: Stage, step: Node) -> None:
    stars = amounts.stars_of(view, stage, step.first)
    if step.kind == NodeKind.VERB:
        if step.term == Verb.LOSE_ITEMS:
            drop_items(view, stage, stars & ~teams.marked(stage, Verb.LOSE_ITEMS))
        stage.standing_marks |= teams.marks_for(step.term, stars)
        return
    for places in range(view.players):
        seat = teams.in_turn_order(view, places)
        if includes(stars, seat) and step.term >= Trait.TITLE_SLOTS:
            slot = step.term - Trait.TITLE_SLOTS
            room = modified(view, stage, step, stage.room[seat, slot], seat)
            stage.room[seat, slot] = max(0, min(room, limits.SLOTS))
        elif includes(stars, seat):
            value = stage.stats[seat, step.term]
            stage.stats[seat, step.term] = modified(view, stage, step, value, seat)


@kernel
def modified(view: View, stage: Stage, step: Node, value: int, seat: int) -> int:
    amount = amounts.amount_of(view, stage, step.second, seat)
    return amounts.clamped(calculate(step.operator, value, amount))


@kernel
def drop_items(view: View, stage: Stage, stars: int) -> None:
    """Each star's base becomes what her titles alone would give."""
    while stars:
        seat, stars = pop_first(stars)
        for stat in range(STATS):
            stage.stats[seat, stat] += given(view, seat, stat, False) - given(
                view, seat, stat, True
            )


@kernel
def given(view: View, seat: int, stat: int, with_items: bool) -> int:
    """By the cards that she wears, apart from those that have lost their effect."""
    worn, total = view.stars[seat].worn, 0
    for position in range(worn.size):
        card = view.box.cards[worn.cards[position]]
        if (with_items or card.kind == CardKind.TITLE) and not is_blank(view, worn.cards[position]):
            total += card.stats[stat]
    return max(total, 0)
