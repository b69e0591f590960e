"""Normalises typed text for comparison."""

import re
import unicodedata
from functools import lru_cache

# Terminal colours, control and zero-width characters, and how Excel stores a carriage return.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\ufeff"
    "\ud800-\udfff\ufffe\uffff]|_x000[dD]_"
)
_EDGES = re.compile(r"^[\s\u200d]+|(?<![\s\u200d])[\s\u200d]+$")
_LEFT_BY_NFKC = str.maketrans(
    dict.fromkeys("−—–‐‑‒―─", "-")
    | {"≥": ">=", "≤": "<=", "≠": "!=", "、": ",", "【": "[", "】": "]", "。": ".", "×": "*"}
    | {"“": '"', "”": '"', "\u200d": ""}
)
# Only the characters of headers and fixed words: cards' own text is never converted.
_SIMPLIFIED = str.maketrans(
    "規則設員編號時綜藝顏標籤簽單務數場機氣屬獎勵懲罰稱備註傳堅馳東國團無開計總張個點後級響"
    "選舉傷勞隨遊戲價評參與應對說釋義類別關鍵詞費處條張歲現當終結畢業順個發間動遞減額輪骰"
    "換為據準礎敗聯賽線內來幾這過進擇記錄並範圍沒項統積構態異頭萬顯補階層盡讀衛紅綠藍種給"
    "頂飾電聞裝幫協離棄擴欄強須隊變區貢獻滿擔領導狀體獲續論許齊帶題劇產雙僅適爭奪損碼",
    "规则设员编号时综艺颜标签签单务数场机气属奖励惩罚称备注传坚驰东国团无开计总张个点后级响"
    "选举伤劳随游戏价评参与应对说释义类别关键词费处条张岁现当终结毕业顺个发间动递减额轮骰"
    "换为据准础败联赛线内来几这过进择记录并范围没项统积构态异头万显补阶层尽读卫红绿蓝种给"
    "顶饰电闻装帮协离弃扩栏强须队变区贡献满担领导状体获续论许齐带题剧产双仅适争夺损码",
)
_SPACING = re.compile(r"[\s_\-.:*'\"·]+")


def tidy(text: str) -> str:
    """Drop what the typist could not see, and change nothing else."""
    text, dropped = _INVISIBLE.subn("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return tidy(text) if dropped else _EDGES.sub("", text)


def plain(text: str) -> str:
    """Give full-width and typographic characters their ordinary forms."""
    return unicodedata.normalize("NFKC", text).translate(_LEFT_BY_NFKC).strip()


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    """What is left of a header or fixed word without its case, spacing and script."""
    return _SPACING.sub("", plain(text).casefold().translate(_SIMPLIFIED))


def slug(text: str) -> str:
    """One word that can be typed in `--set`: `Radio Show!` gives `radio_show`."""
    return re.sub(r"[^\w-]+", "_", plain(text).casefold()).strip("_")


def halves(name: str) -> tuple[str, ...]:
    """`电台 Radio` is also called `电台`, and `Radio`."""
    bilingual = re.fullmatch(r"(.*[\u3400-\u9fff]\S*) +([a-z][ -~]*)", name)
    return bilingual.groups() if bilingual else ()


def one_slip_apart(typed: str, known: str, *, substitution: bool = True) -> bool:
    """Whether one character was added, left out, replaced, or swapped with the next."""
    if typed == known or abs(len(typed) - len(known)) > 1:
        return False
    pairs = enumerate(zip(typed, known, strict=False))
    same = next((at for at, (a, b) in pairs if a != b), min(len(typed), len(known)))
    a, b = typed[same:], known[same:]
    swapped = a[:2] == b[1::-1] and a[2:] == b[2:]
    return a[1:] == b or a == b[1:] or swapped or (substitution and a[1:] == b[1:])


def shortened(text: str, length: int = 120) -> str:
    return text if len(text) <= length else text[: length - 3] + "..."
