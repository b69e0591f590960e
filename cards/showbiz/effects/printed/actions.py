"""Wordings for the clauses in which something happens."""

from dataclasses import replace

from cards.effects import tree as shared
from cards.effects.patterns import Either
from cards.effects.printed.numbers import AND, HEADS, Comparison
from cards.effects.tree import Operator, Relation
from cards.showbiz.effects import moments, tree, vocabulary
from cards.showbiz.effects.printed.amounts import all_are
from cards.showbiz.effects.printed.clauses import (
    Act,
    Cap,
    During,
    Instead,
    Mark,
    Naming,
    Someone,
    Steps,
    Subject,
)
from cards.showbiz.effects.printed.stars import (
    BOOST,
    CHOOSES,
    PERFORMS,
    PIECES,
    SABOTAGE,
    SHOW,
    STAR,
    TEAM,
    Tests,
    includes,
    reads,
    words,
)
from cards.showbiz.effects.terms import (
    PLAYABLE,
    WEARABLE,
    Genre,
    Kind,
    Moment,
    Place,
    Selection,
    Trait,
    Transfer,
    Verb,
)
from cards.showbiz.effects.tree import ANYONE, SELF, SHE, Amount, Cards, Stars, anyone_in

Change = tuple[Operator, Amount]
Traits = tuple[Trait, ...]

ALIKE = "(各自?|都|均|分别)?"
AT_ONCE = "(立即|立刻|马上|直接)?(额外|再|也|还|另外?)?"
CANNOT = "(不能|不可以?|不得|无法)再?"
THE_EVENT = "([该此那这]张?(事件)?牌|[该此]事件|它|其)(的效果)?"

words("gains", {r"获得|得到|增加|提升|加|得|计|\+": Operator.ADD})
words("gains", {"失去|扣除?|减少?|降低|损失|支付|花费|-": Operator.SUBTRACT})
words("sign", {r"\+|加|增加|提升|提高": Operator.ADD, "-|减少?|降低|下降": Operator.SUBTRACT})
words("sign", {r"\*|x": Operator.MULTIPLY, "=|变为|变成|视为|改为|降[为至到]": Operator.SET})
words("change", {"翻倍|加倍": (Operator.MULTIPLY, 2), "减半": (Operator.DIVIDE, 2)})
words("change", {"清零|归零": (Operator.SET, 0)})
reads("change", "<sign><quantity>[点张]?", "<sign><measure>")(lambda *change: change)

# Stats and points


@reads("predicate", f"的?<stats>{ALIKE}(额外|再)?<change>")
def _changed(traits: Traits, change: Change) -> Act:
    return Act(tuple(tree.Change(SELF, trait, *change) for trait in traits))


@reads("portions", "<quantity>点?的?<stats>", f"<quantity>点?<stats>{AND}<portions>")
def _portions(
    amount: Amount, traits: Traits, others: tuple[tuple[Trait, Amount], ...] = ()
) -> tuple[tuple[Trait, Amount], ...]:
    return (*((trait, amount) for trait in traits), *others)


@reads("predicate", "<gains><portions>")
def _gained(sign: Operator, portions: tuple[tuple[Trait, Amount], ...]) -> Act:
    return Act(tuple(tree.Change(SELF, trait, sign, amount) for trait, amount in portions))


@reads("predicate", "失去(全部|所有)的?<stats>")
def _lost(traits: Traits) -> Act:
    return _changed(traits, (Operator.SET, 0))


@reads(
    "predicate",
    "[把将]<quantity>点成就值?[退放交][回还](成就点数牌堆|成就池)",
    "[退交][回还]<quantity>点成就值?",
)
def _paid_back(amount: Amount) -> Act:
    return _changed((Trait.SCORE,), (Operator.SUBTRACT, amount))


words("slot", {"称号": Trait.TITLE_SLOTS, "衣服": Trait.OUTFIT_SLOTS})
words("slot", {"鞋子": Trait.SHOE_SLOTS, "配件": Trait.ACCESSORY_SLOTS})


@reads("predicate", f'可以?(多|额外)(装备|拥有|持有)<number>{PIECES}["「]?<slot>["」]?牌?')
def _more_room(count: Amount, slot: Trait) -> Act:
    return _changed((slot,), (Operator.ADD, count))


reads("predicate", "的?<slot>(栏位?|上限|装备上限)<change>")(lambda slot, by: _changed((slot,), by))

# What befalls a star, and what does not

words("verb", {term.zh: verb for verb, term in vocabulary.VERBS.terms.items()})
words(
    "verb",
    {
        "的称号(失效|无效)|视为没有称号": Verb.LOSE_TITLE,
        "的?(所有|全部)?(道具|装备)(全部|都)?(失效|无效)": Verb.LOSE_ITEMS,
        f"(加入|{PERFORMS}){SHOW}": Verb.JOIN,
        f"退出{SHOW}": Verb.LEAVE,
        "视为(拥有|满足)(任务)?(所需|要求)?的?(任何|任意|所有)?称号(要求|条件)?": Verb.HOLD_TITLES,
        f"{CANNOT}(协助(其他{STAR}|别人|他人)?(演出)?|被邀请)": Verb.NO_HELPING,
        f"{CANNOT}(成为|被指定为)(其他{STAR}的?)?(事件牌?的)?目标": Verb.NO_TARGETING,
        f"{CANNOT}(打出|使用){BOOST}": Verb.NO_BOOSTS,
        f"{CANNOT}(打出|使用){SABOTAGE}": Verb.NO_SABOTAGE,
        f"{CANNOT}(打出|使用)(任何)?事件牌?": Verb.NO_EVENTS,
        f"{CANNOT}选择电影任务": Verb.NO_FILMS,
        f"{CANNOT}选择歌艺任务": Verb.NO_SONGS,
    },
)


@reads("predicate", "<verb>")
def _verb(*verbs: Verb) -> Act:
    return Act(tuple(tree.ApplyVerb(SELF, verb) for verb in verbs))


words("predicate", {f"{CANNOT}选择(任何)?任务": _verb(Verb.NO_FILMS, Verb.NO_SONGS)})
words("spared", {term.zh: moment for moment, term in moments.IMMUNITIES.terms.items()})
words("spared", {"免疫雪藏|不受雪藏影响": Moment.WOULD_BE_BENCHED})
words("at_stake", {"的?手牌上限": Moment.CHECKS_HAND})
reads("predicate", "<spared>")(lambda moment: Act((tree.Cancel(),), at=moment))


@reads("predicate", "<at_stake><change>", "<at_stake>为<exactly>")
def _at_stake(moment: Moment, change: Change) -> Act:
    return Act((tree.ChangeAmount(*change),), at=moment)


reads("exactly", "<number>张?")(lambda count: (Operator.SET, count))
words("draw_phase", {"[在的]?每?个?抽牌阶段时?": Moment.DRAWS_FOR_TURN})
words("draw_phase", {"[不未]选择?任务时|放弃选择任务时": Moment.PASSES})
words("more_or_less", {"多": Operator.ADD, "少": Operator.SUBTRACT, "改为": Operator.SET})


@reads("predicate", "<draw_phase>,?你?<more_or_less>抽<number>张(星途)?牌?")
def _draws_otherwise(moment: Moment, sign: Operator, count: Amount) -> Act:
    return _at_stake(moment, (sign, count))


words("predicate", {"跳过抽牌阶段": Act((tree.Cancel(),), at=Moment.DRAWS_FOR_TURN)})
words("predicate", {"没有手牌上限|不受手牌上限限制": Act((tree.Cancel(),), at=Moment.CHECKS_HAND)})

# Cards

FROM_THE_DECK = "(从(星途)?牌堆顶?)?"
DISCARDS = "(弃掉?|弃置|丢弃)"
TAKES = "(拿走|拿取|取走|夺取|夺走|抢走|获得|拿)"
words("to_the_deck", {"(放回?到?|置于)(星途)?牌堆顶[部端]?": Transfer.PUT_ON_TOP})
words("to_the_deck", {"(放回?到?|置于)(星途)?牌堆底[部端]?": Transfer.PUT_UNDER})


@reads("predicate", f"{FROM_THE_DECK}(抽取?|摸)<quantity>张?(星途牌|手牌|牌)?")
@reads("predicate", "获得<number>张星途牌")
def _draw(count: Amount) -> Act:
    return Act((tree.Draw(SELF, count),))


@reads("predicate", "([把将]手牌)?[补抽][至到]<number>张(手牌)?")
def _draw_up_to(size: Amount) -> Act:
    return _draw(shared.Arithmetic(Operator.SUBTRACT, size, tree.Own(Trait.HAND)))


words("rest", {f"[把将]?其[余他]的?{DISCARDS}|{DISCARDS}其[余他]的?牌?": Transfer.DISCARD})
includes("rest", "[把将]?其[余他]的?<to_the_deck>")


@reads("kept", "(从中)?(保留|留下?|选择?)(其中)?<number>张(加入手牌|留下)?,<rest>")
def _kept(count: Amount, rest: Transfer) -> tuple[Amount, Transfer]:
    return count, rest


@reads("predicate", "(抽取?|查看(星途)?牌堆顶的?)<number>张(星途)?牌?,?<kept>")
def _draw_and_keep(count: Amount, kept: tuple[Amount, Transfer]) -> Act:
    return Act((tree.DrawAndKeep(SELF, count, *kept),))


@reads("predicate", "抽取?<integer>张(星途)?牌?,(再|然后)?[把将]其中<integer>张<to_the_deck>")
def _draw_and_return(count: int, returned: int, rest: Transfer) -> Act:
    return _draw_and_keep(count, (count - returned, rest))


def _selected(cards: Cards, how: Selection | None) -> Cards:
    return replace(cards, selection=how) if how else cards


@reads("predicate", f"<random?>{DISCARDS}(自己的?)?<cards>")
def _discard(how: Selection | None, cards: Cards) -> Act:
    cards = _selected(cards, how)
    if cards == Cards(Kind.CARD, count=cards.count):
        return Act((tree.Discard(SELF, cards.count),))
    return Act((tree.Move(SELF, Transfer.DISCARD, cards),))


reads("predicate", f"[把将](自己的?)?<cards>{DISCARDS}")(lambda cards: _discard(None, cards))
reads("predicate", "弃<number>张")(lambda count: _discard(None, Cards(Kind.CARD, count=count)))
words(
    "predicate", {f"{DISCARDS}(自己的|其)?称号牌?": _discard(None, Cards(Kind.TITLE, Place.WORN))}
)


@reads("predicate", "[把将]?手牌弃[至到]<number>张", "弃[至到]<number>张手牌")
def _discard_down_to(size: Amount) -> Act:
    return Act(
        (tree.Discard(SELF, shared.Arithmetic(Operator.SUBTRACT, tree.Own(Trait.HAND), size)),)
    )


@reads("predicate", "[把将]<cards><to_the_deck>")
def _put_back(cards: Cards, transfer: Transfer) -> Act:
    return Act((tree.Move(SELF, transfer, cards),))


def _between(transfer: Transfer, cards: Cards, other: Stars | Someone) -> Act:
    if isinstance(other, Someone):
        return Act((tree.Move(SELF, transfer, cards, SHE),), other=other)
    return Act((tree.Move(SELF, transfer, cards, other),))


def _from_another(transfer: Transfer, other: Stars | Someone, cards: Cards) -> Act | Either:
    """Of a hand, the words may not say whether it is seen."""
    if cards.place is Place.HAND and cards.selection is Selection.CHOSEN:
        blindly = _between(transfer, _selected(cards, Selection.RANDOM), other)
        return Either((blindly, _between(transfer, cards, other)))
    return _between(transfer, cards, other)


@reads("predicate", f"<random?>{TAKES}<object>的?<cards>")
def _take_of(how: Selection | None, other: Stars | Someone, cards: Cards) -> Act | Either:
    return _from_another(Transfer.TAKE, other, _selected(cards, how))


@reads("predicate", f"<random?>{DISCARDS}<object>的?<cards>")
def _discard_of(how: Selection | None, other: Stars | Someone, cards: Cards) -> Act | Either | None:
    if other == SELF:
        return _discard(how, cards)
    return _from_another(Transfer.DISCARD, other, _selected(cards, how))


@reads("predicate", f"从<object>(处|那里|面前|身上)<random?>{TAKES}<cards>")
def _take_from(other: Stars | Someone, how: Selection | None, cards: Cards) -> Act | Either:
    return _take_of(how, other, cards)


@reads("predicate", f"从<object>的?(手[中里]|手牌中)<random?>{TAKES}<cards>")
def _take_from_hand(other: Stars | Someone, how: Selection | None, cards: Cards) -> Act | Either:
    return _take_of(how, other, replace(cards, place=Place.HAND))


@reads(
    "predicate",
    "从<object>的?(手[中里]|手牌中|处|那里)(随机)?抽[取走]?<number>张手?牌?",
    "(随机)?抽[取走]<object>的?<number>张手牌",
)
def _draw_from_hand(other: Stars | Someone, count: Amount) -> Act:
    return _between(Transfer.TAKE, Cards(Kind.CARD, Place.HAND, Selection.RANDOM, count), other)


@reads("predicate", f"查看<object>的手牌,?并?你?从中({TAKES}|挑选|选)<cards>(加入手牌)?")
def _look_and_take(other: Stars | Someone, cards: Cards) -> Act:
    return _between(Transfer.TAKE, replace(cards, place=Place.HAND), other)


@reads(
    "predicate",
    f"从弃牌堆[中里]?<random?>({TAKES}|[拿取收]回|{CHOOSES})<cards>(加入手牌|收为手牌)?",
)
def _from_the_discards(how: Selection | None, cards: Cards) -> Act:
    cards = replace(_selected(cards, how), place=Place.DISCARDS)
    return Act((tree.Move(SELF, Transfer.TAKE, cards),))


@reads("predicate", "<random?>(交给|给)<object><cards>")
def _give(how: Selection | None, other: Stars | Someone, cards: Cards) -> Act:
    return _between(Transfer.GIVE, _selected(cards, how), other)


@reads("predicate", "<random?>[把将]<cards>(交给|送给|传给|给)<object>")
def _hand_over(how: Selection | None, cards: Cards, other: Stars | Someone) -> Act:
    return _give(how, other, cards)


@reads("predicate", "[与和]<object>交换(全部|所有)?(已?装备的)?<kind>")
def _swap(other: Stars | Someone, kind: Kind) -> Act | None:
    if kind is not Kind.CARD and kind not in WEARABLE:
        return None
    if isinstance(other, Someone):
        return Act((tree.Swap(SELF, kind, SHE),), other=other)
    return Act((tree.Swap(SELF, kind, other),))


_TAKE_THE_EVENT = Act((tree.Move(SELF, Transfer.TAKE, Cards(Kind.THE_EVENT)),))
words(
    "predicate",
    {f"{TAKES}[该那这]张?(事件)?牌|[把将]{THE_EVENT}(加入|收[为入])手牌": _TAKE_THE_EVENT},
)
words("must", {"须|必须|需要?": True})


@reads("action", f"<subject?>{ALIKE}{AT_ONCE}<must?>{ALIKE}{AT_ONCE}<predicate>")
def _act(subject: Subject, must: bool | None, act: Act) -> Act:
    return replace(act, subject=subject, must=bool(must))


@reads("clauses", f"<subject>{ALIKE}在?<during>{ALIKE}{AT_ONCE}<predicate>")
def _act_during(subject: Subject, during: During, act: Act) -> tuple[During, Act]:
    return during, _act(subject, None, act)


@reads("clauses", f"<subject?>的?<stats>{ALIKE}<during>{ALIKE}<change>")
def _change_during(
    subject: Subject, traits: Traits, during: During, change: Change
) -> tuple[During, Act]:
    return _act_during(subject, during, _changed(traits, change))


@reads("action", "雪藏<object>", "[将把]<object>雪藏")
def _bench(who: Subject) -> Act:
    return _act(who, None, _verb(Verb.BENCH))


@reads("action", "解除<object>的雪藏(状态)?")
def _unbench(who: Subject) -> Act:
    return _act(who, None, _verb(Verb.UNBENCH))


reads("action", "<selected>(作?为目标)?")(Naming)

# The task

NEEDS = "(需求|要求|条件)值?"


@reads("action", f"[令使]?({SHOW}的?)?<stats>{NEEDS}{ALIKE}<change>")
@reads("action", f"[令使]?{SHOW}所需的?<stats>{ALIKE}<change>")
def _needs(traits: Traits, change: Change) -> Steps | None:
    changes = tuple(tree.ChangeNeed(trait, *change) for trait in traits)
    return None if Trait.SCORE in traits else Steps(changes)


@reads("action", f"({SHOW}的?)?成就[值点]?奖励<change>", f"{SHOW}的?成就[值点]?<change>")
def _reward(change: Change) -> Steps:
    return Steps((tree.ChangeNeed(Trait.SCORE, *change),))


@reads("clauses", "(所有)?<genre>任务的<action>")
def _in_a_genre(genre: Genre, action: object) -> tuple[Steps] | None:
    if not (isinstance(action, Steps) and isinstance(action.steps[0], tree.ChangeNeed)):
        return None
    return (Steps((shared.If(tree.TaskIs(genre), action.steps),)),)


def _requires(condition: tree.Condition | None) -> Steps | None:
    return Steps((tree.Require(condition),)) if condition else None


MUST = "([本此]任务)?(必须|须|需要?|只能|限)"
_STARS = f"({STAR}|人)?(共同|一起|一同)?({PERFORMS}|演出|完成)?"


@reads("action", f"({MUST})?[由有]?<head_count>{_STARS}", f"{PERFORMS}人数(必须|须)<comparison>")
def _team_size(comparison: Comparison) -> Steps | None:
    return _requires(shared.Compare(comparison[0], tree.HeadCount(TEAM), comparison[1]))


words("bound", {"恰好|正好": Relation.EQUAL, "至少|最少": Relation.AT_LEAST})
words("bound", {"至多|最多": Relation.AT_MOST})
reads("head_count", f"<bound>(需要?|只能|允许)?[由有]?<number>({HEADS}|人)")(lambda *parts: parts)
reads("head_count", f"<number>({HEADS}|人)<or_beyond>的?")(lambda number, how: (how, number))
words(
    "action",
    {
        f"{MUST}(由[当本]?回合玩家)?(独自|单独)(完成|演出|{PERFORMS})": _team_size(
            (Relation.EQUAL, 1)
        )
    },
)


@reads(
    "action",
    f"(其中|{PERFORMS}(者|{STAR})中)必?须?(至少)?有?[一1]({HEADS}|人)必?须?<state>",
)
def _one_must(tests: Tests) -> Steps | None:
    return _requires(anyone_in(replace(TEAM, tests=tests)))


@reads(
    "action",
    "[两三]人(必须|须)?都(必须|须)?<state>",
    f"(所有|每{HEADS})?{PERFORMS}的?(者|{STAR})都?(必须|须)都?<state>",
)
def _all_must(tests: Tests) -> Steps | None:
    return _requires(all_are(TEAM, tests))


@reads("action", f"<several>{ALIKE}{CANNOT}{PERFORMS}({SHOW})?")
def _none_may(who: Stars) -> Steps | None:
    is_a_sort = who.tests and replace(who, tests=()) == ANYONE
    return _requires(shared.Not(anyone_in(replace(TEAM, tests=who.tests)))) if is_a_sort else None


@reads("action", f"[两三]人{ALIKE}<predicate>")
def _all_of_the_team(act: Act) -> Act:
    return replace(act, subject=TEAM)


# What is about to happen, or has been played

_CANCEL = Steps((tree.Cancel(),))
words(
    "action",
    {
        "无事发生|没有效果|无效果": Steps((tree.DoNothing(),)),
        f"[令使]?{THE_EVENT}(对你)?(无效|失效)|(取消|抵消|无视)({THE_EVENT}|之)?": _CANCEL,
        "将其(取消|抵消)|(作为)?[代抵]替|(避免|免除)(被?雪藏|之)": _CANCEL,
        f"[令使]{SHOW}(直接)?失败|{SHOW}直接失败": Steps((tree.FailShow(),)),
        "补足": Mark.MAKE_UP,
    },
)


@reads("action", "[把将]?(它的|其)?目标改为<one>", f"[把将]{THE_EVENT}转[给向]<one>")
def _redirect(who: Stars) -> Steps:
    return Steps((tree.Redirect(who),))


@reads("clauses", "[把将]?(它的|其)?目标改为<someone>", f"[把将]{THE_EVENT}转[给向]<someone>")
def _redirect_by_choice(someone: Someone) -> tuple[Naming, Steps]:
    return Naming(replace(someone, selection=Selection.CHOSEN)), _redirect(SHE)


PLAYED = "本回合[中内]?(已经?)?(打出过?)?的?"
words("played", {PLAYED: ANYONE})
includes("played", f"({PLAYED})?(针对|对|作用于)<one>(打出)?的")


@reads("action", "[令使]<played><cards>(失效|无效)", "(取消|抵消)<played><cards>")
def _cancel_played(on: Stars, cards: Cards) -> Steps | None:
    return Steps((tree.CancelPlayed(cards, on),)) if cards.kind in PLAYABLE else None


@reads(
    "action", f"[令使]<number>张{PLAYED}<kind>(失效|无效)", f"(取消|抵消)<number>张{PLAYED}<kind>"
)
def _cancel_some(count: Amount, kind: Kind) -> Steps | None:
    return _cancel_played(ANYONE, Cards(kind, count=count))


@reads("action", "<more_or_less>(失去|获得|得|扣)<number>点")
def _more_or_less(sign: Operator, amount: Amount) -> Steps | None:
    return None if sign is Operator.SET else Steps((tree.ChangeAmount(sign, amount),))


reads("aside", rf"(至多|最多|上限为?|不超过){ALIKE}[+-]?<number>[点张]?")(Cap)
reads("action", "改为<sign?><number>[点张]?")(lambda sign, amount: Instead(amount, sign))
words("aside", {"向下取整|最[低少]为0|并列(者|时|则)(都算|均算|皆算|也算)": Mark.REMARK})
includes("clause", "<action>", "<aside>", r"\(<aside>\)")
