"""Wordings for amounts and conditions."""

from dataclasses import replace
from functools import reduce

from cards.akb.effects import time_words, tree
from cards.akb.effects.printed.clauses import UNSAID
from cards.akb.effects.printed.people import (
    HELD,
    JOINS_IN,
    Tests,
    in_chinese,
    in_the_team,
    includes,
    reads,
    words,
)
from cards.akb.effects.terms import SEASONS, Deck, Gauge, Moment, Pool, Stretch, Trait
from cards.akb.effects.tree import (
    Amount,
    Condition,
    Who,
    anyone_in,
    flag_test,
    is_one_person,
    is_pronoun,
)
from cards.effects.patterns import Either
from cards.effects.printed.numbers import HEADS, Comparison
from cards.effects.tree import Operator, Relation

INFLUENCE = "(团队的?)?影响力(点数|值)?"
HAVE = "(你|玩家|场上|团队中?|你?手中)?(还|已经?)?"
ROLLED = tree.ReadGauge(Gauge.REMEMBERED)

words(
    "gauge",
    {
        f"((你|玩家)的?)?(当前的?)?{INFLUENCE}": tree.ReadGauge(Gauge.INFLUENCE),
        f"(对手|对方)的?{INFLUENCE}": tree.ReadGauge(Gauge.OPPONENTS_INFLUENCE),
        "(当前)?回合数": tree.ReadGauge(Gauge.TURN),
        "玩家人?数": tree.ReadGauge(Gauge.PLAYERS),
        "(骰子|掷骰|掷出|所掷)?的?(点数|结果)(之和|总和|和)?|该数": ROLLED,
        "(参与|参加)人数": tree.Count(Who(pool=Pool.TEAM)),
    },
)
words("stretch", in_chinese(time_words.STRETCHES))
words("flow", in_chinese(time_words.FLOWS))
reads("reading", "你?<stretch>[内中]?已?<flow>")(lambda stretch, flow: tree.Total(flow, stretch))
includes("reading", "<gauge>")


@reads("reading", f"{HELD}(所有|全体)?<kind>的?(人数|数量|总数|数)")
def _head_count(kind: Who) -> Amount:
    return tree.Count(kind)


@reads("reading", "<who>的?(当前的?)?<trait>")
def _value_of(who: Who, trait: Trait) -> Amount | None:
    is_one = who.count == 1 or (is_one_person(who) and who.count == 0)
    return tree.Sum(trait, who) if is_one else None


@reads("reading", "<counted>的?<trait>(之和|总和|合计)", "<counted>的?总<trait>")
def _sum_of(who: Who, trait: Trait) -> Amount:
    return tree.Sum(trait, who)


includes("counted", "<who>", "<kind>")
includes("measure", "<reading>")


@reads("measure", "<reading>的?一半")
def _half(amount: Amount) -> Amount:
    return tree.Arithmetic(Operator.DIVIDE, amount, 2)


@reads("measure", r"<reading>的?一半\(向上取整\)")
def _half_rounded_up(amount: Amount) -> Amount:
    return _half(tree.Arithmetic(Operator.ADD, amount, 1))


@reads("measure", "<reading>的<number>倍")
def _multiple(amount: Amount, times: Amount) -> Amount:
    return tree.Arithmetic(Operator.MULTIPLY, amount, times)


includes("quantity", "<number>", "(等同于?|等于|相当于)<measure>的?")
includes("quantity", "[与和]<measure>(相同|相等|等量|等同)(数量)?的")

# Conditions


@reads("test", "<measure><comparison>")
def _compared(left: Amount, comparison: Comparison) -> Condition:
    return tree.Compare(comparison[0], left, comparison[1])


@reads("test", "<measure><relation><measure>")
def _two_measures(left: Amount, relation: Relation, right: Amount) -> Condition:
    return tree.Compare(relation, left, right)


@reads("test", f"(你的?)?{INFLUENCE}<relation>(对手|对方)")
def _beside_the_opponent(relation: Relation) -> Condition:
    own, hers = map(tree.ReadGauge, (Gauge.INFLUENCE, Gauge.OPPONENTS_INFLUENCE))
    return tree.Compare(relation, own, hers)


@reads("test", "<trait><comparison>")
def _her_value(trait: Trait, comparison: Comparison) -> Condition:
    return _compared(tree.Sum(trait, UNSAID), comparison)


@reads("test", f"{HELD}<kind><comparison>")
def _so_many(kind: Who, comparison: Comparison) -> Condition:
    return _compared(tree.Count(kind), comparison)


@reads("test", f"{HAVE}拥?有<comparison>的?<kind>")
def _has_so_many(comparison: Comparison, kind: Who) -> Condition:
    return _so_many(kind, comparison)


@reads("test", f"{HAVE}至少拥?有<number>({HEADS}|张)<kind>")
def _has_at_least(number: Amount, kind: Who) -> Condition:
    return _so_many(kind, (Relation.AT_LEAST, number))


@reads("test", f"{HAVE}拥?有<number>({HEADS}|张)<kind>")
def _has_a_number(number: Amount, kind: Who) -> Either:
    return Either((_has_at_least(number, kind), _so_many(kind, (Relation.EQUAL, number))))


@reads("test", f"{HAVE}(拥?有|存在)(任何|任意)?<kind>")
def _anyone(kind: Who) -> Condition:
    return anyone_in(kind)


@reads("test", f"{HAVE}(没有|不存在|无)(任何)?<kind>")
def _nobody(kind: Who) -> Condition:
    return tree.Not(anyone_in(kind))


@reads("test", "没有(任何)?<kind><state>")
def _nobody_who_is(kind: Who, tests: Tests) -> Condition:
    return _nobody(replace(kind, tests=kind.tests + tests))


@reads("test", "(有|任意|任一)<kind>的<trait><comparison>")
def _anyone_with(kind: Who, trait: Trait, comparison: Comparison) -> Condition | None:
    return _is(kind, (tree.TraitTest(trait, *comparison),))


@reads("test", "<pronoun>[是为]?<state>(的?成员)?")
def _is(who: Who, tests: Tests) -> Condition | None:
    is_several = who.pool is Pool.PICKED and who.count == 2  # all of them, or any?
    match tests:
        case _ if is_several:
            return None
        case (tree.TraitTest(trait, relation, value),) if is_pronoun(who) and trait < Trait.ERA:
            return tree.Compare(relation, tree.Sum(trait, who), value)
    return anyone_in(replace(who, tests=who.tests + tests))


@reads("test", "(有|任意|任一)<kind><state>")
def _anyone_who_is(kind: Who, tests: Tests) -> Condition | None:
    return _is(kind, tests)


@reads("test", f"<pronoun>(在队伍?中|也?{JOINS_IN}了?(其中|[该此](外务|单曲))?)")
def _takes_part(who: Who) -> Condition | None:
    return _is(who, (flag_test(Trait.IN_TEAM, True),))


includes("test", "(本回合|现在|当前|此时)?(的?季节)?[是为在]?<season>(回合)?")


@reads("season", "<names>")
def _in_season(names: tuple[str, ...]) -> Condition | None:
    if not SEASONS.keys() >= set(names):
        return None
    season = tree.ReadGauge(Gauge.SEASON)
    tests: list[Condition] = [
        tree.Compare(Relation.EQUAL, season, tree.NamedNumber(name)) for name in names
    ]
    return reduce(tree.Or, tests)


@reads("test", "(本回合|现在|当前)?[是为在]?第<integer>回合[或及][以之]后")
def _from_turn(turn: int) -> Condition:
    return tree.Compare(Relation.AT_LEAST, tree.ReadGauge(Gauge.TURN), turn)


IN_THE_TEAM = "(本次)?(参[与加]者|参[与加]的?成员|队伍)[中里]"
reads("in_team", "<kind>")(in_the_team)
reads("test", f"{IN_THE_TEAM}(有|包含)<in_team>")(_anyone)
reads("test", f"{IN_THE_TEAM}(没有|不含)<in_team>")(_nobody)
reads("test", f"{IN_THE_TEAM}有<comparison>的?<in_team>")(_has_so_many)
reads("test", f"{IN_THE_TEAM}至少有<number>{HEADS}<in_team>")(_has_at_least)


@reads("test", f"{IN_THE_TEAM}?(全部|全都|全|都|均)[是为]<in_team>")
def all_in_the_team(kind: Who) -> Condition:
    return tree.Compare(Relation.EQUAL, tree.Count(kind), tree.Count(Who(pool=Pool.TEAM)))


words("settled", {"成功": Moment.JOB_SUCCEEDS, "失败": Moment.JOB_FAILS})


@reads("test", "这?<integer>[张项](外务)?(全部|全都|都|均)<settled>")
@reads("test", "(其中)?至少有?<integer>[张项](外务)?<settled>")
def _so_many_jobs(count: int, moment: Moment) -> Condition:
    return tree.Compare(Relation.AT_LEAST, tree.Times(moment, Stretch.EVENT), count)


@reads("test", "(全部|全都)<settled>")
def _all_jobs(moment: Moment) -> Condition:
    other = Moment.JOB_FAILS if moment is Moment.JOB_SUCCEEDS else Moment.JOB_SUCCEEDS
    return tree.And(_so_many_jobs(1, moment), tree.Not(_so_many_jobs(1, other)))


words("test", {"(本回合|现在|当前)?[是为]总选举回合": tree.InElectionTurn()})
words("level", {'["“]?驰名东京["”]?': "tokyo", '["“]?国民女团["”]?': "national"})
words("reached", {"(已经?)?达到了?": Relation.AT_LEAST, "[只仅]达到了?": Relation.EQUAL})
words("reached", {"[尚还]?(未|没有)达到": Relation.BELOW})


@reads("test", "你?<reached><level>")
def _at_level(relation: Relation, level: str) -> Condition:
    return tree.Compare(relation, tree.ReadGauge(Gauge.LEVEL), tree.NamedNumber(level))


@reads("ranks", "第?<integer>名?", "第?<integer>名?[、或]<ranks>")
def _ranks(first: int, others: tuple[int, ...] = ()) -> tuple[int, ...]:
    return (first, *others)


@reads("test", "<pronoun>(排在|排名|名列|位列)<ranks>")
def _ranked(who: Who, ranks: tuple[int, ...]) -> Condition | None:
    if (rank := _value_of(who, Trait.RANK)) is None:
        return None
    tests: list[Condition] = [tree.Compare(Relation.EQUAL, rank, number) for number in ranks]
    return reduce(tree.Or, tests)


words("deck_at_hand", {"([该此]|这张)?事件": Deck.EVENTS, "([该此]|这张)?外务": Deck.JOBS})


@reads("test", "<deck_at_hand>[有带]有?<tag>标签")
def _tagged(deck: Deck, tag: str) -> Condition:
    return tree.Tagged(deck, tag)


# "And" and "or" are not mixed, since print has no brackets to say which comes first.


@reads("all_of", "<test>,?(且|并且|而且|同时)<test>", "<test>,?(且|并且|而且)<all_of>")
def _both(left: Condition, right: Condition) -> Condition:
    return tree.And(left, right)


@reads("any_of", "<test>,?或者?<test>", "<test>,?或者?<any_of>")
def _either(left: Condition, right: Condition) -> Condition:
    return tree.Or(left, right)


includes("condition", "<test>", "<all_of>", "<any_of>")

# What the dice show

words("faces", {"奇数|单数": Relation.UNEQUAL, "偶数|双数": Relation.EQUAL})


@reads("outcome", "<faces>")
def _odd_or_even(relation: Relation) -> Condition:
    doubled = _multiple(_half(ROLLED), 2)
    return tree.Compare(relation, ROLLED, doubled)


@reads("outcome", "<integer>点?")
def _exactly(number: int) -> Condition:
    return tree.Compare(Relation.EQUAL, ROLLED, number)


@reads("outcome", "<integer>[-~至到]<integer>点?")
def _from_to(low: int, high: int) -> Condition | None:
    above = tree.Compare(Relation.AT_LEAST, ROLLED, low)
    return tree.And(above, tree.Compare(Relation.AT_MOST, ROLLED, high)) if low < high else None


@reads("outcome", r"<integer>\+")
def _or_more(low: int) -> Condition:
    return tree.Compare(Relation.AT_LEAST, ROLLED, low)


@reads("outcome", "<integer>点?[、或/]<outcome>")
def _one_of(number: int, others: Condition) -> Condition:
    return tree.Or(_exactly(number), others)


@reads("outcome", "<comparison>")
def _beyond(comparison: Comparison) -> Condition | None:
    return _compared(ROLLED, comparison) if isinstance(comparison[1], int) else None
