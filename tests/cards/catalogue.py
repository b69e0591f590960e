"""Keeps the message catalogue in step with the source. `make messages` runs it.

It adds new sentences to zh.po with no translation, marks as obsolete those that nothing uses any
more, and compiles zh.mo. With --prune it deletes the obsolete ones.
"""

import ast
import io
import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[2]
PO, MO = ROOT / "cards/translation/zh.po", ROOT / "cards/translation/zh.mo"
PACKAGES = ("cards", "simulator", "strategies", "reports", "senbatsu")


@cache
def marked_calls():
    """Each call of `say`, `say_plural` or `phrase`, with its file.

    Babel's own extractor would join the two texts of `say("a" if x else "b")` into one.
    """
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    return [
        (name, node)
        for name in sorted(file.relative_to(ROOT).as_posix() for file in files)
        for node in _calls_in(ROOT / name)
        if getattr(node.func, "id", "") in ("say", "say_plural", "phrase")
    ]


def _calls_in(file):
    nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
    calls = (node for node in nodes if isinstance(node, ast.Call))
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def sentences_in(call):
    """Each is a text, or a pair of singular and plural."""
    if call.func.id == "say_plural":
        return [tuple(map(ast.literal_eval, call.args[:2]))]
    return _literals_in(call.args[0])


def _literals_in(argument):
    if isinstance(argument, ast.IfExp):
        return _literals_in(argument.body) + _literals_in(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) else []


def read():
    with PO.open("rb") as file:
        return read_po(file, abort_invalid=True)


def updated(old):
    """The source's sentences in its order, with every translation that `old` has."""
    known = {entry.id: entry for entry in (*old.obsolete.values(), *old) if entry.id}
    new = Catalog(header_comment=old.header_comment, fuzzy=False)
    new.mime_headers = old.mime_headers
    for file, call in marked_calls():
        for sentence in sentences_in(call):
            entry = new.add(sentence, locations=[(file, None)])
            entry.flags.discard("python-format")  # "95% interval" is no format
            if earlier := known.pop(sentence, None):
                entry.string, entry.user_comments = earlier.string, earlier.user_comments
                entry.flags |= earlier.flags & {"fuzzy"}
    new.obsolete = {sentence: entry for sentence, entry in known.items() if any(entry.string)}
    return new


def compiled(catalogue):
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def write(catalogue):
    with PO.open("wb") as file:
        write_po(file, catalogue, width=None)  # unwrapped, so that a sentence can be searched for
    MO.write_bytes(compiled(read()))


if __name__ == "__main__":
    catalogue = updated(read())
    if "--prune" in sys.argv:
        catalogue.obsolete.clear()
    write(catalogue)
    missing = sum(not any(entry.string or ()) for entry in catalogue if entry.id)
    print(f"{PO.relative_to(ROOT)}: {missing} to translate, {len(catalogue.obsolete)} obsolete")
