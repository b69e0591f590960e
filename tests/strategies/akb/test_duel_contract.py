"""What every strategy promises with two players, beyond tests/strategies/akb/test_contract.py."""

from functools import cache

import numpy as np
import pytest

from senbatsu import Strategy
from simulator.akb.box import NO_CARD
from simulator.akb.journal import Entry
from simulator.akb.match import Match
from simulator.akb.state import Agency, Decision
from simulator.chance import RandomSource
from tests.generated.duels import CROSSING_EFFECTS, CROSSING_SKILLS, duel_packs
from tests.generated.effects import effects, skills
from tests.generated.samples import sample
from tests.simulator.akb.observing import play_in_new_state, results_of
from tests.small_packs.builders import event, job, member, pack_of, single
from tests.small_packs.rivals import RIVALS
from tests.strategies.akb import entrants
from tests.strategies.akb import test_contract as solo
from tests.strategies.akb.entrants import DUEL_RESTRICTIONS, ENTRANTS, EVERY_QUESTION, loaded
from tests.strategies.akb.spying import DuelSpy, memory_of, places_in, within_limits

DUELLISTS = {
    **{name: (wanted, None) for name, (wanted, limit) in ENTRANTS.items() if not limit},
    **{f"expert_without_{name}": ("expert", name) for name in DUEL_RESTRICTIONS},
}
every_duellist = pytest.mark.parametrize("name", DUELLISTS)
GAMES = np.arange(3)


def player_of(name):
    return entrants.player_of(*DUELLISTS[name], seats=2)


@cache
def generated_packs():
    found = sample(duel_packs(effects(2) | CROSSING_EFFECTS, skills(2) | CROSSING_SKILLS), 30)
    return [pack for pack in found if pack.rules.turns > 1 and len(pack.members) > 1]


def spy_on(name, pack, look, seat, kind=DuelSpy):
    return kind(Match(pack, [player_of(name)]), look, loaded("random"), seat)


def spy_on_some(name, look):
    for number, pack in enumerate(generated_packs()[1::6]):
        within_limits(spy_on(name, pack, look, number % 2).play, [0])
    for seat in range(2):
        spy_on(name, RIVALS, look, seat).play([seat])


@every_duellist
def test_answers_are_legal_and_repeatable(name):
    """In either seat, against each other strategy in turn, and on used tables as on new ones."""
    finished = 0
    for number, pack in enumerate(generated_packs()):
        opponent = list(DUELLISTS)[number % len(DUELLISTS)]
        duel = Match(pack, (player_of(name), player_of(opponent))[:: 1 if number % 2 else -1])
        if together := within_limits(duel.play, 0, GAMES):
            alone = play_in_new_state(duel, GAMES[-1:])
            assert results_of(alone) == results_of(together)[-1:]
            assert results_of(duel.play(0, GAMES[::-1])) == results_of(together)[::-1]
            finished += 1
    assert finished > 0.7 * len(generated_packs())


@every_duellist
def test_every_kind_of_question_is_answered(name):
    decisions = set()
    spied = spy_on(name, EVERY_QUESTION, lambda spy: decisions.add(spy.decision), 1).play(range(12))
    never_sends_anyone = {Decision.SPOTLIGHT} if name == "idle" else set()
    assert decisions == set(Decision) - {Decision.TEAM, Decision.NEXT_JOB} - never_sends_anyone
    unwatched = Match(EVERY_QUESTION, (loaded("random"), player_of(name))).play(0, np.arange(12))
    assert results_of(spied) == results_of(unwatched)


def assert_both_games_untouched(spy):
    parts = [memory_of(spy.rival)[part] for part in (solo.BEFORE_THE_BOX, solo.HIDDEN)]
    before = [part.tobytes() for part in parts]
    solo.assert_game_untouched(spy)
    untouched = before == [part.tobytes() for part in parts]
    assert untouched, f"the opponent's game is changed by the answer to {spy.decision.name}"


@every_duellist
def test_an_answer_changes_nothing_in_either_game(name):
    spy_on_some(name, assert_both_games_untouched)


def assert_blind(spy):
    """To its own face-down cards and the decks, and to all that the opponent holds or means."""
    answer, rng, rival = spy.answer(), np.random.default_rng(0), spy.rival
    solo.assert_blind(spy)
    secrets = [rival.public.plan, rival.hand_copies, rival.agent.order, rival.agent.planned_teams]
    kept = [secret.copy() for secret in secrets]
    for secret in secrets:
        rng.shuffle(secret)
    assert spy.answer() == answer, "the answer depends on what is hidden"
    for secret, values in zip(secrets, kept, strict=True):
        secret[:] = values


@every_duellist
def test_rearranging_what_is_hidden_changes_no_answer(name):
    spy_on_some(name, assert_blind)


# So few cards that many deals look alike, and knowing the opponent's hand or plan would pay.
FEW_CARDS = pack_of(
    member("ace", sing=5),
    member("twin", sing=5),
    job(copies=4, sing=5, reward=2, penalty=1),
    single(sing=1),
    event("draw 1 job", "offer"),
    event("draw 2 jobs", "offers"),
    event("opponent { everyone fatigue +4; may { influence -d2 } }", "rumour"),
    event("influence *2", "boom"),
    turns=2,
    starting_members=1,
    first_turn_events=0,
    events_per_turn=1,
    events_face_up=1,
)


def seen_by(spy):
    """The journal so far, without face-down cards or the opponent's plan."""
    seen = []
    for number in range(spy.game.journal.length):
        is_own = spy.game.journal.page[number, 0] >= 0
        line = tuple((spy.game if is_own else spy.rival).journal.page[number].tolist())
        is_face_down = line[0] == Entry.DEALT and not line[2]
        if not is_face_down and (is_own or line[0] != Entry.PLANNED):
            seen.append((is_own, line))
    view = spy.view
    hands = [(view.hand, view.unresolved), (view.rival_hand, view.rival_unresolved)]
    face_up = [[at for at in places_in(held) if hand[at] != NO_CARD] for hand, held in hands]
    return tuple(seen), str(face_up), view.unresolved, view.rival_unresolved, spy.decision


def assert_alike_when_all_seen_is_alike(name, kind=DuelSpy):
    answers, repeats = {}, 0

    def look(spy):
        nonlocal repeats
        history, answer = seen_by(spy), spy.answer()
        repeats += history in answers
        assert answers.setdefault(history, answer) == answer, "the answer depends on what is hidden"

    spy = spy_on(name, FEW_CARDS, look, 0, kind)  # the opponent leads turn 2, and plans first
    for seed in range(80):
        for game in (spy.game, spy.rival):
            game.journal.recording, game.journal.page[:, 0] = True, -1
        spy.play([0], [0 if source is RandomSource.STRATEGY else seed for source in RandomSource])
    assert repeats > 40


@every_duellist
def test_deals_that_look_alike_are_played_alike(name):
    """This also catches a hidden card that the rules let slip into the view."""
    assert_alike_when_all_seen_is_alike(name)


def test_the_opponents_plan_leaves_no_trace_in_the_view():
    def views_against(plan):
        views = []

        def look(spy):
            if spy.decision is Decision.EVENT_ORDER:
                views.append(memory_of(spy.view)[solo.BEFORE_THE_BOX].tobytes())

        opponent = loaded(Strategy(order_events=lambda view: plan))
        spy = DuelSpy(Match(FEW_CARDS, [loaded("idle")]), look, opponent, 0)
        spy.play([0])
        return views, spy.rival.public.plan[:2].tolist()

    (first, one_plan), (second, another) = views_against([0, 1]), views_against([1, 0])
    assert (one_plan, another, len(first)) == ([0, 1], [1, 0], 1)
    is_the_same = first == second
    assert is_the_same


def test_the_opponents_people_are_shown_as_they_stand():
    """Every field of `Agency`, so that a new one fails until it is handed over."""
    sizes = set()

    def look(spy):
        shown, real = spy.view.rival, spy.rival.public.agency
        sizes.add(real.size)
        for name in Agency.dtype.names:
            used = np.s_[..., : real.size] if np.ndim(real[name]) else ()
            assert np.array_equal(np.asarray(shown[name])[used], np.asarray(real[name])[used]), name

    crowd = [member(f"m{number}", sing=number) for number in range(40)]
    crowded = pack_of(*crowd, job(), event("draw 1 job"), turns=2, starting_members=20)
    for number, pack in enumerate([RIVALS, crowded, *generated_packs()]):
        spy = spy_on("random", pack, look, number % 2)
        memory_of(spy.view.rival)[:] = 1
        within_limits(spy.play, [0])
    assert max(sizes) > 16


class PeekingAtCards(DuelSpy):
    def answer(self):
        return self.rival.hand_copies.tolist()


class PeekingAtThePlan(DuelSpy):
    def answer(self):
        return self.rival.public.plan.tolist()


class Meddling(DuelSpy):
    def answer(self):
        self.rival.public.agency.influence += 1


def test_the_checks_catch_a_cheat():
    for cheat in (PeekingAtCards, PeekingAtThePlan):
        with pytest.raises(AssertionError, match="depends on what is hidden"):
            spy_on("idle", FEW_CARDS, assert_blind, 0, cheat).play([0])
    with pytest.raises(AssertionError, match="depends on what is hidden"):
        assert_alike_when_all_seen_is_alike("idle", PeekingAtCards)
    with pytest.raises(AssertionError, match="changed by the answer"):
        spy_on("idle", FEW_CARDS, assert_both_games_untouched, 0, Meddling).play([0])
