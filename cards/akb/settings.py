"""The `rules` table: each setting's Chinese name and meaning. `Rules` has its range and default."""

from dataclasses import replace

from cards.akb.calendar import Turn
from cards.akb.rules import Rules
from cards.tables.schema import Column
from cards.tables.settings import Described, about_the_pack, settings_of
from cards.translation import phrase

_NUMBERS = {
    "turns": ("回合数", phrase("The game is lost if this turn ends without a win.")),
    "turns_per_year": ("每年回合数", phrase("Turns from one year end to the next.")),
    "target": ("目标影响力", phrase("The influence that wins.")),
    "level_tokyo": ("驰名东京", phrase("Influence at which the tokyo cards enter.")),
    "level_national": ("国民女团", phrase("Influence at which the national cards enter.")),
    "starting_influence": ("初始影响力", phrase("Influence at set-up.")),
    "starting_members": ("初始成员数", phrase("Members drawn at set-up.")),
    "first_turn_events": ("首回合事件数", phrase("Events resolved unseen on turn 1.")),
    "events_per_turn": (
        "每回合事件数",
        phrase("Events resolved on each later turn. Even turns deal twice as many."),
    ),
    "events_face_up": ("翻开事件数", phrase("How many of the dealt events are turned up.")),
    "spotlight_popularity": ("外务人气奖励", phrase("Popularity for taking a job's spotlight.")),
    "free_assignments": (
        "无疲劳指派次数",
        phrase("A member's assignments a turn that do not tire."),
    ),
    "fatigue_per_assignment": ("每次指派疲劳", phrase("Fatigue from each assignment after those.")),
    "trainee_assignments": ("研究生指派次数", phrase("Jobs that a trainee can take in a turn.")),
    "first_election": ("首次总选举回合", phrase("The turn of the first election.")),
    "election_every": ("总选举间隔", phrase("Turns from one election to the next.")),
    "injury_dice": ("伤病骰子数", phrase("Dice that a tired member rolls at clean-up.")),
    "injury_die_sides": ("伤病骰子面数", phrase("Sides on each of those dice.")),
    "injury_turns": ("伤病回合数", phrase("Turns that an injured member sits out.")),
    "injuries_to_retire": ("伤退次数", phrase("The injury at which a member graduates.")),
    "first_intake_turn": ("首次补员回合", phrase("The turn that ends with the first intake.")),
    "first_intake_size": ("首次补员人数", phrase("The first intake draws up to this many in all.")),
    "second_intake_turn": ("再次补员回合", phrase("The turn that ends with the second intake.")),
    "second_intake_size": (
        "再次补员人数",
        phrase("The second intake draws up to this many in all."),
    ),
    "middle_era_turn": ("中生代加入回合", phrase("The turn after which the middle era is drawn.")),
    "next_era_turn": ("次世代加入回合", phrase("The turn after which the next era is drawn.")),
    "popularity_decay": ("年终人气下降", phrase("Popularity that everyone loses at a year end.")),
    "promotion_turn": ("升格起始回合", phrase("The first turn on which trainees are promoted.")),
}
_RULINGS = {
    "influence_floor": ("影响力下限", phrase("The least influence there can be, or none.")),
    "win_check": (
        "胜利判定",
        phrase("Whether reaching the target wins at once, or only as the turn ends."),
    ),
    "popularity_on_failure": (
        "失败也得人气",
        phrase("Whether a failed job still gives its spotlight."),
    ),
    "spotlight_tie": (
        "人气属性并列",
        phrase("Who takes a tied spotlight: the player's choice, all, or one at random."),
    ),
    "trainee_popularity": (
        "研究生可得人气",
        phrase("Whether a trainee can take the spotlight. If not, the best member does."),
    ),
    "popularity_cap": ("人气上限", phrase("The most popularity one person can have, or none.")),
    "single_wild_looks": ("单曲颜值万能", phrase("Whether looks are wild on the single too.")),
    "jobs_revealed": (
        "外务翻开方式",
        phrase("Whether an event's jobs are seen together and taken in any order, or one by one."),
    ),
    "level_basis": (
        "等级依据",
        phrase("Whether a level goes by influence at clean-up, or by the highest so far."),
    ),
    "first_year_end": ("首回合年终总结", phrase("Whether turn 1 has a year end.")),
    "early_vacancies": (
        "早期毕业补位",
        phrase("Whether graduations before promotion begins are made good later."),
    ),
}
_DUEL_RULINGS = {
    "duel_lead": (
        "双人先手",
        phrase(
            "Two players: whether the lead changes at each deal of events, or stays with seat 1."
        ),
    ),
    "duel_draft": (
        "双人争夺时机",
        phrase("Two players: whether jobs are drafted after each event, or all at once each turn."),
    ),
    "duel_levels": (
        "双人等级卡",
        phrase("Two players: whether a level's cards enter when either has reached it, or both."),
    ),
    "duel_pass": (
        "双人放弃指派",
        phrase("Two players: whether a pass ends a player's part in the draft, or she may go on."),
    ),
}
_READINGS = {
    "alternate": ("轮流",),
    "fixed": ("固定",),
    "per_event": ("每张事件",),
    "per_turn": ("每回合",),
    "either": ("任一方",),
    "both": ("双方",),
    "final": ("不可再指派",),
    "open": ("可再指派",),
    "immediate": ("立即",),
    "turn_end": ("回合结束",),
    "chosen": ("自选",),
    "all": ("全部", "全体"),
    "random": ("随机",),
    "together": ("同时",),
    "one_by_one": ("逐张",),
    "current": ("当前",),
    "peak": ("最高",),
}
_ALIASES = {"turns": ("总回合数",), "target": ("目标", "国际偶像")}
_DATED = (
    "first_election",
    "first_intake_turn",
    "second_intake_turn",
    "middle_era_turn",
    "next_era_turn",
    "promotion_turn",
)


def _settings(described: Described) -> tuple[Column, ...]:
    return tuple(
        replace(
            setting,
            kind=Turn() if setting.name in _DATED else setting.kind,
            aliases=_ALIASES.get(setting.name, ()),
        )
        for setting in settings_of(Rules, described, _READINGS)
    )


ABOUT_THE_PACK = about_the_pack("akb")
RULINGS = _settings(_RULINGS)
DUEL_RULINGS = _settings(_DUEL_RULINGS)
SETTINGS = (*ABOUT_THE_PACK, *_settings(_NUMBERS), *RULINGS, *DUEL_RULINGS)
