"""Every sentence in the source has one Chinese translation, and no translation is left over."""

import ast
import gettext
import io
import re
from collections import Counter
from string import Formatter

import pytest

from cards.translation import say, say_plural, speaking
from tests.cards import catalogue


@pytest.fixture(scope="module")
def entries():
    """The catalogue as `make messages` would leave it."""
    return catalogue.updated(catalogue.read())


def forms(text):
    return [text] if isinstance(text, str) else list(text or [""])


def placeholders(text):
    return {name for form in forms(text) for _, name, _, _ in Formatter().parse(form) if name}


def test_every_sentence_is_translated(entries):
    lacking = [one for one in entries if one.id and (one.fuzzy or not all(forms(one.string)))]
    assert {one.id: one.locations[0][0] for one in lacking} == {}


def test_no_translation_is_unused(entries):
    assert list(entries.obsolete) == [], "make messages PRUNE=1 deletes them"


def test_no_translation_is_doubled():
    texts = re.findall(r'\nmsgid ((?:".*"\n)+)', catalogue.PO.read_text(encoding="utf-8"))
    assert [text for text, times in Counter(texts).items() if times > 1] == []


def test_translations_keep_their_placeholders(entries):
    translated = [one for one in entries if one.id and all(forms(one.string))]
    assert [one.id for one in translated if placeholders(one.id) != placeholders(one.string)] == []


def test_the_compiled_catalogue_is_up_to_date():
    def translations(data):
        return gettext.GNUTranslations(io.BytesIO(data))._catalog | {"": "any header"}

    expected = translations(catalogue.compiled(catalogue.read()))
    assert translations(catalogue.MO.read_bytes()) == expected, "run make messages"


def test_no_sentence_is_built_before_it_is_translated():
    calls, built = catalogue.marked_calls(), ast.JoinedStr | ast.BinOp
    assert [(file, call.lineno) for file, call in calls if isinstance(call.args[0], built)] == []


def test_every_placeholder_is_given_a_value():
    for file, call in catalogue.marked_calls():
        given = {keyword.arg for keyword in call.keywords}
        if call.func.id != "phrase" and None not in given:
            for sentence in catalogue.sentences_in(call):
                assert placeholders(sentence) <= given, f"{file}:{call.lineno}"


@pytest.mark.parametrize(
    ("language", "texts"), [("en", ["0 times", "1 time", "2 times"]), ("zh", ["0次", "1次", "2次"])]
)
def test_plurals(language, texts):
    with speaking(language):
        said = [say_plural("{count} time", "{count} times", n, count=n) for n in range(3)]
    assert said == texts


def test_an_empty_phrase_stays_empty():
    with speaking("zh"):
        assert say("") == ""
