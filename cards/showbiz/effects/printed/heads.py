"""Wordings for the clauses that govern others: conditions, choices and times."""

from dataclasses import replace

from cards.effects import tree as shared
from cards.effects.patterns import Either
from cards.effects.printed.numbers import HEADS, IF
from cards.effects.tree import Operator, Relation
from cards.showbiz.effects import moments, tree
from cards.showbiz.effects.printed.actions import ALIKE, AT_ONCE
from cards.showbiz.effects.printed.clauses import (
    Choice,
    During,
    If,
    Instead,
    Limit,
    Mark,
    Per,
    Subject,
    Terms,
    When,
)
from cards.showbiz.effects.printed.stars import (
    PERFORMS,
    PIECES,
    SHOW,
    STAR,
    Tests,
    includes,
    reads,
    words,
)
from cards.showbiz.effects.terms import Flag, Genre, Kind, Moment, Period, Span, Trait
from cards.showbiz.effects.tree import ANYONE, SELF, Amount, Condition, Stars, anyone_in

AT = "(的?时候?|之?后)"
_IN_TEAM, _ACTIVE = tree.Is(Flag.IN_TEAM), tree.Is(Flag.ACTIVE)
_HELPING = (_IN_TEAM, shared.Not(_ACTIVE))

words("head", {"否则|不然|反之": Mark.ELSE, "改为": Instead()})
words("head", {f"{IF}[你他]?(如此做?|这[么样]做了?)": Mark.IF_DONE})
reads("head", f"{IF}<condition>(的话)?", "只要<condition>", "[当在]<condition>时")(If)
reads("head", "除非<condition>,?否则")(lambda condition: If(shared.Not(condition)))
reads("head", f"<subject?>{ALIKE}{AT_ONCE}可以?(选择)?")(lambda who: Choice(who, is_optional=True))
words("secretly", {"暗中|同时|秘密": True})


@reads(
    "head",
    f"<subject?>{ALIKE}(必须|须)?<secretly?>([二三]选一|(从?以下)?选择?(以下)?(其中)?(一项|其一))",
)
def _choice(who: Subject, is_secret: bool | None) -> Choice:
    return Choice(who, is_secret=bool(is_secret))


@reads("head", f"<who?>(面前)?每(拥?有|装备了?|完成[过了]?)<number>({PIECES}|点|项)<owned>")
def _per(whose: Stars | None, every: Amount, trait: Trait) -> Per:
    return Per(trait, every, whose)


@reads("head", f"(场上)?每有<number>{HEADS}<sort>")
def _per_star(every: Amount, sort: Stars) -> Per:
    return Per(tree.HeadCount(sort), every)


@reads("head", '你(面前)?每(有|凑成|集齐)一[组对]["「]?一张<owned>[+和与加]一张<owned>["」]?')
def _per_pair(one: Trait, other: Trait) -> Per:
    return Per(shared.Arithmetic(Operator.MIN, tree.Total(one, SELF), tree.Total(other, SELF)))


# While something holds

words("role", {f"{PERFORMS}的?": (_IN_TEAM,), "(发起|主演)的?": (_IN_TEAM, _ACTIVE)})
words("role", {f"协助(别人|他人|其他{STAR})?的?": _HELPING})


def _as(tests: Tests) -> Stars:
    return replace(SELF, tests=tests)


@reads("setting", "<genre>(任务|演出)(的谈判)?")
def _of_genre(genre: Genre) -> Condition:
    return tree.TaskIs(genre)


words("setting", {"必选任务": tree.IsMandatory()})
words("setting", {"(你|你?自己)的回合": anyone_in(_as((_ACTIVE,)))})
words("setting", {f"(别人|其他{STAR})的回合": anyone_in(_as((shared.Not(_ACTIVE),)))})


@reads("setting", "你?<role>(演出|任务)?", "你?<role><genre>(任务|演出)")
def _in_a_role(tests: Tests, genre: Genre | None = None) -> Condition:
    has_it = anyone_in(_as(tests))
    return shared.And(has_it, tree.TaskIs(genre)) if genre else has_it


reads("head", "在?<setting>[中内时]")(If)
reads("clause", "(只能|仅能|只可|仅限|限)在?<setting>[中内时]?(打出|使用)")(Terms)
reads("clause", "(只能|仅能|只可|仅限|只有)在?<condition>时(才能|才可)?(打出|使用)")(Terms)

# How long

THIS_TURN = "(本|这个?|当)回合"
words(
    "during",
    {
        f"{THIS_TURN}[内中]?": During(Span.TURNS),
        "(本|这一?)轮[内中]?": During(Span.ROUND),
        "永久|从此(以后)?|此后|本局(游戏)?[内中]": During(Span.GAME),
    },
)
words(
    "until",
    {
        f"直[到至]({THIS_TURN}|回合)结束": During(Span.TURNS),
        "直[到至]你的?下一?个?回合开始前?": During(Span.UNTIL_OWN_TURN),
        "直[到至]游戏结束": During(Span.GAME),
    },
)
includes("head", "在?<during>", "<until>")
reads("clause", "<until>", r"\(<until>\)")(lambda during: replace(during, trails=True))

# When

_OF_EVENTS = {  # playing one, and being its target
    Kind.EVENT: (Moment.PLAYS_EVENT, Moment.IS_TARGETED),
    Kind.BOOST: (Moment.PLAYS_BOOST, Moment.IS_BOOSTED),
    Kind.SABOTAGE: (Moment.PLAYS_SABOTAGE, Moment.IS_SABOTAGED),
}
for _lexicon in (moments.MOMENTS, moments.PLAIN_MOMENTS):
    words("moment", {term.zh: moment for moment, term in _lexicon.terms.items()})
words("outcome", {"成功(完成)?|完成": Moment.SHOW_SUCCEEDS, "失败": Moment.SHOW_FAILS})
words(
    "moment",
    {
        "回合开始阶段": Moment.TURN_STARTS,
        "回合结束阶段": Moment.TURN_ENDS,
        "(装备|获得)[此本](道具|称号)": Moment.PUTS_THIS_ON,
        "(同意协助|加入|答应协助)(别人的)?(演出)?": Moment.JOINS,
        "拒绝(协助|加入)(演出)?": Moment.REFUSES,
        "被迫退出演出": Moment.LEAVES,
        "[将要]?被雪藏": Moment.WOULD_BE_BENCHED,
        "(将|即将)?获得成就值?": Moment.WOULD_GAIN_POINTS,
        "(将|即将)?失去成就值?": Moment.WOULD_LOSE_POINTS,
        "(将|即将)?失去魅力": Moment.WOULD_LOSE_CHARM,
        "(将|即将)?失去活力": Moment.WOULD_LOSE_ENERGY,
        "(将|即将)?失去人气": Moment.WOULD_LOSE_POPULARITY,
    },
)


@reads("moment", "打出(一张)?<kind>")
def _plays(kind: Kind) -> Moment | None:
    return _OF_EVENTS[kind][0] if kind in _OF_EVENTS else None


@reads("moment", "成为(一张)?<kind>的目标", "被(一张)?<kind>指定(为目标)?")
def _targeted(kind: Kind) -> Moment | None:
    return _OF_EVENTS[kind][1] if kind in _OF_EVENTS else None


includes("anyone", "<one>", f"(有|任意|任何|任一|每)?一?{HEADS}?<sort>")
words("anyone", {"你?自己": SELF})


@reads("occasion", "<anyone?>的?<moment>")
def _at(who: Stars | None, moment: Moment) -> When | None:
    is_anyones = moment in moments.PLAIN_MOMENTS.terms
    return None if is_anyones and who else When(moment, ANYONE if is_anyones else who)


@reads("occasion", "(有|一张)?<kind>指定<one>为目标")
def _aimed_at(kind: Kind, who: Stars) -> When | None:
    return _at(who, moment) if (moment := _targeted(kind)) else None


reads("occasion", "有人对<one>打出<kind>")(lambda who, kind: _aimed_at(kind, who))
reads("occasion", f"({SHOW})?<outcome>")(When)


@reads("occasion", "<genre>任务<outcome>")
def _outcome(genre: Genre, moment: Moment) -> When:
    return When(moment, only_if=tree.TaskIs(genre))


@reads("occasion", "你?<role><genre?>(演出|任务)<outcome>")
def _outcome_in_a_role(tests: Tests, genre: Genre | None, moment: Moment) -> When:
    who = _as(tuple(test for test in tests if test != _IN_TEAM))  # it happens only to the team
    return When(moment, who, tree.TaskIs(genre) if genre else None)


@reads("occasion", "你(成功)?完成(一[个项张次])?<genre?>任务")
def _completes(genre: Genre | None) -> Either:
    """The active player keeps the card, but her helpers have done the task too."""
    roles = ((_ACTIVE,), ())
    return Either(_outcome_in_a_role(role, genre, Moment.SHOW_SUCCEEDS) for role in roles)


@reads("occasion", "演出[还只]?差<number>点<trait>")
def _short_by(amount: Amount, stat: Trait) -> When:
    return When(
        Moment.SHOW_IS_DUE, None, shared.Compare(Relation.EQUAL, tree.Missing(stat), amount)
    )


includes("when", f"(每当|每次|当|在)?<occasion>{AT}", "(每当|每次|当)<occasion>")
includes("head", "<when>")
reads("clauses", "<when>(才能|才可)?(打出|使用)(此牌)?")(lambda when: (when, Mark.PLAYED_THEN))


@reads("head", f"{IF}<occasion>", "<occasion>则")
def _awaited(when: When) -> When | None:
    is_an_outcome = when.moment in (Moment.SHOW_SUCCEEDS, Moment.SHOW_FAILS)
    return replace(when, is_awaited=True) if is_an_outcome else None


words("period", {"每个?回合": Period.TURN, "每一?轮": Period.ROUND})
words("period", {"(每局|整局|本局)(游戏)?中?": Period.GAME})


@reads("limit", "<period>(仅?限|最多|至多|只能)?(使用|发动|触发)?<number>次")
def _limit(period: Period, times: Amount) -> Limit:
    return Limit(tree.Uses(times, period))


includes("head", "<limit>", r"\(<limit>\)")


@reads("clauses", f"<period><one?>(第一次|首次)<moment>{AT}")
def _first_time(period: Period, who: Stars | None, moment: Moment) -> tuple[Limit, When]:
    return Limit(tree.Uses(1, period), first=True), When(moment, who)
