"""Shuffles and dice are uniform and independent.

The plain reading uses the same hash as the engine, so their agreement cannot show that. Most packs
here write what was drawn into the digits of their influence, so that many games are read at once.
"""

from collections import Counter
from itertools import permutations, product

import numpy as np
import pytest
from scipy.stats import chisquare

from cards import limits
from simulator.akb.journal import Entry
from simulator.akb.state import Game
from simulator.chance import LARGEST_KEY, Source
from simulator.jit import blank
from tests.simulator.observing import match_of, played
from tests.small_packs.builders import event, job, member, pack_of, single, trainee

GAMES = 30_000
FOUR = (1, 2, 3, 4)


def digit(amount):
    return f"influence *10; influence +{amount}"


def assert_uniform(found, possible):
    counts, possible = Counter(found), set(possible)
    assert set(counts) == possible
    assert chisquare(list(counts.values())).pvalue > 0.0001


def digits_of(pack, strategy="idle", games=GAMES, seeds=0):
    influence = match_of(pack, strategy).play(seeds, np.arange(games)).games["final_influence"]
    return [tuple(map(int, str(number))) for number in influence.tolist()]


def one_turn(*cards, **settings):
    empty = {"starting_members": 0, "first_intake_size": 0}
    return pack_of(*cards, **(empty | {"turns": 1, "target": limits.VALUE} | settings))


MEMBERS = [member(f"member{number}", sing=number) for number in FOUR]
TRAINEES = [trainee(f"trainee{number}", sing=number) for number in FOUR]
JOBS = [job(f"job{number}", reward=number) for number in FOUR]
EVENTS = [event(digit(number), f"event{number}") for number in FOUR]
WATCH = f"""this turn {{
    when anyone joins {{ {digit("sing of her")} }}
    when job is drawn {{ {digit("job reward")} }}
}}"""


# Shuffles


@pytest.mark.parametrize(
    "cards",
    [
        EVENTS,
        [*JOBS, event(f"{WATCH}; draw 4 jobs")],
        [*MEMBERS, event(f"{WATCH}; draw 4 members")],
        [*TRAINEES, event(f"{WATCH}; draw 4 trainees")],
    ],
    ids=["events", "jobs", "members", "trainees"],
)
def test_every_order_of_a_deck_is_as_likely(cards):
    assert_uniform(digits_of(one_turn(*cards)), permutations(FOUR))


def test_copies_of_one_card_are_shuffled_apart():
    events = [event(digit(number), f"event{number}", copies=number) for number in (1, 2, 3)]
    jobs = [job(f"job{number}", reward=number, copies=number) for number in (1, 2, 3)]
    for pack in (
        one_turn(*events, first_turn_events=6),
        one_turn(*jobs, event(f"{WATCH}; draw 6 jobs")),
    ):
        assert_uniform(digits_of(pack), permutations((1, 2, 2, 3, 3, 3)))


def test_cards_that_enter_later_mix_evenly_with_the_rest():
    late = [event(digit(number), f"event{number}", enters=2) for number in (3, 4)]
    pack = one_turn(*EVENTS[:2], *late, first_turn_events=0, turns=2)
    assert_uniform(digits_of(pack), permutations(FOUR))


def test_a_card_that_is_shuffled_back_can_come_straight_out_again():
    effect = f"{WATCH}; draw 2 trainees keep 1; draw 1 trainee"
    assert_uniform(digits_of(one_turn(*TRAINEES[:3], event(effect))), permutations((1, 2, 3), 2))


@pytest.mark.parametrize("turns_per_year", [1, 99], ids=["year end", "refill"])
def test_a_deck_is_shuffled_afresh_when_its_discards_return(turns_per_year):
    each_turn = f"from now on {{ when job is drawn {{ {digit('job reward')} }} }}"
    rule = event(f"{each_turn}; from now on {{ when turn starts {{ draw 3 jobs }} }}", once=True)
    pack = one_turn(*JOBS[:3], rule, turns=3, turns_per_year=turns_per_year)
    orders = list(permutations((1, 2, 3)))
    assert_uniform(digits_of(pack), (first + second for first, second in product(orders, orders)))


def test_which_events_are_turned_up_tells_nothing_of_their_order():
    pack = one_turn(*EVENTS[:3], first_turn_events=0, events_face_up=1, turns=2)
    match, deals = match_of(pack), []
    table = match.set_table(blank(Game))
    table.journal.keeping = True
    for number in range(2_000):
        match.play_on(table, 0, np.array([number]))
        lines = table.journal.page[: table.journal.length]
        cards, face_up = lines[lines[:, 0] == Entry.DEALT, 1:3].T
        deals.append((tuple(cards.tolist()), face_up.tolist().index(1)))
    assert_uniform(deals, product(permutations(range(3)), range(3)))


# Dice and ties


@pytest.mark.parametrize("sides", [2, 6, 7, limits.DIE_SIDES])
def test_every_face_of_a_die_is_as_likely(sides):
    rolls = played(one_turn(event(f"influence +d{sides}")), games=GAMES)["final_influence"]
    assert_uniform(rolls.tolist(), range(1, sides + 1))


@pytest.mark.parametrize(
    "pack",
    [
        one_turn(event(f"repeat 3 {{ {digit('d4')} }}")),
        one_turn(event(digit("d4"), copies=3)),
        one_turn(*(event(digit("d4"), name) for name in "abc")),
        one_turn(
            event(f"from now on {{ when turn ends {{ {digit('d4')} }} }}", once=True), turns=3
        ),
    ],
    ids=["one card", "copies", "different cards", "turns"],
)
def test_the_rolls_of_effects_are_independent(pack):
    assert_uniform(digits_of(pack), product(FOUR, repeat=3))


def test_injury_rolls_are_independent_across_members_and_turns():
    """Two members sing on two turns, and half of their rolls would injure them."""
    marks = "when anyone would be injured { influence +sing of her; cancel }"
    rule = f"everyone fatigue +3; from now on {{ when turn starts {{ influence *10 }}; {marks} }}"
    cards = *MEMBERS[:2], single(0, sing=3), event(rule, once=True)
    pack = one_turn(*cards, starting_members=2, injury_dice=1, turns=2)
    found = played(pack, games=GAMES)["final_influence"].tolist()
    assert_uniform(found, (10 * first + second for first, second in product(range(4), repeat=2)))


@pytest.mark.parametrize(
    ("moment", "cards", "settings"),
    [
        ("anyone would graduate", ["random 1 graduates"], {}),
        ("anyone would graduate", ["top 1 by dance graduates"], {}),
        ("anyone takes the spotlight", ["draw 1 job", job(spotlight="dance")], {}),
        ("anyone is assigned", ["nothing", single(0)], {"first_election": 1}),
    ],
    ids=["random", "top", "spotlight", "election"],
)
def test_a_tie_falls_evenly_whoever_joined_first(moment, cards, settings):
    step, *others = cards
    rules = f"once a turn when anyone joins {{ {digit('sing of her')} }}"
    rules += f"; when {moment} {{ {digit('sing of her')} }}"
    unpaid = "job reward =0"
    effect = event(f"this turn {{ {rules}; {unpaid} }}; draw 4 members; {step}")
    pack = one_turn(*MEMBERS, *others, effect, spotlight_tie="random", **settings)
    assert_uniform(digits_of(pack, "everyone"), product(FOUR, FOUR))


# Sources, games and seeds

WHIM = f"choose {{ {' | '.join(digit(number) for number in FOUR)} }}"
DRAWS = f"{WATCH}; draw 1 member; draw 1 trainee; {{}}; draw 1 job; {digit('d4')}; {WHIM}"
# A digit for each source of chance, in their order.
EVERY_SOURCE = one_turn(
    *MEMBERS,
    *TRAINEES,
    *(job(card.id, reward=card.reward, sing=99) for card in JOBS),  # that never pay
    *(event(DRAWS.replace("{}", digit(number)), f"event{number}") for number in FOUR),
    first_turn_events=1,
)


def test_the_sources_of_chance_are_independent():
    found = digits_of(EVERY_SOURCE, "random", games=60_000)
    assert_uniform(found, product(FOUR, repeat=len(Source)))


@pytest.mark.parametrize("source", Source, ids=lambda source: source.name)
def test_reseeding_one_source_redraws_it_and_leaves_the_others(source):
    seeds = (np.arange(len(Source)) == source).astype(np.int64)
    before, after = (np.array(digits_of(EVERY_SOURCE, "random", 3_000, s)) for s in (0, seeds))
    # A roll is keyed by the event that makes it.
    moved = {source, Source.DICE} if source is Source.EVENTS else {source}
    assert set(np.flatnonzero((before != after).any(axis=0))) == moved
    assert_uniform(zip(before[:, source], after[:, source], strict=True), product(FOUR, FOUR))


@pytest.mark.parametrize(
    ("seed", "first"),
    [(0, 1 << 32), (0, LARGEST_KEY - GAMES), (1, 0), (1, 1), (1 << 32, 0), (LARGEST_KEY, 0)],
)
def test_other_games_and_other_seeds_are_unrelated(seed, first):
    match, numbers = match_of(one_turn(*EVENTS[:3])), np.arange(GAMES)
    runs = match.play(0, numbers), match.play(seed, first + numbers)
    pairs = zip(*(run.games["final_influence"].tolist() for run in runs), strict=True)
    orders = [int("".join(order)) for order in permutations("123")]
    assert_uniform(pairs, product(orders, orders))


def test_neighbouring_games_are_unrelated():
    rolls = played(one_turn(event("influence +d6")), games=GAMES)["final_influence"]
    assert_uniform(map(tuple, rolls.reshape(-1, 3).tolist()), product(range(1, 7), repeat=3))
