"""Flattens effect trees into the nodes that the engine runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple, assert_never

from cards.akb.effects import tree
from cards.akb.effects.terms import NAMED_NUMBERS, CardAtHand, Command, Moment, Pool, Trait
from cards.effects.tree import Relation
from simulator.akb.box import BROUGHT, FIRST_COUNTER, HEAD_COUNT, NO_NODE, NodeKind
from simulator.akb.card_features import traits_affected_by
from simulator.arithmetic import orderings_of


@dataclass(frozen=True)
class AtHand:
    """A condition: this job or single is being drawn or settled."""

    settling: int
    card: int


Part = (
    AtHand
    | tree.Amount
    | tree.Condition
    | tree.Step
    | tree.Who
    | tree.Test
    | tree.Cards
    | tree.RollRow
    | tree.Trigger
    | tree.Block  # one option of a `choose`
)


class Fields(NamedTuple):
    """The fields of a `Node`, in its order."""

    kind: int
    term: int = 0
    operator: int = 0
    who: int = NO_NODE
    amount: int = NO_NODE
    other: int = NO_NODE
    body: int = NO_NODE
    next: int = NO_NODE


@cache  # a study lays out many packs that have nearly the same texts
def _things_counted(parts: tuple[Part, ...]) -> tuple[tree.Countable, ...]:
    return tuple(tree.things_counted(parts))


class Encoder:
    """Collects a pack's nodes. Equal parts are stored once."""

    def __init__(self) -> None:
        self.nodes: dict[Fields, int] = {Fields(0): NO_NODE}
        self.tags: dict[str, int] = {}  # a number for each tag that an effect tests
        self.counters: dict[tree.Countable, int] = {}  # and for each thing that one counts
        self.parts: dict[int, Any] = {}  # the tree of each node
        self._numbers: Mapping[str, int] = {}

    def encode(self, parts: Sequence[Part], numbers: Mapping[str, int]) -> int:
        """The first node of a card's effect or skill. `numbers` are its `$columns`."""
        self._numbers = numbers
        for counted in _things_counted(tuple(parts)):
            self.counters.setdefault(counted, len(self.counters))
        return self._chain(parts)

    def _chain(self, parts: Sequence[Part]) -> int:
        first = NO_NODE
        for part in reversed(parts):
            first = self._node(part, first)
            if isinstance(part, tree.Assign):  # which starts by picking those who can work
                tests = (*part.who.tests, tree.flag_test(Trait.AVAILABLE, True))
                first = self._node(tree.Pick(replace(part.who, tests=tests)), first)
        return first

    def _node(self, part: Part | None, following: int = NO_NODE) -> int:
        if part is None:
            return NO_NODE
        node = self.nodes.setdefault(self._fields(part)._replace(next=following), len(self.nodes))
        self.parts[node] = part
        return node

    def _pile(self, cards: tree.Cards) -> int:
        depth, tests = self._node(cards.depth), self._chain(cards.tests)
        pile = Fields(NodeKind.PILE, cards.deck, cards.zone, amount=depth, body=tests)
        return self.nodes.setdefault(pile, len(self.nodes))

    def _count(self, counted: tree.Countable, who: tree.Who | None) -> Fields:
        if who is None:
            return Fields(NodeKind.COUNTER, self.counters[counted])
        return Fields(NodeKind.SUM, FIRST_COUNTER + self.counters[counted], who=self._node(who))

    def _tag(self, tag: str) -> int:
        return self.tags.setdefault(tag, len(self.tags))

    def _fields(self, part: Part) -> Fields:
        node, chain = self._node, self._chain
        match part:
            case int():
                return Fields(NodeKind.NUMBER, amount=part)
            case tree.NamedNumber(name):
                return Fields(NodeKind.NUMBER, amount=NAMED_NUMBERS[name])
            case tree.ColumnValue(name):
                return Fields(NodeKind.NUMBER, amount=self._numbers[name])
            case tree.Dice(count, sides):
                return Fields(NodeKind.DICE, amount=count, other=sides)
            case tree.ReadGauge(gauge):
                return Fields(NodeKind.READING, gauge)
            case tree.JobFigure(figure):
                return Fields(NodeKind.JOB_FIGURE, figure)
            case tree.Sum(trait, who):
                return Fields(NodeKind.SUM, trait, who=node(who))
            case tree.Count(who):
                return Fields(NodeKind.COUNT, who=node(who))
            case tree.Counter(name, owner):
                return self._count(name, owner)
            case tree.Times(moment, stretch, subject):
                is_anyone = subject is None or subject.pool is Pool.PEOPLE
                return self._count((moment, stretch), None if is_anyone else subject)
            case tree.Total(flow, stretch):
                return self._count((flow, stretch), None)
            case tree.Counted(trait):
                return Fields(NodeKind.COUNTED, trait)
            case tree.Brought(trait):
                return Fields(NodeKind.JOB_FIGURE, BROUGHT + trait)
            case tree.Arithmetic(operator, left, right):
                return Fields(
                    NodeKind.ARITHMETIC, 0, operator, amount=node(left), other=node(right)
                )
            case tree.TraitTest(trait, relation, amount):
                return Fields(
                    NodeKind.TRAIT_TEST, trait, orderings_of(relation), amount=node(amount)
                )
            case tree.CounterTest(name, relation, amount):
                counter, orderings = FIRST_COUNTER + self.counters[name], orderings_of(relation)
                return Fields(NodeKind.TRAIT_TEST, counter, orderings, amount=node(amount))
            case tree.TagTest(tag, wanted):
                relation = Relation.EQUAL if wanted else Relation.UNEQUAL
                return Fields(NodeKind.TAG_TEST, 0, orderings_of(relation), amount=self._tag(tag))
            case tree.Who(selection, count, by, pool, tests):
                return Fields(
                    NodeKind.WHO,
                    pool,
                    selection,
                    amount=node(count),
                    other=FIRST_COUNTER + self.counters[by] if isinstance(by, str) else by or 0,
                    body=chain(tests),
                )
            case tree.Cards(selection=selection, count=count):
                return Fields(
                    NodeKind.CARDS, 0, selection, amount=node(count), body=self._pile(part)
                )
            case AtHand(settling, card):
                return Fields(NodeKind.AT_HAND, settling, amount=card)
            case tree.InElectionTurn():
                return Fields(NodeKind.IN_ELECTION_TURN)
            case tree.CausedBy(cause):
                return Fields(NodeKind.CAUSED_BY, cause)
            case tree.Compare(relation, left, right):
                return Fields(
                    NodeKind.COMPARISON,
                    0,
                    orderings_of(relation),
                    amount=node(left),
                    other=node(right),
                )
            case tree.Tagged(deck, tag):
                return Fields(NodeKind.TAGGED, deck, amount=self._tag(tag))
            case tree.OnSingle():
                return Fields(NodeKind.ON_SINGLE)
            case tree.Not(condition):
                return Fields(NodeKind.NOT, amount=node(condition))
            case tree.And(first, second):
                return Fields(NodeKind.AND, amount=node(first), other=node(second))
            case tree.Or(first, second):
                return Fields(NodeKind.OR, amount=node(first), other=node(second))
            case tree.Do(command):
                return Fields(
                    NodeKind.NOTHING if command is Command.NOTHING else NodeKind.DO, command
                )
            case tree.Draw(deck, count, keep):
                return Fields(NodeKind.DRAW, deck, amount=node(count), other=node(keep))
            case tree.ChangeInfluence(operator, amount):
                return Fields(NodeKind.CHANGE_INFLUENCE, 0, operator, amount=node(amount))
            case tree.ChangeVacancies(operator, amount):
                return Fields(NodeKind.CHANGE_VACANCIES, 0, operator, amount=node(amount))
            case tree.Require(condition):
                return Fields(NodeKind.REQUIRE, amount=node(condition))
            case tree.Pay(amount):
                return Fields(NodeKind.PAY, amount=node(amount))
            case tree.ChangeTrait(who, trait, operator, amount):
                return Fields(NodeKind.CHANGE_TRAIT, trait, operator, node(who), node(amount))
            case tree.ChangeJob(figure, operator, amount):
                return Fields(NodeKind.CHANGE_JOB, figure, operator, amount=node(amount))
            case tree.ChangeRoll(operator, amount):
                return Fields(NodeKind.CHANGE_ROLL, 0, operator, amount=node(amount))
            case tree.ChangePending(operator, amount):
                return Fields(NodeKind.CHANGE_PENDING, 0, operator, amount=node(amount))
            case tree.ChangeCounter(tree.Counter(name, owner), operator, amount):
                kind = NodeKind.CHANGE_COUNTER if owner is None else NodeKind.CHANGE_TRAIT
                counter = self.counters[name] + (0 if owner is None else FIRST_COUNTER)
                return Fields(kind, counter, operator, node(owner), node(amount))
            case tree.Assign():
                return Fields(NodeKind.ASSIGN)
            case tree.Look(cards):
                return Fields(NodeKind.LOOK, body=self._pile(cards))
            case tree.CountCards(cards, measure):
                term = HEAD_COUNT if measure is None else measure
                return Fields(NodeKind.COUNT_CARDS, term, body=self._pile(cards))
            case tree.Put(moved, to, in_any_order):
                if isinstance(moved, CardAtHand):
                    return Fields(NodeKind.PUT, to, moved)
                return Fields(NodeKind.PUT, to, other=int(in_any_order), body=node(moved))
            case tree.Until(moment, subject, triggers):
                return Fields(NodeKind.UNTIL, moment, other=node(subject), body=chain(triggers))
            case tree.ApplyVerb(who, verb):
                return Fields(NodeKind.BEFALL, verb, who=node(who))
            case tree.Bench(who, turns, from_next_turn):
                return Fields(NodeKind.BENCH, from_next_turn, who=node(who), amount=node(turns))
            case tree.Pick(who):
                return Fields(NodeKind.PICK, who=node(who))
            case tree.Remember(amount):
                return Fields(NodeKind.REMEMBER, amount=node(amount))
            case tree.If(condition, then, otherwise):
                return Fields(
                    NodeKind.IF, amount=node(condition), other=chain(otherwise), body=chain(then)
                )
            case tree.Roll(amount, rows):
                return Fields(NodeKind.ROLL, amount=node(amount), body=chain(rows))
            case tree.RollRow(low, high, block):
                return Fields(NodeKind.ROW, amount=low, other=high, body=chain(block))
            case tree.Choose(options):
                return Fields(NodeKind.CHOOSE, body=chain(options))
            case tuple((tree.Require(condition), *steps)):
                return Fields(NodeKind.OPTION, amount=node(condition), body=chain(steps))
            case tuple():
                return Fields(NodeKind.OPTION, body=chain(part))
            case tree.Each(who, block):
                return Fields(NodeKind.EACH, who=node(who), body=chain(block))
            case tree.Repeat(times, block):
                return Fields(NodeKind.REPEAT, amount=node(times), body=chain(block))
            case tree.Opponent(block):
                return Fields(NodeKind.OPPONENT, body=chain(block))
            case tree.Later(turns, block):
                return Fields(NodeKind.LATER, amount=node(turns), body=chain(block))
            case tree.Lasting(span, triggers, turns):
                return Fields(NodeKind.LASTING, span, amount=node(turns), body=chain(triggers))
            case tree.Trigger(moment, block, subject, uses):
                period, times = (uses.period, node(uses.times)) if uses else (0, NO_NODE)
                affected_traits = (
                    traits_affected_by(block, self._numbers)
                    if moment is Moment.TEAM_IS_COUNTED
                    else 0
                )
                about, body = node(subject), chain(block)
                return Fields(NodeKind.TRIGGER, moment, period, about, times, affected_traits, body)
            case _:
                assert_never(part)
