"""Wordings for the clauses that govern others: conditions, choices, dice and times."""

from dataclasses import replace
from functools import reduce

from cards.akb.effects import time_words, tree
from cards.akb.effects.printed import clauses
from cards.akb.effects.printed.actions import ALIKE
from cards.akb.effects.printed.clauses import (
    SHE,
    UNSAID,
    Act,
    Choice,
    During,
    Limit,
    Mark,
    Never,
    When,
    Work,
    Working,
    tests_of,
)
from cards.akb.effects.printed.people import (
    HELD,
    JOINS_IN,
    in_chinese,
    in_her_team,
    includes,
    reads,
    words,
)
from cards.akb.effects.terms import Deck, Moment, Period, Pool, Span, Trait
from cards.akb.effects.tree import Amount, Condition, Who, anyone_in, flag_test
from cards.effects.printed.numbers import HEADS, IF
from cards.effects.tree import Operator, Relation

AT = "(的?时候?|之?后)"
THIS_TURN = "(本|这个?|当前?)回合"
NEXT_TURN = "下一?个?回合"
TURNS = "个?回合"

words(
    "head",
    {
        r"\{": Mark.OPEN,
        "否则|不然|反之|(其他|其余)(点数|情况|结果)|若不(如此做|这么做|这样做|支付)": Mark.ELSE,
        "可以?|可以选择[:,]": Mark.MAY,
        f"{IF}你?(如此做?|这[么样]做了?|支付了?)": Mark.IF_DONE,
        "除非": Mark.UNLESS,
        "[令让使]?(你的)?(对手|对方)的?": Mark.OPPONENT,
        "(从?以下|从?下列)?(效果)?中?(选择|任选|执行)(以下|下列)?(其中)?(一项|其一|之一)(效果|执行)?"
        "|选择|抉择": Choice(None),
    },
)
words("clause", {r"\}": Mark.CLOSE})


@reads("head", "(以下|下列)?(效果)?<integer>选[一1]")
def _one_of(options: int) -> Choice:
    return Choice(options)


@reads("clauses", "可以选择<action>")
def _may_choose_to(action: object) -> tuple[Mark, object] | None:
    """Before people, 选择 says who selects them."""
    names_people = isinstance(action, Act) and action.subject != UNSAID
    return None if names_people else (Mark.MAY, action)


@reads("head", "重复(执行)?<number>次")
def _repeat(times: Amount) -> clauses.Repeat:
    return clauses.Repeat(times)


@reads("aside", "(其中)?x(为|等于|是|=)<measure>")
def _where(amount: Amount) -> clauses.Where:
    return clauses.Where(amount)


@reads("head", f"{IF}<condition>(的话)?")
def _if(condition: Condition) -> clauses.If:
    return clauses.If(condition)


reads("head", "在?<season>(回合[中时]?|时)")(_if)
words("head", {"在?总选举回合[中时]?": _if(tree.InElectionTurn())})


@reads("clause", "除非<condition>")
def _except_if(condition: Condition) -> clauses.Unless:
    return clauses.Unless(condition)


@reads("clauses", "除非<condition>,?否则")
def _unless(condition: Condition) -> tuple[clauses.If]:
    return (clauses.If(tree.Not(condition)),)


@reads("head", f"{HELD}每拥?有?<number>({HEADS}|张)<kind>")
def _per(number: Amount, kind: Who) -> clauses.Per:
    count = tree.Count(kind)
    return clauses.Per(count if number == 1 else tree.Arithmetic(Operator.DIVIDE, count, number))


@reads("head", "<pronoun>每有<number>[点级层]<trait>")
def _per_marker(who: Who, number: Amount, trait: Trait) -> clauses.Per:
    total = tree.Sum(trait, who)
    return clauses.Per(total if number == 1 else tree.Arithmetic(Operator.DIVIDE, total, number))


@reads("head", "<measure>每满<number>[点级层]?")
def _per_points(total: Amount, number: Amount) -> clauses.Per:
    return clauses.Per(tree.Arithmetic(Operator.DIVIDE, total, number))


@reads("head", f"(对|为)每一?{HEADS}<kind>(分别)?", "逐个<counted>")
def _each(who: Who) -> clauses.Each:
    return clauses.Each(who)


# Dice

words("sides", {"六面": 6})
includes("sides", "<integer>面")


@reads("dice", "(投掷|掷|投|扔)<integer?>[枚颗个次]?<sides?>(骰子?|色子)")
def _dice(count: int | None, sides: int | None) -> clauses.Roll:
    return clauses.Roll(tree.Dice(count or 1, sides or 6))


@reads("dice", "(投掷|掷|投)<integer?>[枚颗个]?d<integer>", "掷<formal_dice>")
def _dice_by_name(count: int | tree.Dice | None, sides: int = 0) -> clauses.Roll:
    return clauses.Roll(count) if isinstance(count, tree.Dice) else _dice(count, sides)


includes("head", "<dice>(一次)?")


@reads("clauses", f"(对|为)?每一?{HEADS}<kind>(各自?|分别)<dice>", "所有<kind>(各自?|分别)<dice>")
def _each_rolls(who: Who, roll: clauses.Roll) -> tuple[clauses.Each, clauses.Roll]:
    return clauses.Each(who), roll


@reads("row", f"{IF}?((掷出的?)?(点数|结果)(之和|总和|和)?|掷出|掷到)?[为是]?<outcome>(时|的话)?")
def _row(condition: Condition) -> clauses.Row:
    return clauses.Row(condition)


words("row", {"其他|其它|其余": Mark.ELSE})

# How long

words(
    "during",
    {
        f"{THIS_TURN}[内中]?": During(Span.TURNS, 1),
        f"{NEXT_TURN}[内中]?": During(Span.TURNS, 1, from_next_turn=True),
        f"{NEXT_TURN}结束之?前": During(Span.TURNS, 2),
        "(本年度?|今年)[内中]?": During(Span.YEAR),
        "从此(以后)?|此后|今后|从现在起|本局(游戏)?[内中]": During(Span.GAME),
    },
)
words(
    "until",
    {
        f"直[到至]({THIS_TURN}|回合)结束": During(Span.TURNS, 1),
        f"直[到至]{NEXT_TURN}结束": During(Span.TURNS, 2),
        "直[到至](年终|年末|年底|(本年|今年)结束)": During(Span.YEAR),
        "直[到至]游戏结束": During(Span.GAME),
    },
)


@reads("until", f"持续<number>{TURNS}")
@reads("during", f"<number>{TURNS}之?内", f"从?{THIS_TURN}(起|开始)的?<number>{TURNS}[内中]?")
def _for_turns(turns: Amount) -> During:
    return During(Span.TURNS, turns)


@reads("until", "直[到至]下一?[张次项个]<moment>(为止)?")
def _until(moment: Moment) -> During | None:
    """下个回合结束 is not the next time that a turn ends."""
    is_a_turns = moment in (Moment.TURN_STARTS, Moment.TURN_ENDS, Moment.YEAR_ENDS)
    return None if is_a_turns else During(Span.GAME, until=moment)


@reads("during", f"从?{NEXT_TURN}(起|开始)的?<number>{TURNS}[内中]?")
def _from_next_turn(turns: Amount) -> During:
    return During(Span.TURNS, turns, from_next_turn=True)


@reads("during", f"(接下来|之后|此后|随后|未来)的?<number>{TURNS}[内中]?")
def _coming_turns(turns: Amount) -> During:
    return During(Span.TURNS, turns, from_next_turn=None)


@reads("clause", "<until>", r"\(<until>\)", r"\(仅?限?<during>(有效)?\)", "仅?<during>有效")
def _trailing(during: During) -> During:
    return replace(during, trails=True)


includes("head", "在?<during>的?", "<until>")
words("head", {"保留[此本][卡牌]": During(Span.KEPT)})

# When

words("head", {f"在?{THIS_TURN}结束{AT}": clauses.Later(0)})
words("head", {f"在?{NEXT_TURN}结束{AT}": clauses.Later(1)})
words("clauses", {f"在?{NEXT_TURN}开始时": (During(Span.TURNS, 2), When(Moment.TURN_STARTS))})


@reads("head", f"<number>{TURNS}之?后")
def _later(turns: Amount) -> clauses.Later:
    return clauses.Later(turns)


words("moment", in_chinese(time_words.MOMENTS))
words(
    "moment",
    {
        "(一[张项个])?外务(成功完成|完成)|(成功)?完成(一[张项个])?外务": Moment.JOB_SUCCEEDS,
        "(抽到|翻开|抽取)(一张)?外务卡?": Moment.JOB_IS_DRAWN,
        "年终总结阶段|年底|年结束": Moment.YEAR_ENDS,
        "事件阶段开始": Moment.TURN_STARTS,
    },
)
words("personal_moment", in_chinese(time_words.PERSONAL_MOMENTS))
words(
    "personal_moment",
    {
        "加入团队|入队": Moment.JOINS,
        "升级[为成]名人堂卡?": Moment.UPGRADES,
        "的?(伤病|受伤)判定|进行受伤判定": Moment.ROLLS_FOR_INJURY,
        "(将要?|即将)(叠加|获得)疲劳": Moment.WOULD_TIRE,
        "将受伤": Moment.WOULD_BE_INJURED,
        "将毕业": Moment.WOULD_GRADUATE,
    },
)
includes("someone", "<pronoun>", f"(有|任意|任何|任一)?(一{HEADS})?<kind>")
words("someone", {"有人|任何人": Who(pool=Pool.PEOPLE)})


@reads("occasion", "<moment>")
def _at(moment: Moment) -> When:
    return When(moment)


@reads("occasion", "<someone?><personal_moment>")
def _at_hers(who: Who | None, moment: Moment) -> When:
    return When(moment, who or UNSAID)


@reads("occasion", f"<pronoun>所?{JOINS_IN}的?<moment>")
def _at_her_work(who: Who, moment: Moment) -> When | None:
    in_team = anyone_in(replace(who, tests=(flag_test(Trait.IN_TEAM, True),)))
    has_team = moment.name.endswith(("SUCCEEDS", "FAILS"))
    return When(moment, only_if=in_team) if has_team else None


@reads("occasion", "([有带]有?)?<tag>(标签)?的?<moment>")
def _at_tagged(tag: str, moment: Moment) -> When | None:
    if moment in (Moment.JOB_SUCCEEDS, Moment.JOB_FAILS, Moment.EVENT_WOULD_RESOLVE):
        deck = Deck.EVENTS if moment is Moment.EVENT_WOULD_RESOLVE else Deck.JOBS
        return When(moment, only_if=tree.Tagged(deck, tag))
    return None


@reads("head", f"每(当|次|个|年的?)?你?<occasion>{AT}?")
def _whenever(when: When) -> When:
    return replace(when, recurs=True)


words("head", {"(每次|在)?总选举之?后": When(Moment.ELECTION_ENDS, recurs=True)})


@reads("occasion", "(首次|第一次)达到<level>")
def _on_reaching(level: str) -> When:
    return When(Moment[f"{level.upper()}_IS_REACHED"])


@reads("clauses", f"每次总选举的?第<integer>名{ALIKE}<predicate>")
def _for_a_rank(rank: int, act: Act) -> tuple[When, Act]:
    ranked = Who(tests=(tree.TraitTest(Trait.RANK, Relation.EQUAL, rank),))
    return When(Moment.ELECTION_ENDS, recurs=True), replace(act, subject=ranked)


includes("head", f"[当在]?你?<occasion>{AT}", "当你?<occasion>")
words("period", {"每个?回合": Period.TURN, "每年": Period.YEAR})
words("period", {"(每局|整局|本局)(游戏)?中?": Period.GAME})


@reads("limit", "<period>(仅?限|最多|至多|只能)?(使用|发动|触发)?<number>次")
def _limit(period: Period, times: Amount) -> Limit:
    return Limit(tree.Uses(times, period))


@reads("clauses", "(本年度?|今年)[内中]?(仅?限|最多|至多)<number>次")
def _limit_this_year(times: Amount) -> tuple[During, Limit]:
    return During(Span.YEAR), _limit(Period.YEAR, times)


includes("head", "<limit>")
includes("clause", "<limit>", r"\(<limit>\)")


@reads("clauses", f"<during?>的?下一?次<occasion>{AT}")
def _next_time(during: During | None, when: When) -> tuple[During, Limit, When]:
    return during or During(Span.GAME), Limit(tree.Uses(1, Period.GAME), first=True), when


@reads("clauses", "<during?>的?下一[张项个]<action>")
def _next_job(during: During | None, change: object) -> tuple[object, ...] | None:
    is_job = isinstance(change, clauses.CardChange) and change.single is False
    return (*_next_time(during, When(Moment.JOB_IS_DRAWN)), change) if is_job else None


@reads("clauses", f"{IF}{THIS_TURN}的?<moment>", f"{THIS_TURN}的?<moment>则")
def _if_the_single(moment: Moment) -> tuple[During, When] | None:
    """It is settled once, after the events."""
    is_single = moment in (Moment.SINGLE_SUCCEEDS, Moment.SINGLE_FAILS)
    return (During(Span.TURNS, 1), When(moment)) if is_single else None


@reads("clauses", f"<period>(第一次|首次)<occasion>{AT}")
def _first_time(period: Period, when: When) -> tuple[Limit, When]:
    return Limit(tree.Uses(1, period), first=True), when


@reads("clauses", f"<period><someone>(第一次|首次)<personal_moment>{AT}")
def _her_first_time(period: Period, who: Who, moment: Moment) -> tuple[Limit, When] | None:
    is_one = who.pool in (Pool.SELF, Pool.PICKED)  # or it would be each person's first time
    return _first_time(period, When(moment, who)) if is_one else None


# Teams

words("work", {"单曲": Work.SINGLE, "(单曲以外的)?外务": Work.JOB})
words("work", {"(任何)?活动|外务[或和与]单曲|单曲[或和与]外务": Work.ANY})
words("alone", {"单独|独自": True})


@reads("head", f"[当在]?<pronoun?><alone?>({JOINS_IN}|被指派{JOINS_IN}?)<work>时")
@reads("head", f"指派<pronoun><alone?>{JOINS_IN}<work>时")
def _working(who: Who | None, alone: bool | None, work: Work) -> Working:
    return Working(who or UNSAID, work, bool(alone))


WITH_HER = f"[与和]<pronoun>(一同|一起|共同)?{JOINS_IN}(同一[项个张])?<work?>的<kind>,?{ALIKE}"


@reads("clauses", f"{WITH_HER}<predicate>")
def _working_with(who: Who, work: Work | None, kind: Who, act: Act) -> tuple[Working, Act] | None:
    team = in_her_team(kind)
    return (Working(who, work or Work.ANY), replace(act, subject=team)) if team else None


# What never happens

NEVER = "(不会|不再|不|永不)"
words(
    "spared",
    {
        f"{NEVER}(因(连续|多次|[这此本]次)?被?指派而?)?叠加疲劳": Moment.WOULD_TIRE,
        f"{NEVER}因(连续|多次|[这此本]次)?被?指派而?(获得|增加)疲劳": Moment.WOULD_TIRE,
        f"{NEVER}受伤|免疫(伤病|受伤)": Moment.WOULD_BE_INJURED,
        f"{NEVER}毕业": Moment.WOULD_GRADUATE,
        f"的?人气{NEVER}[在因]年终(总结)?[时而]?(降低|下降|减少|衰减)": Moment.WOULD_FADE,
        f"的?在?年终(总结)?时?(人气{NEVER}(降低|下降|减少)|{NEVER}(降低|失去)人气)": (
            Moment.WOULD_FADE
        ),
    },
)


@reads("clause", f"<who?>{ALIKE}<spared>", f"<kind>{ALIKE}<spared>")
def _never(who: Who | None, moment: Moment) -> Never:
    return Never(moment, who or UNSAID)


@reads("clause", f"在?年终(总结)?(阶段)?时?,?<who>的?人气{NEVER}(降低|下降|减少|衰减)")
def _never_fades(who: Who) -> Never:
    return Never(Moment.WOULD_FADE, who)


@reads("clause", f"{WITH_HER}<spared>")
def _never_with_her(who: Who, work: Work | None, kind: Who, moment: Moment) -> Never | None:
    if moment is not Moment.WOULD_TIRE or who != SHE or not (team := in_her_team(kind)):
        return None
    there = anyone_in(Who(pool=Pool.SELF, tests=(flag_test(Trait.IN_TEAM, True),)))
    return Never(moment, team, reduce(tree.And, (there, *tests_of(work or Work.ANY))))


@reads("clauses", f"<who>在?<during>{ALIKE}<spared>")
def _never_during(who: Who, during: During, moment: Moment) -> tuple[During, Never]:
    return during, Never(moment, who)


@reads(
    "clauses", "<pronoun>的?(掷伤病骰时,?|(伤病骰|(伤病|受伤)判定)(时,?|的)?)(掷骰)?点数<change>"
)
def _injury_roll(who: Who, change: tuple[Operator, Amount]) -> tuple[When, clauses.Steps]:
    return When(Moment.ROLLS_FOR_INJURY, who), clauses.Steps((tree.ChangeRoll(*change),))


words("clause", {"外务失败不(受惩罚|扣除?影响力)": Never(Moment.PENALTY_IS_DUE, None)})
