"""Normalises the many ways to type a character or a name, and splits text into tokens."""

import re
import unicodedata
from string import ascii_lowercase, ascii_uppercase

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
QUOTES = {'"': '"', "'": "'", "「": "」", "『": "』", "《": "》"}

_MARKS = {
    "-": "−—–‐‑‒―﹣",
    "*": "×✕✖∗",
    "/": "÷",
    ",": "、､﹐",
    ";": "。｡﹔",
    "[": "【〔〖",
    "]": "】〕〗",
    '"': "“”",
    "'": "‘’",
    "~": "〜",
    "|": "丨│∣",
    "≥": "≧⩾",
    "≤": "≦⩽",
    "\n": "\r\v\u2028\u2029",
}
# Each pair is a traditional character that a keyword uses, then its simplified form.
_TRADITIONAL = (
    "無无 務务 員员 響响 氣气 勞劳 畢毕 業业 級级 體体 隨随 機机 選选 綜综 藝艺 顏颜 總总 屬属 "
    "資资 歷历 數数 時时 傷伤 癒愈 隊队 們们 獎奖 勵励 懲惩 罰罚 單单 節节 當当 該该 點点 標标 "
    "籤签 簽签 帶带 記记 則则 擲掷 擇择 項项 個个 對对 複复 復复 後后 續续 從从 開开 結结 終终 "
    "將将 敗败 計计 獲获 須须 參参 與与 萬万 轉转 為为 爲为 變变 於于 較较 減减 張张 沒没 並并 "
    "麼么 內内 這这 遊游 戲戏 傳传 堅坚 紅红 綠绿 藍蓝 兩两 設设 現现 過过 歸归 養养 費费 階阶 "
    "層层 進进 視视 稱称 號号 棄弃 電电 協协 餘余 裝装 備备 幫帮 擁拥 輪轮 頂顶 換换 給给 處处 "
    "絕绝 請请 聞闻 發发 檢检 奪夺 滿满 雙双 針针 裡里 裏里 暫暂 達达 團团 來来 會会 迴回 區区 "
    "國国 庫库 東东 欄栏 舉举 補补 規规 離离 順顺 馳驰 "
)
# Those that only printed wordings use. In the language's own grammar they may be part of a tag.
_TRADITIONAL_IN_PRINT = (
    "別别 額额 動动 疊叠 損损 決决 場场 還还 經经 淺浅 讓让 況况 樣样 執执 話话 顆颗 僅仅 觸触 "
    "獨独 連连 著着 據据 佈布 丟丢 剛刚 態态 應应 搶抢 條条 湊凑 狀状 祕秘 組组 緊紧 許许 談谈 "
    "賽赛 辦办 邊边 長长 馬马 齊齐 "
)


def _plain_forms() -> dict[int, str]:
    forms = dict(zip(ascii_uppercase, ascii_lowercase, strict=True))
    forms |= {chr(0xFEE0 + code): chr(code).lower() for code in range(0x21, 0x7F)}  # full width
    forms |= {typed: mark for mark, variants in _MARKS.items() for typed in variants}
    forms |= {pair[0]: pair[1] for pair in _TRADITIONAL.split()}
    return {ord(typed): form for typed, form in forms.items()}


_PLAIN_FORMS = _plain_forms()
_PRINTED_FORMS = (
    _PLAIN_FORMS
    | {ord(pair[0]): pair[1] for pair in _TRADITIONAL_IN_PRINT.split()}
    | {ord("。"): "。", ord("、"): "、"}
)
_QUOTED = "|".join(f"{opener}[^{closer}\\n]*{closer}" for opener, closer in QUOTES.items())

# Chinese has no spaces, so each of its characters is a word, and a keyword is a run of words.
WORD = re.compile(
    rf"""\d*d\d+ | x(?=d\d) | opponent's | [a-z]+ | \d+(?:\.\d+)?
    | \$(?:[a-z0-9_]+|\w+|{_QUOTED}) | {_QUOTED} | \n | \S""",
    re.VERBOSE,
)


def plain(text: str) -> str:
    """Lower case, half width and simplified. Every character keeps its place."""
    return text.translate(_PLAIN_FORMS)


def plain_print(text: str) -> str:
    """Like `plain`, but print tells 。 from a semicolon and 、 from a comma."""
    return text.translate(_PRINTED_FORMS)


def quoted(name: str) -> str | None:
    """The name inside quotation marks that it does not itself hold, if it can be typed at all."""
    typed = plain(name)
    if "\n" in typed or any(character in INVISIBLE for character in name):
        return None
    pairs = (pair for pair in QUOTES.items() if pair[1] not in typed)
    return next((opener + name + closer for opener, closer in pairs), None)


def normal_tag(text: str) -> str:
    """The form in which tags and column names are compared."""
    return unicodedata.normalize("NFKC", text).casefold().strip()
