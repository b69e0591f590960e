"""The words for when things happen, how often, and how long they last."""

from cards.effects.lexicon import Lexicon, Term, keyword
from cards.showbiz.effects.terms import Moment, Period, Span
from cards.translation import phrase

# After the stars to whom they happen.
MOMENTS = Lexicon(
    {
        Moment.TEAM_IS_COUNTED: Term(
            "is in the team", "计入队伍", phrase("while {who} is in the team")
        ),
        Moment.TURN_STARTS: Term("starts a turn", "回合开始", phrase("when {who} starts a turn")),
        Moment.DRAWS_FOR_TURN: Term(
            "draws for the turn",
            "抽牌阶段",
            phrase("when {who} is about to draw the cards for the turn"),
        ),
        Moment.PASSES: Term(
            "passes",
            "不选任务|不选择任务",
            phrase("when {who} is about to draw the cards for choosing no task"),
        ),
        Moment.CHECKS_HAND: Term(
            "checks the hand limit",
            "检查手牌上限",
            phrase("when the hand limit of {who} is checked"),
        ),
        Moment.TURN_ENDS: Term("ends a turn", "回合结束", phrase("when {who} ends a turn")),
        Moment.PUTS_ON: Term(
            "puts on a card", "装备一张牌", phrase("when {who} has put on a title or an item")
        ),
        Moment.PUTS_THIS_ON: Term(
            "puts on this card", "装备此牌|装备此卡", phrase("when {who} has put on this card")
        ),
        Moment.TAKES_OFF: Term(
            "takes off a card",
            "卸下一张牌",
            phrase("when a title or an item has come off {who}"),
        ),
        Moment.TAKES_THIS_OFF: Term(
            "takes off this card", "卸下此牌|卸下此卡", phrase("when this card has come off {who}")
        ),
        Moment.TURNS_UP_NEWS: Term(
            "turns up news",
            "翻出新闻|翻出突发新闻",
            phrase("when {who} has turned up news, before it resolves"),
        ),
        Moment.ATTEMPTS: Term(
            "attempts a task", "发起演出|选择任务", phrase("when {who} begins to attempt a task")
        ),
        Moment.JOINS: Term("joins", "加入|接受邀请", phrase("when {who} accepts an invitation")),
        Moment.REFUSES: Term("refuses", "拒绝邀请", phrase("when {who} refuses an invitation")),
        Moment.LEAVES: Term(
            "is driven out", "被迫退出", phrase("when {who} is driven out of a show")
        ),
        Moment.NEGOTIATES: Term(
            "negotiates", "轮到出牌", phrase("whenever it falls to {who} to play an event or pass")
        ),
        Moment.SHOW_IS_DUE: Term(
            "is about to perform",
            "即将演出|将要演出",
            phrase("when a show with {who} in it is about to be judged"),
        ),
        Moment.SHOW_SUCCEEDS: Term(
            "succeeds",
            "演出成功|参与的演出成功|任务成功",
            phrase("when a show with {who} in it has been done"),
        ),
        Moment.SHOW_FAILS: Term(
            "fails",
            "演出失败|参与的演出失败|任务失败",
            phrase("when a show with {who} in it fails or is called off"),
        ),
        Moment.PLAYS_EVENT: Term(
            "plays an event",
            "打出事件|打出事件牌",
            phrase("when {who} plays an event, before it resolves"),
        ),
        Moment.PLAYS_BOOST: Term(
            "plays a boost",
            '打出顶|打出"顶"',
            phrase("when {who} plays a boost, before it resolves"),
        ),
        Moment.PLAYS_SABOTAGE: Term(
            "plays a sabotage",
            '打出搞|打出"搞"',
            phrase("when {who} plays a sabotage, before it resolves"),
        ),
        Moment.IS_TARGETED: Term(
            "is targeted",
            "成为事件的目标|成为目标",
            phrase("when an event is played on {who}, before it resolves"),
        ),
        Moment.IS_BOOSTED: Term(
            "is boosted|is targeted by a boost",
            '成为顶的目标|成为"顶"的目标|被顶',
            phrase("when a boost is played on {who}, before it resolves"),
        ),
        Moment.IS_SABOTAGED: Term(
            "is sabotaged|is targeted by a sabotage",
            '成为搞的目标|成为"搞"的目标|被搞',
            phrase("when a sabotage is played on {who}, before it resolves"),
        ),
        Moment.HAS_PLAYED: Term(
            "has played an event",
            "所出事件结束",
            phrase("when an event that {who} played has resolved or been cancelled"),
        ),
        Moment.WAS_TARGETED: Term(
            "was targeted",
            "所受事件结束",
            phrase("when an event played on {who} has resolved or been cancelled"),
        ),
        Moment.WOULD_BE_BENCHED: Term(
            "would be benched",
            "将要被雪藏|即将被雪藏",
            phrase("when {who} is about to be benched"),
        ),
        Moment.WOULD_LOSE_STAT: Term(
            "would lose a stat",
            "将要失去数值",
            phrase("when {who} is about to lose charm, energy or popularity"),
        ),
        Moment.WOULD_LOSE_CHARM: Term(
            "would lose charm", "将要失去魅力", phrase("when {who} is about to lose charm")
        ),
        Moment.WOULD_LOSE_ENERGY: Term(
            "would lose energy", "将要失去活力", phrase("when {who} is about to lose energy")
        ),
        Moment.WOULD_LOSE_POPULARITY: Term(
            "would lose popularity",
            "将要失去人气",
            phrase("when {who} is about to lose popularity"),
        ),
        Moment.WOULD_GAIN_POINTS: Term(
            "would gain points", "将要获得成就", phrase("when {who} is about to gain points")
        ),
        Moment.WOULD_LOSE_POINTS: Term(
            "would lose points", "将要失去成就", phrase("when {who} is about to lose points")
        ),
    }
)

# These happen to nobody.
PLAIN_MOMENTS = Lexicon(
    {
        Moment.GAME_STARTS: Term("game starts", "游戏开始", phrase("when the game starts")),
        Moment.POOL_RUNS_OUT: Term(
            "pool runs out", "成就池耗尽", phrase("when the pool runs out, before the game ends")
        ),
        Moment.GAME_ENDS: Term("game ends", "游戏结束", phrase("when the game ends")),
        Moment.ROUND_STARTS: Term(
            "round starts", "一轮开始|每轮开始", phrase("when a round starts")
        ),
    }
)

# Other wordings, which name no stars. Most are the first game's.
SHORT_MOMENTS = Lexicon(
    {
        Moment.TEAM_IS_COUNTED: Term("team is counted", "计算队伍"),
        Moment.TURN_STARTS: Term("turn starts|turn start|start of turn", ""),
        Moment.TURN_ENDS: Term("turn ends|turn end|end of turn", ""),
        Moment.PUTS_THIS_ON: Term("this card is put on", ""),
        Moment.SHOW_IS_DUE: Term("show is due", ""),
        Moment.SHOW_SUCCEEDS: Term("show succeeds|task succeeds", ""),
        Moment.SHOW_FAILS: Term("show fails|task fails", ""),
    }
)
EVENT_WOULD_RESOLVE = keyword("event would resolve", "事件将要结算|事件即将结算")

# `self hand limit +2` is short for `when self checks the hand limit { amount +2 }`.
AMOUNTS = Lexicon(
    {
        Moment.CHECKS_HAND: Term("hand limit", "手牌上限"),
        Moment.DRAWS_FOR_TURN: Term("cards per turn", "每回合抽牌"),
        Moment.PASSES: Term("cards for passing", "不选任务抽牌"),
    }
)
# `self cannot be benched` is short for `when self would be benched { cancel }`.
IMMUNITIES = Lexicon(
    {
        Moment.WOULD_BE_BENCHED: Term("cannot be benched", "不会被雪藏|不能被雪藏"),
        Moment.WOULD_LOSE_STAT: Term("cannot lose stats", "不会失去数值"),
        Moment.WOULD_LOSE_CHARM: Term("cannot lose charm", "不会失去魅力"),
        Moment.WOULD_LOSE_ENERGY: Term("cannot lose energy", "不会失去活力"),
        Moment.WOULD_LOSE_POPULARITY: Term("cannot lose popularity", "不会失去人气"),
        Moment.WOULD_LOSE_POINTS: Term("cannot lose points", "不会失去成就"),
    }
)

SPANS = Lexicon(
    {
        Span.TURNS: Term("this turn", "本回合|本回合内|这回合"),
        Span.ROUND: Term("this round", "本轮|本轮内", phrase("until the end of this round")),
        Span.UNTIL_OWN_TURN: Term(
            "until own turn|until your next turn",
            "直到自己的下回合|直到你的下回合",
            phrase("until the next turn of the star who brings up this card"),
        ),
        Span.GAME: Term(
            "from now on", "从此|此后|从此以后|从现在起", phrase("for the rest of the game")
        ),
    }
)

PERIODS = Lexicon(
    {
        Period.TURN: Term("a turn|per turn|each turn", "每回合", phrase("at most {times} a turn")),
        Period.ROUND: Term(
            "a round|per round|each round", "每轮", phrase("at most {times} a round")
        ),
        Period.GAME: Term(
            "a game|per game|each game", "每局|每局游戏", phrase("at most {times} a game")
        ),
    }
)

WHEN = keyword("when|whenever|at", "当|每当")
THE = keyword("the|a|an", "")
AT_THAT_TIME = keyword("", "时")
ANYONE = keyword("anyone|someone", "任何人|有人|任意一人")
ALWAYS = keyword("always", "始终")
ONCE_OR_TWICE = Lexicon({1: Term("once", ""), 2: Term("twice", "")})
AT_MOST = keyword("", "限|最多|至多")
TIMES = keyword("times|time", "次")
FOR = keyword("for", "持续")
TURNS = keyword("turns|turn", "回合|个回合")
