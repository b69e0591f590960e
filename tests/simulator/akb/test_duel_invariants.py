"""In a duel each card is in exactly one place, and nothing depends on how the run is shared out."""

from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from cards import limits
from cards.akb.effects.terms import Deck
from cards.errors import InputError
from cards.loading import load_pack
from simulator.akb.box import NO_CARD, NOBODY
from simulator.akb.state import Game, Pile
from simulator.jit import blank
from simulator.outcomes import joined
from simulator.runner import Runner
from tests.simulator.agreement import GAMES, seeded
from tests.simulator.akb.comparison import duel_of, duel_stories
from tests.simulator.akb.test_duel_agreement import MEDDLING_PACKS
from tests.simulator.akb.test_invariants import check_jobs, copies_in, piles_of, places_in
from tests.small_packs.builders import event, job, member, pack_of, single

PAIRINGS = [("greedy", "random"), ("random", "everyone")]


def new_seats():
    return [blank(Game), blank(Game)]


def played_at(seats, duel, numbers):
    return duel_stories(duel.play_at(duel.seat_players(seats), 0, numbers))


def each_alone(duel, numbers):
    return [played_at(new_seats(), duel, [number])[0] for number in numbers]


# Where the cards are


def turn_ends(duel, number):
    """Both seats as each turn ends. A win or a limit stops a game with cards in mid-air."""
    seats = duel.seat_players(new_seats())
    for turn in range(1, duel.pack.rules.turns + 1):
        for seat in seats:
            seat.public.box.rules.turns = turn
        try:
            outcomes = duel.play_at(seats, 0, [number])
        except InputError:
            return
        if outcomes.games[0]["target_reached"]:
            return
        yield seats


def check_people(table, views):
    piles = np.concatenate([piles_of(table, Deck.MEMBERS), piles_of(table, Deck.TRAINEES)])
    assert set(piles.tolist()) <= {Pile.WAITING, Pile.UNSEEN, Pile.IN_PLAY, Pile.GONE}
    in_play, graduates = [], []
    for view in views:
        row = view.agency.person[: view.agency.size].tolist()
        for person in range(len(piles)):
            assert view.careers[person].place == (row.index(person) if person in row else NOBODY)
        in_play += row
        graduates += view.graduates[: view.graduate_count].tolist()
    assert sorted(in_play) == np.flatnonzero(piles == Pile.IN_PLAY).tolist()
    assert len(set(graduates)) == len(graduates)
    assert all(piles[person] == Pile.GONE for person in graduates)


def check_events(table, seats):
    face_up, face_down, kept = [], [], []
    for seat in seats:
        view = seat.public
        for position in places_in(view.unresolved):
            side = face_down if view.hand[position] == NO_CARD else face_up
            side.append(seat.hand_copies[position])
        kept += {view.lasting[index].kept_copy for index in range(view.lasting_count)} - {NO_CARD}
    assert sorted(face_up) == copies_in(table, Deck.EVENTS, Pile.IN_HAND)
    assert sorted(kept) == copies_in(table, Deck.EVENTS, Pile.KEPT)
    assert len(set(face_down)) == len(face_down)
    assert set(face_down) <= set(copies_in(table, Deck.EVENTS, Pile.UNSEEN))


@settings(seeded, max_examples=20)
@given(MEDDLING_PACKS, GAMES)
def test_every_card_is_in_exactly_one_place(pack, number):
    pack = replace(pack, rules=pack.rules.model_copy(update={"target": limits.VALUE}))
    for pairing in PAIRINGS:
        for seats in turn_ends(duel_of(pack, pairing), number):
            (table,) = [seat.public for seat in seats if seat.is_acting]  # it holds the decks
            check_people(table, [seat.public for seat in seats])
            check_events(table, seats)
            check_jobs(table, pack.rules)
            assert seats[0].middle.count == 0


# What a duel depends on


@pytest.mark.parametrize(("threads", "chunk"), [(1, 1), (2, 3), (5, 64)])
def test_duels_do_not_depend_on_threads_or_chunks(threads, chunk):
    duel, numbers = duel_of(load_pack(), ("greedy", "greedy")), np.arange(100)
    shared = joined(list(Runner(threads, chunk=chunk).play(duel, 0, numbers)))
    assert duel_stories(shared) == played_at(new_seats(), duel, numbers[::-1])[::-1]


USED_SEATS = new_seats()


@settings(seeded, max_examples=20)
@given(MEDDLING_PACKS)
def test_other_packs_and_strategies_leave_nothing_on_the_table(pack):
    for pairing in PAIRINGS:
        duel = duel_of(pack, pairing)
        with suppress(InputError):  # a generated pack may pass a limit
            assert played_at(USED_SEATS, duel, range(4)) == each_alone(duel, range(4))


@pytest.mark.parametrize("duel_draft", ["per_event", "per_turn"])
@pytest.mark.parametrize(
    "ending",
    [
        "draw 2 jobs; opponent { influence +9 }",
        "this turn { when job succeeds { opponent { influence +9 } } }; draw 3 jobs",
        "this turn { when single succeeds { influence +9 } }",
    ],
    ids=["with jobs in the middle", "halfway through a draft's jobs", "on the single"],
)
def test_a_sudden_win_leaves_nothing_on_the_table(ending, duel_draft):
    troupe = [member(f"singer{number}", sing=1) for number in range(8)]
    chance = event(f"if d4 = 1 {{ {ending} }} else {{ draw 1 job }}", copies=4)
    cards = *troupe, job(sing=1, penalty=1, copies=12), single(), chance
    pack = pack_of(*cards, turns=1, first_turn_events=2, target=9, duel_draft=duel_draft)
    duel = duel_of(pack, ("greedy", "random"))
    in_one_run = played_at(new_seats(), duel, range(12))
    assert {story["target_reached"] for story in in_one_run} == {False, True}
    assert in_one_run == each_alone(duel, range(12))
