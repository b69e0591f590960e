"""The `rules` table: each setting's Chinese name and meaning. `Rules` has its range and default."""

from cards.showbiz.rules import Rules
from cards.tables.settings import about_the_pack, settings_of
from cards.translation import phrase

_NUMBERS = {
    "points_per_player": ("每人成就点", phrase("Points in the pool for each player.")),
    "task_card_points": ("任务牌成就", phrase("What a completed task's card adds to a score.")),
    "display_size": ("可选任务数", phrase("Tasks that show at once.")),
    "starting_hand": ("起始手牌", phrase("Star cards that each player draws at set-up.")),
    "cards_per_turn": ("每回合抽牌", phrase("Star cards drawn as a turn starts.")),
    "cards_for_passing": ("不选任务抽牌", phrase("Star cards drawn for choosing no task.")),
    "hand_limit": ("手牌上限", phrase("Cards that a player may keep as her own turn ends.")),
    "title_slots": ("称号栏位", phrase("Titles that a star may wear.")),
    "outfit_slots": ("衣服栏位", phrase("Outfits that a star may wear.")),
    "shoe_slots": ("鞋子栏位", phrase("Pairs of shoes that a star may wear.")),
    "accessory_slots": ("配件栏位", phrase("Accessories that a star may wear.")),
}
_RULINGS = {
    "task_needs": (
        "任务条件计算",
        phrase("Whether a need is met by the team's sum, or by one star alone."),
    ),
    "helper_leaves_on": (
        "协助者退出条件",
        phrase("Whether a helper leaves the show only when harmed, or at any change."),
    ),
    "benched_leader": (
        "回合玩家被雪藏",
        phrase("Whether a benched active player just adds nothing, or her show fails."),
    ),
    "call_off": ("可放弃演出", phrase("Whether a show that qualifies can still be called off.")),
    "news_returns": (
        "新闻洗回",
        phrase("Whether discarded news refills an empty opportunity deck, once a turn."),
    ),
    "ex_cards": ("使用EX牌", phrase("Whether the EX cards are in.")),
    "round_limit": ("轮数上限", phrase("Rounds after which a game stops and counts as stalled.")),
}
_READINGS = {
    "summed": ("合计",),
    "roles": ("分担角色",),
    "harm": ("受损",),
    "any_change": ("任何改变",),
    "adds_nothing": ("不计数值",),
    "fails": ("演出失败",),
}

RULINGS = settings_of(Rules, _RULINGS, _READINGS)
SETTINGS = (*about_the_pack("showbiz"), *settings_of(Rules, _NUMBERS, _READINGS), *RULINGS)
