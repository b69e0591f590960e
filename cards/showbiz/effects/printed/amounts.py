"""Wordings for amounts and conditions."""

from dataclasses import replace

from cards.effects import tree as shared
from cards.effects.printed.numbers import HEADS, Comparison
from cards.effects.tree import Operator, Relation
from cards.showbiz.effects import tree
from cards.showbiz.effects.printed.stars import (
    PERFORMS,
    SHOW,
    TEAM,
    Tests,
    has,
    includes,
    reads,
    words,
)
from cards.showbiz.effects.terms import Flag, Gauge, Genre, Rank, Trait
from cards.showbiz.effects.tree import ANYONE, Amount, Condition, Stars, anyone_in

words("genre", {'["「]?电影["」]?': "film", '["「]?歌艺["」]?': "singing"})
words(
    "reading",
    {
        f"{PERFORMS}(人数|者人?数|明星的?人?数)": tree.HeadCount(TEAM),
        "(游戏|玩家)人数": tree.ReadGauge(Gauge.PLAYERS),
        "(成就点数牌堆|成就池)中?的?(剩余的?)?(成就值?|点数)?|剩余的?成就值?": tree.ReadGauge(
            Gauge.POOL
        ),
    },
)


@reads("reading", "<one>(当前)?的?<trait>")
def _value_of(who: Stars, trait: Trait) -> Amount:
    return tree.Total(trait, who)


@reads("reading", "<several>的?<trait>(之和|总和|合计)")
def _sum_of(who: Stars, trait: Trait) -> Amount:
    return tree.Total(trait, who)


reads("reading", "<several>的?(人数|数量)")(tree.HeadCount)
reads("measure", "自[己身]的?<trait>")(tree.Own)
includes("measure", "<reading>")


@reads("measure", "<reading>的?一半")
def _half(amount: Amount) -> Amount:
    return shared.Arithmetic(Operator.DIVIDE, amount, 2)


includes("quantity", "<number>", "(等同于?|等于|相当于)<measure>的?")
includes("quantity", "[与和]<measure>(相同|相等|等量|等同)(数量)?的")

# Conditions


@reads("test", "<one><state>")
def _is(who: Stars, tests: Tests) -> Condition:
    return anyone_in(replace(who, tests=who.tests + tests))


@reads("test", "(场上)?(有|任一|任意|任何)<sort><state>")
def _anyone_is(sort: Stars, tests: Tests) -> Condition:
    return _is(sort, tests)


@reads("test", "(场上)?(有|存在)<sort>")
def _anyone(sort: Stars) -> Condition | None:
    return None if sort == ANYONE else anyone_in(sort)


@reads("test", "(场上)?没有(任何)?<sort>", "(场上)?(没有|无)(任何)?<sort><state>")
def _nobody(sort: Stars, tests: Tests = ()) -> Condition | None:
    return shared.Not(_is(sort, tests)) if tests or sort != ANYONE else None


@reads("test", "<several>(都|均|全都|全部)<state>")
def all_are(who: Stars, tests: Tests) -> Condition | None:
    if who.rank or who.is_one:
        return None
    passing = tree.HeadCount(replace(who, tests=who.tests + tests))
    return shared.Compare(Relation.EQUAL, passing, tree.HeadCount(who))


@reads("test", "<reading><comparison>")
def _compared(left: Amount, comparison: Comparison) -> Condition | None:
    is_a_state = isinstance(left, tree.Total) and left.stars.is_one  # which `_is` reads
    return None if is_a_state else shared.Compare(comparison[0], left, comparison[1])


@reads("test", "<reading><relation><reading>")
def _two_readings(left: Amount, relation: Relation, right: Amount) -> Condition:
    return shared.Compare(relation, left, right)


@reads("test", "<one>的?<trait><relation><one>")
def _beside(who: Stars, trait: Trait, relation: Relation, other: Stars) -> Condition:
    return shared.Compare(relation, tree.Total(trait, who), tree.Total(trait, other))


words("more", {"[高多]": Relation.ABOVE, "[低少]": Relation.BELOW})
reads("test", "<one>的?<trait>比<one><more>")(
    lambda who, trait, other, relation: _beside(who, trait, relation, other)
)
words("ties", {r"\((不含并列|并列(不算|除外|不计))\)": False})
words("ties", {r"\((含并列|包括并列|并列(也算|亦可|亦算))\)|之一|或并列最[高低多少]": True})


@reads("test", "<one>的?<trait><extreme><ties?>")
def _leads(who: Stars, trait: Trait, rank: Rank, with_ties: bool | None) -> Condition:
    if with_ties is False:
        relation = Relation.AT_LEAST if rank is Rank.TOP else Relation.AT_MOST
    else:
        relation = Relation.ABOVE if rank is Rank.TOP else Relation.BELOW
    beyond = Stars(tests=(has(trait, relation, tree.Total(trait, who)),))
    return shared.Compare(Relation.EQUAL, tree.HeadCount(beyond), int(with_ties is False))


@reads("test", f"({SHOW}|这)?[是为]<genre>任务", f"{SHOW}[是为]<genre>")
def _task_is(genre: Genre) -> Condition:
    return tree.TaskIs(genre)


words("test", {f"({SHOW}|这)?[是为]必选任务": tree.IsMandatory()})
words("test", {f"({SHOW}|这)?不是必选任务": shared.Not(tree.IsMandatory())})


@reads("test", f"有?<comparison>{HEADS}?(明星|玩家|人)?{PERFORMS}")
def _so_many_perform(comparison: Comparison) -> Condition | None:
    return _compared(tree.HeadCount(TEAM), comparison)


reads("test", f"(只有|仅有?)<number>{HEADS}?(明星|玩家|人){PERFORMS}")(
    lambda count: _so_many_perform((Relation.EQUAL, count))
)


@reads("test", f"<one>(独自|单独)({PERFORMS}|演出|完成(任务|演出)?)")
def _alone(who: Stars) -> Condition:
    is_one = shared.Compare(Relation.EQUAL, tree.HeadCount(TEAM), 1)
    return shared.And(_is(who, (tree.Is(Flag.IN_TEAM),)), is_one)


# "And" and "or" are not mixed, since print has no brackets to say which comes first.
reads("all_of", "<test>,?(且|并且|而且)<test>", "<test>,?(且|并且|而且)<all_of>")(shared.And)
reads("any_of", "<test>,?或者?<test>", "<test>,?或者?<any_of>")(shared.Or)
includes("condition", "<test>", "<all_of>", "<any_of>")
