"""The words for when things happen and how long they last, as in vocabulary.py."""

from cards.effects.lexicon import Lexicon, Term
from cards.effects.terms import Moment, Period, Pool, Span
from cards.effects.vocabulary import WHOLE_POOLS
from cards.messages import phrase

SPANS = Lexicon(
    {
        Span.TURNS: Term("this turn", "本回合|本回合内|这回合"),
        Span.YEAR: Term(
            "this year", "本年|今年|本年内|今年内", phrase("until the end of this year")
        ),
        Span.GAME: Term(
            "from now on", "从此|此后|从此以后|从现在起", phrase("for the rest of the game")
        ),
        Span.KEPT: Term(
            "keep|keep this card", "保留此卡|保留", phrase("keep this card until it is used once")
        ),
    }
)

PERIODS = Lexicon(
    {
        Period.TURN: Term(
            "a turn|per turn|each turn", "每回合", phrase("at most {times} time(s) a turn")
        ),
        Period.YEAR: Term(
            "a year|per year|each year", "每年", phrase("at most {times} time(s) a year")
        ),
        Period.GAME: Term(
            "a game|per game|each game", "每局|每局游戏", phrase("at most {times} time(s) a game")
        ),
    }
)

SUBJECTS = Lexicon(
    {
        Pool.SELF: WHOLE_POOLS.terms[Pool.SELF],
        Pool.PICKED: Term("she|they", "她|她们", phrase("someone picked")),
        Pool.PEOPLE: Term("anyone|someone", "任何人|有人|任意一人", phrase("any person")),
    }
)

MOMENTS = Lexicon(
    {
        Moment.TURN_STARTS: Term(
            "turn starts|turn start|start of turn|start of the turn",
            "回合开始",
            phrase("when a turn starts"),
        ),
        Moment.TURN_ENDS: Term(
            "turn ends|turn end|end of turn|end of the turn", "回合结束", phrase("when a turn ends")
        ),
        Moment.YEAR_ENDS: Term(
            "year ends|year end|end of year|end of the year",
            "年终|年终总结|年末",
            phrase("when a year ends"),
        ),
        Moment.EVENT_WOULD_RESOLVE: Term(
            "event would resolve",
            "事件将要结算|事件即将结算",
            phrase("when an event is about to resolve"),
        ),
        Moment.JOB_IS_DRAWN: Term(
            "job is drawn", "抽到外务|外务被抽到", phrase("when a job is drawn")
        ),
        Moment.JOB_SUCCEEDS: Term("job succeeds", "外务成功", phrase("when a job succeeds")),
        Moment.JOB_FAILS: Term("job fails", "外务失败", phrase("when a job fails or is declined")),
        Moment.PENALTY_IS_DUE: Term(
            "penalty is due",
            "将要受罚|即将受罚|将要受到惩罚",
            phrase("when a job's penalty is about to be paid"),
        ),
        Moment.SINGLE_IS_SET: Term(
            "single is set",
            "单曲开始|单曲阶段开始",
            phrase("when the single is about to be filled"),
        ),
        Moment.SINGLE_SUCCEEDS: Term(
            "single succeeds", "单曲成功", phrase("when the single succeeds")
        ),
        Moment.SINGLE_FAILS: Term("single fails", "单曲失败", phrase("when the single fails")),
        Moment.TEAM_IS_COUNTED: Term(
            "team is counted",
            "计算队伍|计算队伍属性",
            phrase("when a team's sums are counted, and for that count alone"),
        ),
    }
)

PERSONAL_MOMENTS = Lexicon(
    {
        Moment.JOINS: Term("joins|join", "加入", phrase("when {who} joins")),
        Moment.IS_ASSIGNED: Term(
            "is assigned|are assigned",
            "被指派",
            phrase("when {who} is assigned to a job or the single"),
        ),
        Moment.WOULD_TIRE: Term(
            "would tire",
            "将要疲劳|即将疲劳",
            phrase("when an assignment is about to give {who} fatigue"),
        ),
        Moment.TAKES_SPOTLIGHT: Term(
            "takes the spotlight|take the spotlight",
            "因外务获得人气",
            phrase("when a job has given {who} popularity"),
        ),
        Moment.ROLLS_FOR_INJURY: Term(
            "rolls for injury|roll for injury",
            "掷伤病骰|进行伤病判定",
            phrase("when {who} rolls for injury"),
        ),
        Moment.WOULD_BE_INJURED: Term(
            "would be injured", "将要受伤|即将受伤", phrase("when {who} is about to be injured")
        ),
        Moment.WOULD_FADE: Term(
            "would fade",
            "人气将要衰减|人气即将衰减",
            phrase("when the year end is about to lower the popularity of {who}"),
        ),
        Moment.WOULD_GRADUATE: Term(
            "would graduate", "将要毕业|即将毕业", phrase("when {who} is about to graduate")
        ),
        Moment.GRADUATES: Term(
            "graduates|graduate", "毕业|卒业", phrase("when {who} has graduated")
        ),
        Moment.UPGRADES: Term(
            "upgrades|upgrade|is upgraded", "升级", phrase("when {who} has been upgraded")
        ),
    }
)
