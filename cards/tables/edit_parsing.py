"""The grammar of `--set`: `jobs[enters=national].reward+=1`."""

import re
from typing import NamedTuple

from cards.messages import say
from cards.tables.kinds import UnreadableError
from cards.tables.text import plain, tidy

_TABLE = r"(?P<table>[^.\[=]+)"
_CARD = r'(?:\.\s*(?:"(?P<quoted>.+?)"|(?P<card>[^\[=]+)))?'
_FILTERS = r"(?P<filters>(?:\[[^\]]*\]\s*)*)"
_FIELD = r"\.(?P<field>[^.\[\]=]+?)"
_PATH = re.compile(rf"{_TABLE}{_CARD}{_FILTERS}{_FIELD}(?P<operator>[-+*]?)=", re.DOTALL)
_TEST = re.compile(r"([^<>=!]+)(?:(!=|<=|>=|==?|<|>)([^<>=!]*))?")
_LONGEST_PATH = 500


class Test(NamedTuple):
    field: str  # a column; with no relation, a tag
    relation: str
    value: str


class Edit(NamedTuple):
    table: str
    card: str | None  # an id or a name
    every: bool  # the card is *
    tests: tuple[Test, ...]
    field: str
    operator: str  # "", "+", "-" or "*"
    value: str


def parse_edit(typed: str) -> Edit:
    text = tidy(typed)
    # One for one, so that the value can be cut from the text as it was typed.
    head = "".join(_plain_character(character) for character in text[:_LONGEST_PATH])
    match = _PATH.match(head)
    if match is None:
        raise UnreadableError(
            say("This is not an edit."),
            say("Write it like rules.target=90, jobs.radio.reward=2 or jobs.*.penalty+=1."),
        )
    card = match["quoted"] or (match["card"] or "").strip()
    every = card == "*" and not match["quoted"]
    clauses = re.findall(r"\[([^\]]*)\]", match["filters"])
    return Edit(
        table=match["table"].strip(),
        card=card if card and not every else None,
        every=every,
        tests=tuple(_parse_test(test) for clause in clauses for test in clause.split(",")),
        field=match["field"].strip(),
        operator=match["operator"],
        value=tidy(text[match.end() :]),
    )


def _plain_character(character: str) -> str:
    return ordinary if len(ordinary := plain(character)) == 1 else character


def _parse_test(text: str) -> Test:
    match = _TEST.fullmatch(plain(text))
    if match is None:
        raise UnreadableError(
            say('"{test}" is not a filter.', test=text),
            say("Write it like [enters=national], [reward>=2] or [tag=tv]."),
        )
    return Test(match[1].strip(), (match[2] or "").replace("==", "="), (match[3] or "").strip())
