"""This game's keywords. The words for its terms are in vocabulary.py."""

from cards.akb.effects.terms import Deck
from cards.effects.lexicon import Lexicon, Term, keyword

# Amounts, people and conditions
THE = keyword("the|a|an", "")
JOB = keyword("job", "外务|外务的")
SINGLE = keyword("single", "单曲|单曲的")
PERSONS = keyword("", "人")
MEASURE = keyword("", "名|位|个|张")
TEAMMATES = keyword("teammates|teammate", "队友")
TAG = keyword("tag|tags", "标签")
TAGGED = Lexicon(
    {
        Deck.EVENTS: Term(
            "event tagged|event is tagged", "事件带标签|事件带有标签|事件有标签|事件标签="
        ),
        Deck.JOBS: Term("job tagged|job is tagged", "外务带标签|外务带有标签|外务有标签|外务标签="),
    }
)
ON_SINGLE = keyword("on the single", "正在结算单曲|在单曲中")
IN_ELECTION_TURN = keyword("in an election turn", "是总选举回合|本回合是总选举回合")
COUNTER = keyword("counter", "计数")
COUNTED = keyword("counted", "计得的|计得")
BROUGHT = keyword("brought", "达成的")
NUMBER_OF_TIMES = keyword("times|number of times|the number of times", "")
OCCASIONS = keyword("", "的次数")
CAUSED_BY = keyword("caused by", "来源是|来源为")

# Steps
DRAW = keyword("draw|draws", "抽|抽取")
KEEP = keyword("keep|and keep", "留|保留")
INFLUENCE = keyword("influence", "影响力")
VACANCIES = keyword("vacancies", "空缺数|空缺")
REQUIRE = keyword("require|requires", "要求|须满足")
PAY = keyword("pay", "支付|花费")
INJURY_ROLL = keyword("injury roll|injury rolls", "伤病骰|伤病判定")
BENCHED = keyword("is benched|are benched", "休息|休养|停工")
THIS_TURN = keyword("this turn", "本回合|这回合")
NEXT_TURN = keyword("next turn", "下回合|下一回合|下个回合")
FOR_THE_NEXT = keyword("for the next|for next", "下回合起|从下回合起")
FOR = keyword("for", "持续")
TURNS = keyword("turns|turn", "回合|个回合")
PICK = keyword("pick", "选定")
REMEMBER = keyword("remember", "记下|记住")
CHOOSE = keyword("choose|choose one|chooses", "选择|选择一项")
MAY = keyword("may|you may", "可以|你可以")
EACH = keyword("each|for each", "逐个|每个|每位|每名|对每个|对每位|对每名")
REPEAT = keyword("repeat", "重复")
TIMES = keyword("times|time", "次")
OPPONENT = keyword(
    "opponent|the opponent|your opponent|opponent's|the opponent's|your opponent's",
    "对手|对方|对手的|对方的",
)
IN = keyword("in", "")
LATER = keyword("", "后|之后")
LONG = keyword("", "内")
CHANGE = keyword("change|the change", "变化量")
ASSIGN = keyword("assign", "指派")
UNTIL = keyword("until", "直到")

# Cards
PUT = keyword("put", "将|把")
LOOK_AT = keyword("look at", "查看")
COUNT = keyword("count", "清点")
REMOVE_THIS_CARD = keyword("remove this card", "移除本卡|移除此卡")
IN_ANY_ORDER = keyword("in any order", "以任意顺序|按任意顺序")

# Triggers
WHEN = keyword("when|whenever|at", "当|每当|在")
AT_THAT_TIME = keyword("", "时")
ONCE_OR_TWICE = Lexicon({1: Term("once", ""), 2: Term("twice", "")})
AT_MOST = keyword("", "限|最多|至多")
