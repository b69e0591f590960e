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
