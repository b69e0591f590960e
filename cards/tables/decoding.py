"""Finding the encoding of a CSV file.

Short Chinese files fool general detectors, so each candidate is tested on the words that the
tables are known to use, and then on how ordinary its characters are.
"""

import codecs
import re
from collections.abc import Container
from functools import cache
from typing import NamedTuple

from cards.faults import Fault, InputError
from cards.messages import say
from cards.tables.text import key

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark begins it
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_CANDIDATES = ("utf-8", "gb18030", "cp950", "big5hkscs", "cp1252")
_WIDE_CANDIDATES = ("utf-16-le", "utf-16-be")
_SAMPLE = 20_000  # characters
_HAN = re.compile("[\u3400-\u9fff]")
_LONE_ACCENT = re.compile(r"(?<![^\x00-\x7f])[À-ÿ‘’“”–—…\xa0](?![^\x00-\x7f])")


class Decoded(NamedTuple):
    text: str
    guess: str = ""  # the encoding, if nothing in the file confirms it


def check_encoding(encoding: str) -> None:
    try:
        "test".encode(encoding)
    except (LookupError, ValueError):
        cause, advice = say("There is no such encoding."), say("Try utf-8, gb18030 or big5.")
        raise InputError(Fault("--encoding", cause, advice, found=encoding)) from None


def decode(data: bytes, place: str, known: Container[str], encoding: str | None) -> Decoded:
    """`known` holds the keys of the tables' words. A byte-order mark outranks `encoding`."""
    stated = next((name for mark, name in _MARKS if data.startswith(mark)), encoding)
    if stated:
        if (text := _decoded(data, stated)) is None:
            raise _unreadable(place, say("This file is not in {encoding}.", encoding=stated))
        return Decoded(text)
    text = _decoded(data, "utf-8")
    if text is not None and "\0" not in text and (text.isascii() or _HAN.search(text)):
        return Decoded(text)  # other encodings' bytes all but never pass for Chinese in UTF-8
    return _best_guess(data, place, known)


def _best_guess(data: bytes, place: str, known: Container[str]) -> Decoded:
    candidates = _WIDE_CANDIDATES if data.count(0) > len(data) // 50 else _CANDIDATES
    texts = {name: text for name in candidates if (text := _decoded(data, name)) is not None}
    scores = {name: _score(text[:_SAMPLE], name, known) for name, text in texts.items()}
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or (scores[best][0] == 0 and scores[best][1] < 0.5):
        raise _unreadable(place, say("The encoding of this file could not be worked out."))
    rivals = [name for name in texts if texts[name] != texts[best]]
    is_sure = best == "utf-8" or all(scores[name][0] < scores[best][0] for name in rivals)
    return Decoded(texts[best], "" if is_sure else best)


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except ValueError:
        return None


def _score(text: str, encoding: str, known: Container[str]) -> tuple[int, float]:
    """The number of known words, then the share of characters that are ordinary ones."""
    words = sum(key(word) in known for word in set(re.findall(r"[^\W\d]+", text)))
    foreign = [character for character in text if not character.isascii()]
    if not foreign or encoding == "utf-8":
        return words, 1.0
    if encoding == "cp1252":
        # A little over 1, since é and the letter after it can pass for an ordinary character.
        return words, 1.1 * len(_LONE_ACCENT.findall(text)) / len(foreign)
    return words, sum(map(_ordinariness, foreign)) / len(foreign)


@cache
def _ordinariness(character: str) -> float:
    """Both national standards list their everyday characters first, and rarer ones after."""
    simplified = character.encode("gb2312", "ignore")
    traditional = character.encode("big5", "ignore")
    if b"\xb0" <= simplified < b"\xd8" or b"\xa4\x40" <= traditional <= b"\xc6\x7e":
        return 1.0
    return 0.5 if simplified else 0.0


def _unreadable(place: str, cause: str) -> InputError:
    advice = say('Save it as "CSV UTF-8", or name its encoding with --encoding.')
    return InputError(Fault(place, cause, advice))
