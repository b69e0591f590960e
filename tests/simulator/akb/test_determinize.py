"""A determinized game is the player's view, with all that it cannot see dealt afresh."""

from collections import Counter

import numpy as np
from scipy.stats import chisquare

from cards.akb.effects.terms import Deck
from simulator.akb.box import NO_CARD
from simulator.akb.determinize import determinize
from simulator.akb.match import seat_player
from simulator.akb.state import Decision, Game, Pile, View
from simulator.akb.turn import RULES
from simulator.jit import Program, blank, kernel
from strategies.loading import load_strategy
from tests.small_packs.builders import event, member, pack_of
from tests.strategies.akb.entrants import EVERY_QUESTION, generated_packs
from tests.strategies.akb.spying import memory_of, places_in, spy_on, within_limits


@kernel
def determinize_by_number(view: View, game: Game) -> None:
    determinize(view, game, game.number)


DETERMINIZE = Program(determinize_by_number)

# Any other field of `View` must be copied whole, so a new one fails until it is copied or listed.
IN_PART = {
    "careers": lambda view: view.box.person_cards,
    "graduates": lambda view: view.graduate_count,
    "lasting": lambda view: view.lasting_count,
    "counts": lambda view: view.box.counts_in_use,
}
# Written before they are next read, or checked apart.
NOT_COPIED = {"question", "plan", "offers", "waiting", "opening_plan", "piles", "box", "agency"}
NOT_COPIED |= {"change", "cause", "counted", "stacks"}
# A rollout is played alone, and with one player these are never read.
NOT_COPIED |= {"rival", "rival_hand", "rival_unresolved", "rival_has_passed"}


def determinized(view, game, key=0):
    game.number = key
    DETERMINIZE(view, game)
    return game


def at_each_plan(look):
    plans = 0

    def look_at_plan(spy):
        nonlocal plans
        if spy.view.opening_plan:
            look(spy)
            plans += 1

    for pack in [EVERY_QUESTION, *generated_packs()]:
        within_limits(spy_on(pack, "random", look_at_plan, [Decision.EVENT_ORDER]).play, [0])
    assert plans > 50


def piles_of(view):
    return [view.piles[deck].of[: view.box.decks[deck].size].tolist() for deck in Deck]


def test_all_that_matters_is_copied():
    game = blank(Game)
    junk = memory_of(game.public)[: View.dtype.fields["piles"][1]]

    def look(spy):
        view = spy.view
        junk[:] = 1
        copy = determinized(view, game).public
        for name in set(View.dtype.names) - NOT_COPIED:
            used = slice(IN_PART[name](view)) if name in IN_PART else ()
            assert np.array_equal(np.asarray(copy[name])[used], np.asarray(view[name])[used]), name
        for name in view.agency.dtype.names:
            one, other = np.asarray(copy.agency[name]), np.asarray(view.agency[name])
            used = (..., slice(view.agency.size)) if one.ndim else ()
            assert np.array_equal(one[used], other[used]), name
        assert not copy.opening_plan
        assert np.array_equal(memory_of(copy.box)[:20_000], memory_of(view.box)[:20_000])

    at_each_plan(look)


def test_every_card_is_in_one_place():
    game = blank(Game)

    def look(spy):
        view, copy = spy.view, determinized(spy.view, game).public
        cards, piles = view.box.decks[Deck.EVENTS].card, copy.piles[Deck.EVENTS].of
        held = {position: game.hand_copies[position] for position in places_in(view.unresolved)}
        assert piles_of(copy) == piles_of(view)
        assert len(set(held.values())) == len(held)
        for position, one in held.items():
            face = view.hand[position]
            assert piles[one] == (Pile.UNSEEN if face == NO_CARD else Pile.IN_HAND)
            assert face in (NO_CARD, cards[one])

    at_each_plan(look)


def test_with_the_real_chance_it_goes_on_as_the_real_game_does():
    """Nothing that the rest of a game depends on is lost, inside the view or beside it."""
    game, twin, player = blank(Game), blank(Game), load_strategy("idle")
    seat_player(player, game)

    def look(spy):
        memory_of(twin)[:] = memory_of(spy.game)
        seat_player(player, twin)
        determinized(spy.view, game)
        for name in ("keys", "orders", "hand_copies", "stacks", "seen_by"):
            game[name] = twin[name]
        game.scratch.dice_key = twin.scratch.dice_key
        game.scratch.rolls = twin.scratch.rolls
        plan = places_in(spy.view.unresolved)
        for table in (game, twin):
            table.public.plan[: len(plan)], table.public.opening_plan = plan, False
            RULES(table, spy.view.box.rules.turns)
        assert (game.won, game.public.turn) == (twin.won, twin.public.turn)
        ours, real = game.public.agency, twin.public.agency
        for name in real.dtype.names:  # a place that is not in use keeps what an earlier game left
            used = np.s_[..., : real.size] if np.ndim(real[name]) else ()
            assert np.array_equal(np.asarray(ours[name])[used], np.asarray(real[name])[used]), name

    at_each_plan(look)


def test_face_down_cards_are_dealt_evenly_from_the_unseen():
    cards = [event("nothing", f"e{number}") for number in range(9)]
    cards.append(event("nothing", "later", enters=9))
    pack = pack_of(
        member("a"), *cards, turns=2, first_turn_events=2, events_per_turn=2, events_face_up=2,
        first_year_end=False,
    )  # fmt: skip
    game, deals = blank(Game), Counter()

    def look(spy):
        face_down = [p for p in places_in(spy.view.unresolved) if spy.view.hand[p] == NO_CARD]
        for key in range(4_000):
            deals[tuple(determinized(spy.view, game, key).hand_copies[face_down])] += 1
        unseen = np.flatnonzero(spy.view.piles[Deck.EVENTS].of == Pile.UNSEEN)
        assert set(deals) == {(one, other) for one in unseen for other in unseen if one != other}

    spy_on(pack, "idle", look, [Decision.EVENT_ORDER]).play([0])
    assert len(deals) == 5 * 4
    assert chisquare(list(deals.values())).pvalue > 0.001
