"""Every sentence in the source has one Chinese translation, and no translation is left over."""

import ast
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).parents[1]
PACKAGES = ("senbatsu", "reports", "strategies", "simulator", "cards")


def marked_arguments():
    """The first argument of each call of `say` or `phrase`, with its place and the call."""
    for file in (file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "phrase"):
                yield f"{file.relative_to(ROOT).as_posix()}:{node.lineno}", node.args[0], node


def literals_in(argument):
    if isinstance(argument, ast.IfExp):
        return literals_in(argument.body) + literals_in(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) else []


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


CALLS = list(marked_arguments())
SENTENCES = {text: place for place, argument, _ in CALLS for text in literals_in(argument)}
TRANSLATIONS = [
    pair
    for file in sorted((ROOT / "cards/messages/zh").glob("*.toml"))
    for pair in tomllib.loads(file.read_text(encoding="utf-8")).items()
]


def test_every_sentence_is_translated():
    translated = dict(TRANSLATIONS)
    assert {text: place for text, place in SENTENCES.items() if text not in translated} == {}


def test_translations_keep_their_placeholders():
    assert [en for en, zh in TRANSLATIONS if placeholders(en) != placeholders(zh)] == []


def test_no_translation_is_unused():
    assert [english for english, _ in TRANSLATIONS if english not in SENTENCES] == []


def test_no_translation_is_doubled():
    assert [
        text for text, times in Counter(en for en, _ in TRANSLATIONS).items() if times > 1
    ] == []


def test_no_sentence_is_built_before_it_is_translated():
    built = (ast.JoinedStr, ast.BinOp)
    assert [place for place, argument, _ in CALLS if isinstance(argument, built)] == []


def test_every_placeholder_is_given_a_value():
    for place, argument, call in CALLS:
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id == "say" and None not in given:
            assert all(placeholders(text) <= given for text in literals_in(argument)), place
