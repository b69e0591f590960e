"""The words of events and news, in English and Chinese, and how each is read back."""

from cards.effects.lexicon import Lexicon, Term, keyword
from cards.showbiz.effects.tree import Flag, Gauge, Genre, Group, Rank, Trait, Verb
from cards.translation import phrase

TRAITS = Lexicon(
    {
        Trait.CHARM: Term("charm", "魅力|魅力值", phrase("charm")),
        Trait.ENERGY: Term("energy", "活力|活力值", phrase("energy")),
        Trait.POPULARITY: Term("popularity", "人气|人气值", phrase("popularity")),
        Trait.SCORE: Term("score|points|point", "成就|成就值|成就点|成就点数", phrase("score")),
        Trait.TASKS: Term("tasks", "任务数|完成任务数", phrase("number of tasks completed")),
        Trait.FILMS: Term("films", "电影数|电影任务数", phrase("number of film tasks completed")),
        Trait.SONGS: Term(
            "songs", "歌艺数|歌艺任务数", phrase("number of singing tasks completed")
        ),
        Trait.HAND: Term("hand", "手牌数", phrase("number of cards in hand")),
        Trait.ITEMS: Term("items", "道具数", phrase("number of items worn")),
    }
)

FLAGS = Lexicon(
    {
        Flag.TITLED: Term("titled", "有称号|持有称号|拥有称号", phrase("she holds a title")),
        Flag.BENCHED: Term("benched", "被雪藏|雪藏", phrase("she is benched")),
        Flag.IN_TEAM: Term("in team|in the team", "在队中|在队伍中", phrase("she is in the team")),
        Flag.ACTIVE: Term("active", "是回合玩家|回合玩家", phrase("she is the active player")),
    }
)

GROUPS = Lexicon(
    {
        Group.EVERYONE: Term("everyone|all stars", "全体|所有明星|所有玩家", phrase("the stars")),
        Group.ACTIVE: Term(
            "active|active player|the active player",
            "回合玩家|当回合玩家|本回合玩家|当前玩家",
            phrase("the active player"),
        ),
        Group.SELF: Term("self", "自己|本人", phrase("the star who brings up this card")),
        Group.OTHERS: Term(
            "others|the others",
            "其他明星|其他玩家|其它玩家|其他人",
            phrase("the stars other than whoever brings up this card"),
        ),
        Group.TARGET: Term("target|the target", "目标|目标明星", phrase("the target")),
        Group.TEAM: Term("team|the team", "队伍|全队", phrase("the stars in the team")),
        Group.HELPERS: Term("helpers|the helpers", "协助者", phrase("the helpers")),
    }
)

RANKS = Lexicon(
    {
        Rank.TOP: Term(
            "top|the top",
            "最高者|最多者",
            phrase("those who share the highest {trait} among {who}"),
        ),
        Rank.BOTTOM: Term(
            "bottom|the bottom",
            "最低者|最少者",
            phrase("those who share the lowest {trait} among {who}"),
        ),
    }
)

GAUGES = Lexicon(
    {
        Gauge.ROUND: Term("round", "轮数", phrase("the round number")),
        Gauge.POOL: Term("pool", "剩余成就|成就池", phrase("the points left in the pool")),
        Gauge.PLAYERS: Term("players", "玩家人数|玩家数", phrase("the number of players")),
    }
)

VERBS = Lexicon(
    {
        Verb.BENCH: Term(
            "is benched|are benched", "被雪藏|雪藏", phrase("bench {who} for this turn")
        ),
        Verb.UNBENCH: Term(
            "is unbenched|are unbenched", "解除雪藏", phrase("end any benching of {who}")
        ),
        Verb.LOSE_TITLE: Term(
            "loses title|lose title|loses the title|loses her title|lose their titles",
            "失去称号|称号失效",
            phrase("treat {who} as holding no title this turn, though its stats still count"),
        ),
    }
)

GENRES: Lexicon[Genre] = Lexicon(
    {
        "film": Term(
            "task is film|task is a film",
            "任务是电影|任务为电影|是电影任务",
            phrase("the task is a film task"),
        ),
        "singing": Term(
            "task is singing|task is a song",
            "任务是歌艺|任务为歌艺|是歌艺任务",
            phrase("the task is a singing task"),
        ),
    }
)

TASK = keyword("task", "任务|任务的")
TITLE = keyword("title", "称号")
UNTITLED = keyword("untitled", "无称号|没有称号")
DRAWS = keyword("draws|draw", "抽|抽取|摸")
DISCARDS = keyword("discards|discard", "弃|弃掉|弃置")
CARDS = keyword("cards|card|star cards|star card", "张|张牌|张星途牌|张手牌")
