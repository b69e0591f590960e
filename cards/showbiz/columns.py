"""The card tables of 你頂我搞: their columns, and the ways each is spelt."""

import re
from dataclasses import replace

from cards import limits
from cards.effects.characters import normal_tag
from cards.showbiz.effects.parsing import (
    parse_equipment,
    parse_event,
    parse_house_rule,
    parse_news,
    parse_task,
)
from cards.showbiz.effects.writing import write_effect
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
from cards.tables.kinds import YES_OR_NO, Choice, Whole, means_none
from cards.tables.schema import Column, Table
from cards.tables.script_kinds import Script, Tags
from cards.translation import Language

EVENT_EFFECT = Script(parse_event, write_effect)
NEWS_EFFECT = Script(parse_news, write_effect)

_TITLE = re.compile(r'\s*["“]([^"“”]*)["”]|([^,;、+&\n]+)')


class _TitleList(Tags):
    """Names may hold spaces. A slash is no separator, since it would mean "or" and not "and"."""

    def read(self, text: str) -> tuple[str, ...]:
        found = _TITLE.findall(normal_tag(text))
        names = (quoted or ("" if means_none(bare) else bare.strip()) for quoted, bare in found)
        return tuple(sorted(filter(None, names)))

    def write(self, value: tuple[str, ...], language: Language) -> str:
        return ", ".join(
            one if self.read(one) == (normal_tag(one),) else f'"{one}"' for one in value
        )


def _marked(*words: str) -> Choice:
    """Yes or no, where the mark itself means yes."""
    return Choice({**YES_OR_NO.spellings, True: (*YES_OR_NO.spellings[True], *words)})


_SLOT = Choice(
    {
        "outfit": ("outfit", "衣服", "服装", "clothes"),
        "shoes": ("shoes", "鞋子", "鞋", "shoe"),
        "accessory": ("accessory", "配件", "配饰", "饰品", "accessories"),
    }
)
_EVENT_KIND = Choice({"boost": ("boost", "顶"), "sabotage": ("sabotage", "搞")})
_GENRE = Choice(
    {
        "film": ("film", "电影", "电影任务", "movie"),
        "singing": ("singing", "歌艺", "歌艺任务", "歌唱", "song"),
    }
)

_BONUS = Whole(-limits.ATTRIBUTE, limits.ATTRIBUTE, dash_is_zero=True)
_STATS = tuple(
    Column(name, chinese, _BONUS, 0, aliases=(f"{chinese}值",))
    for name, chinese in (("charm", "魅力"), ("energy", "活力"), ("popularity", "人气"))
)
_NEEDS = tuple(
    replace(stat, kind=NEED, aliases=stat.aliases + need_aliases(stat.spellings[:2]))
    for stat in _STATS
)
# A task asks for a title, so that word cannot mean a card's name here.
_NAME = replace(NAME, aliases=tuple(alias for alias in NAME.aliases if alias != "title"))
_EX = Column("ex", "EX", _marked("ex"), False, aliases=("扩展", "扩充", "ex牌"))
_KIND = Column("kind", "类型", aliases=("type", "类别", "种类"))
_EFFECT = Column("effect", "效果", aliases=("effects",))
_TEXT = replace(TEXT, aliases=(*TEXT.aliases, "effect text", "效果描述", "效果文本"))
_OPTIONAL_EFFECT = replace(
    _EFFECT, aliases=(*_EFFECT.aliases, "skill", "技能"), blank=(), sparse=True
)
_OPTIONAL_TEXT = replace(_TEXT, sparse=True)
_WORN_EFFECT = replace(_OPTIONAL_EFFECT, kind=Script(parse_equipment, write_effect))
_TASK_EFFECT = replace(_OPTIONAL_EFFECT, kind=Script(parse_task, write_effect))

TITLES = Table(
    "titles",
    "称号",
    aliases=("title",),
    columns=(
        ID,
        replace(NAME, aliases=(*NAME.aliases, "称号")),
        COPIES,
        _EX,
        *_STATS,
        _WORN_EFFECT,
        _OPTIONAL_TEXT,
        NOTE,
    ),
)
ITEMS = Table(
    "items",
    "道具",
    aliases=("item",),
    columns=(
        ID,
        _NAME,
        COPIES,
        _EX,
        Column("slot", "部位", _SLOT, aliases=_KIND.spellings),
        *_STATS,
        _WORN_EFFECT,
        _OPTIONAL_TEXT,
        NOTE,
    ),
)
EVENTS = Table(
    "events",
    "事件",
    aliases=("event",),
    columns=(
        ID,
        _NAME,
        COPIES,
        _EX,
        replace(_KIND, kind=_EVENT_KIND),
        replace(_EFFECT, kind=EVENT_EFFECT),
        _TEXT,
        NOTE,
    ),
)
TASKS = Table(
    "tasks",
    "任务",
    aliases=("task",),
    columns=(
        ID,
        _NAME,
        COPIES,
        _EX,
        replace(_KIND, kind=_GENRE),
        Column("mandatory", "必选", _marked("必选", "mandatory"), False, aliases=("必选任务",)),
        *_NEEDS,
        Column(
            "titles",
            "称号需求",
            _TitleList(),
            (),
            aliases=("title", "称号", "所需称号", "称号要求"),
        ),
        Column(
            "points",
            "成就点",
            Whole(0, limits.ATTRIBUTE, dash_is_zero=True),
            aliases=("成就", "成就值", "成就点数", "成就奖励"),
        ),
        Column(
            "cards",
            "星途牌",
            Whole(0, limits.TASK_CARDS, dash_is_zero=True),
            0,
            aliases=("star cards", "星途牌奖励", "星途牌数"),
        ),
        _TASK_EFFECT,
        _OPTIONAL_TEXT,
        NOTE,
    ),
)
NEWS = Table(
    "news",
    "突发新闻",
    aliases=("新闻",),
    columns=(ID, _NAME, COPIES, _EX, replace(_EFFECT, kind=NEWS_EFFECT), _TEXT, NOTE),
)
STAR_DECK, OPPORTUNITY_DECK = (TITLES, ITEMS, EVENTS), (TASKS, NEWS)
DECK_TABLES = (*STAR_DECK, *OPPORTUNITY_DECK)
HOUSE_RULES = house_rules_table(Script(parse_house_rule, write_effect))
TABLES = (*DECK_TABLES, HOUSE_RULES)
