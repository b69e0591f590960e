"""A range of typical cards, each in English and Chinese. E are events, and S are skills."""

CARD_TEXTS = {
    "E01": ("draw 3 jobs", "抽外务3"),
    "E02": (
        "roll d6 { 1-2: draw 2 jobs | 3-5: draw 3 jobs | 6: draw 4 jobs }",
        "掷d6{1-2：抽外务2|3-5：抽外务3|6：抽外务4}",
    ),
    "E03": ("draw 4 jobs keep 3", "抽外务4留3"),
    "E04": ("everyone popularity +1", "全体人气+1"),
    "E05": ("draw 2 trainees keep 1", "抽研究生2留1"),
    "E06": (
        "pick random 1; she graduates; if popularity of her >= 4 { influence +2 }",
        "选定随机1人；她毕业；如果她的人气≥4{影响力+2}",
    ),
    "E07": (
        "pick top 1 by popularity; she graduates; influence +popularity of her; "
        "chosen 1 [era=next] popularity +2",
        "选定人气最高1人；她毕业；影响力+她的人气；自选1人[时代=次世代]人气+2",
    ),
    "E08": (
        "choose { bottom 1 by popularity [rarity=white] graduates | pay 2 influence }",
        "选择{人气最低1人[稀有度=白色]毕业|支付2影响力}",
    ),
    "E09": (
        "pick top 1 by popularity; roll d6 { 1-2: she graduates; influence -3 | "
        "3-5: she popularity -2; she is benched next turn | 6: she popularity +1 }",
        "选定人气最高1人；掷d6{1-2：她毕业；影响力-3|3-5：她人气-2；她下回合休息|6：她人气+1}",
    ),
    "E10": (
        "pick random 1; choose { she popularity =0 | influence -popularity of her }",
        "选定随机1人；选择{她人气清零|影响力-她的人气}",
    ),
    "E11": (
        "pick chosen 1 [rarity<gold]; if any her { she transfers; from now on { when year ends { "
        "influence +1 } } }",
        "选定自选1人[稀有度<金色]；如果存在她{她移籍；从此{当年终时{影响力+1}}}",
    ),
    "E12": (
        "pick chosen 1; she popularity +2; for 4 turns { when she [assignments=1] is assigned { "
        "she fatigue +1 } }",
        "选定自选1人；她人气+2；持续4回合{当她[指派次数=1]被指派时{她疲劳+1}}",
    ),
    "E13": (
        "if any member [rarity=gold, popularity>=4] { "
        "chosen 1 [rarity=gold, popularity>=4] upgrades } else { "
        "chosen 1 [rarity=gold] popularity +1 }",
        "如果存在成员[金色，人气≥4]{自选1人[金色，人气≥4]升级}否则{自选1人[金色]人气+1}",
    ),
    "E14": (
        "pick up to 3 [not injured]; they popularity +1; they fatigue +1",
        "选定至多3人[未受伤]；她们人气+1；她们疲劳+1",
    ),
    "E15": (
        "pick random 1; she popularity +2; she must sing",
        "选定随机1人；她人气+2；她必须参加单曲",
    ),
    # Both groups are settled on before either changes.
    "E16": (
        "pick bottom 3 by popularity; top 2 by popularity popularity -1; they popularity +1",
        "选定人气最低3人；人气最高2人人气-1；她们人气+1",
    ),
    "E17": (
        "each member [fatigue>0] { if d6 <= fatigue of her { she is injured } }",
        "每位成员[疲劳>0]{如果d6≤她的疲劳{她受伤}}",
    ),
    "E18": (
        "choose { chosen 2 fatigue =0 | chosen 1 [recovered] heals }",
        "选择{自选2人疲劳清零|自选1人[伤愈]痊愈}",
    ),
    "E19": (
        "pick chosen 1; she is benched this turn; she [dance<7] dance +1",
        "选定自选1人；她本回合休息；她[舞<7]舞+1",
    ),
    "E20": (
        "may { this turn { single sing +3; single dance +3; single reward *2 } }",
        "可以{本回合{单曲唱+3；单曲舞+3；单曲奖励翻倍}}",
    ),
    "E21": (
        "if season = winter and popularity of top 5 by popularity >= 12 { influence +4 } else { "
        "influence -1 }",
        "如果季节=冬季且人气最高5人的人气之和≥12{影响力+4}否则{影响力-1}",
    ),
    "E22": (
        "influence +popularity of top 3 by popularity among graduates / 2",
        "影响力+毕业生中人气最高3人的人气之和÷2",
    ),
    "E23": (
        "if count of everyone [era=next] > count of everyone [era=first] { influence +3 } else { "
        "everyone [era=first] popularity -1 }",
        "如果成员[次世代]的人数>成员[初代]的人数{影响力+3}否则{全体[初代]人气-1}",
    ),
    "E24": ("this year { job limit -1 }", "本年{外务人数限制-1}"),
    "E25": (
        "pick top 1 by seniority; she popularity +2; in 2 turns { she graduates }",
        "选定资历最高1人；她人气+2；2回合后{她毕业}",
    ),
    "E26": (
        "if players = 1 { draw a trainee }; opponent { if any trainee { "
        "choose { chosen 1 among trainees changes sides | influence -2 } } else { influence -2 } }",
        "如果玩家人数=1{抽一名研究生}；对手{如果存在研究生{"
        "选择{研究生中自选1人转投对方|影响力-2}}否则{影响力-2}}",
    ),
    "E28": (
        "keep { when event would resolve { if event tagged 文春 { may { cancel } } } }",
        "保留此卡{当事件将要结算时{如果事件带标签文春{可以{取消}}}}",
    ),
    "E29": ("reveal events; reorder events", "翻开事件；重排事件"),
    "E30": ("up to 1 among graduates guests", "毕业生中至多1人客串"),
    "S01": (
        "when single succeeds { if self is in team { influence +1 } }",
        "当单曲成功时{如果本人在队中{影响力+1}}",
    ),
    "S02": (
        "when anyone [not self] would tire { if self is in team and not on the single { cancel } }",
        "当任何人[不是本人]将要疲劳时{如果本人在队中且不在单曲中{取消}}",
    ),
    "S03": ("self injury roll +2", "本人伤病骰+2"),
    "S04": ("when self would fade { cancel }", "当本人人气将要衰减时{取消}"),
    "S05": (
        "once a game when self would graduate { if event tagged 文春 { cancel; "
        "self popularity +3 } }",
        "每局1次，当本人将要毕业时{如果事件带标签“文春”{取消；本人人气+3}}",
    ),
    "S06": (
        "when team is counted { if count of team = 1 and not on the single { self variety *2 } }",
        "当计算队伍时{如果队伍人数=1且不在单曲中{本人综翻倍}}",
    ),
    "S07": (
        "team [trainee] sing +1; team [trainee] dance +1",
        "队伍[研究生]唱+1；队伍[研究生]舞+1",
    ),
    "S08": ("self has wild looks", "本人颜值万能"),
    "S09": (
        "when self takes the spotlight { if d6 >= 4 { self popularity +1 } }",
        "当本人因外务获得人气时{如果d6≥4{本人人气+1}}",
    ),
    "S10": (
        "when self graduates { "
        "chosen 1 [era > era of self] popularity +(popularity of self + 1) / 2 }",
        "当本人毕业时{自选1人[时代>本人的时代]人气+(本人的人气+1)÷2}",
    ),
    "S11": (
        "once a year when penalty is due { may { self fatigue +1; cancel } }",
        "每年1次，当将要受罚时{可以{本人疲劳+1；取消}}",
    ),
    # Of the opponent's skills she gets the one of the most popular member: no step chooses there.
    "S12": (
        "when turn starts { choose { chosen 1 [rarity=red, not self] lends her skill | "
        "opponent { top 1 by popularity [red] lends her skill } } }",
        "当回合开始时{选择{自选1人[红色，不是本人]借出技能|对手{人气最高1人[红色]借出技能}}}",
    ),
}

# For two players only. The picks are not secret, but the best in variety is the right pick anyway.
DUEL_CARD_TEXTS = {
    "E27": (
        "remember variety of top 1 by variety + d6; "
        "opponent { remember that - variety of top 1 by variety - d6; "
        "if that > 0 { influence -2; opponent influence +2 } "
        "else if that < 0 { influence +2; opponent influence -2 } }",
        "记下综最高1人的综+d6；对手{记下该数-综最高1人的综-d6；"
        "如果该数>0{影响力-2；对手影响力+2}否则如果该数<0{影响力+2；对手影响力-2}}",
    ),
}

# Cards that read the state of the game, move cards, alter a loss or assign people.
STATEFUL_TEXTS = {
    "E study abroad": (
        "chosen 1 [purple] goes to the bottom of the deck; influence +3",
        "自选1人[紫色]放到牌堆底；影响力+3",
    ),
    "E sponsor": (
        "roll d6 { 5-6: influence +5; remove this card | 1-4: put this card on top }",
        "掷d6{5-6：影响力+5；将本卡移出游戏|1-4：将本卡放回牌堆顶}",
    ),
    "E clash": (
        "this year { 2 times a year when job is drawn "
        "{ may { put the job on the bottom; replace it } } }",
        "本年{每年2次，当抽到外务时{可以{将该外务放回牌堆底；改抽一张}}}",
    ),
    "E comeback": (
        "may { pay 4 influence; chosen 1 among graduates rejoins }",
        "可以{支付4影响力；毕业生中自选1人复出}",
    ),
    "E tour": (
        "draw 2 jobs; repeat (times job fails this event) { random 1 fatigue +1 }",
        "抽外务2；重复(本事件中外务失败的次数)次{随机1人疲劳+1}",
    ),
    "E expansion": (
        "if level = national { draw 2 trainees } else if level = tokyo { draw 1 trainee }",
        "如果等级=国民女团{抽研究生2}否则如果等级=驰名东京{抽研究生1}",
    ),
    "E fresh start": (
        "pick chosen 1; she sing = her printed sing; she dance = her printed dance; "
        "she act = her printed act; she variety = her printed variety; "
        "she looks = her printed looks; she popularity +2",
        "选定自选1人；她唱=她的卡面唱；她舞=她的卡面舞；她演=她的卡面演；她综=她的卡面综；"
        "她颜=她的卡面颜；她人气+2",
    ),
    "S runner-up": (
        "when election ends { self [rank>=2, rank<=3] sing +1 }",
        "当总选举结束时{本人[排名≥2，排名≤3]唱+1}",
    ),
    "S damage control": (
        "once a year when influence would fall { if caused by an event { change -2 } }",
        "每年1次，当将要失去影响力时{如果来源是事件{变化量-2}}",
    ),
    "E refit": (
        "next turn { when anyone rolls for injury { cancel }; when single is set { cancel } }",
        "下回合{当任何人掷伤病骰时{取消}；当单曲开始时{取消}}",
    ),
    "E sports day": (
        "if count of all people [available] >= 4 { assign chosen 4 among people; "
        "if counted dance + counted variety >= 30 { they popularity +1 } }",
        "如果全体成员和研究生[可指派]的人数≥4{指派成员和研究生中自选4人；"
        "如果计得的舞+计得的综≥30{她们人气+1}}",
    ),
    "E late session": (
        "assign top 2 by sing; until single ends { single sing -5 }",
        "指派唱最高2人；直到单曲结算完毕{单曲唱-5}",
    ),
    "E tip-off": (
        "put top 3 events on top in any order",
        "将事件牌堆顶3张以任意顺序放回牌堆顶",
    ),
}

HOUSE_RULE_TEXTS = {
    "winner": (
        "when election ends { everyone [rank=1] popularity +2 }",
        "当总选举结束时{全体[排名=1]人气+2}",
    ),
    "short rest": (
        "when anyone would lose fatigue { if caused by rest { change = min(change, 2) } }",
        "当任何人疲劳将要减少时{如果来源是休息{变化量=较小值(变化量，2)}}",
    ),
    "mulligan": (
        "when game starts { may { pick everyone; they are shuffled back; "
        "draw (count of them) members } }",
        "当游戏开始时{可以{选定全体；她们洗回牌堆；抽成员(她们的人数)}}",
    ),
    "free refusal": (
        "once a turn when job is declined { job penalty =0 }",
        "每回合1次，当放弃外务时{外务惩罚=0}",
    ),
    "tokyo debut": (
        "when tokyo is reached { draw 1 member }",
        "当达到驰名东京时{抽成员1}",
    ),
}
