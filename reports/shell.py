"""Command lines for the user to paste: quoted for PowerShell on Windows, and for sh elsewhere."""

import os
import re
import shlex
from collections.abc import Sequence

_BARE_IN_POWERSHELL = re.compile(r"[\w./\\:=+-]+")
# PowerShell takes curly quotation marks for straight ones.
_SINGLE_QUOTES = re.compile("['\u2018-\u201b]")
_LIVE_IN_DOUBLE_QUOTES = re.compile(r'[$`"!\u201c-\u201e]|\\\\|\\$')


def command_line(arguments: Sequence[str]) -> str:
    if os.name != "nt":
        return shlex.join(["senbatsu", *arguments])
    words = (word if _BARE_IN_POWERSHELL.fullmatch(word) else quoted(word) for word in arguments)
    return " ".join(["senbatsu", *words])


def quoted(word: object) -> str:
    """In double quotes, which every shell takes, unless it would expand something in them."""
    text = str(word)
    if not _LIVE_IN_DOUBLE_QUOTES.search(text):
        return f'"{text}"'
    if os.name == "nt":
        return "'" + _SINGLE_QUOTES.sub(r"\g<0>\g<0>", text) + "'"
    return shlex.quote(text)
