"""docs/unseen-cards.md gives the counts of unseen_cards.csv, whose texts are model-written."""

import csv
from functools import partial
from pathlib import Path

import pytest

from cards.akb.effects import parsing as akb
from cards.akb.effects.terms import Carrier
from cards.effects.errors import EffectError
from cards.showbiz.effects import parsing as showbiz

PAGE = (Path(__file__).parents[2] / "docs/unseen-cards.md").read_text(encoding="utf-8")
with Path(__file__).with_name("unseen_cards.csv").open(encoding="utf-8", newline="") as file:
    CARDS = list(csv.DictReader(file))


def parser_of(card):
    if card["game"] == "showbiz":
        return getattr(showbiz, f"parse_{card['card']}")
    if card["card"] == "event":
        return akb.parse_effect
    return partial(akb.parse_triggers, carrier=Carrier[card["card"].upper()])


def is_read(card):
    try:
        parser_of(card)(card["printed"])
    except EffectError:
        return False
    return True


@pytest.mark.parametrize("number", ["1", "2", "3"])
@pytest.mark.parametrize(("game", "name"), [("akb", "因为有你在"), ("showbiz", "你頂我搞")])
def test_the_page_gives_the_counts(number, game, name):
    cards = [card for card in CARDS if (card["set"], card["game"]) == (number, game)]
    exact = [parser_of(card)(card["effect"]) for card in cards if card["effect"]]
    read = list(filter(is_read, cards))
    assert all(card["effect"] for card in read)
    assert f"| {number} | {name} | {len(cards)} | {len(exact)} | {len(read)} |" in PAGE
