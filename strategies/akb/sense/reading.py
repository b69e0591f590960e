"""Decides from a text whether its price can be read off it, and if not, how to try it out.

The lists here name what is understood. So a form that the language gains is tried out, to the end
of the game, without a line being added.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from cards import limits
from cards.akb.effects import tree
from cards.akb.effects.terms import (
    JOB_MOMENTS,
    SINGLE_MOMENTS,
    CardAtHand,
    Command,
    Deck,
    Figure,
    Gauge,
    Moment,
    Pool,
    Selection,
    Span,
    Trait,
    Verb,
)
from cards.effects.tree import Operator, children, walk
from strategies.akb.sense.tables import MOST_SAMPLES, Clarity

TO_THE_END = limits.TURNS
_PRICED = (
    *(tree.Do, tree.Draw, tree.ChangeInfluence, tree.Pay, tree.ChangeTrait, tree.ChangeJob),
    *(tree.ChangeRoll, tree.ChangePending, tree.ApplyVerb, tree.Bench, tree.Pick, tree.Remember),
    *(tree.If, tree.Roll, tree.Choose, tree.Each, tree.Repeat, tree.Opponent),
    *(tree.Later, tree.Lasting),
)
_TURNS_TO_TELL = {tree.Assign: 0, tree.Look: 3, tree.Put: 3}  # of the steps that have no price
_RULES = (tree.Later, tree.Lasting, tree.Until)
_CONDITIONS = (tree.If, tree.Roll, tree.TraitTest, tree.TagTest, tree.CounterTest, tree.Uses)
_IN_MID_FLIGHT = (tree.ChangeJob, tree.ChangeRoll, tree.ChangePending)
_TIMELESS = (
    *(Gauge.INFLUENCE, Gauge.VACANCIES, Gauge.REMEMBERED, Gauge.PLAYERS),
    *(Gauge.OPPONENTS_INFLUENCE, Gauge.LEVEL, Gauge.CHANGE),
)
_OF_BEING_SENT = (Trait.IN_TEAM, Trait.ASSIGNMENTS)
_SIGNS = {Operator.ADD: 1, Operator.SUBTRACT: -1, Operator.MULTIPLY: 1, Operator.DIVIDE: -1}
_A_YEAR = 4  # turns; a longer year is judged by its start
# The fewest and the most samples of a trial that plays on. It stops between them once it is clear.
_SAMPLES, _SAMPLES_WITH_DICE = (3, 10), (24, 24)


class Verdict(NamedTuple):
    clarity: Clarity
    turns: int  # that a trial plays, counting this one; with 0, it plays the steps alone
    least_samples: int
    most_samples: int
    needs_people: bool  # whether it must draw from the decks of members and trainees
    skips_events: bool  # whether it can go straight to the single


@cache
def of_choice(steps: tree.Block) -> Verdict:
    """`steps` run from the one that asks to the end of its block."""
    asking = steps[0]
    if isinstance(asking, tree.Pick):
        affected = [*_parts(steps, skipping=_is_about_nobody_picked)]
    else:
        affected = [*walk(asking)]
    is_sweeping = any(map(_is_sweeping, _parts(asking, skipping=_is_rule)))
    turns = TO_THE_END if is_sweeping else _turns_to_tell(affected)
    if any(
        map(_answers_in_mid_flight, _parts(steps, skipping=_is_rule))
    ) or tree.names_the_opponent(asking):
        clarity = Clarity.UNTRIABLE
    elif turns > 1 or _is_obscure(affected) or _draws(affected, Deck.EVENTS, Deck.JOBS):
        clarity = Clarity.OBSCURE
    else:
        clarity = Clarity.ROUGH if turns or _has(affected, tree.Dice) else Clarity.PLAIN
    return _verdict(clarity, turns, steps)


@cache
def of_event(effect: tree.Block) -> Verdict:
    """OBSCURE if when to play it depends on the position, so that practice cannot tell."""
    parts = [*_parts(effect, skipping=_is_kept)]
    brief = [part for part in parts if _is_rule(part) and _span_of(part) < TO_THE_END]
    conditional = [rule for part in parts if isinstance(part, tree.If) for rule in walk(part)]
    depends = (
        any(map(_has_no_price, parts))
        or _has(parts, tree.TagTest, tree.Tagged)
        or any(_has([*walk(rule)], *_CONDITIONS) or rule in conditional for rule in brief)
        or (reads_calendar(effect) and _turns_to_tell(parts) > 0)
        or _depends_on_the_jobs(effect)
    )
    if depends:
        return _verdict(Clarity.OBSCURE, 2, effect)._replace(skips_events=False)
    return _verdict(Clarity.PLAIN, 0, effect)


@cache
def direction_of(effect: tree.Block) -> int:
    """1 if all that it does to the jobs and the people is a help, -1 if all is harm, or else 0."""
    signs = {
        sign for part in _parts(effect, _is_for_single) if (sign := _sign_of(part)) is not None
    }
    return signs.pop() if len(signs) == 1 else 0


@cache
def turns_to_pay(block: tree.Block) -> int:
    """For a trigger: the turns that its gain takes to show, up to a year."""
    parts = [*walk(block)]
    return min(_turns_to_tell([part for part in parts if not isinstance(part, tree.Draw)]), _A_YEAR)


@cache
def reads_calendar(script: object) -> bool:
    return any(
        isinstance(part, tree.InElectionTurn)
        or getattr(part, "trait", None) is Trait.SENIORITY
        or (isinstance(part, tree.ReadGauge) and part.gauge not in _TIMELESS)
        for part in _parts(script, skipping=lambda part: _span_of(part) == TO_THE_END)
    )


@cache
def has_chance(script: object) -> bool:
    return any(
        isinstance(part, tree.Dice | tree.Draw)
        or getattr(part, "selection", None) is Selection.RANDOM
        for part in walk(script)
    )


def ways_of_minding_team(block: tree.Block) -> set[bool]:
    """For each place where it reads who was sent: whether it only asks after the skill's owner."""
    ways = set()
    for part in walk(block):
        match part:
            case tree.Who(pool=pool, tests=tests) if pool is Pool.TEAM or any(
                getattr(test, "trait", None) in _OF_BEING_SENT for test in tests
            ):
                ways.add(pool is Pool.SELF)
            case tree.Sum(trait, who) if trait in _OF_BEING_SENT:
                ways.add(who.pool is Pool.SELF)
            case tree.Times(Moment.IS_ASSIGNED | Moment.TAKES_SPOTLIGHT, _, subject):
                ways.add(subject is not None and subject.pool is Pool.SELF)
            case tree.Brought():
                ways.add(False)
    return ways


@cache
def touches_hand(script: object) -> bool:
    commands = (Command.REVEAL_EVENTS, Command.REORDER_EVENTS)
    parts = [*walk(script)]
    return any(map(_has_no_price, parts)) or any(
        isinstance(part, tree.Do) and part.command in commands for part in parts
    )


def _verdict(clarity: Clarity, turns: int, steps: tree.Block) -> Verdict:
    parts = [*walk(steps)]
    moments = {part.moment for part in parts if isinstance(part, tree.Trigger)}
    is_for_single = turns == 1 and moments and moments <= SINGLE_MOMENTS and not has_chance(steps)
    if _has(parts, tree.Dice):
        samples = _SAMPLES_WITH_DICE if turns else (MOST_SAMPLES, MOST_SAMPLES)
    else:
        samples = _SAMPLES if has_chance(steps) or (turns and not is_for_single) else (1, 1)
    needs_people = turns > 2 or _draws(parts, Deck.MEMBERS, Deck.TRAINEES)
    return Verdict(clarity, turns, *samples, needs_people, bool(is_for_single))


def _parts(script: object, skipping: Callable[[object], bool]) -> Iterator[object]:
    """As `walk`, but for the parts that are skipped and all within them."""
    for part in script if isinstance(script, tuple) else [script]:
        if not skipping(part):
            yield part
            yield from _parts(tuple(children(part)), skipping)


def _has(parts: Sequence[object], *kinds: type) -> bool:
    return any(isinstance(part, kinds) for part in parts)


def _draws(parts: Sequence[object], *decks: Deck) -> bool:
    return any(isinstance(part, tree.Draw) and part.deck in decks for part in parts)


def _is_for_single(part: object) -> bool:
    return isinstance(part, tree.Trigger) and part.moment in SINGLE_MOMENTS


def _changes_attribute(part: object) -> bool:
    return isinstance(part, tree.ChangeTrait) and part.trait < Trait.POPULARITY


def _is_sweeping(part: object) -> bool:
    """A price for each point cannot tell whether so large a change matters to this pack's jobs."""
    if not (isinstance(part, tree.ChangeTrait) and _changes_attribute(part)):
        return False
    is_for_all = part.who.selection is Selection.ALL and not tree.is_pronoun(part.who)
    return is_for_all or part.operator not in (Operator.ADD, Operator.SUBTRACT)


def _sign_of(part: object) -> int | None:
    """Whether a step helps this turn's jobs: 0 if that depends, and None if it has no bearing."""
    match part:
        case tree.ChangeJob(figure, operator):
            return _SIGNS.get(operator, 0) * (1 if figure in (Figure.REWARD, Figure.LIMIT) else -1)
        case tree.ChangeTrait(_, trait, operator):
            return _SIGNS.get(operator, 0) * (-1 if trait is Trait.FATIGUE else 1)
        case tree.Bench(from_next_turn=False):
            return -1
    return None


def _depends_on_the_jobs(effect: tree.Block) -> bool:
    """It gives with one hand and takes with the other, or its rule tests the job."""
    parts = [*_parts(effect, skipping=_is_for_single)]
    changes = [one for one in parts if isinstance(one, tree.ChangeJob) or _changes_attribute(one)]
    signs = set(map(_sign_of, changes))
    on_jobs = [one for one in parts if isinstance(one, tree.Trigger) and one.moment in JOB_MOMENTS]
    return 0 in signs or len(signs) > 1 or any(_has([*walk(one)], tree.If) for one in on_jobs)


def _is_rule(part: object) -> bool:
    return isinstance(part, _RULES)


def _is_kept(part: object) -> bool:
    return isinstance(part, tree.Lasting) and part.span is Span.KEPT


def _is_about_nobody_picked(part: object) -> bool:
    return _is_rule(part) and not any(
        getattr(each, "pool", None) is Pool.PICKED or getattr(each, "trait", None) is Trait.PICKED
        for each in walk(part)
    )


def _answers_in_mid_flight(part: object) -> bool:
    if isinstance(part, tree.Put):
        return part.cards in (CardAtHand.THE_EVENT, CardAtHand.THE_JOB)
    if isinstance(part, tree.Do):
        return part.command in (Command.CANCEL, Command.REPLACE)
    return isinstance(part, _IN_MID_FLIGHT)


def _has_no_price(part: object) -> bool:
    if isinstance(part, tree.Draw):
        return part.deck is Deck.EVENTS
    if isinstance(part, tree.ApplyVerb):
        return part.verb > Verb.SHUFFLE_BACK
    return isinstance(part, tree.Step) and not isinstance(part, _PRICED)


def _is_obscure(parts: Sequence[object]) -> bool:
    """A price takes a die for its average, and a rule's condition for what it is now."""
    tables = [part.amount for part in parts if isinstance(part, tree.Roll)]
    return any(
        _has_no_price(part)
        or (isinstance(part, tree.Dice) and (part.count > 1 or part not in tables))
        or (_is_rule(part) and _has([*walk(part)], *_CONDITIONS))
        for part in parts
    )


def _span_of(part: object) -> int:
    """How many turns a step's consequences take to show."""
    match part:
        case tree.Lasting(Span.TURNS, _, int(turns)):
            return turns
        case tree.Lasting(Span.YEAR):
            return _A_YEAR
        case tree.Later(int(turns), block):
            return turns + max(1, _turns_to_tell([*walk(block)]))
        case tree.Draw(deck):
            return int(deck >= Deck.EVENTS)
    if _is_rule(part) or _has_no_price(part):
        return _TURNS_TO_TELL.get(type(part), TO_THE_END)
    return 0


def _turns_to_tell(parts: Sequence[object]) -> int:
    return min(max(map(_span_of, parts), default=0), TO_THE_END)
