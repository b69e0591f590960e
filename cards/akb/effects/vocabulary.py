"""The words for people, numbers and steps, in English and Chinese, and how each is read back."""

from cards.akb.effects.terms import Command, Deck, Figure, Gauge, Pool, Selection, Trait, Verb
from cards.effects.lexicon import Lexicon, Term
from cards.effects.vocabulary import NOTHING
from cards.translation import phrase

VERBS = Lexicon(
    {
        Verb.GRADUATE: Term("graduates|graduate", "毕业|卒业", phrase("make {who} graduate")),
        Verb.TRANSFER: Term(
            "transfers|transfer|is transferred|are transferred",
            "移籍|转籍",
            phrase("transfer {who} out of the game, which is no graduation"),
        ),
        Verb.UPGRADE: Term(
            "upgrades|upgrade|is upgraded|are upgraded",
            "升级",
            phrase("upgrade {who} (only a gold member who has a hall-of-fame card)"),
        ),
        Verb.INJURE: Term("is injured|are injured", "受伤", phrase("injure {who}")),
        Verb.HEAL: Term(
            "heals|heal|is healed|are healed",
            "痊愈|康复",
            phrase("take any injury or recovered marker from {who}"),
        ),
        Verb.MUST_SING: Term(
            "must sing",
            "必须参加单曲|必须参与单曲",
            phrase("put {who} in this turn's single before anyone else"),
        ),
        Verb.GUEST: Term(
            "guests|guest", "客串", phrase("bring back {who} as a guest for one job this turn")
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
        ),
        Verb.CHANGE_SIDES: Term(
            "changes sides|change sides",
            "转投对方|转投对手|跳槽",
            phrase("hand {who} over to the other player, markers and all (two players only)"),
        ),
        Verb.REJOIN: Term(
            "rejoins|rejoin",
            "复出|重新成为正式成员|重新成为成员",
            phrase("make {who} a member again, with no markers (only a graduate)"),
        ),
        Verb.GO_ON_TOP: Term(
            "goes on top of the deck|go on top of the deck",
            "放回牌堆顶|放到牌堆顶",
            phrase("put {who} on top of the deck, with no markers"),
        ),
        Verb.GO_TO_BOTTOM: Term(
            "goes to the bottom of the deck|go to the bottom of the deck",
            "放回牌堆底|放到牌堆底",
            phrase("put {who} on the bottom of the deck, with no markers"),
        ),
        Verb.SHUFFLE_BACK: Term(
            "is shuffled back|are shuffled back",
            "洗回牌堆|洗入牌堆",
            phrase("shuffle {who} back into the deck, with no markers"),
        ),
        Verb.SIT_OUT: Term(
            "sits out|sit out", "不能参加|不参加", phrase("keep {who} out of this job or single")
        ),
        Verb.TAKE_PART: Term(
            "may take part",
            "可破例参加|可以破例参加",
            phrase("let {who} take part in this job or single, whatever else would prevent it"),
        ),
        Verb.STEP_ASIDE: Term(
            "steps aside|step aside",
            "暂离|暂时离队",
            phrase("set {who} aside with her markers, as neither member nor trainee"),
        ),
        Verb.RETURN: Term(
            "returns|return", "归队", phrase("bring back {who} (only someone who was set aside)")
        ),
    }
)

_NON_MEMBERS = (Pool.TRAINEES, Pool.GRADUATES)
# The pools on which each verb would do nothing.
NO_EFFECT_ON: dict[Verb, tuple[Pool, ...]] = {
    Verb.GRADUATE: _NON_MEMBERS,
    Verb.TRANSFER: (Pool.GRADUATES,),
    Verb.UPGRADE: _NON_MEMBERS,
    Verb.INJURE: _NON_MEMBERS,
    Verb.HEAL: _NON_MEMBERS,
    Verb.MUST_SING: _NON_MEMBERS,
    Verb.GUEST: (Pool.MEMBERS, Pool.TRAINEES, Pool.PEOPLE),
    Verb.WILD_LOOKS: (),
    Verb.LEND_SKILL: (Pool.GRADUATES, Pool.SELF),
    Verb.CHANGE_SIDES: (Pool.GRADUATES,),
    Verb.REJOIN: (Pool.MEMBERS, Pool.TRAINEES, Pool.PEOPLE),
    Verb.GO_ON_TOP: (),
    Verb.GO_TO_BOTTOM: (),
    Verb.SHUFFLE_BACK: (),
    Verb.SIT_OUT: (),
    Verb.TAKE_PART: (),
    Verb.STEP_ASIDE: (Pool.GRADUATES,),
    Verb.RETURN: (Pool.MEMBERS, Pool.TRAINEES, Pool.PEOPLE, Pool.GRADUATES, Pool.TEAM),
}

COMMANDS = Lexicon(
    {
        Command.NOTHING: NOTHING.terms[True],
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
        Command.REPLACE: Term(
            "replace it|replace the job",
            "改抽一张|改抽|重抽该外务",
            phrase("cancel the job and draw another in its place"),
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
        Trait.RANK: Term("rank|election rank", "排名|总选举排名"),
        Trait.PRINTED_SING: Term("printed sing", "卡面唱|卡面唱功"),
        Trait.PRINTED_DANCE: Term("printed dance", "卡面舞|卡面舞蹈"),
        Trait.PRINTED_ACT: Term("printed act", "卡面演|卡面演技"),
        Trait.PRINTED_VARIETY: Term("printed variety", "卡面综|卡面综艺"),
        Trait.PRINTED_LOOKS: Term("printed looks", "卡面颜|卡面颜值"),
        Trait.PRINTED_TOTAL: Term("printed total", "卡面总属性"),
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
        Gauge.LEVEL: Term("level", "等级", phrase("the level reached")),
        Gauge.CHANGE: Term("change|the change", "变化量", phrase("the size of that gain or loss")),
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
        "tokyo": Term("tokyo", "驰名东京"),
        "national": Term("national", "国民女团"),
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
