"""`simulate --record`: its tables against the games' own counts, their replays and their ends."""

import json
import pickle
from itertools import count

import pandas as pd
import pytest

import senbatsu
from cards.errors import InputError
from cards.loading import load_pack
from reports.scenario import scenario_of
from senbatsu.cli import run
from simulator.akb import recording
from tests.small_packs import CLOCKWORK, LOTTERY, STORY
from tests.small_packs.builders import event, job, member, pack_of
from tests.small_packs.rivals import RIVALS

TABLES = ("events", "jobs", "assignments", "members")


def by_game(rows, games):
    return rows.groupby("game").size().reindex(range(games), fill_value=0).tolist()


@pytest.fixture(scope="module")
def story():
    return senbatsu.simulate(STORY, games=300, strategy="random", record=True)


def test_the_games_are_the_same_and_the_tables_add_up(story):
    assert story.digest == senbatsu.simulate(STORY, games=300, strategy="random").digest
    for result in ("done", "failed", "declined"):
        assert by_game(story.jobs[story.jobs.result == result], 300) == list(
            story.table[f"jobs_{result}"]
        )
    sung = story.assignments.query("card.str.startswith('singles', na=False) and result == 'done'")
    assert by_game(sung.drop_duplicates(["game", "turn"]), 300) == list(story.table.singles_done)
    teams = story.assignments.groupby(["game", "step"]).size().rename("sent")
    assert story.jobs.join(teams, ["game", "step"]).eval("sent.fillna(0) == people").all()


def test_the_members_at_the_end_are_those_of_the_replay(story):
    match = scenario_of(load_pack(STORY), "random", 1, 0).match
    for game in (0, 7, 299):
        rows = story.members.query(f"game == {game} and turn == {story.table.turns[game]}")
        people = match.replay(0, game).people
        assert [name.partition(".")[2] for name in rows.member] == [each.id for each in people]
        assert rows[["popularity", "fatigue", "injured"]].to_numpy().tolist() == [
            [each.popularity, each.fatigue, each.injured] for each in people
        ]


def test_every_row_of_a_game_that_is_known_by_hand():
    pack = pack_of(
        member("ann", sing=1),
        event("draw 1 job", "offer"),
        job("gig", 2, sing=1, spotlight="sing"),
        turns=2,
        starting_influence=1,
    )
    result = senbatsu.simulate(pack, games=1, record=True, strategy="everyone")

    def rows(name):
        return getattr(result, name).drop(columns="step", errors="ignore").to_numpy().tolist()

    assert rows("events") == [[0, 1, "events.offer", 1], [0, 2, "events.offer", 3]]
    assert rows("jobs") == [[0, 1, "jobs.gig", "done", 1, 1], [0, 2, "jobs.gig", "done", 1, 3]]
    assert rows("assignments") == [[0, turn, "members.ann", "jobs.gig", "done"] for turn in (1, 2)]
    assert rows("members") == [[0, turn, "members.ann", turn, 0, False] for turn in (1, 2)]


def test_two_players_have_seats():
    result = senbatsu.simulate(RIVALS, games=60, players=2, record=True)
    for seat in (1, 2):
        done = result.jobs.query(f"seat == {seat} and result == 'done'")
        assert by_game(done, 60) == list(result.table[f"seat_{seat}_jobs_done"])
    assert set(result.members.seat) == set(result.events.seat) == {1, 2}


def test_shows_are_the_second_games_jobs():
    result = senbatsu.simulate("showbiz", games=30, players=3, record=True)
    assert by_game(result.jobs.query("result == 'done'"), 30) == list(result.table.shows_done)
    helped = result.assignments.query("seat == 2 and result == 'done' and not leads")
    assert by_game(helped, 30) == list(result.table.seat_2_shows_helped)
    assert by_game(result.events[result.events.card.str.startswith("news")], 30) == list(
        result.table.news
    )
    last = result.members.query("seat == 3").groupby("game").last()
    assert list(last.score) == list(result.table.seat_3_score)


def test_a_game_longer_than_the_buffer_is_whole_and_a_turn_too_long_is_refused():
    pack = pack_of(
        event("repeat 60 { influence +1 }", copies=2),
        turns=1000,
        first_turn_events=1,
        events_per_turn=1,
        target=10**6,
    )
    assert 3 * recording.PAGE < 60 * 1000
    events = senbatsu.simulate(pack, games=2, record=True).events
    assert list(events.query("game == 1").influence) == list(range(0, 60_000, 60))
    endless = pack_of(event("repeat 200 { repeat 100 { influence +1 } }"), turns=1, target=10**6)
    with pytest.raises(InputError, match="too many to record"):
        senbatsu.simulate(endless, games=1, record=True)


def test_empty_tables_have_their_columns_and_a_result_can_be_pickled():
    result = pickle.loads(pickle.dumps(senbatsu.simulate(LOTTERY, games=3, record=True)))
    assert result.jobs.empty and {"game", "turn", "result"} <= set(result.jobs)
    assert len(result.events) >= 3


def test_the_command_writes_parquet_also_for_a_saved_run(tmp_path, monkeypatch, capsys, story):
    monkeypatch.chdir(tmp_path)
    line = ["simulate", str(STORY), "--games", "300", "--strategy", "random", "--save", "run"]
    assert run(line) == 0
    capsys.readouterr()
    assert run([*line, "--record", "--json"]) == 0
    record = json.loads(capsys.readouterr().out)["record"]
    for name in TABLES:
        written = pd.read_parquet(f"games.{name}.parquet").drop(columns="stand_in")
        assert len(written) == record[name]["rows"]
        assert written.astype(str).equals(getattr(story, name).astype(str))


def test_a_file_that_another_run_replaced_is_not_read(tmp_path):
    first, _ = (
        senbatsu.simulate(LOTTERY, games=50, seed=seed, record=True, out=tmp_path / "a.parquet")
        for seed in (0, 1)
    )
    with pytest.raises(InputError, match="Another run"):
        first.events  # noqa: B018


def test_too_many_games_are_refused_at_once_with_the_way_to_do_it():
    with pytest.raises(InputError, match=r"--out games\.parquet"):
        senbatsu.simulate(games=10**8, record=True)


def test_a_strategy_that_plays_otherwise_the_second_time_is_refused():
    calls = count()
    moody = senbatsu.Strategy(pick_option=lambda view: int(next(calls) > 0))
    pack = pack_of(event("choose { influence +1 | influence +2 }"), turns=1)
    with pytest.raises(InputError, match="went otherwise"):
        senbatsu.simulate(pack, games=1, strategy=moody, record=True)


def test_without_the_option_there_is_no_record():
    result = senbatsu.simulate(CLOCKWORK, games=1)
    assert "record" not in result.to_dict()
    with pytest.raises(AttributeError, match="record=True"):
        result.jobs  # noqa: B018
