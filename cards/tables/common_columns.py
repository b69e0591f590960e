"""The columns that the tables of every game have."""

from cards import limits
from cards.tables.kinds import IDENTIFIER, Whole
from cards.tables.schema import Column

AT_LEAST = (">=", "≧", "⩾", "at least", "min", "至少", "最少", "不低于", "不低於")
OR_MORE = ("+", "or more", "以上", "及以上", "或以上", "↑")
NEED = Whole(0, limits.NEED, dash_is_zero=True, prefixes=AT_LEAST, suffixes=OR_MORE)
ID = Column("id", "编号", IDENTIFIER, "", aliases=("卡号", "编码", "代号"))
NAME = Column(
    "name", "名称", blank="", prose=True, aliases=("姓名", "名字", "卡名", "牌名", "标题", "title")
)
NOTE = Column("note", "备注", blank="", prose=True, aliases=("notes", "comment", "注释"))
TEXT = Column(
    "text",
    "卡面文字",
    blank="",
    prose=True,
    aliases=("printed text", "description", "文本", "文字", "原文", "卡面", "牌面文字", "描述"),
)
COPIES = Column(
    "copies",
    "数量",
    Whole(0, limits.COPIES, prefixes=("x", "*"), suffixes=("x", "*")),
    1,
    aliases=("qty", "quantity", "count", "copy", "数目", "张数", "份数"),
)


def need_aliases(words: tuple[str, ...]) -> tuple[str, ...]:
    forms = ("{} need", "need {}", "{} needed", "{} required", "{}需求", "{}要求", "需求{}", "需{}")
    return tuple(form.format(word) for form in forms for word in words)
