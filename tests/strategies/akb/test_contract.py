"""What every strategy promises. A new built-in one is held to it by being in `BUILT_IN`.

Set SENBATSU_EXAMPLES to try more packs than the usual few.
"""

from dataclasses import replace

import numpy as np
import pytest

from cards.akb.effects.terms import Deck
from cards.loading import load_pack
from simulator.akb import events
from simulator.akb.box import NO_CARD
from simulator.akb.journal import Entry
from simulator.akb.state import Decision, Game, Pile, View
from simulator.chance import LARGEST_KEY, RandomSource
from simulator.jit import blank
from simulator.outcomes import Sighting
from strategies.akb.restrictions import RESTRICTIONS, restricted
from tests.simulator.akb.observing import play_in, play_in_new_state, played, results_of
from tests.small_packs.builders import event, job, member, pack_of, single
from tests.strategies.akb.entrants import (
    DUEL_RESTRICTIONS,
    ENTRANTS,
    EVERY_QUESTION,
    SOLO_RESTRICTIONS,
    generated_packs,
    match_of,
    plain_packs,
    player_of,
)
from tests.strategies.akb.spying import Spy, memory_of, places_in, within_limits

every_entrant = pytest.mark.parametrize("entrant", ENTRANTS)

GAMES = np.arange(4)
SIGHTED_TABLES = {"members", "trainees", "hall_of_fame", "events", "jobs"}
STARTS = {name: place[1] for name, place in Game.dtype.fields.items()}
BEFORE_THE_BOX = slice(0, View.dtype.fields["box"][1])
HIDDEN = slice(STARTS["number"], STARTS["scratch"])


def spy_on_some(entrant, look):
    for pack in generated_packs()[3::8]:
        within_limits(Spy(match_of(entrant, pack), look).play, [0])
    Spy(match_of(entrant, EVERY_QUESTION), look).play([0])


@every_entrant
def test_answers_are_legal_and_repeatable(entrant):
    """A new table for each game, against one that other games, packs and players have used."""
    others, finished = list(ENTRANTS)[:-2], 0
    for number, pack in enumerate(generated_packs()):
        match = match_of(entrant, pack)
        rival = match_of(others[number % len(others)], generated_packs()[number - 1])
        within_limits(rival.play, 1, GAMES[:1])
        together = within_limits(match.play, 0, GAMES)
        if together:
            alone = play_in_new_state(match, GAMES[-1:])
            assert results_of(alone) == results_of(together)[-1:]
            backwards = match.play(0, GAMES[::-1])
            assert results_of(backwards) == results_of(together)[::-1]
            finished += 1
    assert finished > 0.8 * len(generated_packs())


@every_entrant
def test_those_who_stood_in_empty_places_count_for_nothing(entrant):
    """The last member soon leaves, and the player must go on ordering events for nobody."""
    pack = pack_of(
        *[member(f"m{number}", sing=1) for number in range(2)],
        job("errand", spotlight="sing", penalty=1),
        event("random 1 graduates", "farewell"),
        event("draw 2 jobs", "offers"),
        event("draw 1 job", "offer"),
        event("influence +1", "gain"),
        event("draw 2 trainees", "audition"),
        event("all members upgrade", "fame"),
        turns=10,
        events_per_turn=4,
        events_face_up=4,
    )
    match, used = match_of(entrant, pack), blank(Game)
    used.public.agency.traits[:] = np.random.default_rng(0).integers(7, size=(6, 64))
    games = np.arange(20)
    assert results_of(play_in([used], match, games)) == results_of(play_in_new_state(match, games))


@every_entrant
def test_every_kind_of_question_is_answered(entrant):
    decisions, match = set(), match_of(entrant, EVERY_QUESTION)
    spied = Spy(match, lambda spy: decisions.add(spy.decision)).play(range(8))
    never_sends_anyone = {Decision.SPOTLIGHT} if entrant == "idle" else set()
    assert decisions == set(Decision) - {Decision.PLACEMENT} - never_sends_anyone
    assert results_of(spied) == results_of(match.play(0, np.arange(8)))


def assert_game_untouched(spy):
    memory = memory_of(spy.game)
    parts = [BEFORE_THE_BOX, slice(STARTS["number"], STARTS["agent"])]
    before = [memory[part].tobytes() for part in parts]
    spy.answer()
    untouched = before == [memory[part].tobytes() for part in parts]
    assert untouched, f"changed by the answer to {spy.decision.name}"


@every_entrant
def test_an_answer_changes_nothing_in_the_game(entrant):
    boxes = {}  # too large to compare at every question

    def look(spy):
        if spy not in boxes:
            boxes[spy] = memory_of(spy.view.box).copy()
        assert_game_untouched(spy)

    spy_on_some(entrant, look)
    assert all(np.array_equal(box, memory_of(spy.view.box)) for spy, box in boxes.items())


def rearrange_what_is_hidden(game, rng):
    """Other dice, other orders of the decks, and other face-down cards, laid by the rules."""
    view, piles = game.public, game.public.piles[Deck.EVENTS].of
    game.keys[:] = rng.integers(LARGEST_KEY, size=len(RandomSource))
    game.scratch.dice_key, game.number = rng.integers(LARGEST_KEY, size=2)
    for deck in Deck:
        rng.shuffle(game.orders[deck].ranks[: view.box.decks[deck].size])
    unseen = np.flatnonzero(piles[: view.box.decks[Deck.EVENTS].size] == Pile.UNSEEN)
    face_down = [place for place in places_in(view.unresolved) if view.hand[place] == NO_CARD]
    for position, copy in zip(face_down, rng.permutation(unseen), strict=False):
        game.hand_copies[position], game.hand_keys[position] = copy, rng.integers(LARGEST_KEY)
        piles[copy] = Pile.IN_HAND
        events.show(game, position, False)


def assert_blind(spy):
    memory, answer = memory_of(spy.game), spy.answer()
    hidden, dice_key = memory[HIDDEN].copy(), spy.game.scratch.dice_key
    rearrange_what_is_hidden(spy.game, np.random.default_rng(spy.view.question.number))
    assert spy.answer() == answer, "the answer depends on what is hidden"
    memory[HIDDEN], spy.game.scratch.dice_key = hidden, dice_key


@every_entrant
def test_rearranging_what_is_hidden_changes_no_answer(entrant):
    spy_on_some(entrant, assert_blind)


# So few cards that many deals look alike, and knowing the face-down ones would pay.
FEW_CARDS = pack_of(
    member("ace", sing=5),
    job("small", sing=1, penalty=1),
    job("large", sing=5, reward=4, spotlight="sing"),
    single(sing=1),
    event("draw 1 job", "offer"),
    event("influence *2", "boom"),
    event("influence -d2", "slump"),
    event("everyone fatigue +4; may { influence +d2 - 1 }", "tour"),
    event("influence +3", "hit"),
    turns=3,
    first_turn_events=0,
    events_per_turn=2,
    events_face_up=1,
)


def assert_alike_when_all_seen_is_alike(match, spy_kind=Spy):
    answers, repeats = {}, 0

    def look(spy):
        nonlocal repeats
        lines = spy.game.journal.page[: spy.game.journal.length].tolist()
        seen = tuple(tuple(line) for line in lines if line[0] != Entry.DEALT or line[2])
        history, answer = (seen, tuple(spy.view.hand[:4]), spy.decision), spy.answer()
        repeats += history in answers
        assert answers.setdefault(history, answer) == answer, "the answer depends on what is hidden"

    spy = spy_kind(match, look)
    spy.game.journal.recording = True
    for seed in range(60):
        spy.play([0], [0 if source is RandomSource.STRATEGY else seed for source in RandomSource])
    assert repeats > 40


@every_entrant
def test_deals_that_look_alike_are_played_alike(entrant):
    """This also catches a hidden card that the rules let slip into the view."""
    assert_alike_when_all_seen_is_alike(match_of(entrant, FEW_CARDS))


class Peeking(Spy):
    def answer(self):
        return self.game.hand_copies.tolist()


class Meddling(Spy):
    def answer(self):
        self.view.agency.fatigue[0] += 1


def test_the_checks_catch_a_cheat():
    match = match_of("idle", FEW_CARDS)
    with pytest.raises(AssertionError, match="depends on what is hidden"):
        Peeking(match, assert_blind).play([0])
    with pytest.raises(AssertionError, match="depends on what is hidden"):
        assert_alike_when_all_seen_is_alike(match, Peeking)
    with pytest.raises(AssertionError, match="changed by the answer"):
        Meddling(match, assert_game_untouched).play([0])


def without(pack, card):
    table, _, card_id = card.partition(".")
    pack = replace(pack, **{table: tuple(c for c in getattr(pack, table) if c.id != card_id)})
    members = {member.id for member in pack.members}
    return replace(pack, hall_of_fame=tuple(c for c in pack.hall_of_fame if c.member in members))


def is_played_alike_without(entrant, match, outcomes, column):
    """Whether the games in which a card was never sighted are the same without it."""
    games = outcomes.numbers[outcomes.sightings[:, column] == Sighting.NONE]
    lacking = match_of(entrant, without(match.pack, match.cards[column]))
    return results_of(lacking.play(0, games)) == results_of(match.play(0, games))


def ever_unsighted(match, outcomes, tables):
    is_in_tables = [card.partition(".")[0] in tables for card in match.cards]
    return np.flatnonzero((outcomes.sightings == Sighting.NONE).any(axis=0) & is_in_tables)


@pytest.mark.parametrize(
    "entrant", [name for name in ENTRANTS if name not in ("planner", "master")]
)
def test_a_card_never_sighted_matters_only_in_a_counted_table(entrant):
    rng, tried = np.random.default_rng(0), 0
    for pack in (*generated_packs(), *plain_packs()):
        match = match_of(entrant, pack, sightings=True)
        uncounted = SIGHTED_TABLES - match.players[0].counted_in(pack)
        if outcomes := within_limits(match.play, 0, GAMES):
            for column in rng.permutation(ever_unsighted(match, outcomes, uncounted))[:5]:
                assert is_played_alike_without(entrant, match, outcomes, column)
                tried += 1
    assert tried > len(generated_packs())


@pytest.mark.parametrize("table", ["events", "jobs"])
def test_the_expert_does_read_the_tables_that_it_counts(table):
    match = match_of("expert", load_pack("akb"), sightings=True)
    outcomes = match.play(0, np.arange(200))
    assert table in match.players[0].counted_tables
    assert not all(
        is_played_alike_without("expert", match, outcomes, column)
        for column in ever_unsighted(match, outcomes, {table})
    )


@pytest.mark.parametrize("name", ["planner", "master"])
def test_the_strongest_count_every_table(name):
    assert player_of(name, None).counted_tables == SIGHTED_TABLES


def test_teams_cannot_be_restricted_twice_over():
    player = restricted(player_of("greedy", "decline_jobs"), "order_events")
    assert played(EVERY_QUESTION, player, len(GAMES))["jobs_done"].all()
    with pytest.raises(ValueError, match="one way only"):
        restricted(player, "farm_popularity")


def test_every_restriction_is_held_to_the_contract():
    assert {*SOLO_RESTRICTIONS, *DUEL_RESTRICTIONS} == set(RESTRICTIONS)
