"""Wordings for moving cards, and for gains and losses that are about to happen."""

from dataclasses import replace

from cards.akb.effects import tree
from cards.akb.effects.printed.amounts import INFLUENCE
from cards.akb.effects.printed.clauses import (
    SHE,
    UNSAID,
    Act,
    Formal,
    Manner,
    Mark,
    Never,
    Steps,
    When,
)
from cards.akb.effects.printed.people import includes, reads, words
from cards.akb.effects.terms import (
    CardAtHand,
    Cause,
    Command,
    Deck,
    Gauge,
    Moment,
    Pool,
    Selection,
    Trait,
    Verb,
    Zone,
)
from cards.akb.effects.tree import Amount, Who
from cards.effects.tree import Operator

THIS_CARD = "([本此][卡牌]|这张[卡牌])"
PUT = "(放回到?|放到|置于)"
DECK = "牌[堆库]"
ABOUT_TO = "(将要?|即将)"
_KEEPS = "(从中)?(选择?|挑选|留下?|保留)(其中的?)?<number>[张名](加入(团队)?|留下|入队|结算)?"
_VERBS = {Zone.TOP: Verb.GO_ON_TOP, Zone.BOTTOM: Verb.GO_TO_BOTTOM, Zone.DECK: Verb.SHUFFLE_BACK}

Return = tuple[Deck | None, Zone]  # with the deck, if the words name it

words("end", {"顶[部端]?": Zone.TOP, "底[部端]?": Zone.BOTTOM})


@reads("return", f"{PUT}<deck?>{DECK}的?<end>", f"洗[回入]<deck?>{DECK}中?")
def _to_the_deck(deck: Deck | None, end: Zone = Zone.DECK) -> Return:
    return deck, end


@reads("action", f"[将把]?{THIS_CARD}<return>")
def _return_this_card(to: Return) -> Steps | None:
    deck, zone = to
    return Steps((tree.Put(CardAtHand.THIS_CARD, zone),)) if deck in (None, Deck.EVENTS) else None


words(
    "action",
    {
        f"[将把]?{THIS_CARD}(移出游戏|从游戏中移除|(此后|以后)?不再使用)|移除{THIS_CARD}": Steps(
            (tree.Put(CardAtHand.THIS_CARD, Zone.OUT),)
        )
    },
)


@reads("clauses", "可以[将把]刚抽到的外务卡?<return>")
def _return_the_job(to: Return) -> tuple[When, Mark, Steps] | None:
    put = Steps((tree.Put(CardAtHand.THE_JOB, to[1]),))
    return (When(Moment.JOB_IS_DRAWN), Mark.MAY, put) if to[0] in (None, Deck.JOBS) else None


words("action", {f"改抽({DECK}顶的?)?[一1]张": Steps((tree.Do(Command.REPLACE),))})

_MULLIGAN: tree.Block = (
    tree.Pick(Who()),
    tree.ApplyVerb(SHE, Verb.SHUFFLE_BACK),
    tree.Draw(Deck.MEMBERS, tree.Count(SHE)),
)


@reads("clauses", f"在?游戏开始时,?你?可以[将把]<opening>洗回({DECK})?,?并?重抽([一1]次)?")
def _mulligan(_opening: bool) -> tuple[object, ...]:
    return When(Moment.GAME_STARTS), Mark.MAY, *map(Formal, _MULLIGAN)


words("opening", {"(所有|全部)?(初始|起始)成员": True})


@reads("verb", "<return>")
def _return_her(to: Return) -> Verb | None:
    deck, zone = to
    return _VERBS[zone] if deck in (Deck.MEMBERS, Deck.TRAINEES) else None


@reads("action", "移除<object>(身上)?的(所有|全部)?标记,?并?[将把][她其]<return>")
def _clear_and_return(who: Who, to: Return) -> Act | None:
    """Her markers go anyway."""
    deck, zone = to
    is_hers = deck in (None, Deck.MEMBERS, Deck.TRAINEES)
    return Act(who, (tree.ApplyVerb(UNSAID, _VERBS[zone]),)) if is_hers else None


words("verb", {"以[0零]级?人气(复出|重新成为(正式)?成员)": Verb.REJOIN})


@reads("pile", f"<deck>{DECK}<end>的?<number>张[卡牌]?")
def _pile(deck: Deck, end: Zone, depth: Amount) -> tree.Cards:
    return tree.Cards(deck, end, depth)


@reads("action", "查看<pile>")
def _look(cards: tree.Cards) -> Steps:
    return Steps((tree.Look(cards),))


@reads("action", "查看<pile>,?(并|然后)?(将其|将它们)?[以按]任意顺序放回(原处)?")
def _reorder(cards: tree.Cards) -> Steps:
    return Steps((tree.Put(replace(cards), cards.zone, True),))


words("any_order", {"[以按]任意顺序": True})
reads("seen", "(查看|翻开|展示)<pile>")(lambda cards: cards if cards.zone is Zone.TOP else None)
reads("seen", "抽取?<number>[张名]<deck>")(lambda depth, deck: _pile(deck, Zone.TOP, depth))


@reads("action", f"<seen>,{_KEEPS},[将把]?(其[余他]的?|另一张)<any_order?><return>")
def _keep_some(
    cards: tree.Cards, count: Amount, any_order: bool | None, to: Return
) -> Steps | None:
    """The rest are put away first, since a card that is taken may set off a shuffle."""
    (deck, zone), draw = to, tree.Draw(cards.deck, count)
    if deck not in (None, cards.deck) or not (isinstance(cards.depth, int) and type(count) is int):
        return None
    if zone is Zone.DECK:
        is_of_people = cards.deck < Deck.EVENTS
        return Steps((tree.Draw(cards.deck, cards.depth, count),)) if is_of_people else None
    if zone is Zone.TOP:
        return Steps((tree.Put(replace(cards), zone, True), draw)) if any_order else None
    rest = replace(cards, selection=Selection.CHOSEN, count=cards.depth - count)
    return Steps((tree.Put(rest, zone), draw))


@reads("action", r"抽取?<integer>张外务卡?,(弃掉|弃置)其中的?<integer>张(\(不受惩罚\))?<others?>")
def _discard_some(drawn: int, dropped: int, kept: int | None) -> Steps | None:
    is_sound = dropped < drawn and kept in (None, drawn - dropped)
    return Steps((tree.Draw(Deck.JOBS, drawn, drawn - dropped),)) if is_sound else None


includes("others", ",结算其余的?<integer>张")

# Gains, losses and phases

words("cause", {r"事件卡?(\(而?非外务\))?": Cause.EVENT, "技能": Cause.SKILL})
words("cause", {r"外务卡?(\(而?非事件\))?": Cause.JOB, "单曲": Cause.SINGLE})
words("influence_moment", {f"获得{INFLUENCE}": Moment.INFLUENCE_WOULD_RISE})
words("influence_moment", {f"(失去|扣除){INFLUENCE}": Moment.INFLUENCE_WOULD_FALL})


@reads(
    "occasion",
    f"因<cause>而?{ABOUT_TO}<influence_moment>",
    f"{ABOUT_TO}因<cause>而?<influence_moment>",
)
def _because_of(cause: Cause, moment: Moment) -> When:
    return When(moment, only_if=tree.CausedBy(cause))


words("marker_moment", {"获得人气": Moment.WOULD_GAIN_POPULARITY})
words("marker_moment", {"(失去|降低)人气": Moment.WOULD_LOSE_POPULARITY})
words("marker_moment", {"(获得|叠加)疲劳": Moment.WOULD_GAIN_FATIGUE})


@reads("occasion", f"<someone>{ABOUT_TO}因<cause>而?<marker_moment>")
def _hers_because_of(who: Who, cause: Cause, moment: Moment) -> When:
    return When(moment, who, tree.CausedBy(cause))


@reads("action", "少(失去|扣除?|获得)<number>[点级层]")
def _less(amount: Amount) -> Steps:
    return Steps((tree.ChangePending(Operator.SUBTRACT, amount),))


@reads("action", "多(失去|扣除?|获得)<number>[点级层]")
def _more(amount: Amount) -> Steps:
    return Steps((tree.ChangePending(Operator.ADD, amount),))


_AS_MUCH, _CANCEL = tree.ReadGauge(Gauge.CHANGE), Steps((tree.Do(Command.CANCEL),))


@reads("clauses", "改为[令让]?<pronoun?>获得等量的?人气")
def _popularity_instead(who: Who | None) -> tuple[Act, Steps]:
    gain = tree.ChangeTrait(UNSAID, Trait.POPULARITY, Operator.ADD, _AS_MUCH)
    return Act(who or UNSAID, (gain,), Manner.FOR_GOOD), _CANCEL


words(
    "clause",
    {
        "也?(不进行|跳过)(整理阶段的)?(伤病|受伤)判定": Never(
            Moment.ROLLS_FOR_INJURY, Who(pool=Pool.PEOPLE)
        ),
        "也?(不发行单曲|跳过单曲阶段)": Never(Moment.SINGLE_IS_SET, None),
        "也?不(举行|举办|进行)总选举": Never(Moment.ELECTION_STARTS, None),
    },
)
