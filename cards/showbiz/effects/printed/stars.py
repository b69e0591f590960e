"""Wordings for traits, stars and cards."""

from dataclasses import replace

from cards.effects import tree as shared
from cards.effects.printed.numbers import (
    AND,
    CLOSE_QUOTE,
    HEADS,
    OPEN_QUOTE,
    Comparison,
    add_numbers,
)
from cards.effects.tree import Relation
from cards.showbiz.effects import tree, vocabulary
from cards.showbiz.effects.printed.clauses import PATTERNS, Someone
from cards.showbiz.effects.terms import WEARABLE, Flag, Group, Kind, Place, Rank, Selection, Trait
from cards.showbiz.effects.tree import ANYONE, SELF, SHE, Amount, Cards, Condition, Stars

reads, words, includes = PATTERNS.reads, PATTERNS.words, PATTERNS.includes

Tests = tuple[Condition, ...]
STAR = "(明星|玩家)"
SHOW = "(本次|这次|此次|当前|该|此|本)?(演出|任务)"
PERFORMS = "(参演|参与|参加|出演)"
PIECES = "(张|件|双|个|套)"
CHOOSES = "(由你)?(任意)?(选择|指定|挑选|任选|选)"
BOOST, SABOTAGE = (f"{OPEN_QUOTE}?{kind}{CLOSE_QUOTE}?(事件)?牌?" for kind in "顶搞")

add_numbers(PATTERNS)

# Traits

words("trait", {term.zh: trait for trait, term in vocabulary.TRAITS.terms.items()})
words(
    "trait",
    {
        "手牌(数量)?": Trait.HAND,
        "(已?装备的?)?道具(数量?)?|装备(数量?)?": Trait.ITEMS,
        "已?完成的?任务(数量?)?|任务牌(数量?)?": Trait.TASKS,
        "已?完成的?电影任务(数量?)?": Trait.FILMS,
        "已?完成的?歌艺任务(数量?)?": Trait.SONGS,
    },
)
_STATS = tuple(Trait)[: Trait.SCORE]
words("stats", {"(所有|全部|三项|各项?|每项)(属性|数值)": _STATS})


@reads("stats", "<trait>", f"<trait>({AND}|/)?<stats>")
def _stats(trait: Trait, others: tuple[Trait, ...] = ()) -> tuple[Trait, ...] | None:
    return (trait, *others) if trait <= Trait.SCORE and trait not in others else None


# Cards

words(
    "kind",
    {
        "手牌|星途牌|卡?牌": Kind.CARD,
        "称号牌?": Kind.TITLE,
        "道具牌?|装备": Kind.ITEM,
        f"{OPEN_QUOTE}?衣服{CLOSE_QUOTE}?(道具)?": Kind.OUTFIT,
        f"{OPEN_QUOTE}?鞋子{CLOSE_QUOTE}?(道具)?": Kind.SHOES,
        f"{OPEN_QUOTE}?配件{CLOSE_QUOTE}?(道具)?": Kind.ACCESSORY,
        "事件牌?": Kind.EVENT,
        BOOST: Kind.BOOST,
        SABOTAGE: Kind.SABOTAGE,
    },
)
words("place", {"(已经?|身上|面前)?装备着?的|身上的?|面前的?": Place.WORN})
words("place", {"手[中里上]的?|手牌中的": Place.HAND})
words("random", {"随机的?": Selection.RANDOM})


@reads("cards", f"<place?><number>{PIECES}<random?><place?><kind>")
def _cards(
    place: Place | None, count: Amount, how: Selection | None, later: Place | None, kind: Kind
) -> Cards | None:
    place = later if place is None else place
    if place is None:
        place = Place.WORN if kind in WEARABLE else Place.HAND
    is_there = place is Place.HAND or kind in WEARABLE
    return Cards(kind, place, how or Selection.CHOSEN, count) if is_there else None


@reads("cards", "<place?>(所有|全部)的?<place?><kind>")
def _all_cards(place: Place | None, later: Place | None, kind: Kind) -> Cards | None:
    return _cards(place, 1, Selection.ALL, later, kind)


words(
    "cards",
    {"[此本][牌卡]|(此|本|这[张件双个])(道具|装备|称号|配件|衣服|鞋子)": Cards(Kind.THIS_CARD)},
)

# What a star is like


def has(trait: Trait, relation: Relation = Relation.ABOVE, value: Amount = 0) -> Condition:
    return shared.Compare(relation, tree.Own(trait), value)


for _words, _denied, _test in (
    ("(拥有|持有|有|装备了)称号", "(没有|无|未装备)称号", tree.Is(Flag.TITLED)),
    ("已?被雪藏", "(未|没有?)被雪藏", tree.Is(Flag.BENCHED)),
    (f"[有也]?{PERFORMS}了?({SHOW})?", f"(未|没有?|不){PERFORMS}({SHOW})?", tree.Is(Flag.IN_TEAM)),
    ("[是为][当本]?前?回合玩家", "不是[当本]?前?回合玩家", tree.Is(Flag.ACTIVE)),
    ("有手牌", "(没有|无)手牌", has(Trait.HAND)),
    ("(有|装备了)(任何)?道具", "(没有?|未)(装备)?(任何)?道具", has(Trait.ITEMS)),
    ("已?完成[过了](任何)?任务", "(没有?|[尚还]?未)完成过?(任何)?任务", has(Trait.TASKS)),
    ("已?完成[过了]电影任务", "(没有?|[尚还]?未)完成过?电影任务", has(Trait.FILMS)),
    ("已?完成[过了]歌艺任务", "(没有?|[尚还]?未)完成过?歌艺任务", has(Trait.SONGS)),
    ("本回合打出过事件牌?", "本回合(没有?|未)打出过?事件牌?", has(Trait.PLAYS)),
):
    words("state", {_words: (_test,), _denied: (shared.Not(_test),)})

words("state", {"[是为]协助者": (tree.Is(Flag.IN_TEAM), shared.Not(tree.Is(Flag.ACTIVE)))})
_WORN = {
    Kind.OUTFIT: Trait.OUTFITS,
    Kind.SHOES: Trait.SHOES,
    Kind.ACCESSORY: Trait.ACCESSORIES,
    Kind.ITEM: Trait.ITEMS,
}


@reads(
    "state", "的?称号[是为]<tag>", "(拥有|持有|有|是|装备了)<tag>称号", "(拥有|持有|有)称号<tag>"
)
def _holds(title: str) -> Tests:
    return (tree.Holds(title),)


@reads("state", "的?<trait><comparison>")
def _with_value(trait: Trait, comparison: Comparison) -> Tests:
    return (has(trait, *comparison),)


@reads("state", "(拥?有|装备了|已?完成[了过])<comparison>的?<owned>")
def _with_so_many(comparison: Comparison, trait: Trait) -> Tests:
    return _with_value(trait, comparison)


words("owned", {"手牌": Trait.HAND, "(已?装备的)?道具牌?": Trait.ITEMS, "成就值?": Trait.SCORE})
words("owned", {"配件": Trait.ACCESSORIES, "(已完成的)?任务牌?": Trait.TASKS})
words("owned", {"(已完成的)?电影任务牌?": Trait.FILMS, "(已完成的)?歌艺任务牌?": Trait.SONGS})


@reads("worn", "<kind>")
def _one_worn(kind: Kind, count: Amount = 1) -> Tests | None:
    is_slot = kind in _WORN and kind is not Kind.ITEM  # where a number is no more than fit
    return (has(_WORN[kind], Relation.AT_LEAST, count),) if is_slot else None


reads("worn", f"<number>{PIECES}<kind>")(lambda count, kind: _one_worn(kind, count))


@reads("all_worn", "<worn>", f"<worn>{AND}<all_worn>")
def _all_worn(first: Tests, others: Tests = ()) -> Tests:
    return first + others


includes("state", "(同时|也)?(装备[了有着]|穿[着了])<all_worn>")


@reads("state", "(没有?|未)(装备|穿)<worn>")
def _not_worn(tests: Tests) -> Tests:
    return (shared.Not(tests[0]),)


# Groups of stars

OTHERS, TEAM, ACTIVE = Stars(Group.OTHERS), Stars(Group.TEAM), Stars(Group.ACTIVE)
words(
    "sort",
    {
        f"{STAR}|人": ANYONE,
        f"(其他|其它|其余|别的)({STAR}|人)|对手|别人": OTHERS,
        f"{PERFORMS}({STAR}|者)|演出者": TEAM,
        f"协助(演出)?(的?{STAR}|者)": Stars(Group.HELPERS),
        f"(未|没有?){PERFORMS}(演出)?者": Stars(Group.OUTSIDERS),
    },
)
_BY_TEST = {
    (tree.Is(Flag.IN_TEAM),): TEAM,
    (shared.Not(tree.Is(Flag.IN_TEAM)),): Stars(Group.OUTSIDERS),
}


@reads("sort", "<state>的<sort>")
def _narrowed(tests: Tests, sort: Stars) -> Stars:
    if sort == ANYONE and tests in _BY_TEST:
        return _BY_TEST[tests]
    return replace(sort, tests=tests + sort.tests)


@reads("sort", "(其他|其它|其余)的?<sort>", "除你以?之?外的?<sort>")
def _others(sort: Stars) -> Stars | None:
    if sort.group in (Group.EVERYONE, Group.OTHERS):
        return replace(sort, group=Group.OTHERS)
    return replace(sort, tests=(shared.Not(tree.Is(Flag.SELF)), *sort.tests))


words(
    "extreme",
    {"(为|是)?(全场|场上)?最[高多]": Rank.TOP, "(为|是)?(全场|场上)?最[低少]": Rank.BOTTOM},
)


@reads("ranked", "(当前|场上|全场)?<trait><extreme>的<sort>", "(当前|场上|全场)?<trait><extreme>者")
def _ranked(trait: Trait, rank: Rank, sort: Stars = ANYONE) -> Stars:
    return replace(sort, rank=rank, by=trait)


words(
    "one",
    {
        "你|装备者|持有者": SELF,
        f"[他她其]|[该此这那][位名个]?{STAR}": SHE,
        f"目标{STAR}?": Stars(Group.TARGET),
        "[当本]?前?回合的?玩家|当前玩家|(演出的?)?发起[者人]": ACTIVE,
        f"打出者|打出(它|[该此那]张?牌)的({STAR}|人)": Stars(Group.EVENT_PLAYER),
        f"(你的)?下家|你?右手?边的{STAR}": Stars(Group.NEXT),  # the rulebook plays to the right
        f"(你的)?上家|你?左手?边的{STAR}": Stars(Group.PREVIOUS),
    },
)
includes("several", "<ranked>", f"(场上)?(所有|全体|全部|每一?{HEADS}?)的?<sort>")
words("several", {"全员|全体": ANYONE, "[他她]们": SHE})


@reads("several", "<sort>")
def _all_of_a_sort(sort: Stars) -> Stars | None:
    """A bare 明星 does not say how many, nor does 对手."""
    return sort if sort.tests or sort.group is not Group.EVERYONE else None


includes("who", "<one>", "<several>")


@reads("someone", f"(任意)?<number>{HEADS}<sort>")
def _someone(count: Amount, sort: Stars) -> Someone:
    return Someone(sort, count)


@reads("someone", f"另<number>{HEADS}<sort>")
def _someone_else(count: Amount, sort: Stars) -> Someone | None:
    return Someone(others, count) if (others := _others(sort)) else None


@reads("selected", f"{CHOOSES}(场上)?<someone>")
def _chosen(someone: Someone) -> Someone:
    return replace(someone, selection=Selection.CHOSEN)


@reads("selected", "随机(选择|指定|选)?<someone>")
def _random(someone: Someone) -> Someone:
    return replace(someone, selection=Selection.RANDOM)


includes("subject", "<who>", "<someone>", "<selected>", "[令让使]<object>")
includes("object", "<who>", "<selected>")
reads("object", "<someone>")(_chosen)  # whoever is told to do it does the choosing
