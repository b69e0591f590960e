"""Puts clauses together as steps, and decides how far a condition or a choice reaches.

A head governs the rest of its sentence. Past a semicolon it may or may not, and both are tried.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from cards.akb.effects import tree
from cards.akb.effects.printed import clauses
from cards.akb.effects.printed.clauses import SHE, Act, Manner, Mark, Unless
from cards.akb.effects.printed.pronouns import Mention, Pronouns, is_fixed, unclear
from cards.akb.effects.terms import Command, Deck, Gauge, Moment, Pool, Selection, Span, Trait
from cards.akb.effects.tree import Amount, Block, Step, Who, asked_about, flag_test, is_pronoun
from cards.effects.errors import EffectError, SourceMap
from cards.effects.printed.cursor import Cursor
from cards.effects.printed.readings import Forks
from cards.effects.printed.splitting import END, MARKERS, Gap, Item, Link
from cards.effects.tree import Operator, Relation, walk
from cards.translation import phrase, say

NOTHING: Block = (tree.Do(Command.NOTHING),)
_NEW_HEADS = (clauses.If, clauses.When, clauses.During, clauses.Limit, clauses.Working)


class StepBuilder(Cursor):
    def __init__(
        self,
        items: Sequence[Item],
        in_skill: bool,
        forks: Forks,
        to_pick: Collection[int],
        source: SourceMap,
    ) -> None:
        """`to_pick` holds the columns of the subjects that are spoken of again."""
        super().__init__(items)
        self.forks, self.to_pick, self.source = forks, to_pick, source
        self.people = Pronouns(in_skill, forks.doubt)
        self.open_ifs = self.open_choices = 0

    def take(self) -> Item:
        item = super().take()
        if item.gap is Gap.STOP:
            self.people.subject = None
        if _governs(item.clause) and not self._opens_something(item):
            raise self.misplaced(item)
        return item

    def _opens_something(self, head: Item) -> bool:
        """In A，重复3次。B the words are about what comes before them."""
        follows_a_step = self.at > 1 and not _governs(self.items[self.at - 2].clause)
        if isinstance(head.clause, clauses.Repeat) and follows_a_step and head.gap <= Gap.COMMA:
            return head.link is Link.THEN
        return self.next.gap <= Gap.COMMA and self.next.link is not Link.THEN

    # Blocks

    def block(self, goes_on: Callable[[], bool]) -> Block:
        steps: list[Step] = []
        start, first = 0, self.at  # of the last sentence, in the steps and in the items
        while True:
            if self.next.gap is Gap.STOP or (steps and isinstance(steps[-1], tree.Pick)):
                start, first = len(steps), self.at
            is_exception = self.next.clause is Mark.UNLESS or isinstance(self.next.clause, Unless)
            if is_exception and steps:
                steps[start:] = self._excepted(steps[start:], self.items[first : self.at])
            else:
                self.statement(steps)
            if self.next.link is Link.OR and self._may_offer_a_choice():
                steps[start:] = self._alternatives(steps[start:], self.items[first : self.at])
            if self.ends_every_block() or not goes_on():
                return tuple(steps)

    def ends_every_block(self) -> bool:
        clause = self.next.clause
        is_branch = clause in (None, Mark.CLOSE, Mark.ELSE, Mark.IF_DONE)
        return is_branch or isinstance(clause, clauses.Row) or self.next.link in MARKERS

    def body(self, goes_on: Callable[[], bool] | None = None) -> Block:
        with self.people.inside():
            if not self.skip(Mark.OPEN):
                return self.block(goes_on or self.in_reach)
            steps = self.block(lambda: True)
            self.close()
            return steps

    def close(self) -> None:
        if not self.skip(Mark.CLOSE):
            raise self.misplaced(self.next)

    def in_reach(self) -> bool:
        item = self.next
        if item.gap <= Gap.COMMA:
            return not isinstance(item.clause, _NEW_HEADS) or self.forks.reach()
        if item.gap is Gap.STOP or isinstance(item.clause, _NEW_HEADS):
            return False
        for later in self.rest_of_sentence():
            if later.clause is Mark.ELSE or isinstance(later.clause, clauses.Row):
                return True
            if isinstance(later.clause, clauses.If | clauses.Roll) or later.clause is Mark.MAY:
                break
        return self.forks.reach()

    # Steps

    def statement(self, steps: list[Step]) -> None:
        item = self.take()
        known = set(map(id, walk(tuple(steps))))
        self.add(item, steps)
        for node in walk(tuple(steps)):
            if id(node) not in known and not self.source.has(node):
                self.source.place(node, item.column)

    def add(self, item: Item, steps: list[Step]) -> None:
        match item.clause:
            case Act() as act:
                steps += self.act(act, item.column)
            case clauses.Steps(plain):
                steps += self._noted(self.people.resolved(plain, item.column), item.column)
            case clauses.Formal(part) if not isinstance(part, tree.Trigger):
                steps += self._noted((self.formal(part, item.column),), item.column)
            case clauses.Keep(count) if steps and isinstance(steps[-1], tree.Draw):
                steps[-1] = replace(steps[-1], keep=count)
            case clauses.Cap(most) if steps and (step := capped(steps[-1], most)):
                steps[-1] = step
            case clauses.If(condition):
                steps.append(self._if(self.tested(condition, item.column)))
            case clauses.Per(times):
                steps += self._per(self.people.resolved(times, item.column), item.column)
            case clauses.Repeat(times):
                steps.append(tree.Repeat(times, self.body()))
            case clauses.Each(who):
                steps.append(self._each(self.people.resolved(who, item.column), item.column))
            case clauses.Assigning():
                steps += self._assigning(item)
            case Mark.THROUGH_AN_UPGRADE:
                steps.append(self._through_an_upgrade(item, steps))
            case Mark.OPPONENT:
                steps.append(self._opponent(item))
            case _:
                raise self.misplaced(item)

    def _assigning(self, item: Item) -> Block:
        """With too few for 恰好, nobody goes. Only a test of their sums clearly falls with that."""
        assigning: Any = item.clause
        who = self.people.resolved(assigning.who, item.column)
        self.people.name(Mention(item.column, who, who.count != 1, in_focus=True), picked=True)
        if who.selection not in (Selection.CHOSEN, Selection.UP_TO):  # whether or not they can work
            return tree.Pick(who), tree.Assign(SHE)
        if not assigning.exactly:
            return (tree.Assign(who),)
        rest = () if self.next is END else self.block(lambda: True)
        match rest:
            case () | (tree.If(tree.Compare(Relation.AT_LEAST | Relation.ABOVE), _, ()),) if (
                not rest or any(isinstance(node, tree.Counted) for node in walk(rest))
            ):
                able = Who(pool=who.pool, tests=(*who.tests, flag_test(Trait.AVAILABLE, True)))
                enough = tree.Compare(Relation.AT_LEAST, tree.Count(able), who.count)
                return (tree.If(enough, (tree.Assign(who), *rest)),)
        raise self.misplaced(item)

    def _through_an_upgrade(self, item: Item, steps: list[Step]) -> Step:
        act = self.items[self.at - 2].clause
        changes: list[Any] = steps[-len(act.steps) :] if isinstance(act, Act) else []
        if not changes or not all(map(_can_be_made_again, changes)):
            raise self.misplaced(item)
        her = changes[0].who
        again = tree.Trigger(Moment.UPGRADES, tuple(map(replace, changes)), her)
        return tree.Until(Moment.UPGRADES, her, (again,))

    def _excepted(self, steps: list[Step], items: list[Item]) -> list[Step]:
        """A，除非B. With more than one clause before it, it is not clear how many B spares."""
        item = self.take()
        if len(items) != 1 or not steps or isinstance(steps[0], tree.Pick):
            raise self.misplaced(item)
        if isinstance(item.clause, Unless):
            return [
                tree.If(tree.Not(self.tested(item.clause.condition, item.column)), tuple(steps))
            ]
        if self.next.link is not Link.YOU and not pays(self.next):
            raise self.misplaced(item)
        return [tree.Choose((tuple(steps), self.body()))]

    def formal(self, part: Any, column: int) -> Any:
        """Its "she" is whoever is picked, so that must be whom a reader takes her for."""
        has_she = any(isinstance(one, Who) and one.pool is Pool.PICKED for one in walk(part))
        if has_she and self.people.mentions and self.people.resolved(SHE, column) != SHE:
            raise unclear(column)
        return part

    def _noted(self, steps: Block, column: int) -> Block:
        for step in steps:
            if isinstance(step, tree.Pick):
                mention = Mention(column, step.who, step.who.count != 1, in_focus=True)
                self.people.name(mention, picked=True)
            elif isinstance(step, tree.Draw) and step.deck is not Deck.JOBS:
                self.people.name(Mention(column, several=step.count != 1))
            elif isinstance(step, tree.ChangeTrait | tree.ApplyVerb | tree.Bench):
                if not is_pronoun(step.who):
                    self.people.name(Mention(column, several=step.who.count != 1))
                self.people.subject = None
        return steps

    def subject(
        self, who: Who, column: int, *, pick: bool, moves: bool = False
    ) -> tuple[Block, Who]:
        """Any step that picks the subject, and the way to name the subject after it."""
        if is_pronoun(who):
            return (), self.people.as_subject(who, column)
        who = self.people.resolved(who, column)
        fixed = is_fixed(who) and not moves
        picked = not fixed and (pick or column in self.to_pick)
        self.people.name(Mention(column, who, who.count != 1, fixed=fixed), picked)
        return ((tree.Pick(who),), SHE) if picked else ((), who)

    def act(self, act: Act, column: int) -> Block:
        if act.manner is Manner.AS_IF or any(_lacks_a_span(step) for step in act.steps):
            raise EffectError(
                column,
                say("It does not say how long this lasts."),
                say('Write, for example, "this turn" before it.'),
            )
        moves = isinstance(act.steps[0], tree.ApplyVerb)
        picking, who = self.subject(act.subject, column, pick=len(act.steps) > 1, moves=moves)
        return (*picking, *self.changes(act, who, column))

    def changes(self, act: Act, who: Who, column: int) -> Block:
        templates: tuple[Any, ...] = act.steps
        steps = [replace(step, who=Who()) for step in templates]
        named = self.people.subject
        if named and named.several and any(map(_is_she, walk(tuple(steps)))):
            raise unclear(column)  # each one's own, or someone else's?
        return tuple(replace(self.people.resolved(step, column), who=who) for step in steps)

    # Conditions

    def tested(self, condition: Any, column: int) -> Any:
        condition = self.people.resolved(condition, column)
        for node in walk(condition):
            who = asked_about(node) if isinstance(node, tree.Compare) else node
            if isinstance(who, Who) and is_pronoun(who):
                self.people.subject = self.people.picked if _is_she(who) else self.people.owner
            elif isinstance(who, Who):
                is_one = who is not node or who.count == 1
                self.people.name(Mention(column, several=not is_one))
        return condition

    def _if(self, condition: Any) -> tree.If:
        self.open_ifs += 1
        then = self.body()
        self.open_ifs -= 1
        if not self.takes_else():
            return tree.If(condition, then)
        return tree.If(condition, then, self.body())

    def takes_else(self) -> bool:
        """A lone 否则 after two conditions may answer either."""
        if self.next.clause is not Mark.ELSE:
            return False
        elses = sum(item.clause is Mark.ELSE for item in self.items[self.at :])
        if elses <= self.open_ifs and self.forks.doubt():
            return False
        return self.skip(Mark.ELSE)

    def _per(self, times: Amount, column: int) -> Block:
        draws = [one for one in self.items if _draws_jobs(one.clause)]
        if isinstance(times, tree.Times) and [one.column < column for one in draws] != [True]:
            raise unclear(column)  # 其中 needs just one draw to refer to
        if not any(map(_is_she, walk(times))):
            self.people.name(Mention(column))  # a pronoun might mean each of those counted
        steps = self.body(lambda: not isinstance(self.next.clause, clauses.Cap) and self.in_reach())
        match steps:
            case (tree.ChangeInfluence(Operator.ADD | Operator.SUBTRACT, int(n)) as change,):
                return (replace(change, amount=multiplied(times, n)),)
            case (tree.Draw(count=1, keep=None) as draw,):
                return (replace(draw, count=times),)
        return (tree.Repeat(times, steps),)

    def _each(self, who: Who, column: int) -> tree.Each:
        with self.people.inside():
            self.people.name(Mention(column, who, in_focus=True), picked=True)
            return tree.Each(who, self.body())

    def _opponent(self, item: Item) -> tree.Opponent:
        def is_hers() -> bool:
            following = self.next
            is_named = following.link is Link.YOU or following.clause is Mark.OPPONENT
            return following.gap <= reach and not is_named and self.forks.reach()

        reach = Gap.SEMICOLON if self.next.gap else Gap.COMMA  # 对手：… sets off a list
        is_braced = self.next.clause is Mark.OPEN
        own, self.people = self.people, Pronouns(False, self.forks.doubt)
        steps = self.body(is_hers)
        if self.people.mentions:
            own.name(Mention(item.column))
        self.people, own.subject = own, None
        if not is_braced and any(map(_reads_a_player, walk(steps))):
            cause = phrase("It is not clear whether this number is yours or the opponent's.")
            raise self.misplaced(item, cause)
        return tree.Opponent(steps)

    def _may_offer_a_choice(self) -> bool:
        return not self.open_choices and not isinstance(self.next.clause, clauses.Row)

    def _alternatives(self, first: list[Step], items: list[Item]) -> list[Step]:
        """A或B. With more before the 或, it is not clear where the first option starts."""
        divider = self.next.gap
        is_whole = bool(first) and not isinstance(first[0], tree.Pick)
        if not is_whole or any(item.gap >= divider for item in items[1:]):
            raise self.misplaced(self.next)

        def in_option() -> bool:
            return self.next.gap < divider or (self.next.gap < Gap.STOP and self.forks.reach())

        options = [tuple(first)]
        self.open_choices += 1
        while self.next.link is Link.OR:
            options.append(self.body(in_option))
        self.open_choices -= 1
        return [tree.Choose(tuple(options))]


def _governs(clause: object) -> bool:
    if isinstance(clause, clauses.During):
        return clause.span is not Span.KEPT
    heads = (clauses.If, clauses.Per, clauses.Repeat, clauses.Later, clauses.When, clauses.Working)
    return isinstance(clause, heads) or clause in (Mark.MAY, Mark.OPPONENT)


def multiplied(times: Amount, each: Amount) -> Amount:
    return times if each == 1 else tree.Arithmetic(Operator.MULTIPLY, times, each)


def pays(item: Item) -> bool:
    return isinstance(item.clause, clauses.Steps) and isinstance(item.clause.steps[0], tree.Pay)


def _can_be_made_again(step: Step) -> bool:
    match step:
        case tree.ChangeTrait(who, trait, Operator.ADD | Operator.SUBTRACT, int()):
            return is_pronoun(who) and trait <= Trait.LOOKS
    return False


def _is_she(node: object) -> bool:
    return isinstance(node, Who) and node.pool is Pool.PICKED


def _draws_jobs(clause: object) -> bool:
    return isinstance(clause, clauses.Steps) and Deck.JOBS in tree.decks_drawn_from(clause.steps)


def _lacks_a_span(step: Step) -> bool:
    return isinstance(step, tree.Bench) and step.turns == 0


def _reads_a_player(node: object) -> bool:
    is_gauge = isinstance(node, tree.ReadGauge) and node.gauge is not Gauge.REMEMBERED
    return is_gauge or isinstance(node, tree.Sum | tree.Count)


def capped(step: Step, most: Amount) -> Step | None:
    if not isinstance(step, tree.ChangeInfluence | tree.ChangeTrait):
        return None
    if step.operator not in (Operator.ADD, Operator.SUBTRACT) or isinstance(
        step.amount, int | tree.ColumnValue
    ):
        return None
    return replace(step, amount=tree.Arithmetic(Operator.MIN, step.amount, most))
