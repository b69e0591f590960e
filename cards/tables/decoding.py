"""A CSV file's bytes as text."""

from math import inf
from typing import NamedTuple

from cards.faults import Fault, InputError
from cards.messages import say

# With ASCII among them, the library settles on a plausible UTF-8 before it tries the rest.
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_ENCODINGS = [*_UNICODE, "gb18030", "cp950", "cp1252"]


class Decoded(NamedTuple):
    text: str
    guess: str = ""  # the encoding, if it was not stated and is not Unicode


def check_encoding(encoding: str) -> None:
    try:
        "test".encode(encoding)
    except (LookupError, ValueError):
        cause, advice = say("There is no such encoding."), say("Try utf-8, gb18030 or big5.")
        raise InputError(Fault("--encoding", cause, advice, found=encoding)) from None


def decode(data: bytes, place: str, encoding: str | None) -> Decoded:
    """A byte-order mark outranks `encoding`."""
    from charset_normalizer import from_bytes

    # A table is not prose: its symbols rule no encoding out, and its headers show no language.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, language_threshold=inf).best()
    if encoding and not (match and match.bom):
        try:
            return Decoded(data.decode(encoding))
        except ValueError:
            cause = say("This file is not in {encoding}.", encoding=encoding)
    elif match is None:
        cause = say("The encoding of this file could not be worked out.")
    else:
        is_sure = match.bom or match.encoding in _UNICODE
        return Decoded(str(match), "" if is_sure else match.encoding)
    advice = say('Save it as "CSV UTF-8", or name its encoding with --encoding.')
    raise InputError(Fault(place, cause, advice))
