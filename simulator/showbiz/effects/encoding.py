"""Turns the trees of the cards' texts into `Node` rows."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum, auto
from typing import Any

from cards.effects import tree as shared
from cards.showbiz.effects import tree
from cards.showbiz.effects.terms import Gauge, Moment, Trait, Verb
from simulator.showbiz.box import NO_NODE, CardKind


class NodeKind(IntEnum):
    """What a node is. The comments give its fields."""

    NOTHING = 0
    IF = auto()  # first: condition; body; second: the other block
    ROLL = auto()  # first: amount; body: rows
    CHANGE = auto()  # term: trait; operator; first: stars; second: amount
    DRAW = auto()  # first: stars; second: amount
    DISCARD = auto()  # likewise
    BEFALL = auto()  # term: verb; first: stars
    CHANGE_NEED = auto()  # term: stat; operator; second: amount
    # Before each of the next steps, what is owed is settled.
    CHOOSE = auto()  # first: stars; term: if the chooser is `she`; operator: if secret; body
    EACH = auto()  # first: stars; body
    PICK = auto()  # first: stars; operator: selection; second: amount; body: the picker
    VOTE = auto()  # first: stars; second: the voters; operator: if for another
    REMEMBER = auto()  # second: amount
    REPEAT = auto()  # second: amount; body
    # And these count as acting, as do those from CHANGE to CHANGE_NEED.
    VERB = auto()  # like BEFALL, for the other verbs
    DRAW_AND_KEEP = auto()  # first: stars; second, body: amounts; term: transfer
    MOVE = auto()  # term: transfer; first: stars; second: the other stars, if any; body: cards
    SWAP = auto()  # term: kind; first, second: stars
    BLANK = auto()  # it is also the trigger of the rule that it makes, which has no steps
    PLAY_REVEALED = auto()  # first: stars; second: the target
    CANCEL = auto()
    CANCEL_PLAYED = auto()  # first: stars; body: cards
    REDIRECT = auto()  # first: stars
    CHANGE_AMOUNT = auto()  # operator; second: amount
    FAIL_SHOW = auto()
    LASTING = auto()  # term: span; second: amount; body: triggers
    REQUIRE = auto()  # first: condition
    TRIGGER = auto()  # term: moment; first: stars; operator: period, or 0; second: uses; body
    OPTION = auto()  # term: whether its first step is a cost; body
    CARDS = auto()  # term: kind; first: place; operator: selection; second: amount
    ROW = auto()  # first, second: its lowest and highest number; body
    STARS = auto()  # term: group; operator: rank, or 0; first: the trait ranked; body: tests
    NUMBER = auto()  # first
    DICE = auto()  # first: how many; second: sides
    ARITHMETIC = auto()  # operator; first, second: amounts
    OWN = auto()  # term: trait
    TOTAL = auto()  # term: trait; first: stars
    HEADS = auto()  # first: stars
    NEED = auto()  # term: stat
    MISSING = auto()  # likewise
    READING = auto()  # term: gauge
    REVEALED_STAT = auto()  # term: stat
    COMPARISON = auto()  # operator: relation; first, second: amounts
    NOT = auto()  # first: condition
    AND = auto()  # first, second: conditions
    OR = auto()  # likewise
    IS = auto()  # term: flag
    HOLDS = auto()  # first: the title's row
    TASK_IS = auto()  # term: kind
    EVENT_IS = auto()  # likewise
    IS_MANDATORY = auto()
    IS_CANCELLED = auto()
    REVEALED_IS = auto()  # term: a kind of the language


_NEXT = 1  # its position in a row


def is_simple(text: tree.Text, is_news: bool) -> bool:
    """Whether it has no triggers, asks nobody, and leaves behind only cards, or news' points."""
    return not any(_is_more_than_simple(node, is_news) for node in shared.walk(text))


def _is_more_than_simple(node: object, is_news: bool) -> bool:
    match node:
        case tree.Change(trait=Trait.SCORE):
            return not is_news
        case tree.Change(trait=Trait.SHARE) | tree.ReadGauge(Gauge.TUCKED):
            return True
        case tree.ApplyVerb(verb=verb):
            return verb > Verb.LOSE_TITLE
        case tree.Change(trait=trait) | tree.Own(trait) | tree.Total(trait) | tree.Stars(by=trait):
            return trait is not None and trait >= Trait.MARKERS
        case tree.ChangeNeed(stat):
            return stat is Trait.SCORE
    return isinstance(node, tree.Step | tree.Trigger) and not isinstance(node, tree.SimpleStep)


class Encoder:
    def __init__(self, title_rows: Mapping[str, int]) -> None:
        self.nodes: list[list[int]] = []
        self.moments = 0  # a bit for each that any trigger is about
        self.cancels_played = self.blanks_cards = False
        self._title_rows = title_rows
        self._numbers: Mapping[str, int] = {}

    def effect(self, block: tree.Text, numbers: Mapping[str, int]) -> int:
        self._numbers = numbers
        return self._chain(self._step, block)

    def requirement(self, condition: tree.Condition | None) -> int:
        """For playing the card whose effect was last encoded."""
        return NO_NODE if condition is None else self._condition(condition)

    def _add(
        self,
        kind: NodeKind,
        first: int = 0,
        second: int = 0,
        *,
        term: int = 0,
        operator: int = 0,
        body: int = NO_NODE,
    ) -> int:
        self.nodes.append([kind, NO_NODE, term, operator, first, second, body])
        return len(self.nodes) - 1

    def _chain(self, encode: Callable[[Any], int], parts: Iterable[Any]) -> int:
        following = NO_NODE
        for node in reversed(list(map(encode, parts))):
            self.nodes[node][_NEXT], following = following, node
        return following

    def _step(self, step: tree.Step | tree.Trigger) -> int:
        match step:
            case tree.Change(stars, trait, sign, amount):
                who, number = self._stars(stars), self._amount(amount)
                return self._add(NodeKind.CHANGE, who, number, term=trait, operator=sign)
            case tree.Draw(stars, amount) | tree.Discard(stars, amount):
                kind = NodeKind.DRAW if isinstance(step, tree.Draw) else NodeKind.DISCARD
                return self._add(kind, self._stars(stars), self._amount(amount))
            case tree.ApplyVerb(stars, verb):
                kind = NodeKind.BEFALL if verb <= Verb.LOSE_TITLE else NodeKind.VERB
                return self._add(kind, self._stars(stars), term=verb)
            case tree.ChangeNeed(stat, sign, amount):
                return self._add(
                    NodeKind.CHANGE_NEED, 0, self._amount(amount), term=stat, operator=sign
                )
            case shared.If(condition, then, otherwise):
                body, other = self._chain(self._step, then), self._chain(self._step, otherwise)
                return self._add(NodeKind.IF, self._condition(condition), other, body=body)
            case shared.Roll(amount, rows):
                return self._add(
                    NodeKind.ROLL, self._amount(amount), body=self._chain(self._row, rows)
                )
            case tree.DoNothing():
                return self._add(NodeKind.NOTHING)
            case tree.DrawAndKeep(stars, amount, kept, rest):
                who, number = self._stars(stars), self._amount(amount)
                return self._add(
                    NodeKind.DRAW_AND_KEEP, who, number, term=rest, body=self._amount(kept)
                )
            case tree.Move(stars, transfer, cards, other):
                who, whom = self._stars(stars), self._stars(other) if other else NO_NODE
                return self._add(NodeKind.MOVE, who, whom, term=transfer, body=self._cards(cards))
            case tree.Swap(stars, what, other):
                return self._add(NodeKind.SWAP, self._stars(stars), self._stars(other), term=what)
        return self._impersonal_step(step)

    def _impersonal_step(self, step: tree.Step | tree.Trigger) -> int:
        match step:
            case tree.Cancel():
                return self._add(NodeKind.CANCEL)
            case tree.CancelPlayed(cards, on):
                self.cancels_played = True
                return self._add(NodeKind.CANCEL_PLAYED, self._stars(on), body=self._cards(cards))
            case tree.Redirect(stars):
                return self._add(NodeKind.REDIRECT, self._stars(stars))
            case tree.ChangeAmount(sign, amount):
                return self._add(NodeKind.CHANGE_AMOUNT, 0, self._amount(amount), operator=sign)
            case tree.FailShow():
                return self._add(NodeKind.FAIL_SHOW)
            case tree.Require(condition):
                return self._add(NodeKind.REQUIRE, self._condition(condition))
            case tree.Blank():
                self.blanks_cards = True
                return self._add(NodeKind.BLANK, term=Moment.ALWAYS)
            case tree.PlayRevealed(stars, on):
                return self._add(NodeKind.PLAY_REVEALED, self._stars(stars), self._stars(on))
            case tree.Pick(stars, selection, count, picker):
                who, number, by = self._stars(stars), self._amount(count), self._stars(picker)
                return self._add(NodeKind.PICK, who, number, operator=selection, body=by)
            case tree.Vote(voters, stars, is_for_another):
                who, by = self._stars(stars), self._stars(voters)
                return self._add(NodeKind.VOTE, who, by, operator=is_for_another)
            case tree.Remember(amount):
                return self._add(NodeKind.REMEMBER, 0, self._amount(amount))
        return self._holder_of_steps(step)

    def _holder_of_steps(self, step: tree.Step | tree.Trigger) -> int:
        match step:
            case tree.Choose(stars, options, is_secret):
                chooser = step.chooser
                body = self._chain(lambda option: self._option(option, chooser), options)
                who = self._stars(stars)
                return self._add(
                    NodeKind.CHOOSE, who, term=chooser == tree.SHE, operator=is_secret, body=body
                )
            case tree.Each(stars, block):
                body = self._chain(self._step, block)
                return self._add(NodeKind.EACH, self._stars(stars), body=body)
            case tree.Repeat(times, block):
                body = self._chain(self._step, block)
                return self._add(NodeKind.REPEAT, 0, self._amount(times), body=body)
            case tree.Lasting(span, triggers, turns):
                body = self._chain(self._step, triggers)
                return self._add(NodeKind.LASTING, 0, self._amount(turns), term=span, body=body)
            case tree.Trigger(moment, block, subject, uses):
                self.moments |= 1 << moment
                times, period = (self._number(uses.times), uses.period) if uses else (0, 0)
                who, body = self._stars(subject), self._chain(self._step, block)
                return self._add(
                    NodeKind.TRIGGER, who, times, term=moment, operator=period, body=body
                )
        raise TypeError(step)

    def _option(self, option: tree.Block, chooser: tree.Stars) -> int:
        has_cost = tree.cost_of(option, chooser) is not None
        return self._add(NodeKind.OPTION, term=has_cost, body=self._chain(self._step, option))

    def _cards(self, cards: tree.Cards) -> int:
        count = self._amount(cards.count)
        return self._add(
            NodeKind.CARDS, cards.place, count, term=cards.kind, operator=cards.selection
        )

    def _number(self, amount: Any) -> int:
        return self._numbers[amount.name] if isinstance(amount, shared.ColumnValue) else amount

    def _row(self, row: shared.RollRow) -> int:
        return self._add(NodeKind.ROW, row.low, row.high, body=self._chain(self._step, row.block))

    def _stars(self, stars: tree.Stars) -> int:
        tests, rank = self._chain(self._condition, stars.tests), stars.rank or 0
        return self._add(NodeKind.STARS, stars.by or 0, term=stars.group, operator=rank, body=tests)

    def _amount(self, amount: tree.Amount) -> int:
        match amount:
            case int() | shared.ColumnValue():
                return self._add(NodeKind.NUMBER, self._number(amount))
            case shared.Dice(count, sides):
                return self._add(NodeKind.DICE, count, sides)
            case shared.Arithmetic(operator, left, right):
                return self._add(
                    NodeKind.ARITHMETIC, *map(self._amount, (left, right)), operator=operator
                )
            case tree.Own(trait):
                return self._add(NodeKind.OWN, term=trait)
            case tree.Total(trait, stars):
                return self._add(NodeKind.TOTAL, self._stars(stars), term=trait)
            case tree.HeadCount(stars):
                return self._add(NodeKind.HEADS, self._stars(stars))
            case tree.Need(stat):
                return self._add(NodeKind.NEED, term=stat)
            case tree.Missing(stat):
                return self._add(NodeKind.MISSING, term=stat)
            case tree.RevealedStat(stat):
                return self._add(NodeKind.REVEALED_STAT, term=stat)
            case tree.ReadGauge(gauge):
                return self._add(NodeKind.READING, term=gauge)
        raise TypeError(amount)

    def _condition(self, condition: tree.Condition) -> int:
        match condition:
            case shared.Compare(relation, left, right):
                return self._add(
                    NodeKind.COMPARISON, *map(self._amount, (left, right)), operator=relation
                )
            case shared.Not(inner):
                return self._add(NodeKind.NOT, self._condition(inner))
            case shared.And(one, other) | shared.Or(one, other):
                kind = NodeKind.AND if isinstance(condition, shared.And) else NodeKind.OR
                return self._add(kind, self._condition(one), self._condition(other))
            case tree.Is(flag):
                return self._add(NodeKind.IS, term=flag)
            case tree.Holds(title):
                return self._add(NodeKind.HOLDS, self._title_rows[title])
            case tree.TaskIs(genre):
                return self._add(NodeKind.TASK_IS, term=CardKind[genre.upper()])
            case tree.IsCancelled():
                return self._add(NodeKind.IS_CANCELLED)
            case tree.RevealedIs(revealed):
                return self._add(NodeKind.REVEALED_IS, term=revealed)
            case tree.IsMandatory():
                return self._add(NodeKind.IS_MANDATORY)
            case tree.EventIs(event_kind):
                return self._add(NodeKind.EVENT_IS, term=CardKind[event_kind.upper()])
        raise TypeError(condition)
