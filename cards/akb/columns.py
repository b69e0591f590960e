"""The card tables of 因为有你在: their columns, and the ways each is spelt."""

from dataclasses import replace
from functools import partial
from typing import cast

from cards import limits
from cards.akb.calendar import EntryTime
from cards.akb.effects.parsing import parse_effect, parse_skill, parse_triggers
from cards.akb.effects.terms import Carrier
from cards.akb.effects.tree import Tagged, TagTest
from cards.akb.effects.writing import write_effect, write_skill
from cards.akb.player_counts import PLAYER_COUNT
from cards.tables import script_kinds
from cards.tables.common_columns import (
    COPIES,
    ID,
    NAME,
    NEED,
    NOTE,
    TEXT,
    house_rules_table,
    need_aliases,
)
from cards.tables.kinds import IDENTIFIER, YES_OR_NO, Choice, Whole
from cards.tables.schema import Column, Table
from cards.tables.script_kinds import Script

EFFECT = Script(parse_effect, write_effect, (TagTest, Tagged))
SKILL = Script(parse_skill, write_skill, (TagTest, Tagged))


def _triggers_on(carrier: Carrier) -> Script:
    return replace(SKILL, parse=partial(parse_triggers, carrier=carrier))


_ATTRIBUTE_WORDS = {
    "sing": ("sing", "唱", "唱功", "唱歌", "歌唱", "singing", "vocal", "vocals"),
    "dance": ("dance", "舞", "舞蹈", "跳舞", "dancing"),
    "act": ("act", "演", "演技", "表演", "acting"),
    "variety": ("variety", "综", "综艺"),
    "looks": ("looks", "颜", "颜值", "look", "visual"),
}
_ERA = Choice(
    {
        "first": ("first", "初代", "粉色", "粉", "pink"),
        "middle": ("middle", "中生代", "绿色", "绿", "green"),
        "next": ("next", "次世代", "蓝色", "蓝", "blue"),
    }
)
_RARITY = Choice(
    {
        "white": ("white", "白色", "白", "普通", "common"),
        "purple": ("purple", "紫色", "紫", "中坚"),
        "gold": ("gold", "金色", "金", "传奇", "legend", "legendary"),
    }
)
_SPOTLIGHT = Choice({**_ATTRIBUTE_WORDS, None: ("none", "无", "不限", "nobody")})
_AT_MOST = ("<=", "≦", "⩽", "max", "up to", "at most", "最多", "至多", "限", "不超过", "不超過")
_OR_FEWER = ("max", "or fewer", "or less", "以下", "及以下", "或以下", "以内", "以內")
_POINTS = Whole(0, limits.NEED, dash_is_zero=True)


PERSON_NAME = replace(NAME, chinese="姓名", aliases=("名称", "名字", "卡名", "牌名"))
TAGS = Column("tags", "标签", script_kinds.TAGS, (), aliases=("tag",))
ENTERS = Column(
    "enters",
    "登场时机",
    EntryTime(),
    None,
    aliases=("enter", "entry", "登场", "登场时间", "登场回合"),
)
IN_THE_BOX = replace(COPIES, kind=replace(cast(Whole, COPIES.kind), high=1), sparse=True)
PLAYERS = Column("players", "玩家人数", PLAYER_COUNT, None, aliases=("player count", "适用模式"))
ATTRIBUTES = tuple(
    Column(name, chinese, Whole(0, limits.ATTRIBUTE, dash_is_zero=True), aliases=tuple(others))
    for name, chinese, *others in _ATTRIBUTE_WORDS.values()
)
NEEDS = tuple(
    replace(column, kind=NEED, blank=0, aliases=column.aliases + need_aliases(column.spellings[:3]))
    for column in ATTRIBUTES
)
POPULARITY = Column(
    "popularity", "人气需求", NEED, 0, aliases=("人气", *need_aliases(("popularity", "人气")))
)
REWARD = Column("reward", "奖励", _POINTS, aliases=("影响力奖励", "奖励影响力"))
_SKILL = Column("skill", "技能", SKILL, (), aliases=("effect", "效果", "技能效果"))
_SKILL_TEXT = replace(TEXT, aliases=(*TEXT.aliases, "skill text", "技能描述", "技能文本"))
_EFFECT = Column("effect", "效果", EFFECT, aliases=("effects",))
_EFFECT_TEXT = replace(TEXT, aliases=(*TEXT.aliases, "effect text", "效果描述", "效果文本"))


def _optional_text(script: Column, carrier: Carrier, text: Column) -> tuple[Column, Column]:
    optional = replace(script, kind=_triggers_on(carrier), blank=(), sparse=True)
    return optional, replace(text, sparse=True)


MEMBERS = Table(
    "members",
    "成员",
    aliases=("member",),
    columns=(
        ID,
        PERSON_NAME,
        Column("era", "时代", _ERA, aliases=("时代底色", "底色", "世代")),
        Column("rarity", "稀有度", _RARITY),
        *ATTRIBUTES,
        IN_THE_BOX,
        TAGS,
        *_optional_text(_SKILL, Carrier.PERSON, _SKILL_TEXT),
        NOTE,
    ),
)
TRAINEES = Table(
    "trainees",
    "研究生",
    aliases=("trainee",),
    columns=(
        ID,
        PERSON_NAME,
        *ATTRIBUTES,
        IN_THE_BOX,
        *_optional_text(_SKILL, Carrier.PERSON, _SKILL_TEXT),
        NOTE,
    ),
)
HALL_OF_FAME = Table(
    "hall_of_fame",
    "名人堂",
    aliases=("hof",),
    named_by=("id", "name", "member"),
    columns=(
        ID,
        PERSON_NAME,
        Column("member", "成员", IDENTIFIER, aliases=("member id", "成员编号", "对应成员")),
        *ATTRIBUTES,
        IN_THE_BOX,
        _SKILL,
        _SKILL_TEXT,
        NOTE,
    ),
)
JOBS = Table(
    "jobs",
    "外务",
    aliases=("job",),
    columns=(
        ID,
        NAME,
        COPIES,
        ENTERS,
        PLAYERS,
        *NEEDS,
        POPULARITY,
        Column(
            "limit",
            "人数限制",
            Whole(1, limits.ATTRIBUTE, optional=True, prefixes=_AT_MOST, suffixes=_OR_FEWER),
            None,
            aliases=("head limit", "人数", "人数上限"),
        ),
        Column("spotlight", "人气属性", _SPOTLIGHT, None),
        REWARD,
        Column(
            "penalty",
            "惩罚",
            replace(_POINTS, unsigned=True),
            aliases=("影响力惩罚", "惩罚影响力", "处罚"),
        ),
        TAGS,
        *_optional_text(_EFFECT, Carrier.JOB, _EFFECT_TEXT),
        NOTE,
    ),
)
SINGLES = Table(
    "singles",
    "单曲",
    aliases=("single",),
    columns=(
        ID,
        NAME,
        ENTERS,
        *NEEDS,
        POPULARITY,
        REWARD,
        *_optional_text(_EFFECT, Carrier.SINGLE, _EFFECT_TEXT),
        NOTE,
    ),
)
EVENTS = Table(
    "events",
    "事件",
    aliases=("event",),
    columns=(
        ID,
        NAME,
        COPIES,
        ENTERS,
        PLAYERS,
        Column("once", "一次性", YES_OR_NO, False, aliases=("仅一次", "只用一次")),
        TAGS,
        _EFFECT,
        _EFFECT_TEXT,
        NOTE,
    ),
)
HOUSE_RULES = house_rules_table(_triggers_on(Carrier.HOUSE_RULE))
TABLES = (MEMBERS, TRAINEES, HALL_OF_FAME, JOBS, SINGLES, EVENTS, HOUSE_RULES)
SCRIPTS = tuple((table, table.script.name) for table in TABLES if table.script)
