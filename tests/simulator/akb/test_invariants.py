"""At the end of every turn, each card is in exactly one place."""

from dataclasses import replace

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from cards import limits
from cards.akb.effects.terms import Deck, Trait
from cards.errors import InputError
from simulator.akb.box import NO_CARD, NOBODY, Arrival
from simulator.akb.state import Game, Pile
from simulator.jit import blank
from tests.generated.effects import effects, skills
from tests.generated.packs import packs
from tests.generated.tangles import TANGLED_EFFECTS, TANGLED_SKILLS
from tests.simulator.agreement import seeded
from tests.simulator.akb.observing import match_of


def turn_ends(match, number):
    """The table as each turn ends. A win or a limit stops a game with cards in mid-air."""
    (game,) = match.seat_players([blank(Game)])
    for turn in range(1, match.pack.rules.turns + 1):
        game.public.box.rules.turns = turn
        try:
            match.play_at([game], 0, np.array([number]))
        except InputError:
            return
        if game.won:
            return
        yield game


def places_in(word):
    return [place for place in range(64) if int(word) >> place & 1]


def piles_of(view, deck):
    return view.piles[deck].of[: view.box.decks[deck].size]


def copies_in(view, deck, *piles):
    return np.flatnonzero(np.isin(piles_of(view, deck), piles)).tolist()


def check_arrivals(view, rules):
    """A card waits outside the game until its time, and never after."""
    entered = [*range(1, min(view.turn + 1, rules.turns) + 1)]
    entered += [Arrival.TOKYO] * int(view.tokyo_entered)
    entered += [Arrival.NATIONAL] * int(view.national_entered)
    entered += [Arrival.MIDDLE_ERA] * int(view.turn >= rules.middle_era_turn)
    entered += [Arrival.NEXT_ERA] * int(view.turn >= rules.next_era_turn)
    for deck in Deck:
        cards = view.box.decks[deck]
        is_in = np.isin(cards.enters[: cards.size], entered)
        assert np.array_equal(piles_of(view, deck) != Pile.WAITING, is_in)


def check_people(view):
    agency, members = view.agency, view.box.member_cards
    row = agency.person[: agency.size].tolist()
    piles = np.concatenate([piles_of(view, Deck.MEMBERS), piles_of(view, Deck.TRAINEES)])
    assert set(piles.tolist()) <= {Pile.WAITING, Pile.UNSEEN, Pile.IN_PLAY, Pile.GONE}
    assert sorted(row) == np.flatnonzero(piles == Pile.IN_PLAY).tolist()
    for person in range(len(piles)):
        assert view.careers[person].place == (row.index(person) if person in row else NOBODY)
    assert places_in(agency.members) == [at for at, person in enumerate(row) if person < members]
    assert places_in(agency.trainees) == [at for at, person in enumerate(row) if person >= members]
    assert agency.guests == agency.team == agency.injured & ~agency.members == 0

    graduates = view.graduates[: view.graduate_count].tolist()
    assert sorted(graduates) == [one for one in range(members) if view.careers[one].graduated]
    assert all(piles[person] == Pile.GONE for person in graduates)
    assert (agency.traits[: Trait.POPULARITY + 1, : agency.size] >= 0).all()
    assert not agency.fatigue[places_in(agency.trainees)].any()


def check_events(game, pack):
    view = game.public
    card_of = view.box.decks[Deck.EVENTS].card
    hand = {position: game.hand_copies[position] for position in places_in(view.unresolved)}
    face_up = [copy for position, copy in hand.items() if view.hand[position] != NO_CARD]
    assert len(set(hand.values())) == len(hand)
    assert not hand or view.turn % 2 == 0
    assert sorted(face_up) == copies_in(view, Deck.EVENTS, Pile.IN_HAND)
    assert set(hand.values()) - set(face_up) <= set(copies_in(view, Deck.EVENTS, Pile.UNSEEN))

    held = {view.lasting[index].kept_copy for index in range(view.lasting_count)} - {NO_CARD}
    assert sorted(held) == copies_in(view, Deck.EVENTS, Pile.KEPT)
    assert all(pack.events[card_of[copy]].once for copy in copies_in(view, Deck.EVENTS, Pile.GONE))


def check_jobs(view, rules):
    is_winter = (view.turn - 1) % rules.turns_per_year == 0
    has_year_end = is_winter and (view.turn > 1 or rules.first_year_end)
    allowed = {Pile.WAITING, Pile.UNSEEN} | (set() if has_year_end else {Pile.DISCARDS})
    assert set(piles_of(view, Deck.JOBS).tolist()) <= allowed
    assert view.open_offers == 0


@settings(seeded, max_examples=40)
@given(packs(TANGLED_EFFECTS | effects(), TANGLED_SKILLS | skills()), st.integers(0, 10**7))
def test_every_card_is_in_exactly_one_place(pack, number):
    pack = replace(pack, rules=pack.rules.model_copy(update={"target": limits.VALUE}))
    for strategy in ("greedy", "random"):
        for game in turn_ends(match_of(pack, strategy), number):
            check_arrivals(game.public, pack.rules)
            check_people(game.public)
            check_events(game, pack)
            check_jobs(game.public, pack.rules)
