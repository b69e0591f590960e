"""The words of the cards' texts, in English and Chinese, and how each is read back."""

from cards.effects.lexicon import Lexicon, Term, keyword
from cards.showbiz.effects.terms import (
    EventKind,
    Flag,
    Gauge,
    Genre,
    Group,
    Kind,
    Place,
    Rank,
    Selection,
    Trait,
    Transfer,
    Verb,
)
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
        Trait.OUTFITS: Term("outfits", "衣服数", phrase("number of outfits worn")),
        Trait.SHOES: Term("shoes", "鞋子数", phrase("number of pairs of shoes worn")),
        Trait.ACCESSORIES: Term("accessories", "配件数", phrase("number of accessories worn")),
        Trait.HELPED: Term("assists", "协助次数", phrase("number of shows helped")),
        Trait.SHARE: Term("share", "分成", phrase("share of the task's cards")),
        Trait.PLAYS: Term("plays", "出牌数", phrase("number of events played this turn")),
        Trait.MARKERS: Term(
            "markers|marker", "标记|标记数", phrase("number of this card's markers")
        ),
        Trait.TITLE_SLOTS: Term("title slots", "称号栏位", phrase("room for titles")),
        Trait.OUTFIT_SLOTS: Term("outfit slots", "衣服栏位", phrase("room for outfits")),
        Trait.SHOE_SLOTS: Term("shoe slots", "鞋子栏位", phrase("room for shoes")),
        Trait.ACCESSORY_SLOTS: Term("accessory slots", "配件栏位", phrase("room for accessories")),
    }
)

FLAGS = Lexicon(
    {
        Flag.TITLED: Term("titled", "有称号|持有称号|拥有称号", phrase("she holds a title")),
        Flag.BENCHED: Term("benched", "被雪藏|雪藏", phrase("she is benched")),
        Flag.IN_TEAM: Term("in team|in the team", "在队中|在队伍中", phrase("she is in the team")),
        Flag.ACTIVE: Term("active", "是回合玩家|回合玩家", phrase("she is the active player")),
        Flag.SELF: Term("self", "是自己|自己", phrase("she is the star whose card this is")),
        Flag.PICKED: Term("picked", "被选定", phrase("she has been picked")),
        Flag.ABLE: Term("able to help", "可协助", phrase("she could be a helper")),
        Flag.TARGETABLE: Term("targetable", "可成为目标", phrase("others can play events on her")),
    }
)

GROUPS = Lexicon(
    {
        Group.EVERYONE: Term("everyone|all stars", "全体|所有明星|所有玩家", phrase("the stars")),
        Group.ACTIVE: Term(
            "active|active player|the active player",
            "回合玩家|当回合玩家|本回合玩家|当前玩家|发起者",
            phrase("the active player"),
        ),
        Group.SELF: Term("self|you", "自己|本人|你", phrase("the star who brings up this card")),
        Group.OTHERS: Term(
            "others|the others",
            "其他明星|其他玩家|其它玩家|其他人",
            phrase("the stars other than whoever brings up this card"),
        ),
        Group.TARGET: Term("target|the target", "目标|目标明星", phrase("the target")),
        Group.TEAM: Term("team|the team", "队伍|全队|参与者", phrase("the stars in the team")),
        Group.HELPERS: Term("helpers|the helpers", "协助者", phrase("the helpers")),
        Group.OUTSIDERS: Term("outsiders", "未参与者", phrase("the stars outside the team")),
        Group.PICKED: Term("she|her|they|them", "她|他|她们|他们", phrase("that star")),
        Group.NEXT: Term("next player|the next player", "下家", phrase("the next player")),
        Group.PREVIOUS: Term(
            "previous player|the previous player", "上家", phrase("the previous player")
        ),
        Group.EVENT_PLAYER: Term("event player", "打出者", phrase("whoever plays the event")),
        Group.EVENT_TARGET: Term("event target", "事件目标", phrase("the event's target")),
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
        Gauge.THAT: Term("that", "该数", phrase("that number")),
        Gauge.AMOUNT: Term("amount|the amount", "本次数量"),
        Gauge.TUCKED: Term("tucked cards", "压牌数", phrase("the number of cards under this card")),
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
        Verb.JOIN: Term(
            "joins the show|join the show",
            "加入演出",
            phrase("have {who} join the show, for no share"),
        ),
        Verb.LEAVE: Term(
            "leaves the show|leave the show", "退出演出", phrase("have {who} leave the show")
        ),
        Verb.DRESS: Term(
            "dresses|dress", "更换装备|立即装备", phrase("let {who} put on cards from the hand")
        ),
        Verb.REPLACE_TASK: Term(
            "replaces a task|replace a task",
            "更换一张任务|更换一张任务牌",
            phrase("have {who} put a showing task under the deck, and turn up another"),
        ),
        Verb.EXTRA_TURN: Term(
            "takes another turn|take another turn",
            "获得一个额外回合",
            phrase("give {who} an extra turn after this one"),
        ),
        Verb.WIN_TIES: Term(
            "wins ties|win ties",
            "同分时获胜",
            phrase("let {who} win any tie for the highest score"),
        ),
        Verb.NO_FILMS: Term(
            "cannot choose films",
            "不能选择电影任务",
            phrase("this turn, {who} cannot choose a film task"),
        ),
        Verb.NO_SONGS: Term(
            "cannot choose songs",
            "不能选择歌艺任务",
            phrase("this turn, {who} cannot choose a singing task"),
        ),
        Verb.LOSE_ITEMS: Term(
            "loses items|lose items",
            "道具失效|所有道具失效",
            phrase("the items of {who} have no stats and no text"),
        ),
        Verb.HOLD_TITLES: Term(
            "has the titles needed|have the titles needed",
            "视为拥有所需称号",
            phrase("count {who} as holding the titles that the task asks for"),
        ),
        Verb.NO_HELPING: Term(
            "cannot help", "不能协助|不能被邀请|无法参与", phrase("{who} cannot be a helper")
        ),
        Verb.NO_TARGETING: Term(
            "cannot be targeted", "不能成为目标", phrase("nobody else can play an event on {who}")
        ),
        Verb.NO_BOOSTS: Term(
            "cannot play boosts", "不能打出顶", phrase("{who} cannot play boosts")
        ),
        Verb.NO_SABOTAGE: Term(
            "cannot play sabotage", "不能打出搞", phrase("{who} cannot play sabotage")
        ),
        Verb.NO_EVENTS: Term(
            "cannot play events", "不能打出事件|不能打出事件牌", phrase("{who} cannot play events")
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

MANDATORY = Lexicon(
    {True: Term("task is mandatory", "是必选任务|任务是必选", phrase("the task is mandatory"))}
)
TASK = keyword("task", "任务|任务的")
TITLE = keyword("title", "称号")
UNTITLED = keyword("untitled", "无称号|没有称号")
DRAWS = keyword("draws|draw", "抽|抽取|摸")
MISSING = keyword("missing", "缺少的|所差的")

EVENT_KINDS: Lexicon[EventKind] = Lexicon(
    {
        "boost": Term(
            "event is boost|event is a boost", "事件是顶", phrase("the event is a boost")
        ),
        "sabotage": Term(
            "event is sabotage|event is a sabotage", "事件是搞", phrase("the event is a sabotage")
        ),
    }
)

CANCELLED = Lexicon(
    {True: Term("event is cancelled", "事件已被取消", phrase("the event has been cancelled"))}
)

# Moving cards

TRANSFERS = Lexicon(
    {
        Transfer.DISCARD: Term(
            "discards|discard", "弃|弃掉|弃置", phrase("have {who} discard {cards}")
        ),
        Transfer.TAKE: Term(
            "takes|take",
            "拿取|拿走|拿回|收回|夺取",
            phrase("have {who} take into the hand {cards}"),
        ),
        Transfer.GIVE: Term(
            "gives|give", "交给|给", phrase("have {who} give {cards} to the hand of {other}")
        ),
        Transfer.PUT_ON_TOP: Term(
            "puts on top|put on top",
            "在牌堆顶放",
            phrase("have {who} put {cards} on top of the star deck"),
        ),
        Transfer.PUT_UNDER: Term(
            "puts under|put under",
            "在牌堆底放",
            phrase("have {who} put {cards} under the star deck"),
        ),
        Transfer.TUCK: Term(
            "tucks|tuck", "压入", phrase("have {who} put {cards} face down under this card")
        ),
        Transfer.REVEAL: Term("reveals|reveal", "展示|亮出", phrase("have {who} reveal {cards}")),
        Transfer.COUNT: Term("counts", "清点", phrase("have {who} note the number of {cards}")),
        Transfer.WEAR: Term("wears|wear", "穿戴", phrase("have {who} put on {cards}")),
    }
)

RESTS = Lexicon(
    {
        Transfer.PUT_ON_TOP: Term("rest on top", "其余放回牌堆顶"),
        Transfer.PUT_UNDER: Term("rest under", "其余放回牌堆底"),
    }
)
KINDS = Lexicon(
    {
        Kind.CARD: Term("card|cards|star cards|star card", "牌|星途牌|手牌", phrase("any kind")),
        Kind.TITLE: Term("title|titles", "称号|称号牌", phrase("titles")),
        Kind.ITEM: Term("item|items", "道具|道具牌", phrase("items")),
        Kind.OUTFIT: Term("outfit|outfits", "衣服", phrase("outfits")),
        Kind.SHOES: Term("shoes", "鞋子", phrase("shoes")),
        Kind.ACCESSORY: Term("accessory|accessories", "配件", phrase("accessories")),
        Kind.EVENT: Term("event|events", "事件|事件牌", phrase("events")),
        Kind.BOOST: Term("boost|boosts", '顶|顶事件|"顶"|"顶"事件', phrase("boosts")),
        Kind.SABOTAGE: Term("sabotage|sabotages", '搞|搞事件|"搞"|"搞"事件', phrase("sabotage")),
    }
)

_REVEALED = Term("the revealed card", "所示牌", phrase("the revealed card"))
REVEALED = Lexicon({True: _REVEALED})
ONE_CARD = Lexicon(
    {
        Kind.THIS_CARD: Term("this card", "此牌|此卡|本卡|此装备", phrase("this card")),
        Kind.THE_EVENT: Term("the event", "该事件|那张牌", phrase("the event being played")),
        Kind.REVEALED: _REVEALED,
    }
)

PILES = Lexicon(
    {
        Place.DISCARDS: Term(
            "discards|the discards|discard pile|the discard pile",
            "弃牌堆",
            phrase("the discard pile"),
        ),
        Place.DECK: Term("deck|the deck", "牌堆|星途牌堆", phrase("the star deck")),
        Place.TOP: Term(
            "the top of the deck|top of the deck|top of deck",
            "牌堆顶|星途牌堆顶",
            phrase("the top of the star deck"),
        ),
        Place.TUCKED: Term("under this card", "此牌下|此卡下", phrase("under this card")),
    }
)

SELECTIONS = Lexicon(
    {
        Selection.CHOSEN: Term("chosen", "自选"),
        Selection.RANDOM: Term("random", "随机"),
        Selection.ALL: Term("all", "所有|全部"),
    }
)

MEASURE = keyword("", "张|件|双|个")
IN_HAND = keyword("in hand|from hand", "手中的|手牌中的")
FROM = keyword("from", "从")
THERE = keyword("", "处|那里|中")
HER_HAND = keyword("", "手中|手里|手牌中")
TO = keyword("to", "")
KEEP = keyword("keep|and keep|keeps|and keeps", "留|保留")
SWAPS = keyword("swaps|swap", "交换")
WITH = keyword("with", "与|和")
HANDS = keyword("hands|hand", "")
PAY = keyword("pays|pay", "支付|花费")
BLANK = keyword("the revealed card loses its effect", "所示牌失效")
PLAYS_REVEALED = keyword("plays the revealed card on|play the revealed card on", "将所示牌打向")

# Other steps

CANCEL = keyword("cancel", "取消|抵消")
THIS_TURNS = keyword("", "本回合的|本回合打出的")
ON = keyword("on", "针对")
REDIRECT = keyword("redirect to", "目标改为|转给")
FAIL_SHOW = keyword("fail the show", "令演出失败|使演出失败")
REQUIRE = keyword("require|requires", "要求|须满足")
CHOOSE = keyword("chooses|choose|choose one", "选择|选择一项")
SECRETLY = keyword("secretly", "暗中|同时")
MAY = keyword("may", "可以|可")
EACH = keyword("each|for each", "逐个|对每个|对每位|对每名")
REPEAT = keyword("repeat", "重复")
PICK = keyword("pick", "选定")
PICKS = keyword("picks", "选定")
VOTES = keyword("votes|vote", "投票")
FOR_ANOTHER = keyword("for another", "给他人|给别人")
VOTED_AMONG = keyword("among", "从")
ELECTED = keyword("", "中选出")
PERSONS = keyword("", "人|名|位")
REMEMBER = keyword("remember", "记下|记住")
