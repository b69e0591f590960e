"""Small packs, and ways to play them."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards.loading import load_pack
from cards.showbiz.effects.parsing import parse_event
from cards.showbiz.pack import Event
from senbatsu import ShowbizStrategy
from simulator.player import thread_local_record
from simulator.showbiz.match import Match
from simulator.showbiz.state import Decision, Game
from strategies.loading import load_strategy
from tests.generated.showbiz_packs import packs

STORY = Path(__file__).with_name("showbiz_story")
TEXTS = STORY.with_name("showbiz_texts")  # model-written cards, each with its printed text


def match_of(pack, *strategies, sightings=False):
    return Match(pack, [load_strategy(one, "showbiz") for one in strategies], sightings)


def played(pack, *strategies, games=20, seed=0, sightings=False):
    return match_of(pack, *strategies, sightings=sightings).play(seed, np.arange(games))


def share_among(one, rivals, players, games):
    """Its share of the wins on the bundled pack, sitting in each seat in turn."""
    pack, won = load_pack("showbiz"), 0.0
    for seat in range(players):
        match = match_of(pack, *(one if other == seat else rivals for other in range(players)))
        winners = match.play(0, np.arange(seat, games, players)).games["winners"]
        won += ((winners >> seat & 1) / np.maximum(np.bitwise_count(winners), 1)).sum()
    return won / games


def story(*edits):
    return load_pack(STORY, edits)


def texts(*edits):
    return load_pack(TEXTS, edits)


def asking_everything(*edits):
    """The printed texts, with one that picks a star and then a card."""
    return texts("events.gag.effect=pick chosen 1; self takes 1 chosen card from her", *edits)


def with_rules(pack, **changes):
    return replace(pack, rules=pack.rules.model_copy(update=changes))


def event(effect, kind="boost", copies=1):
    return Event(id=kind, kind=kind, copies=copies, effect=parse_event(effect))


def in_every_decision(function, **options):
    return ShowbizStrategy(**{decision.name.lower(): function for decision in Decision}, **options)


def spying(base, look):
    """Plays as `base`, and shows `look` the whole game and the view at each question."""

    def decide(view):
        look(thread_local_record(Game), view)

    return in_every_decision(decide, base=base)


@cache
def generated_tables():
    """Some packs, each with a number of players."""
    found = []

    @settings(
        derandomize=True,
        max_examples=12,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data(), st.integers(2, 10))
    def collect(data, players):
        found.append((data.draw(packs(players)), players))

    collect()
    return found
