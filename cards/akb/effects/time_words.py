"""The words for when things happen, how often, how long they last, and what causes them."""

from cards.akb.effects.terms import Cause, Flow, Moment, Period, Pool, Span, Stretch
from cards.akb.effects.vocabulary import WHOLE_POOLS
from cards.effects.lexicon import Lexicon, Term
from cards.translation import phrase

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
        Period.TURN: Term("a turn|per turn|each turn", "每回合", phrase("at most {times} a turn")),
        Period.YEAR: Term("a year|per year|each year", "每年", phrase("at most {times} a year")),
        Period.GAME: Term(
            "a game|per game|each game", "每局|每局游戏", phrase("at most {times} a game")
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
        Moment.GAME_STARTS: Term(
            "game starts|game start|start of game|start of the game",
            "游戏开始",
            phrase("when the game starts"),
        ),
        Moment.TOKYO_IS_REACHED: Term(
            "tokyo is reached",
            "达到驰名东京|首次达到驰名东京",
            phrase("at the clean-up that first finds the group famous in Tokyo"),
        ),
        Moment.NATIONAL_IS_REACHED: Term(
            "national is reached",
            "达到国民女团|首次达到国民女团",
            phrase("at the clean-up that first finds it a national group"),
        ),
        Moment.EVENT_ENDS: Term(
            "event ends", "事件结算完毕|事件结束", phrase("when an event has resolved")
        ),
        Moment.JOB_IS_DECLINED: Term(
            "job is declined",
            "放弃外务|外务被放弃",
            phrase("when a job is declined, before its penalty"),
        ),
        Moment.SINGLE_ENDS: Term(
            "single ends|single is settled",
            "单曲结算完毕|单曲结束",
            phrase("when the single has been settled"),
        ),
        Moment.ELECTION_STARTS: Term(
            "election starts", "总选举开始", phrase("when an election is about to be held")
        ),
        Moment.ELECTION_ENDS: Term(
            "election ends", "总选举结束", phrase("when an election is over")
        ),
        Moment.INFLUENCE_WOULD_RISE: Term(
            "influence would rise",
            "将要获得影响力|即将获得影响力",
            phrase("when influence is about to be gained"),
        ),
        Moment.INFLUENCE_WOULD_FALL: Term(
            "influence would fall",
            "将要失去影响力|即将失去影响力",
            phrase("when influence is about to be lost"),
        ),
        Moment.INTAKE_STARTS: Term(
            "intake starts",
            "补充成员开始|将要补充成员",
            phrase("when members are about to be taken in at clean-up"),
        ),
        Moment.JOB_STARTS: Term(
            "job starts", "外务开始", phrase("when a job's team is about to be chosen")
        ),
        Moment.TEAM_IS_SENT: Term(
            "team is sent",
            "派出队伍",
            phrase("when a team has been sent to a job, before it is judged"),
        ),
        Moment.JOB_ENDS: Term(
            "job ends", "外务结算完毕|外务结束", phrase("when a job has been settled")
        ),
        Moment.CLEAN_UP_STARTS: Term(
            "clean-up starts|cleanup starts",
            "整理阶段开始",
            phrase("at clean-up, before anyone rests"),
        ),
        Moment.EVENT_PHASE_ENDS: Term(
            "event phase ends",
            "事件阶段结束",
            phrase("when the turn's events are over, before the single"),
        ),
        Moment.YEAR_END_STARTS: Term(
            "year end starts",
            "年终总结开始|年终开始",
            phrase("at the year end, before popularity falls"),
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
        Moment.IS_INJURED: Term(
            "is injured|are injured", "受伤", phrase("when {who} has been injured")
        ),
        Moment.WOULD_GAIN_POPULARITY: Term(
            "would gain popularity",
            "将要获得人气|即将获得人气",
            phrase("when {who} is about to gain popularity"),
        ),
        Moment.WOULD_LOSE_POPULARITY: Term(
            "would lose popularity",
            "将要失去人气|即将失去人气",
            phrase("when {who} is about to lose popularity"),
        ),
        Moment.WOULD_GAIN_FATIGUE: Term(
            "would gain fatigue",
            "疲劳将要增加|疲劳即将增加",
            phrase("when {who} is about to gain fatigue"),
        ),
        Moment.WOULD_LOSE_FATIGUE: Term(
            "would lose fatigue",
            "疲劳将要减少|疲劳即将减少|将要移除疲劳",
            phrase("when {who} is about to lose fatigue"),
        ),
        Moment.WOULD_RECOVER: Term(
            "would recover",
            "将要伤愈|即将伤愈",
            phrase("when {who} is about to recover at clean-up"),
        ),
        Moment.WOULD_BE_PROMOTED: Term(
            "would be promoted", "将要升格|即将升格", phrase("when {who} is about to be promoted")
        ),
        Moment.WOULD_TRANSFER: Term(
            "would transfer",
            "将要移籍|即将移籍",
            phrase("when {who} is about to transfer or change sides"),
        ),
    }
)

STRETCHES = Lexicon(
    {
        Stretch.TURN: Term("this turn", "本回合"),
        Stretch.LAST_TURN: Term("last turn", "上回合|上一回合"),
        Stretch.YEAR: Term("this year", "本年|今年"),
        Stretch.GAME: Term("this game", "本局"),
        Stretch.EVENT: Term("this event|in this event", "本事件中"),
    }
)

CAUSES = Lexicon(
    {
        Cause.EVENT: Term("an event|event", "事件", phrase("it comes from an event's text")),
        Cause.SKILL: Term("a skill|skill", "技能", phrase("it comes from a skill")),
        Cause.HOUSE_RULE: Term(
            "a house rule|house rule", "村规", phrase("it comes from a house rule")
        ),
        Cause.JOB: Term("a job|job|the job", "外务", phrase("it comes from a job")),
        Cause.SINGLE: Term("the single|single", "单曲", phrase("it comes from the single")),
        Cause.REST: Term("rest", "休息", phrase("it comes from rest")),
        Cause.YEAR_END: Term("the year end|year end", "年终", phrase("it comes from the year end")),
    }
)

FLOWS = Lexicon(
    {
        Flow.GAINED: Term(
            "influence gained", "获得的影响力", phrase("the influence gained {stretch}")
        ),
        Flow.LOST: Term(
            "influence lost", "失去的影响力", phrase("the influence lost {stretch}, payments apart")
        ),
    }
)
