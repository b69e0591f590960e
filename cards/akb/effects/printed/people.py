"""Wordings for numbers, traits and people."""

from dataclasses import replace
from typing import Any

from cards.akb.effects import vocabulary
from cards.akb.effects.printed.clauses import PATTERNS, SHE, THAT_PERSON, THEY, X
from cards.akb.effects.terms import ERAS, RARITIES, Pool, Selection, Trait
from cards.akb.effects.tree import Amount, NamedNumber, Sum, TagTest, TraitTest, Who, flag_test
from cards.effects.lexicon import Lexicon
from cards.effects.patterns import Either
from cards.effects.printed.numbers import (
    AND,
    CLOSE_QUOTE,
    HEADS,
    OPEN_QUOTE,
    Comparison,
    add_numbers,
)
from cards.effects.tree import Relation

reads, words, includes = PATTERNS.reads, PATTERNS.words, PATTERNS.includes
Tests = tuple[TraitTest | TagTest, ...]

UNIT = "(点|级|层|个|枚)?"
JOINS_IN = "(参与|参加|出演)"
CHOOSES = "(由?(你|玩家))?(任意|自行)?(选择|指定|挑选|选出|任选|自选|选)"
HELD = "((你|玩家|己方|我方)(手中|手上|拥有)?的?|场上的?|团队中的?|手中的?)?"
TEAMMATES = Who(pool=Pool.TEAM, tests=(flag_test(Trait.SELF, False),))


def in_chinese(lexicon: Lexicon[Any]) -> dict[str, Any]:
    return {term.zh: meaning for meaning, term in lexicon.terms.items()}


# Numbers


add_numbers(PATTERNS)
words("number", {"x": X})


# Traits

words("trait", in_chinese(vocabulary.TRAITS))
words(
    "trait",
    {
        "唱歌|歌唱|唱功?(属性|值)": Trait.SING,
        "跳舞|舞蹈?(属性|值)": Trait.DANCE,
        "表演|演技?(属性|值)": Trait.ACT,
        "综艺?(属性|值)": Trait.VARIETY,
        "颜值?属性": Trait.LOOKS,
        "人气(标记|等级)": Trait.POPULARITY,
        "疲劳(标记物?|层数|度)": Trait.FATIGUE,
        "(五项)?属性(之和|总和|合计)": Trait.TOTAL,
    },
)
includes("trait", f"{OPEN_QUOTE}<trait>{CLOSE_QUOTE}")
words("traits", {"(所有|全部|全|各项?|五项|每项)属性": tuple(Trait)[: Trait.LOOKS + 1]})


@reads("traits", "<trait>")
def _one_trait(trait: Trait) -> tuple[Trait, ...]:
    return (trait,)


@reads("traits", f"<trait>({AND}|/)?<traits>")
def _more_traits(trait: Trait, others: tuple[Trait, ...]) -> tuple[Trait, ...] | None:
    return None if trait in others else (trait, *others)


# What a person is like

words("name", in_chinese(vocabulary.NAMES))
words("name", {"金卡": "gold", "紫卡": "purple", "白卡": "white", "红卡": "red"})
words(
    "state",
    {
        "已?受伤|伤病|(受伤|伤病)中|[有带]有?伤病标记": (flag_test(Trait.INJURED, True),),
        "(未|没有?)受伤|(没有|无)伤病(标记)?": (flag_test(Trait.INJURED, False),),
        "已?伤愈|[有带]有?伤愈标记": (flag_test(Trait.RECOVERED, True),),
        "(仍然?|已经?)?[有带]有?疲劳(标记)?|疲劳": (TraitTest(Trait.FATIGUE, Relation.ABOVE, 0),),
        "(没有|无)疲劳(标记)?": (TraitTest(Trait.FATIGUE, Relation.EQUAL, 0),),
        "(仍然?|已经?)?[有带]有?人气(标记)?": (TraitTest(Trait.POPULARITY, Relation.ABOVE, 0),),
        "(没有|无)人气(标记)?": (TraitTest(Trait.POPULARITY, Relation.EQUAL, 0),),
        "本回合[中内]?(未|没有?)被指派过?(任何活动)?": (
            TraitTest(Trait.ASSIGNMENTS, Relation.EQUAL, 0),
        ),
        "本回合[中内]?已?被指派过?": (TraitTest(Trait.ASSIGNMENTS, Relation.ABOVE, 0),),
        "可以?被?指派": (flag_test(Trait.AVAILABLE, True),),
    },
)


@reads("names", "<name>", f"<name>({AND}|或)<names>")
def _names(name: str, others: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (name, *others)


@reads("sort", "(稀有度为|时代为)?<names>(稀有度)?")
def of_sort(names: tuple[str, ...]) -> Tests | None:
    """A filter has no "or", so several are a range with its gaps taken out."""
    trait, known = (Trait.ERA, ERAS) if names[0] in ERAS else (Trait.RARITY, RARITIES)
    if not known.keys() >= set(names):
        return None
    lowest = min(names, key=known.__getitem__)
    if len(names) == 1:
        return (TraitTest(trait, Relation.EQUAL, NamedNumber(lowest)),)
    gaps = (name for name in known if name not in names and known[name] > known[lowest])
    return (
        TraitTest(trait, Relation.AT_LEAST, NamedNumber(lowest)),
        *(TraitTest(trait, Relation.UNEQUAL, NamedNumber(name)) for name in gaps),
    )


@reads("state", "(非|不是)<sort>")
def _not_of_sort(tests: Tests) -> Tests | None:
    match tests:
        case (TraitTest(trait, _, name),):
            return (TraitTest(trait, Relation.UNEQUAL, name),)
    return None


@reads("state", "<trait><comparison>")
def _with_value(trait: Trait, comparison: Comparison) -> Tests:
    return (TraitTest(trait, *comparison),)


@reads("state", f"[拥带]?有<number>{UNIT}<or_beyond>的?<trait>")
def _with_markers(number: Amount, relation: Relation, trait: Trait) -> Tests:
    return (TraitTest(trait, relation, number),)


@reads("state", "[有带]有?<tag>标签", "([有带]有?标签|标签为)<tag>")
def _with_tag(tag: str) -> Tests:
    return (TagTest(tag),)


includes("state", "<sort>")

# Kinds of people

words(
    "kind",
    {
        "(正式|在役|现役)?成员卡?": Who(),
        "研究生卡?": Who(pool=Pool.TRAINEES),
        f"成员({AND}|或)研究生|研究生({AND}|或)成员": Who(pool=Pool.PEOPLE),
        "毕业生|已?毕业的?成员": Who(pool=Pool.GRADUATES),
        "队友|同队的?其他成员": TEAMMATES,
        "参[与加]者|(本次)?参[与加]的?成员": Who(pool=Pool.TEAM),
        f"{JOINS_IN}(该|此|本|本次|这次)(外务|单曲)的(成员|人)": Who(pool=Pool.TEAM),
    },
)


@reads("kind", "<state>(的|且|、)?<kind>")
def _narrowed(tests: Tests, kind: Who) -> Who:
    return replace(kind, tests=tests + kind.tests)


@reads("kind", "(与她)?同[队场]的?<kind>", "(她所在的?)?队伍中的?其他<kind>")
def in_her_team(kind: Who) -> Who | None:
    """The rulebook counts trainees among the members of a team."""
    if kind.pool not in (Pool.MEMBERS, Pool.TRAINEES, Pool.PEOPLE):
        return None
    tests = [test for test in kind.tests if test != flag_test(Trait.PICKED, False)]
    tests += [flag_test(Trait.TRAINEE, True)] * (kind.pool is Pool.TRAINEES)
    return replace(TEAMMATES, tests=(*TEAMMATES.tests, *tests))


@reads("kind", "(其他|其它|其余|别)的?<kind>", "除她以?之?外的?(所有|其他)?<kind>")
def _others(kind: Who) -> Who:
    if TEAMMATES.tests[0] in kind.tests:
        return kind
    return replace(kind, tests=(flag_test(Trait.PICKED, False), *kind.tests))


def in_the_team(kind: Who) -> Who | None:
    if kind.pool not in (Pool.MEMBERS, Pool.TRAINEES):
        return None
    tests = (flag_test(Trait.TRAINEE, kind.pool is Pool.TRAINEES), *kind.tests)
    return Who(pool=Pool.TEAM, tests=tests)


# Some of a kind. A `group` has its number, and is yet to be told who selects it.


@reads("group", f"<number>({HEADS}|张)?<kind>", f"<number>({HEADS}?人|名|位)")
def _group(count: Amount, kind: Who | None = None) -> Who:
    return replace(kind or Who(), selection=Selection.CHOSEN, count=count)


@reads("group", f"另外?<number>{HEADS}<kind>")
def _other_group(count: Amount, kind: Who) -> Who:
    return _group(count, _others(kind))


words("extreme", {"最[高多大深]": Selection.TOP, "最[低少小浅]": Selection.BOTTOM})


@reads("ranking", "(当前)?<trait><extreme>的?")
def _ranking(trait: Trait, selection: Selection) -> tuple[Trait, Selection]:
    return trait, selection


words("ranking", {"(资历最老|最早加入|最资深)的?": (Trait.SENIORITY, Selection.TOP)})
words("ranking", {"(最晚|最新)加入的?": (Trait.SENIORITY, Selection.BOTTOM)})


@reads("selected", "<ranking>那?<group>", "<ranking><kind>", "<ranking>者")
def _ranked(ranking: tuple[Trait, Selection], who: Who | None = None) -> Who:
    who = who or Who()
    count = 1 if who.selection is Selection.ALL else who.count
    return replace(who, by=ranking[0], selection=ranking[1], count=count)


def with_ties_by_choice(who: Who, by: Trait) -> Who:
    """The highest one becomes one of the player's choice from those who are as high."""
    as_high = TraitTest(by, Relation.EQUAL, Sum(by, who))
    return Who(Selection.CHOSEN, 1, None, who.pool, (*who.tests, as_high))


@reads("selected", f"<number>{HEADS}<ranking><kind>")
def _one_of_the_ranked(count: Amount, ranking: tuple[Trait, Selection], kind: Who) -> Who | Either:
    """一名人气最低的成员, like 一名成员, does not say who selects her."""
    who = _number_ranked(count, ranking, kind)
    return Either((who, with_ties_by_choice(who, ranking[0]))) if count == 1 else who


def _number_ranked(count: Amount, ranking: tuple[Trait, Selection], kind: Who) -> Who:
    return replace(_ranked(ranking, kind), count=count)


@reads("selected", f"<trait>(排名)?前<number>{HEADS}?的?<kind?>")
def _leading(trait: Trait, count: Amount, kind: Who | None) -> Who:
    return _number_ranked(count, (trait, Selection.TOP), kind or Who())


@reads("selected", "<trait>(排名)?第[一1]名?的?<kind?>")
def _first(trait: Trait, kind: Who | None) -> Who:
    return _leading(trait, 1, kind)


@reads("selected", "随机(选择|选出|指定|挑选|选|的)?<group>")
def _random(group: Who) -> Who:
    return replace(group, selection=Selection.RANDOM)


@reads("selected", f"<number>{HEADS}随机的?<kind>")
def _number_random(count: Amount, kind: Who) -> Who:
    return _random(_group(count, kind))


@reads("selected", f"({CHOOSES})?(至多|最多|不超过)<group>")
def _up_to(group: Who) -> Who:
    return replace(group, selection=Selection.UP_TO)


includes("selected", f"({CHOOSES}|任意){HELD}的?<group>")


@reads("who", f"(从|在)?{HELD}(所有|全体)?<kind>之?中,?<selected>", "从?其中<selected>")
def _among(*parts: Who) -> Who | None:
    pool, selected = parts if len(parts) > 1 else (SHE, parts[0])
    if selected.pool not in (Pool.MEMBERS, pool.pool):
        return None
    return replace(selected, pool=pool.pool, tests=pool.tests + selected.tests)


words("pronoun", {"她": SHE, "她们": THEY, "本人|自己|她自己|自身": Who(pool=Pool.SELF)})
words("pronoun", {"其|[该此]名?成员|[这那][名位个]成员|被?选中的成员|所选成员": THAT_PERSON})
words("pronoun", {"[这那]些成员|这[两三]名成员|这?[两二]人都": THEY})
words("who", {"全体|全员": Who(), "全队": Who(pool=Pool.TEAM)})
words("who", {"所有人|每个?人": Either((Who(), Who(pool=Pool.PEOPLE)))})
includes("who", "<pronoun>", f"{HELD}<selected>", f"{HELD}(所有|全体|全部|每一?{HEADS})的?<kind>")


@reads("who", f"{HELD}<kind>")
def _all_of_a_kind(kind: Who) -> Who | None:
    """A bare 成员 does not say how many."""
    return kind if kind.tests or kind.pool is Pool.TEAM else None


@reads("subject", f"{HELD}<group>")
def _selected_somehow(group: Who) -> Either:
    return Either((group, _random(group)))


@reads("subject", "其中的?<group>")
def _some_of_them(group: Who) -> Either | None:
    among = _among(group)
    return _selected_somehow(among) if among else None


includes("subject", "<who>", "<told>")
includes("told", "(令|让|使|将|把|给|为)<object>")
includes("object", "<who>", f"{HELD}<group>")  # whoever is told to do it does the choosing
