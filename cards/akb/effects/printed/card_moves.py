"""Wordings for moving cards, and for gains and losses that are about to happen."""

from dataclasses import replace

from cards.akb.effects import tree
from cards.akb.effects.printed.amounts import INFLUENCE
from cards.akb.effects.printed.clauses import UNSAID, Act, Never, Steps, When
from cards.akb.effects.printed.people import reads, words
from cards.akb.effects.terms import CardAtHand, Cause, Deck, Moment, Pool, Verb, Zone
from cards.akb.effects.tree import Amount, Who
from cards.effects.tree import Operator

THIS_CARD = "([本此][卡牌]|这张[卡牌])"
PUT = "(放回到?|放到|置于)"
DECK = "牌[堆库]"
ABOUT_TO = "(将要?|即将)"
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


@reads("action", "少(失去|扣除?|获得)<number>[点级层]")
def _less(amount: Amount) -> Steps:
    return Steps((tree.ChangePending(Operator.SUBTRACT, amount),))


@reads("action", "多(失去|扣除?|获得)<number>[点级层]")
def _more(amount: Amount) -> Steps:
    return Steps((tree.ChangePending(Operator.ADD, amount),))


words(
    "clause",
    {
        "也?(不进行|跳过)(整理阶段的)?伤病判定": Never(
            Moment.ROLLS_FOR_INJURY, Who(pool=Pool.PEOPLE)
        ),
        "也?(不发行单曲|跳过单曲阶段)": Never(Moment.SINGLE_IS_SET, None),
        "也?不(举行|举办|进行)总选举": Never(Moment.ELECTION_STARTS, None),
    },
)
