"""A player remembers the cards that she has been shown, and sees no others."""

import numpy as np
import pytest

from cards.akb.effects.terms import Deck
from simulator.akb.box import NO_CARD
from simulator.akb.match import Match
from simulator.akb.state import Decision, Game
from simulator.jit import blank
from simulator.outcomes import Sighting
from strategies.loading import load_strategy
from tests.simulator.akb.test_determinize import determinized
from tests.small_packs.builders import event, house_rule, job, member, pack_of
from tests.strategies.akb.spying import DuelSpy, spy_on

JOBS = [job(f"job{number}") for number in range(8)]


def starting_with(steps, *cards, **settings):
    rule = house_rule(f"when game starts {{ {steps} }}")
    lulls = event("nothing", copies=30)
    return pack_of(rule, *JOBS, lulls, *cards, turns=2, first_year_end=False, **settings)


def jobs_in(stacks):
    stack = stacks[Deck.JOBS]
    return stack.copies[: stack.count].tolist()


def test_only_what_was_seen_is_in_the_view_and_kept_by_a_rollout():
    pack = starting_with("look at top 2 jobs; put top 3 jobs on the bottom")
    game, third = blank(Game), set()

    def look(spy):
        truth = jobs_in(spy.game.stacks)
        assert jobs_in(spy.view.stacks) == [*truth[:2], NO_CARD]
        for key in range(80):
            dealt = jobs_in(determinized(spy.view, game, key).stacks)
            assert dealt[:2] == truth[:2]
            assert jobs_in(game.public.stacks) == jobs_in(spy.view.stacks)
            third.add(dealt[2])
        assert third == set(range(len(JOBS))) - set(truth[:2])

    spy_on(pack, "idle", look, [Decision.EVENT_ORDER]).play([0])
    assert third


@pytest.mark.parametrize(("seat", "knows"), [(0, True), (1, False)])
def test_what_one_player_looks_at_is_hidden_from_the_other(seat, knows):
    only_the_first = "if any member { look at top 2 jobs }"
    match = Match(starting_with(only_the_first, member("ann")), [load_strategy("idle")])
    views = []

    def look(spy):
        views.append((jobs_in(spy.view.stacks), jobs_in(spy.game.stacks)))

    DuelSpy(match, look, load_strategy("idle"), seat).play([0])
    assert views and all(seen == (truth if knows else [NO_CARD] * 2) for seen, truth in views)


@pytest.mark.parametrize(
    ("steps", "sighted"),
    [
        ("look at top 3 jobs", 3),
        ("put bottom 2 jobs out of the game", 2),
        ("put jobs in the deck [tag=none] on top", len(JOBS)),
    ],
)
def test_a_card_that_could_have_mattered_is_sighted(steps, sighted):
    match = Match(starting_with(steps), [load_strategy("idle")], sightings=True)
    of_jobs = [card.startswith("jobs.") for card in match.cards]
    seen = match.play(0, np.arange(5)).sightings[:, of_jobs] != Sighting.NONE
    assert seen.sum(axis=1).tolist() == [sighted] * 5


def test_a_card_that_upsets_the_stack_as_it_enters_is_sighted():
    pack = starting_with("look at top 1 job", job("late", enters=2))
    match = Match(pack, [load_strategy("idle")], sightings=True)
    assert match.play(0, np.arange(1)).sightings[0, match.cards.index("jobs.late")]


@pytest.mark.parametrize("players", [1, 2])
def test_a_snapshot_holds_places_and_counts(players):
    counting = (
        "when turn ends { counter x +d6; put top 2 jobs on the bottom; look at top 2 events }; "
        "when turn starts { draw 1 job; influence +counter x + times job succeeds last turn }"
    )
    jobs = [job(f"job{number}", reward=number) for number in range(8)]
    events = [event(f"influence +{number}", f"e{number}", copies=2) for number in range(9)]
    cards = house_rule(counting), member("ann"), member("bea"), *jobs, *events
    pack = pack_of(*cards, turns=8, target=9_999, starting_members=1)
    match = Match(pack, [load_strategy("random")] * players)
    for number in range(4):
        whole, snapshot = match.play(0, np.array([number])), match.snapshot(0, number, 3)
        match.play(1, np.arange(1))
        assert match.play_on(snapshot).seats.tolist() == whole.seats.tolist()
