"""Wordings for who is assigned or can be, and for the text of a job or a single."""

from dataclasses import replace
from functools import partial, reduce

from cards import limits
from cards.akb.effects import tree
from cards.akb.effects.printed import clauses
from cards.akb.effects.printed.actions import ALIKE, CANNOT
from cards.akb.effects.printed.amounts import all_in_the_team
from cards.akb.effects.printed.clauses import (
    UNSAID,
    Assigning,
    During,
    Formal,
    Limit,
    Mark,
    Never,
    Staffing,
    Steps,
    When,
)
from cards.akb.effects.printed.people import JOINS_IN, of_sort, reads, words
from cards.akb.effects.terms import (
    Cause,
    Figure,
    Gauge,
    Moment,
    Period,
    Pool,
    Selection,
    Stretch,
    Trait,
    Verb,
)
from cards.akb.effects.tree import Amount, TraitTest, Who
from cards.effects.printed.numbers import HEADS
from cards.effects.tree import Operator, Relation

COMPETES = f"(参赛|{JOINS_IN})?"
TEAM = "(参与者|参加者|队伍)[中里]?"

# Assigning people inside an event

words("exactly", {"恰好|正好": True})
words("anyone", {f"{HEADS}?人": Who(pool=Pool.PEOPLE)})
reads("anyone", f"{HEADS}<kind>")(lambda kind: kind)


@reads("action", f"指派<exactly?><number><anyone>{COMPETES}")
def _assign(exactly: bool | None, count: Amount, kind: Who) -> Assigning:
    return Assigning(replace(kind, selection=Selection.CHOSEN, count=count), bool(exactly))


@reads("action", f"指派(至多|最多)<number><anyone>{COMPETES}")
def _assign_up_to(count: Amount, kind: Who) -> Assigning:
    return Assigning(replace(kind, selection=Selection.UP_TO, count=count))


@reads("action", f"指派任意(名|数量的)<kind>{COMPETES}")
def _assign_any(kind: Who) -> Assigning:
    return _assign_up_to(limits.PEOPLE_IN_PLAY, kind)


@reads("action", f"<who>{ALIKE}视为被指派了?[一1]次")
def _count_as_assigned(who: Who) -> Assigning:
    return Assigning(who)


_AS_USUAL = "(照常(计入指派次数|计算疲劳)|技能照常生效)"
words("aside", {f"{_AS_USUAL}(,{_AS_USUAL})?": Mark.REMARK})


@reads("reading", "<traits>(之和|总和|合计)")
def _counted(traits: tuple[Trait, ...]) -> Amount:
    sums: list[Amount] = list(map(tree.Counted, traits))
    return reduce(partial(tree.Arithmetic, Operator.ADD), sums)


# Who can take part

words("staffed", {"(任何)?外务": Moment.JOB_STARTS, "单曲": Moment.SINGLE_IS_SET})


@reads("clause", f"<who?>{ALIKE}{CANNOT}再?{JOINS_IN}<staffed>")
@reads("clause", f"<kind>{ALIKE}{CANNOT}再?{JOINS_IN}<staffed>")
@reads("clause", f"<kind>{ALIKE}{CANNOT}{JOINS_IN}([本此该](外务|单曲))?")
def _barred(who: Who | None, moment: Moment | None = None) -> Staffing:
    return Staffing(who or UNSAID, moment, Verb.SIT_OUT)


words("clause", {f"研究生{CANNOT}被指派": _barred(Who(pool=Pool.TRAINEES), Moment.JOB_STARTS)})


@reads(
    "clause",
    f"每{HEADS}成员每回合(至多|最多|只能)(被指派|{JOINS_IN})<number>[次项张个]外务"
    "(,单曲不计(在内)?)?",
)
def _at_most(jobs: Amount) -> Staffing:
    used_up = TraitTest(Trait.ASSIGNMENTS, Relation.AT_LEAST, jobs)
    return _barred(Who(tests=(used_up,)), Moment.JOB_STARTS)


@reads("clauses", f"<subject>在?<during>{ALIKE}{CANNOT}再?{JOINS_IN}<staffed>")
def _barred_during(who: Who, during: During, moment: Moment) -> tuple[During, Staffing]:
    return during, _barred(who, moment)


@reads("clauses", f"<subject>在?<during>{CANNOT}再?{JOINS_IN}外务,但仍?可以?{JOINS_IN}单曲")
def _barred_from_jobs_alone(who: Who, during: During) -> tuple[During, Staffing]:
    return _barred_during(who, during, Moment.JOB_STARTS)


@reads("clause", f"<who>也?可以?{JOINS_IN}单曲", f"<kind>也?可以?{JOINS_IN}单曲")
def _let_into_the_single(who: Who) -> Staffing | None:
    is_news = who.pool in (Pool.TRAINEES, Pool.PICKED) and not who.tests
    return Staffing(who, Moment.SINGLE_IS_SET, Verb.TAKE_PART) if is_news else None


# Fatigue and penalties


@reads("clause", "<pronoun>每回合的?前<number>次被?指派都?不会?(增加|叠加|获得)疲劳")
def _spared_at_first(who: Who, times: Amount) -> Never:
    early = TraitTest(Trait.ASSIGNMENTS, Relation.AT_MOST, times)
    return Never(Moment.WOULD_TIRE, replace(who, tests=(early,)))


@reads("clauses", "(休息的成员|成员休息时,?|休息时,?)[只仅]能?(移除|消除|[恢回]复)<number>层疲劳")
def _short_rest(most: Amount) -> tuple[When, Steps]:
    at_rest = When(Moment.WOULD_LOSE_FATIGUE, Who(pool=Pool.PEOPLE), tree.CausedBy(Cause.REST))
    capped = tree.Arithmetic(Operator.MIN, tree.ReadGauge(Gauge.CHANGE), most)
    return at_rest, Steps((tree.ChangePending(Operator.SET, capped),))


@reads("clauses", "<period>(第一[张项个次]放弃的?|放弃的第一[张项个])外务(不受|没有|免除)惩罚")
def _first_refusal(period: Period) -> tuple[Limit, When, Steps]:
    spared = Steps((tree.ChangeJob(Figure.PENALTY, Operator.SET, 0),))
    return Limit(tree.Uses(1, period), first=True), When(Moment.JOB_IS_DECLINED), spared


# How jobs turn out

for _outcome, _moment in (("成功", Moment.JOB_SUCCEEDS), ("失败", Moment.JOB_FAILS)):
    _each = f"其中每({_outcome}[一1][张项个]|有[一1][张项个]{_outcome})"
    words("head", {_each: clauses.Per(tree.Times(_moment, Stretch.EVENT))})
    words("head", {f"{_outcome}[后时则]|若{_outcome}": clauses.Outcome(_outcome == "成功")})
words("head", {"失败或放弃[后时]": clauses.Outcome(False)})


def _requires(condition: tree.Condition) -> Formal:
    return Formal(tree.Trigger(Moment.TEAM_IS_COUNTED, (tree.Require(condition),)))


@reads("clause", f"({TEAM})?(必?须|需要?)(有|包含)?至少有?<number>{HEADS}<in_team>{COMPETES}")
@reads("clause", f"({TEAM})?至少(必?须|需要?)有?<number>{HEADS}<in_team>{COMPETES}")
def _needs_some(count: Amount, kind: Who) -> Formal:
    return _requires(tree.Compare(Relation.AT_LEAST, tree.Count(kind), count))


@reads("clause", f"({TEAM})?必?须(有|包含)([一1]{HEADS})?<in_team>{COMPETES}")
def _needs_one(kind: Who) -> Formal:
    return _needs_some(1, kind)


@reads(
    "clause",
    f"{TEAM}必?须(全部|全都|全|都)[是为]<in_team>",
    f"(只能由|仅限|只限)<in_team>{COMPETES}",
)
def _needs_all(kind: Who) -> Formal:
    return _requires(all_in_the_team(kind))


@reads("clauses", f"({TEAM})?<names>的?成员必?须各(至少)?有[一1]{HEADS}")
def _needs_one_of_each(names: tuple[str, ...]) -> tuple[Formal, ...] | None:
    sorts = [of_sort((name,)) for name in names]
    kinds = [Who(pool=Pool.TEAM, tests=tests) for tests in sorts if tests]
    return tuple(map(_needs_one, kinds)) if len(kinds) == len(names) else None
