"""The contract that every strategy keeps, and the conviction that marks each."""

from dataclasses import replace

import numpy as np
import pytest

from cards.errors import InputError
from cards.loading import load_pack
from cards.showbiz.pack import Item, Pack, Stats, Task
from cards.showbiz.rules import Rules
from senbatsu import ShowbizStrategy, Strategy
from simulator.showbiz.journal import Entry
from simulator.showbiz.match import Match
from simulator.showbiz.state import Decision
from strategies.loading import load_strategy
from strategies.showbiz.catalogue import BUILT_IN
from strategies.trained import Trained
from tests.small_packs.showbiz import (
    asking_everything,
    generated_tables,
    match_of,
    played,
    spying,
    story,
    texts,
    with_rules,
)

each_built_in = pytest.mark.parametrize(
    "name", [*BUILT_IN, "greedy:mistakes=0.5", "expert:mistakes=0.5"]
)


@each_built_in
def test_answers_are_legal_and_repeatable(name):
    for pack, players in [(story(), 3), (texts(), 4), *generated_tables()]:
        match = match_of(with_rules(pack, round_limit=6), *([name, "random"] * 5)[:players])
        forwards, backwards = (match.play(1, np.arange(12)[::step]) for step in (1, -1))
        assert (forwards.games == backwards.games[::-1]).all()
        assert (forwards.seats == backwards.seats[::-1]).all()


def memory_of(record):
    return np.frombuffer(np.asarray(record).reshape(1).view(np.uint8), np.uint8)


def state_of(game, agent):
    """All but the unused ends of the box and the options, and the asked player's working space."""
    view, box = game.public, game.public.box
    parts = [memory_of(view)[: view.dtype.fields["plays"][1]], memory_of(box.rules)]
    parts += [view.plays[: view.play_count], view.markers[: box.rows]]
    parts += [box.cards[: box.size], box.nodes[:200], agent.options[: agent.count], agent.weights]
    parts += [memory_of(game.agents[seat].hand) for seat in range(view.players)]
    return [part.tobytes() for part in parts]


def rearrange_what_is_hidden(game, seat, rng):
    others = (game.agents[other].hand for other in range(game.public.players) if other != seat)
    piles = [game.star_deck, *others]
    cards = rng.permutation(np.concatenate([pile.cards[: pile.size] for pile in piles]))
    for pile in piles:
        pile.cards[: pile.size], cards = np.split(cards, [pile.size])
    game.keys[:] = rng.integers(1 << 62, size=len(game.keys))


@each_built_in
def test_an_answer_changes_nothing_and_rests_on_nothing_hidden(name):
    player, rng, decisions = load_strategy(name, "showbiz"), np.random.default_rng(0), set()
    program = BUILT_IN[player.base].program

    def look(game, view):
        agent = game.agents[view.seat]
        before = state_of(game, agent)
        hidden = [game.star_deck.cards, game.keys, game.agents["hand"]["cards"]]
        kept = [part.copy() for part in hidden]
        answer = program(game.public, agent)
        assert state_of(game, agent) == before
        rearrange_what_is_hidden(game, view.seat, rng)
        for scratch in (agent.trial, agent.payout, agent.source):  # nothing may be kept there
            memory_of(scratch)[:] = 0x55
        agent.projected_scores[:] = 1e9
        assert program(game.public, agent) == answer
        for part, copy in zip(hidden, kept, strict=True):
            part[:] = copy
        decisions.add(agent.decision)

    # Random play brings up every question, and the strategy is asked each on the side.
    spy = replace(load_strategy(spying("random", look), "showbiz"), weights=player.weights)
    played(story("rules.round_limit=4"), spy, spy, spy, games=3)
    played(asking_everything("rules.round_limit=3"), spy, spy, spy, games=3)
    assert decisions == set(Decision)


def test_the_view_holds_no_trace_of_the_dice_to_come():
    def look(game, _view):
        assert game.public.stage.dice == 0

    for pack in (story(), texts("rules.round_limit=8")):
        assert played(pack, *[spying("random", look)] * 2, games=2).games["news"].sum()


def lines_of(*strategies, games=30):
    """Each line of some games, with the active player and the scores at the time."""
    match = match_of(load_pack("showbiz"), *strategies)
    for number in range(games):
        active, scores = 0, [0] * len(strategies)
        for line in match.replay(0, number).journal:
            if line.entry is Entry.TURN:
                active = line.seat
            elif line.entry is Entry.PAID:
                scores[line.seat] = line.second
            yield line, active, scores


def test_greedy_haggles_boosts_and_sabotages():
    entries = {line.entry for line, _, _ in lines_of(*["greedy"] * 4, games=10)}
    haggling = {Entry.REFUSED, Entry.JOINED, Entry.RAISED, Entry.RAISE_REFUSED, Entry.WALKED_OUT}
    assert entries >= haggling | {Entry.BOOST, Entry.SABOTAGE, Entry.SABOTAGED}
    assert Entry.CALLED_OFF not in entries


@pytest.mark.parametrize(("name", "takes_help"), [("loner", False), ("refuser", True)])
def test_those_who_never_help(name, takes_help):
    seats = played(load_pack("showbiz"), name, "everyone", games=50).seats
    assert seats["shows_helped"].any(axis=0).tolist() == [False, takes_help]


def test_the_inviter_leaves_nobody_out():
    games = played(load_pack("showbiz"), *["inviter"] * 4, games=50).games
    assert games["teams_of_4"].sum() > 0.95 * games["shows_done"].sum()


def test_a_coalition_keeps_to_its_allies():
    def loyalty(name):
        joined = [
            line.seat
            for line, active, _ in lines_of(name, *["greedy"] * 3, games=400)
            if line.entry is Entry.JOINED and active == 0
        ]
        return joined.count(1) / len(joined)

    assert loyalty("coalition") > loyalty("greedy") + 0.1


def test_the_saboteur_has_no_dealings_with_the_leader():
    refused = 0
    for line, active, scores in lines_of("saboteur", "greedy", "greedy"):
        if line.entry in (Entry.JOINED, Entry.REFUSED) and scores[0] < max(scores):
            partner = active if line.seat == 0 else line.seat if active == 0 else None
            if partner is not None and scores[partner] == max(scores):
                assert (line.entry, line.seat) == (Entry.REFUSED, 0)
                refused += 1
    assert refused


def last_show():
    """Each has charm 1, and the one kind of task takes two stars and ends the game."""
    gig = Task(id="gig", kind="film", copies=9, needs=Stats(charm=2), points=5, cards=2)
    gown = Item(id="gown", slot="outfit", copies=50, stats=Stats(charm=1))
    return Pack(rules=Rules(points_per_player=5, round_limit=1), items=(gown,), tasks=(gig,))


def test_the_expert_will_not_hand_another_the_game():
    assert played(last_show(), "greedy", "greedy", games=1).games["winners"][0] == 0b01
    assert played(last_show(), "greedy", "expert", games=1).games["winners"][0] == 0b10


def test_the_expert_calls_off_a_show_that_would_lose_it_the_game():
    pack = with_rules(last_show(), points_per_player=10, task_card_points=3, round_limit=2)
    pack = replace(pack, tasks=(replace(pack.tasks[0], needs=Stats(), points=7),))
    eager = ShowbizStrategy(base="expert", task=lambda view: 1, offer=lambda view: 0)
    lonely = ShowbizStrategy(base="everyone", offer=lambda view: 0)
    late = replace(eager, task=lambda view: int(view.round == 2))
    (game,) = played(pack, lonely, late, games=1).games
    assert (game["shows_done"], game["shows_called_off"], game["stalled"]) == (2, 1, 1)


def test_the_expert_stops_choosing_tasks_that_need_those_who_never_help():
    seats = played(load_pack("showbiz"), "expert", "loner", "loner", games=300).seats
    assert (seats["score"][:, 0] > seats["score"][:, 1:].max(axis=1)).mean() > 0.2


@pytest.mark.parametrize(("better", "worse"), [("greedy", "random"), ("expert", "greedy")])
def test_judgement_wins_even_from_the_last_seat(better, worse):
    winners = played(story("rules.points_per_player=8"), worse, worse, better, games=1500)
    as_usual = played(story("rules.points_per_player=8"), worse, worse, worse, games=1500)
    wins = [(one.games["winners"] == 0b100).mean() for one in (winners, as_usual)]
    assert wins[0] > wins[1] + 0.08


def test_parameters_reach_the_table():
    free, dear = (played(story(), *[f"greedy:ask={ask}"] * 3).seats for ask in (0, 9))
    assert free["refusals"].sum() == 0 < dear["refusals"].sum()


@pytest.mark.parametrize(
    ("wanted", "game", "plays"),
    [
        ("planner", "showbiz", "akb"),
        ("saboteur", "akb", "showbiz"),
        (Strategy(), "showbiz", "akb"),
        (ShowbizStrategy(), "akb", "showbiz"),
        (ShowbizStrategy(base="stars"), "showbiz", "akb"),
    ],
)
def test_a_strategy_of_the_other_game_is_refused(wanted, game, plays):
    with pytest.raises(InputError, match=f"plays {plays}, and the pack is for {game}"):
        load_strategy(wanted, game)


def test_a_player_of_the_other_game_gets_no_seat():
    with pytest.raises(InputError, match="plays akb"):
        Match(story(), [load_strategy("greedy")] * 2)


def test_a_trained_file_knows_its_game(tmp_path):
    file = tmp_path / "bot.json"
    file.write_text(Trained("expert", {"card": 2}, {}, "showbiz").to_text(), encoding="utf-8")
    assert load_strategy(file, "showbiz").parameters["card"] == 2
    with pytest.raises(InputError, match="plays showbiz"):
        load_strategy(file)
