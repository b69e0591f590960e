"""Recognises a designer's labels and marks: notes, help, left out, switched off."""

import re

from cards.tables.grid import Cell
from cards.tables.kinds import YES_OR_NO, whole_number
from cards.tables.schema import Column
from cards.tables.text import key, plain
from cards.translation import say

LEAVE_OUT = Column("leave out", "不使用", YES_OR_NO, None)  # any table may have this column

# "#", "#1" and "# of copies" use the sign for "number".
_LEFT_OUT = re.compile(
    r"#(?!\s*(?:$|[0-9]|(?:of|in|per|qty|copies|cards|players|people|needed|required)\b))"
)
_NOTES = re.compile(
    r"\b(?:notes?|comments?|remarks?|memos?|todo|feedback|thoughts?|ideas?|flavou?r|lore|story|bio"
    r"|description|desc|text|quote|art|artwork|artist|illustrat\w+|images?|img|pictures?|photo|icon"
    r"|file|url|links?|source|author|designer|credits?|version|rev|revision|updated|modified"
    r"|page|translation|english|chinese|japanese|pinyin|romaji|nickname|name|birthday|playtest\w*)\b"
    r"|备注|[注註][释解记]|[批附][注註]|说明|描述|[笔筆]记|评[论语語]|意[见見]|反[馈饋]|想法|思路|待[办辦]|吐槽"
    r"|故事|背景|简介|簡介|介[绍紹]|台词|文案|[风風]味|[画畫繪绘][师師]|插[画畫]|美[术術]|立[绘繪]|[图圖]|照片"
    r"|头像|文件|[链鏈]接|[连連]结|[网網]址|来源|出处|作者|设计|版本|更新|修改|[页頁]码|翻[译譯]"
    r"|[英中日]文|拼音|[昵暱]称|生日"
)
_HELP = re.compile(
    r"\b(?:help|read ?me|about|guide|instructions?|how to|manual|faq|legend|glossary|notes?|todo"
    r"|change ?log|changes|history|versions?|credits|licen[cs]e|contents|index|cover|lists|lookups?"
    r"|drop ?downs?|stats|statistics|summary|charts?)\b"
    r"|帮助|说明|指南|教程|[须需]知|[图圖]例|[术術][语語]|备注|[笔筆]记|待[办辦]|日[志誌]|更新|修改记录|版本"
    r"|目录|封面|下拉|选项|统计|[汇匯彙]总|[图圖]表"
)
_ROW_NUMBERS = re.compile(
    r"#|no|num|number|nr|index|idx|row|line|order|sn|s/n|序号?|行号|[顺排]序|号码?"
)
_SIGNS = r"#+|/{2,}|/\*|-{2,}|[;!~%*?✗✘❌🚫]+"
_OFF_WORDS = (
    r"cut|off|old|skip|ignored?|unused|removed?|deleted?|disabled?|dropped|deprecated|obsolete"
    r"|已?(?:[删刪][除掉]?|[废廢][弃案除]?|作[废廢]|弃用|停用|禁用|移除|取消|砍掉?)|[暂暫]?不[使启啟]?用|[旧舊]版?"
)
_SWITCH_WORDS = (
    r"(?:is)?(?:enabled?|active|included?|excluded?|inuse|used?|on|play|ingame|indeck|status)"
    r"|(?:是否)?(?:[启啟]用|使用|生效|有效|采用|加入|状态)"
)
_SWITCH = re.compile(rf"(?:is|是否)?(?:{_OFF_WORDS}|{_SWITCH_WORDS})\??")
_MARK = re.compile(rf"(?:{_SIGNS})(?:var|type|group)?|x")
_OFF = re.compile(rf"[(\[]?(?:{_OFF_WORDS})[)\]]?")
_MARKED_NAME = re.compile(
    rf"^(?!\*+[^*]+\*+$)(?:{_SIGNS}|_|(?:{_OFF_WORDS}) ?:|x[_:])"  # **bold** is no mark
    rf"|[(\[](?:x|{_OFF_WORDS})[)\]]|(?: -|—) ?(?:{_OFF_WORDS})$"
)
_TYPE = re.compile(
    r"[\[(<]?(?:(?:u?int(?:eger)?|[iuf](?=[0-9])|float|utf)[0-9]*|long|short|byte|double|decimal|num(?:ber|eric)?|str(?:ing)?"
    r"|text|(?:var)?char|bool(?:ean)?|enum|list|array|json|required|optional|client|server|c|s|cs"
    r"|整[数型]|数[字值组組]|文[本字]|字符?串|字符|布[尔爾林]值?|枚举|列[表举]|浮点数?|必填|[选可]填|可选)型?"
    r"(?:[\[\]()<>?!#|,].*)?"
)
_FIGURE = re.compile(r"[<>=*x+-]{0,2}[0-9]+(?:[.,/~-][0-9]+)?[%+]?")


def is_left_out(label: str) -> bool:
    """Whether a sheet's name or a column's header starts with the mark for that."""
    return bool(_LEFT_OUT.match(_words(label)))


def heads_notes(label: str) -> bool:
    return is_left_out(label) or _mentions(_NOTES, label)


def heads_row_numbers(label: str) -> bool:
    return bool(_ROW_NUMBERS.fullmatch(key(label)))


def heads_a_switch(label: str) -> bool:
    """`cut` or `启用`: the designer's own way to say which rows count."""
    return bool(_SWITCH.fullmatch(key(label)))


def titles_help(title: str) -> bool:
    return _mentions(_HELP, title)


def is_mark(text: str) -> bool:
    """`##`, `//` or `x`, alone in a cell."""
    return bool(_MARK.fullmatch(plain(text).casefold().replace("*", "x")))


def says_off(text: str) -> bool:
    return bool(_OFF.fullmatch(key(text)))


def is_marked_name(text: str) -> bool:
    """`#gala` or `晚会（删除）`."""
    return bool(_MARKED_NAME.search(plain(text).casefold().replace("棄", "弃")))


def names_a_type(text: str) -> bool:
    return bool(_TYPE.fullmatch(key(text)))


def is_typed_figure(cell: Cell) -> bool:
    """A number that somebody typed. A formula's result only repeats what is elsewhere."""
    if cell.calculated or cell.problem or cell.merged:
        return False
    return whole_number(cell.text) is not None or bool(_FIGURE.fullmatch(plain(cell.text)))


def counts_up(cells: list[Cell]) -> bool:
    """Whether they are 1, 2, 3 and so on."""
    return [whole_number(cell.text) for cell in cells] == list(range(1, len(cells) + 1))


def how_to_leave_out_a_row() -> str:
    return say(
        'To switch a row off, write "yes" in a column headed "{name}"; to keep it, write "no".',
        name=LEAVE_OUT.title(),
    )


def _mentions(words: re.Pattern[str], label: str) -> bool:
    return bool(words.search(_words(label)) or words.search(key(label)))


def _words(label: str) -> str:
    return plain(label).casefold().replace("_", " ")
