"""Tells a slip of the keyboard from another word, so that no suggestion changes the meaning."""

from collections.abc import Sequence

_SHORTEST = 4  # letters; one slip from a shorter word is usually another word
# Each group opens with a character of a keyword. The rest sound or look like it, and none of
# them makes another word that a card might use.
_MISTAKEN_FOR = (
    "影映应 响向想享象像项晌 力立利丽历理 人任仁入 气汽器期其起七 疲皮脾披 劳牢老捞 毕必闭比笔 "
    "业叶页夜也 卒足族 成程城呈 员元圆园原 研严言沿 究救就久纠 生声身 外歪 务物误雾勿 单丹担 "
    "曲区去 舞午武五 蹈导倒到 演眼严 技计记纪 综宗棕总踪 艺义议意易 颜言严研 值直植置 唱畅倡 "
    "功工公攻 随虽隋 机几基鸡即 全权泉 体题提 选宣旋 择泽则责 籍藉集级 移一宜 升生声 级及极集 "
    "伤商上 受收寿 愈俞遇 痊全 息习西 休修 奖将讲 励力利厉历 惩成承 罚法乏 回会汇 合和河 "
    "队对 友有 获货或 得的德 失师 支只之 付复负 掷郑智 骰投 抽愁 取去娶 影引 魅媚妹 活火 "
    "就究 称成 号好 藏仓 雪血 具俱据 道到 务悟"
)
_SLIPS = {(slip, group[0]) for group in _MISTAKEN_FOR.split() for slip in group[1:]}


def is_slip(typed: Sequence[str], meant: Sequence[str]) -> bool:
    """Whether the words are the same but for one, which is mistyped. 移除 is no slip for 移籍."""
    if len(typed) != len(meant):
        return False
    match [pair for pair in zip(typed, meant, strict=True) if pair[0] != pair[1]]:
        case [(wrong, right)] if right.isascii():
            is_long = min(len(wrong), len(right)) >= _SHORTEST or sorted(wrong) == sorted(right)
            return is_long and wrong[:1] == right[0] and one_slip_apart(wrong, right)
        case [pair]:
            return len(meant) > 1 and pair in _SLIPS
    return False


def one_slip_apart(typed: str, known: str, *, substitution: bool = True) -> bool:
    """Whether one character was added, left out, replaced, or swapped with the next."""
    if typed == known or abs(len(typed) - len(known)) > 1:
        return False
    pairs = enumerate(zip(typed, known, strict=False))
    same = next((at for at, (a, b) in pairs if a != b), min(len(typed), len(known)))
    a, b = typed[same:], known[same:]
    swapped = a[:2] == b[1::-1] and a[2:] == b[2:]
    return a[1:] == b or a == b[1:] or swapped or (substitution and a[1:] == b[1:])
