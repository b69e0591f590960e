"""A game goes on from a snapshot just as it would have gone on."""

from dataclasses import replace

import numpy as np
import pytest

from cards.loading import load_pack
from simulator.akb import snapshots
from simulator.akb.branches import Branch, Trunk
from simulator.akb.match import Match
from simulator.akb.state import Decision, Game
from simulator.akb.turn import RULES
from simulator.jit import blank
from simulator.outcomes import Sighting
from strategies.loading import load_strategy
from tests.simulator.akb.observing import results_of
from tests.strategies.akb.entrants import EVERY_QUESTION, generated_packs
from tests.strategies.akb.spying import spy_on, within_limits

BUNDLED = load_pack("akb")


def match_for(pack, strategy, players):
    return Match(pack, [load_strategy(strategy)] * players, sightings=True)


def all_of(outcomes):
    return results_of(outcomes), outcomes.sightings.tolist(), outcomes.receivers.tolist()


def assert_goes_on_alike(match, whole, turn):
    """Another pack's game is played in between, so that nothing can be left over."""
    snapshot = match.snapshot(0, int(whole.numbers[0]), turn)
    match_for(EVERY_QUESTION, "random", len(match.players)).play(1, np.array([turn]))
    assert all_of(match.play_on(snapshot)) == all_of(whole)


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("strategy", ["random", "greedy", "expert"])
def test_a_bundled_game_goes_on_from_any_turn(strategy, players):
    match = match_for(BUNDLED, strategy, players)
    for turn in range(BUNDLED.rules.turns + 2):
        assert_goes_on_alike(match, match.play(0, np.array([turn])), turn)


@pytest.mark.parametrize("players", [1, 2])
def test_games_of_generated_packs_go_on(players):
    finished = 0
    for number, pack in enumerate(generated_packs()):
        match = match_for(pack, "random", players)
        if whole := within_limits(match.play, 0, np.array([number])):
            assert_goes_on_alike(match, whole, 1 + number % pack.rules.turns)
            finished += 1
    assert finished > len(generated_packs()) / 2


def test_a_game_goes_on_from_a_plan_in_another_record():
    match, states = match_for(BUNDLED, "idle", 1), []

    def look(spy):
        states.append(np.zeros(1 << 14, np.int8))
        assert snapshots.TAKE(spy.game, states[-1]) <= len(states[-1])

    spy = spy_on(BUNDLED, "idle", look, [Decision.EVENT_ORDER])
    whole = spy.play([3])
    assert len(states) > 40
    for state in states:
        (game,) = match.seat_players([blank(Game)])
        snapshots.RESTORE(game, state)
        count = game.public.question.count  # `idle` keeps the order that is offered
        game.public.plan[:count] = np.flatnonzero(game.public.unresolved >> np.arange(32) & 1)
        RULES(game, BUNDLED.rules.turns)
        assert game.public.agency.influence == whole.count("score")[0]
        assert game.public.agency.person.tolist()[:4] == spy.view.agency.person.tolist()[:4]


@pytest.mark.parametrize(("players", "most"), [(1, 16_000), (2, 32_000)])
def test_a_bundled_game_fits_in_a_few_kilobytes(players, most):
    match = match_for(BUNDLED, "greedy", players)
    assert max(len(match.snapshot(0, number, 40).state) for number in range(200)) <= most


def test_an_edit_to_a_card_not_yet_drawn_can_be_played_from_there():
    """The next era's members enter after turn 17."""
    base = match_for(BUNDLED, "greedy", 1)
    edited = match_for(load_pack("akb", ["members.next05.sing=9"]), "greedy", 1)
    sighted = base.play(0, np.arange(100)).sightings[:, base.cards.index("members.next05")]
    games = np.flatnonzero(sighted != Sighting.NONE)
    from_snapshots = [results_of(edited.play_on(base.snapshot(0, game, 17)))[0] for game in games]
    assert from_snapshots == results_of(edited.play(0, games)) != results_of(base.play(0, games))


@pytest.mark.parametrize(
    "edit", ["jobs.radio.copies=4", "events.one_offer.effect=draw 4 jobs", "rules.turns=54"]
)
def test_a_snapshot_of_other_cards_is_refused(edit):
    snapshot = match_for(BUNDLED, "idle", 1).snapshot(0, 0, 5)
    with pytest.raises(ValueError, match="other cards"):
        match_for(load_pack("akb", [edit]), "idle", 1).play_on(snapshot)


def test_a_snapshot_never_writes_past_its_room():
    (game,) = match_for(BUNDLED, "idle", 1).seat_players([blank(Game)])
    room = np.full(20_000, 7, np.int8)
    assert snapshots.TAKE(game, room[:500]) > 500
    assert (room[500:] == 7).all()


def branch_of(base, edited, card):
    return Branch(Trunk(base, (base.cards.index(card),)), Match(edited, base.players))


@pytest.mark.parametrize(("strategy", "players"), [("greedy", 1), ("expert", 1), ("greedy", 2)])
@pytest.mark.parametrize("member", [0, -1])
def test_a_branch_gives_the_edited_packs_own_games(strategy, players, member):
    card, games, stop = BUNDLED.members[member], np.arange(60), np.zeros(1, np.int64)
    edited = load_pack("akb", [f"members.{card.id}.sing=9", f"members.{card.id}.dance=0"])
    branch = branch_of(match_for(BUNDLED, strategy, players), edited, f"members.{card.id}")
    assert results_of(branch.play(0, games, stop)) == results_of(branch.match.play(0, games))
    assert branch.trunk.starts(0, games, stop).are_taken.any()


@pytest.mark.parametrize("players", [1, 2])
def test_branches_of_generated_packs_give_their_own_games(players):
    games, stop, shared = np.arange(6), np.zeros(1, np.int64), 0
    for pack in (pack for pack in generated_packs() if pack.jobs):
        first, *rest = pack.jobs
        edited = replace(pack, jobs=(replace(first, reward=first.reward + 3, limit=1), *rest))
        base = match_for(pack, "random", players)
        if f"jobs.{first.id}" not in base.cards or not within_limits(base.play, 0, games):
            continue
        branch = branch_of(base, edited, f"jobs.{first.id}")
        if whole := within_limits(branch.match.play, 0, games):
            assert results_of(branch.play(0, games, stop)) == results_of(whole)
            shared += branch.trunk.starts(0, games, stop).are_taken.sum()
    assert shared > 50
