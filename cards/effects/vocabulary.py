"""The words for each term of terms.py, in English and Chinese, and how each is read back."""

from cards.effects.lexicon import Lexicon, Term
from cards.effects.terms import (
    Command,
    Deck,
    Figure,
    Gauge,
    Operator,
    Pool,
    Relation,
    Selection,
    Trait,
    Verb,
)
from cards.messages import phrase

_ALL_BUT_MEMBERS = (Pool.TRAINEES, Pool.GRADUATES)

VERBS = Lexicon(
    {
        Verb.GRADUATE: Term(
            "graduates|graduate", "毕业|卒业", phrase("make {who} graduate"), _ALL_BUT_MEMBERS
        ),
        Verb.TRANSFER: Term(
            "transfers|transfer|is transferred|are transferred",
            "移籍|转籍",
            phrase("transfer {who} out of the game, which is no graduation"),
            (Pool.GRADUATES,),
        ),
        Verb.UPGRADE: Term(
            "upgrades|upgrade|is upgraded|are upgraded",
            "升级",
            phrase("upgrade {who} (only a gold member who has a hall-of-fame card)"),
            _ALL_BUT_MEMBERS,
        ),
        Verb.INJURE: Term(
            "is injured|are injured", "受伤", phrase("injure {who}"), _ALL_BUT_MEMBERS
        ),
        Verb.HEAL: Term(
            "heals|heal|is healed|are healed",
            "痊愈|康复",
            phrase("take any injury or recovered marker from {who}"),
            _ALL_BUT_MEMBERS,
        ),
        Verb.MUST_SING: Term(
            "must sing",
            "必须参加单曲|必须参与单曲",
            phrase("put {who} in this turn's single before anyone else"),
            _ALL_BUT_MEMBERS,
        ),
        Verb.GUEST: Term(
            "guests|guest",
            "客串",
            phrase("bring back {who} as a guest for one job this turn"),
            (Pool.MEMBERS, Pool.TRAINEES, Pool.PEOPLE),
        ),
        Verb.WILD_LOOKS: Term(
            "has wild looks|have wild looks",
            "颜值万能|颜万能|颜值视为万能",
            phrase("count the looks of {who} as wild, beside the highest looks of the rest"),
        ),
        Verb.LEND_SKILL: Term(
            "lends her skill|lend their skills|lend their skill",
            "借出技能",
            phrase("give this skill's owner the skill of {who} for the rest of this turn"),
            (*_ALL_BUT_MEMBERS, Pool.SELF),
        ),
        Verb.CHANGE_SIDES: Term(
            "changes sides|change sides",
            "转投对方|转投对手|跳槽",
            phrase("hand {who} over to the other player, markers and all (two players only)"),
            (Pool.GRADUATES,),
        ),
    }
)

COMMANDS = Lexicon(
    {
        Command.NOTHING: Term("nothing|do nothing", "无|无效果", phrase("do nothing")),
        Command.CANCEL: Term("cancel|cancel it", "取消", phrase("cancel it")),
        Command.REVEAL_EVENTS: Term(
            "reveal events|reveal the events",
            "翻开事件|查看事件",
            phrase("turn up the face-down events in hand"),
        ),
        Command.REORDER_EVENTS: Term(
            "reorder events|reorder the events",
            "重排事件",
            phrase("reorder the unresolved events in hand"),
        ),
    }
)

TRAITS = Lexicon(
    {
        Trait.SING: Term("sing|singing", "唱|唱功"),
        Trait.DANCE: Term("dance|dancing", "舞|舞蹈"),
        Trait.ACT: Term("act|acting", "演|演技"),
        Trait.VARIETY: Term("variety", "综|综艺"),
        Trait.LOOKS: Term("looks", "颜|颜值"),
        Trait.POPULARITY: Term("popularity", "人气|人气值"),
        Trait.FATIGUE: Term("fatigue", "疲劳|疲劳值"),
        Trait.TOTAL: Term("total", "总属性"),
        Trait.SENIORITY: Term("seniority", "资历"),
        Trait.ASSIGNMENTS: Term("assignments", "指派次数"),
        Trait.ERA: Term("era", "时代"),
        Trait.RARITY: Term("rarity", "稀有度"),
    }
)

FLAGS = Lexicon(
    {
        Trait.INJURED: Term("injured", "受伤|伤病|受伤中"),
        Trait.RECOVERED: Term("recovered", "伤愈"),
        Trait.AVAILABLE: Term("available", "可指派"),
        Trait.TRAINEE: Term("trainee|a trainee", "研究生"),
        Trait.IN_TEAM: Term("in team|in the team", "在队中|在队伍中"),
        Trait.SELF: Term("self", "本人|自己"),
        Trait.PICKED: Term("picked", "被选定|已选定"),
    }
)

FIGURES = Lexicon(
    {
        Figure.SING: TRAITS.terms[Trait.SING],
        Figure.DANCE: TRAITS.terms[Trait.DANCE],
        Figure.ACT: TRAITS.terms[Trait.ACT],
        Figure.VARIETY: TRAITS.terms[Trait.VARIETY],
        Figure.LOOKS: TRAITS.terms[Trait.LOOKS],
        Figure.POPULARITY: TRAITS.terms[Trait.POPULARITY],
        Figure.LIMIT: Term("limit|head limit", "人数限制|人数上限"),
        Figure.REWARD: Term("reward", "奖励"),
        Figure.PENALTY: Term("penalty", "惩罚"),
    }
)

GAUGES = Lexicon(
    {
        Gauge.INFLUENCE: Term("influence", "影响力", phrase("your influence")),
        Gauge.TURN: Term("turn", "回合数|当前回合", phrase("the turn number")),
        Gauge.SEASON: Term("season", "季节", phrase("the season")),
        Gauge.VACANCIES: Term("vacancies", "空缺数|空缺", phrase("the number of vacancies")),
        Gauge.REMEMBERED: Term("that", "该数|点数", phrase("that number")),
        Gauge.PLAYERS: Term(
            "players|number of players|the number of players",
            "玩家人数|玩家数",
            phrase("the number of players"),
        ),
        Gauge.OPPONENTS_INFLUENCE: Term(
            "opponent's influence|opponent influence|the opponent's influence"
            "|your opponent's influence|influence of opponent|influence of the opponent",
            "对手的影响力|对手影响力|对方的影响力|对方影响力",
            phrase("the opponent's influence"),
        ),
    }
)

NAMES = Lexicon(
    {
        "first": Term("first", "初代|粉色"),
        "middle": Term("middle", "中生代|绿色"),
        "next": Term("next", "次世代|蓝色"),
        "white": Term("white", "白色|普通"),
        "purple": Term("purple", "紫色|中坚"),
        "gold": Term("gold", "金色|传奇"),
        "red": Term("red", "红色|名人堂"),
        "spring": Term("spring", "春季|春天|春"),
        "summer": Term("summer", "夏季|夏天|夏"),
        "autumn": Term("autumn|fall", "秋季|秋天|秋"),
        "winter": Term("winter", "冬季|冬天|冬"),
    }
)

SELECTIONS = Lexicon(
    {
        Selection.RANDOM: Term("random|a random", "随机"),
        Selection.CHOSEN: Term("chosen|a chosen", "自选"),
        Selection.UP_TO: Term("up to", "至多|最多|自选至多|自选最多"),
        Selection.TOP: Term("top|the top", "最高"),
        Selection.BOTTOM: Term("bottom|the bottom", "最低"),
    }
)

# As in `among trainees`, `研究生中` and `any trainee`.
POOLS = Lexicon(
    {
        Pool.MEMBERS: Term("members|member", "成员"),
        Pool.TRAINEES: Term("trainees|trainee", "研究生"),
        Pool.PEOPLE: Term("people|person", "成员和研究生|成员与研究生|成员及研究生"),
        Pool.GRADUATES: Term("graduates|graduate", "毕业生|毕业成员"),
        Pool.TEAM: Term("team|the team", "队伍"),
        Pool.SELF: Term("self", "本人|自己"),
        Pool.PICKED: Term("them", "她们"),
    }
)

WHOLE_POOLS = Lexicon(
    {
        Pool.MEMBERS: Term(
            "everyone|all members|every member",
            "全体|全员|全体成员|所有成员",
            phrase("all members"),
        ),
        Pool.TRAINEES: Term(
            "all trainees|every trainee", "全体研究生|所有研究生", phrase("all trainees held")
        ),
        Pool.PEOPLE: Term(
            "all people", "全体成员和研究生|所有成员和研究生", phrase("all members and trainees")
        ),
        Pool.GRADUATES: Term(
            "all graduates|every graduate", "全体毕业生|所有毕业生", phrase("all graduates")
        ),
        Pool.TEAM: Term("team|the team", "队伍|全队", phrase("all in the team")),
        Pool.SELF: Term("self|herself", "本人|自己", phrase("this skill's owner")),
        Pool.PICKED: Term("she|her|they|them|their", "她|她们"),
    }
)


DECKS = Lexicon(
    {
        Deck.MEMBERS: Term("members|member", "成员|成员卡", phrase("the member deck")),
        Deck.TRAINEES: Term("trainees|trainee", "研究生|研究生卡", phrase("the trainee deck")),
        Deck.EVENTS: Term("events|event", "事件|事件卡", phrase("the event deck")),
        Deck.JOBS: Term("jobs|job", "外务|外务卡", phrase("the job deck")),
    }
)

RELATIONS = Lexicon(
    {
        Relation.EQUAL: Term("=|==|is", "=|等于|是|为", phrase("{left} is {right}")),
        Relation.UNEQUAL: Term(
            "!=|<>|is not", "≠|不等于|不是|不为", phrase("{left} is not {right}")
        ),
        Relation.BELOW: Term("<|is below", "<|小于|低于|少于", phrase("{left} is below {right}")),
        Relation.AT_MOST: Term(
            "<=|is at most", "≤|小于等于|不大于|不超过|至多", phrase("{left} is at most {right}")
        ),
        Relation.ABOVE: Term(
            ">|is above", ">|大于|高于|多于|超过", phrase("{left} is above {right}")
        ),
        Relation.AT_LEAST: Term(
            ">=|is at least", "≥|大于等于|不小于|不少于|至少", phrase("{left} is at least {right}")
        ),
    }
)

# Inside an amount.
OPERATORS = Lexicon(
    {
        Operator.ADD: Term("+", "+", phrase("{left} plus {right}")),
        Operator.SUBTRACT: Term("-", "-", phrase("{left} minus {right}")),
        Operator.MULTIPLY: Term("*|x", "*|乘|乘以", phrase("{left} times {right}")),
        Operator.DIVIDE: Term("/", "/|除以", phrase("{left} divided by {right}, rounded down")),
    }
)

FUNCTIONS = Lexicon(
    {
        Operator.MIN: Term("min", "较小值|最小值", phrase("the lesser of {left} and {right}")),
        Operator.MAX: Term("max", "较大值|最大值", phrase("the greater of {left} and {right}")),
    }
)

# After the thing that is changed.
SIGNS = Lexicon(
    {
        Operator.ADD: Term("+|+=", "+|加|增加", phrase("raise {what} by {amount}")),
        Operator.SUBTRACT: Term("-|-=", "-|减|减少", phrase("lower {what} by {amount}")),
        Operator.MULTIPLY: Term("*|x|*=", "*|乘|乘以", phrase("multiply {what} by {amount}")),
        Operator.DIVIDE: Term("/|/=", "/|除以", phrase("divide {what} by {amount}, rounding down")),
        Operator.SET: Term("=|becomes", "=|变为|设为", phrase("set {what} to {amount}")),
    }
)
