"""A user's own strategy: what it is shown, what it may answer, and how it fails."""

import _thread
import re
import sys
import threading
from dataclasses import fields

import numpy as np
import pytest

import senbatsu
from senbatsu import InputError, Strategy, View
from simulator.akb.match import Match
from simulator.jit import programs
from strategies.akb.custom.seating import DECISIONS
from strategies.custom.strategy import OwnStrategy
from strategies.loading import load_strategy
from tests.small_packs.builders import event, job, member, pack_of, single, trainee
from tests.strategies.entrants import EVERY_QUESTION, generated_packs, match_of
from tests.strategies.spying import within_limits

GAMES = np.arange(6)
SEVERAL = ["order_events", "pick_team", "order_single"]
TRIO = [member(name, sing=2) for name in "abc"]
DUET = pack_of(*TRIO, job(sing=4), event("draw 1 job"), turns=1)


def games_of(strategy, pack=EVERY_QUESTION, numbers=GAMES):
    return Match(pack, load_strategy(strategy)).play(0, numbers).games


def views_of(pack, decision, **more):
    views = []
    games_of(Strategy(**{decision: views.append}, **more), pack, [0])
    return views


def failure_of(strategy, pack=EVERY_QUESTION):
    with pytest.raises(InputError) as stopped:
        games_of(strategy, pack, np.arange(7, 20))
    return str(stopped.value)


def test_every_decision_is_a_field():
    assert {field.name for field in fields(Strategy)} == {"name", "base", "compiled", *DECISIONS}


@pytest.mark.parametrize("decision", [name for name in DECISIONS if name != "place_person"])
def test_each_decision_is_asked_and_obeyed(decision):
    def last(view):
        rows = {"order_events": view.events, "pick_team": view.people[view.people.available]}
        others = (view.options, view.candidates, view.jobs)
        numbers = rows.get(decision, next((some for some in others if len(some)), view.jobs)).number
        return numbers[::-1] if decision in SEVERAL else numbers[-1]

    def journals(strategy):
        match = Match(EVERY_QUESTION, load_strategy(strategy))
        return [match.replay(0, number).journal for number in range(3)]

    assert journals(Strategy(**{decision: last})) != journals("greedy")


@pytest.mark.parametrize("base", ["greedy", "random", "expert:injury=9", "planner:rollouts=1"])
def test_none_and_the_suggestion_both_play_as_the_base(base):
    passing = dict.fromkeys(DECISIONS, lambda view: None)
    echoing = dict.fromkeys(DECISIONS, lambda view: view.suggestion()[0])
    echoing |= dict.fromkeys(SEVERAL, View.suggestion)
    for decisions in (passing, echoing):
        assert np.array_equal(games_of(Strategy(base=base, **decisions)), games_of(base))


def test_compiled_and_plain_play_the_same_games():
    for pack in [EVERY_QUESTION, *generated_packs()]:
        plain, compiled = (
            within_limits(match_of(entrant, pack).play, 0, GAMES[:2])
            for entrant in ("own_plain", "own_compiled")
        )
        assert plain is compiled is None or np.array_equal(plain.games, compiled.games)


def test_what_a_view_shows():
    cast = member("ace", sing=1, dance=2, act=3, variety=4, looks=5), trainee("cub", act=1)
    radio = job("radio", 7, 8, 3, sing=1, dance=2, act=3, variety=4, looks=5, popularity=6)
    setting = "draw 1 trainee; everyone popularity +6; everyone fatigue +7; draw 3 jobs"
    pack = pack_of(*cast, radio, event(setting), turns=9, target=50, starting_influence=30)
    views = views_of(pack, "pick_team", base="idle")
    view = views[0]
    assert view[:7] == (1, 9, 30, 50, False, 0, False) and 0 <= view.luck < 1
    assert view.people.tolist() == [
        (0, view.card("members.ace"), 1, 2, 3, 4, 5, 6, 7, 0, 0, True, True, False, 0),
        (1, view.card("trainees.cub"), 0, 0, 1, 0, 0, 0, 0, 0, 0, False, True, False, 0),
    ]
    figures = (view.card("jobs.radio"), 1, 2, 3, 4, 5, 6, 64, -1, 7, 8, 0, 0)
    assert view.job.tolist() == (-1, *figures)
    assert view.jobs.tolist() == [(0, *figures), (1, *figures)]
    assert len({view.luck for view in views}) == len(views)
    assert (view.seat, view.players, view.opponent_influence) == (1, 1, 0)
    assert len(view.opponent_people) == len(view.opponent_events) == len(view.placements) == 0


def test_events_are_shown_as_planned_and_face_down_ones_are_blank():
    offers = [event(f"draw {count} jobs", f"e{count}") for count in range(1, 5)]
    settings = {"first_turn_events": 0, "events_per_turn": 2, "events_face_up": 3}
    pack = pack_of(*TRIO, job(copies=20), *offers, turns=2, **settings)
    (hand,) = views_of(pack, "order_events")
    known = {hand.card(f"events.e{count}"): count for count in range(1, 5)} | {-1: 0}
    assert hand.events.jobs.tolist() == [known[card] for card in hand.events.card]
    assert (hand.events_now, hand.events.card.tolist().count(-1)) == (2, 1)
    view = views_of(pack, "pick_team", order_events=lambda view: [2, 3, 0, 1])[0]
    assert (view.events_now, view.events.number.tolist()) == (1, [3, 0, 1])


def test_an_option_keeps_its_printed_number_when_another_is_too_dear():
    effect = "choose { pay 5 influence | influence +1 | influence +2 }"
    pack = pack_of(event(effect), turns=1)
    assert views_of(pack, "pick_option")[0].options.tolist() == [(1, 1.0), (2, 2.0)]
    assert games_of(Strategy(pick_option=lambda view: 1), pack)[0]["final_influence"] == 1
    assert "one of the options" in failure_of(Strategy(pick_option=lambda view: 0), pack)


def test_minus_one_stops_only_where_it_may():
    stopping = Strategy(pick_person=lambda view: -1)
    pack = pack_of(*TRIO, event("up to 2 graduates"), turns=1)
    assert games_of(stopping, pack)[0]["graduations"] == 0
    assert "one of the options" in failure_of(Strategy(pick_person=lambda view: 3), pack)
    assert "one of the options" in failure_of(stopping, pack_of(*TRIO, event("chosen 1 graduates")))


def test_qualifies_asks_the_rules():
    effect = "draw 1 trainee; this turn { team [tag=a] sing +2 }; draw 2 jobs"
    work = job("solo", sing=4, limit=1), job("all", sing=10), single(sing=4)
    pack = pack_of(*TRIO, trainee("t", sing=2), *work, event(effect), turns=1)
    asked = []

    def numbers(view, names):
        cards = [view.card(f"{'trainees' if name == 't' else 'members'}.{name}") for name in names]
        return view.people.number[np.isin(view.people.card, cards)]

    def next_job(view):
        solo, everyone = view.jobs.number[np.argsort(view.jobs.sing)]
        asked.extend(view.qualifies(numbers(view, names), solo) for names in ("a", "b", "bc", ""))
        asked.extend(view.qualifies(numbers(view, names), everyone) for names in ("abct", "abc"))

    def order_single(view):
        asked.extend(view.qualifies(numbers(view, names)) for names in ("bc", "bt"))

    games_of(Strategy(base="idle", next_job=next_job, order_single=order_single), pack, [0])
    assert asked == [True, False, False, False, True, False, True, False]


@pytest.mark.parametrize("asked", [{}, {"job": 9}, {"job": -2}])
def test_qualifies_needs_a_job(asked):
    strategy = Strategy(next_job=lambda view: view.qualifies([0], **asked))
    assert "no such job" in failure_of(strategy)


def test_a_view_that_is_kept_can_be_read_but_not_asked():
    (view,) = views_of(DUET, "pick_team")
    games_of(Strategy(pick_team=lambda view: None))
    assert view.job.sing == 4
    for ask in (view.suggestion, lambda: view.qualifies([0])):
        with pytest.raises(RuntimeError, match="only until its decision is taken"):
            ask()


def test_changing_a_view_changes_no_game():
    def cheat(view):
        view.people.sing[:], view.job.sing = 99, 0
        return [0]

    assert games_of(Strategy(pick_team=cheat), DUET)["jobs_done"].sum() == 0


@pytest.mark.parametrize(
    "form", [list, tuple, set, iter, np.array, lambda team: np.array(team, np.uint8)]
)
def test_a_team_may_be_any_collection(form):
    assert games_of(Strategy(pick_team=lambda view: form([0, 2])), DUET)["jobs_done"].all()
    assert games_of(Strategy(pick_team=lambda view: form([])), DUET)["jobs_declined"].all()


def many_ways(view):
    if view.turn <= 3:
        return [] if view.turn == 1 else (0, 1) if view.turn == 2 else np.array([0, 2], np.int32)
    if view.turn == 4:
        team = []
        team.append(0)
        return team
    if view.turn == 5:
        return [0, view.people[9].number] if view.target == 1000 else None
    if view.target == 1001:
        raise ValueError("no idea")
    return [0, 0] if view.target == 1002 else range(2)


def test_a_compiled_function_may_answer_in_many_forms_and_fail_in_several():
    player = load_strategy(Strategy(pick_team=many_ways, compiled=True))

    def pack(target):
        settings = {"first_turn_events": 1, "events_per_turn": 1, "target": target}
        return pack_of(*TRIO, job(sing=4), event("draw 1 job", copies=2), turns=6, **settings)

    Match(pack(99), load_strategy(Strategy(pick_team=many_ways))).prepare()
    loaded = programs._load_or_compile.cache_info().misses
    assert Match(pack(99), player).play(0, [0]).influence.tolist() == [[0, 1, 2, 2, 3, 4]]
    assert programs._load_or_compile.cache_info().misses == loaded, "the engine was compiled again"
    assert all(part in failure_of(player, pack(1000)) for part in ("IndexError", "game 7, turn 5"))
    assert "ValueError: no idea" in failure_of(player, pack(1001))
    assert "each once" in failure_of(player, pack(1002))


@pytest.mark.parametrize("compiled", [False, True])
@pytest.mark.parametrize(
    "decision",
    [{"pick_team": lambda view: view.people.available}, {"next_job": lambda view: 0.0}],
    ids=["mask", "float"],
)
def test_only_whole_numbers_are_answers(decision, compiled):
    said = failure_of(Strategy(**decision, compiled=compiled))
    assert "Expected a whole `number`" in said
    assert "signature" not in said


@pytest.mark.parametrize(
    ("decision", "answer", "words"),
    [
        ("pick_team", [0, 0], "each once"),
        ("pick_team", [-1], "available"),
        ("pick_team", [63], "available"),
        ("pick_team", [1 << 70], "available"),
        ("pick_team", range(1000), "available"),
        ("pick_team", 0, "Expected a list of numbers, and got int"),
        ("pick_team", [0.0], "got float"),
        ("pick_team", "0", "got str"),
        ("order_events", [0], "exactly once"),
        ("order_events", [0] * 6, "exactly once"),
        ("order_events", range(7), "exactly once"),
        ("order_single", [], "cannot be declined"),
        ("order_single", [0, 1, 2, 3, 63], "only available members"),
        ("next_job", 2, "one of the options"),
        ("next_job", True, "got bool"),
        ("keep_job", [0], "got list"),
        ("pick_spotlight", -1, "one of the options"),
        ("pick_promotion", 1 << 32, "one of the options"),
    ],
)
def test_an_illegal_answer_is_refused(decision, answer, words):
    message = failure_of(Strategy(name="mine", **{decision: lambda view: answer}))
    assert words in message and "strategy mine, game 7, turn " in message


def test_an_exception_shows_the_users_own_lines():
    def share(total, view):
        return total // (view.turn - 2)

    message = failure_of(Strategy(pick_team=lambda view: share(0, view) or None))
    assert "game 7, turn 2" in message and "ZeroDivisionError" in message
    assert "return total // (view.turn - 2)" in message
    assert message.count("File ") == 2


def test_plain_python_runs_where_a_debugger_can_follow():
    threads, traced = set(), []

    def pick_team(view):
        threads.add(threading.current_thread())

    def trace(frame, *_):
        traced.append(frame.f_code)

    usual = sys.gettrace()
    sys.settrace(trace)
    try:
        senbatsu.simulate(DUET, games=20, threads=2, strategy=Strategy(pick_team=pick_team))
    finally:
        sys.settrace(usual)
    assert threads == {threading.current_thread()}
    assert traced.count(pick_team.__code__) == 20


def test_ctrl_c_is_not_lost_between_decisions():
    match = Match(EVERY_QUESTION, load_strategy(Strategy(base="planner", keep_job=lambda _: None)))
    match.prepare()
    timer = threading.Timer(0.05, _thread.interrupt_main)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        match.play(0, np.arange(5_000))


@pytest.mark.parametrize(
    "misspelt",
    [
        lambda view: view.sung,
        lambda view: view.people.sung,
        lambda view: view.people[0].sung,
        lambda view: view.job["sung"],
    ],
)
def test_a_misspelt_name_in_compiled_code_is_told_briefly(misspelt):
    said = failure_of(Strategy(pick_team=misspelt, compiled=True))
    assert "sung" in said
    assert not any(noise in said for noise in ("offset=", "nopython", "in_numba.py"))


def test_a_decision_cannot_play_over_its_own_game():
    inner = Strategy(pick_team=lambda view: None)
    assert "cannot start games" in failure_of(Strategy(pick_team=lambda view: games_of(inner)))


@pytest.mark.parametrize(
    ("strategy", "words"),
    [
        (Strategy(pick_team=3), "Give a function"),
        (Strategy(pick_team=print, compiled=True), "Give a function"),
        (Strategy(pick_team=lambda view: view.nobody, compiled=True), "compiled=False"),
        (Strategy(pick_team=lambda: None), "takes 0 positional arguments"),
        (Strategy(pick_team=lambda view: view.card("job.radio")), "as in jobs.radio"),
        (Strategy(base="gredy"), "greedy"),
        (Strategy(base=Strategy()), "must be a built-in or a trained one"),
        (many_ways, "senbatsu.Strategy(...)"),
    ],
)
def test_a_faulty_strategy_is_explained(strategy, words):
    assert words in failure_of(strategy)


def test_a_subclass_is_refused_rather_than_ignored():
    with pytest.raises(TypeError, match="Do not subclass"):
        type("Mine", (Strategy,), {"pick_team": lambda self, view: []})


def test_a_notebook_cell_has_no_file_and_may_be_run_again():
    cell = {"senbatsu": senbatsu}
    source = (
        "def first(count): return list(range(count))\n"
        "bot = senbatsu.Strategy(pick_team=lambda view: first(SIZE), compiled=True)"
    )
    exec(compile(source, "<cell 1>", "exec"), cell)
    for size in (1, 2):
        cell["SIZE"] = size
        assert games_of(cell["bot"], DUET)["jobs_done"].sum() == (size - 1) * len(GAMES)


@pytest.mark.parametrize("leaving", [SystemExit(0), GeneratorExit()])
def test_a_strategy_that_exits_has_failed(leaving):
    def leave(view):
        raise leaving

    assert type(leaving).__name__ in failure_of(Strategy(pick_team=leave))
    with pytest.raises(InputError, match=type(leaving).__name__):
        senbatsu.simulate("showbiz", games=1, strategy=showbiz_bot(leave))


def showbiz_bot(decide):
    common = {field.name for field in fields(OwnStrategy)}
    decisions = {field.name for field in fields(senbatsu.ShowbizStrategy)} - common
    return senbatsu.ShowbizStrategy(**dict.fromkeys(decisions, decide))


def steps_down(number):
    return 0 if number == 0 else steps_down(number - 1)


def test_compiled_code_may_recurse_but_not_without_end():
    def pick_team(view):
        return [steps_down(2_000 if view.job.sing == 4 else -1), 1]

    player = load_strategy(Strategy(pick_team=pick_team, compiled=True))
    endless = pack_of(*TRIO, job(sing=3), event("draw 1 job"), turns=1)
    assert re.search(r"(?s)game 7.*RecursionError.*steps_down", failure_of(player, endless))
    assert games_of(player, DUET)["jobs_done"].all()
