"""Model-written cards, made from the rulebook with no sight of the grammar, and their effects."""

from typing import NamedTuple

from cards.akb.effects.parsing import parse_effect, parse_triggers
from cards.akb.effects.terms import Carrier


class Invention(NamedTuple):
    carrier: Carrier
    printed: str
    effect: str

    def parsed(self, text):
        if self.carrier is Carrier.EVENT:
            return parse_effect(text)
        return parse_triggers(text, self.carrier)


INVENTIONS = {
    "full house": Invention(
        Carrier.EVENT,
        "影响力+1。若你的在役成员不少于12名，改为+2。",
        "if count of everyone >= 12 { influence +2 } else { influence +1 }",
    ),
    "hot spring": Invention(
        Carrier.EVENT,
        "选择至多3名成员，各移除2层疲劳。她们本回合不能再参加外务，但仍可参加单曲。",
        "pick up to 3; they fatigue -2; this turn { when job starts { they sit out } }",
    ),
    "janken": Invention(
        Carrier.EVENT,
        "每名没有伤病的成员各掷一枚骰子，点数最大者夺冠，并列的加赛。冠军人气+2，且必须参加"
        "本回合的单曲。",
        "pick random 1 [not injured]; she popularity +2; she must sing",
    ),
    "scoop": Invention(
        Carrier.EVENT,
        "人气最高的成员被拍到了。二选一：公开道歉，她的人气减半（向下取整），下回合结束前不能"
        "被指派；或者力保到底，失去等同于她人气的影响力。",
        "pick chosen 1 [popularity = popularity of top 1 by popularity]; choose { she popularity "
        "/2; she is benched for 2 turns | influence -popularity of her }",
    ),
    "audition": Invention(
        Carrier.EVENT,
        "查看研究生牌堆顶的3张牌，留下1张，其余按任意顺序放到牌堆底。你可以支付2点影响力多留1张。",
        "look at top 3 trainees; choose { put chosen 2 of top 3 trainees on the bottom; draw 1 "
        "trainee | pay 2 influence; put chosen 1 of top 3 trainees on the bottom; draw 2 trainees"
        " }",
    ),
    "handshakes": Invention(
        Carrier.EVENT,
        "指派任意名成员参加，照常计算疲劳。她们的人气合计每满5点，影响力+1，最多+4。随后"
        "其中人气最低的一人人气+1。",
        "assign up to 64; influence +min(4, popularity of them / 5); chosen 1 among them "
        "[popularity = popularity of bottom 1 by popularity among them] popularity +1",
    ),
    "year abroad": Invention(
        Carrier.EVENT,
        "你可以将一名成员放到本卡上，并移除她的全部疲劳。留学期间她不算在役成员。4个回合后的"
        "整理阶段她归队，唱、舞、演、综中任选一项永久+2（不超过7）。",
        "may { pick chosen 1; she fatigue =0; she steps aside; remove this card; remember turn + "
        "4; for 5 turns { when clean-up starts { if turn = that { she returns; choose { she sing "
        "= min(her sing + 2, 7) | she dance = min(her dance + 2, 7) | she act = min(her act + 2, "
        "7) | she variety = min(her variety + 2, 7) }; put random 1 of events out of the game "
        "[tag=abroad] in the discards } } } }",
    ),
    "new generation": Invention(
        Carrier.EVENT,
        "人气最高的初代成员毕业。把她毕业时人气的一半（向上取整）任意分给次世代成员。若你没有"
        "初代成员，改为影响力+1。",
        "if any member [first] { pick chosen 1 [first, popularity = popularity of top 1 by "
        "popularity [first]]; she graduates; repeat ((popularity of her + 1) / 2) { chosen 1 "
        "[next] popularity +1 } } else { influence +1 }",
    ),
    "change of plan": Invention(
        Carrier.EVENT,
        "弃掉本回合排在本卡之后的下一张事件卡，不作结算，改为结算事件牌堆顶的一张。若本卡排在"
        "本回合最后，影响力-1。",
        "count next 1 event; if that = 0 { influence -1 } else { put next 1 event in the "
        "discards; draw 1 event }",
    ),
    "flu": Invention(
        Carrier.EVENT,
        "为每名有疲劳的成员掷一枚骰子。点数不大于她的疲劳层数，她就病倒了，本回合不能再被指派"
        "。病倒不算受伤。",
        "each member [fatigue>0] { if d6 <= fatigue of her { she is benched this turn } }",
    ),
    "dome": Invention(
        Carrier.EVENT,
        "你可以许下宣言，将本卡留在面前。若到下回合结束为止你又完成了4项外务，立即影响力+6"
        "并将本卡移出游戏；否则影响力-3，弃掉本卡。",
        "may { remove this card; remember times job succeeds this game + 4; for 2 turns { when "
        "job succeeds { if times job succeeds this game = that { influence +6 } } }; in 1 turn { "
        "if times job succeeds this game < that { influence -3; put random 1 of events out of the"
        " game [tag=dome] in the discards } } }",
    ),
    "exchange": Invention(
        Carrier.EVENT,
        "双方各自暗中选定己方一名没有伤病的成员，同时公开，然后连同标记一起交换。送出的成员人"
        "气较高的一方获得2点影响力。",
        "if any member [not injured] { pick chosen 1 [not injured]; counter theirs =0; opponent {"
        " pick chosen 1 [not injured]; if any her { remember popularity of her + 1; she changes "
        "sides; opponent { counter theirs = that } } }; if counter theirs > 0 { remember "
        "popularity of her + 1; she changes sides; if that > counter theirs { influence +2 } else"
        " if that < counter theirs { opponent { influence +2 } } } }",
    ),
    "theatre goddess": Invention(
        Carrier.PERSON,
        "她每回合的前两次指派都不增加疲劳。",
        "when self [assignments<=2] would tire { cancel }",
    ),
    "soloist": Invention(
        Carrier.PERSON,
        "她独自参加外务时，唱、舞、演、综各+2。",
        "when team is counted { if not on the single and count of team = 1 { self sing +2; self "
        "dance +2; self act +2; self variety +2 } }",
    ),
    "captain": Invention(
        Carrier.PERSON,
        "每回合一次，与她参加同一项活动的另一名成员将要获得疲劳时，可以改由她获得。",
        "once a turn when anyone [not self] would tire { if self is in team { may { cancel; self "
        "fatigue +1 } } }",
    ),
    "partners": Invention(
        Carrier.PERSON,
        "她入队时，指定另一名成员为搭档。两人一同完成外务时，影响力额外+1。搭档毕业时她人气"
        "-2，且不能另选搭档。",
        "when game starts { chosen 1 [not self] counter partner =1 }; when self joins { if turn >"
        " 0 { chosen 1 [not self] counter partner =1 } }; when job succeeds { if self is in team "
        "and any team [counter partner = 1] { influence +1 } }; when anyone [counter partner = 1]"
        " graduates { self popularity -2 }",
    ),
    "late bloomer": Invention(
        Carrier.PERSON,
        "每次年终总结时，在她身上放一枚成长标记，最多3枚。每枚使她的唱和舞各+1。",
        "when year ends { self [counter growth < 3] counter growth +1 }; self sing +counter "
        "growth of self; self dance +counter growth of self",
    ),
    "comeback": Invention(
        Carrier.PERSON,
        "每局一次，她将因事件卡失去人气时，可以改为获得等量的人气。",
        "once a game when self would lose popularity { if caused by an event { may { remember "
        "min(change, popularity of self); cancel; self popularity +that } } }",
    ),
    "understudy": Invention(
        Carrier.PERSON,
        "指派她参加外务时，可以选择一名带着“伤病”标记的成员：本次外务中，她的唱和舞改用那名"
        "成员卡面上的数值。",
        "when team is sent { if self is in team { pick up to 1 [injured]; if any her { until job "
        "ends { self sing = her printed sing; self dance = her printed dance } } } }",
    ),
    "fast track": Invention(
        Carrier.PERSON,
        "升格时，你可以无视总属性的高低，让她优先升格。若如此做，抽2张成员卡选1张入队，另一"
        "张洗回牌堆。",
        "when anyone would be promoted { may { cancel; self is shuffled back; vacancies -1; draw "
        "2 members keep 1 } }",
    ),
    "morning drama": Invention(
        Carrier.JOB,
        "成功后，该成员的演永久+1，但下回合要留在剧组，不能被指派。",
        "when job succeeds { team act +1; team is benched next turn }",
    ),
    "three eras": Invention(
        Carrier.JOB,
        "参加者中须有初代、中生代、次世代成员中的至少两种；三种齐全时，奖励改为4。",
        "require count of team [first] * count of team [era>first] + count of team [middle] * "
        "count of team [next] > 0; when team is sent { if any team [first] and any team [middle] "
        "and any team [next] { job reward =4 } }",
    ),
    "new wind": Invention(
        Carrier.SINGLE,
        "从参加者中指定一人担任Center，她的唱和舞按双倍计算。同一人不能连续两回合担任Center。",
        "when single is set { if not in an election turn { pick chosen 1 [available, counter "
        "centre < turn]; she must sing; they counter chosen = turn } }; when team is counted { "
        "each team [counter centre < turn] { if counter chosen of her = turn or (in an election "
        "turn and no team [counter centre < turn, rank < rank of her]) { she sing *2; she dance "
        "*2 } } }; when single ends { pick team [counter centre < turn]; each them { if counter "
        "chosen of her = turn or (in an election turn and no team [counter centre != turn, rank <"
        " rank of her]) { she counter centre = turn + 1 } } }",
    ),
    "general manager": Invention(
        Carrier.SKILL,
        "与她参加同一项外务的其他人，各自最低的一项属性（颜除外）+1。只要她在役且没有伤病，"
        "其他成员的受伤判定点数+2。",
        "when team is sent { if self is in team { each teammates { remember min(min(her sing, her"
        " dance), min(her act, her variety)); choose { require her sing = that; until job ends { "
        "she sing +1 } | require her dance = that; until job ends { she dance +1 } | require her "
        "act = that; until job ends { she act +1 } | require her variety = that; until job ends {"
        " she variety +1 } } } } }; when anyone [not self] rolls for injury { if self is not "
        "injured { injury roll +2 } }",
    ),
    "ace": Invention(
        Carrier.SKILL,
        "年终总结时她的人气不会下降。她毕业时，你获得等同于她人气的影响力（最多8点），此后两"
        "个回合的单曲没有奖励。",
        "when self would fade { cancel }; when self graduates { influence +min(8, popularity of "
        "self); remember turn; for 3 turns { when single is set { if turn > that { single reward "
        "=0 } } } }",
    ),
    "labour law": Invention(
        Carrier.HOUSE_RULE,
        "每名成员每回合最多参加2项外务，单曲不计在内。",
        "when job starts { everyone [counter jobs >= 2] sits out }; when team is sent { team "
        "counter jobs +1 }; when turn starts { everyone counter jobs =0 }",
    ),
    "top seven": Invention(
        Carrier.HOUSE_RULE,
        "每次总选举后，人气排名前七的成员成为“神七”，直到下次总选举。神七参加外务时人气视为"
        "多1点。若第一名换了人，影响力+2。",
        "when election ends { if times election ends this game > 1 and no member [rank=1, counter"
        " first = times election ends this game - 1] { influence +2 }; everyone [rank=1] counter "
        "first = times election ends this game }; when team is counted { if not on the single { "
        "team [rank<=7] popularity +1 } }",
    ),
    "reputation": Invention(
        Carrier.HOUSE_RULE,
        "连续放弃外务会越罚越重：第二次惩罚+1，第三次+2，依此类推。成功完成任意一项外务后"
        "重新计算。",
        "when job is declined { job penalty +counter refusals; counter refusals +1 }; when job "
        "succeeds { counter refusals =0 }",
    ),
    "alumnae": Invention(
        Carrier.HOUSE_RULE,
        "毕业成员不再移出游戏，而是放入OG区。每年一次，你可以支付1点影响力，请一名OG参加"
        "一项外务，人气按她毕业时的记录计算。之后将她移出游戏。",
        "once a year when job starts { may { require any graduate; pay 1 influence; pick chosen 1"
        " among graduates; she guests; until job ends { require she is in team; when job ends { "
        "she goes to the bottom of the deck; put bottom 1 member out of the game } } } }",
    ),
}
