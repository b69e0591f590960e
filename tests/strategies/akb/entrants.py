"""Every kind of strategy, and the packs to try them on."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from simulator.akb.match import Match
from strategies.akb.catalogue import BUILT_IN
from strategies.akb.master.homework import learnt_by
from strategies.akb.restrictions import restricted
from strategies.loading import load_strategy
from tests.generated.effects import effects, house_rules, skills
from tests.generated.packs import packs
from tests.generated.samples import sample
from tests.generated.seasons import season
from tests.generated.tangles import MOVING, TANGLED_EFFECTS, TANGLED_HOUSE_RULES, TANGLED_SKILLS
from tests.small_packs.builders import event, fame, job, member, pack_of, single, trainee

HERE = Path(__file__).parent

SOLO_RESTRICTIONS = ("order_events", "use_trainees", "decline_jobs", "farm_popularity")
DUEL_RESTRICTIONS = ("order_events", "use_trainees", "block_jobs")

MASTER = "master:training=0.001"


def briefly(name):
    """A built-in strategy, set so that a test can afford it."""
    return {"planner": "planner:rollouts=1", "master": MASTER}.get(name, name)


# A name for the test, what to load, and the restriction if any.
ENTRANTS = {
    **{name: (briefly(name), None) for name in BUILT_IN},
    "erring_expert": ("expert:mistakes=0.5", None),
    "trained": (f"{HERE / 'trained.json'}", None),
    **{f"greedy_without_{name}": ("greedy", name) for name in SOLO_RESTRICTIONS},
    "expert_without_farming": ("expert", "farm_popularity"),
    "custom_plain": (f"{HERE / 'custom_bot.py'}:plain", None),
    "custom_compiled": (f"{HERE / 'custom_bot.py'}:compiled", None),
}


@cache
def loaded(wanted, seats=1):
    """The master has one set of weights for every pack, and is made to trust them."""
    player = load_strategy(wanted)
    if wanted != MASTER:
        return player
    return replace(player, learnt=replace(learnt_by(player, EVERY_QUESTION, seats), trust=0.9))


def player_of(wanted, restriction, seats=1):
    player = loaded(wanted, seats)
    return restricted(player, restriction) if restriction else player


def match_of(entrant, pack, **options):
    wanted, restriction = ENTRANTS[entrant]
    return Match(pack, [player_of(wanted, restriction)], **options)


# Any player meets every kind of question in a few games of this.
EVERY_QUESTION = pack_of(
    *[
        member(f"m{number}", rarity="gold", sing=3, dance=number % 4, looks=number % 2)
        for number in range(10)
    ],
    fame("m1", "team dance +1", sing=5, dance=2),
    fame("m2", "when penalty is due { may { self fatigue +1; cancel } }", sing=3, dance=4),
    *[trainee(name, sing=2, dance=1) for name in "rst"],
    job("song", copies=3, sing=6, spotlight="sing", penalty=1),
    job("gala", copies=2, sing=5, dance=5, limit=3, spotlight="dance", reward=2, penalty=1),
    job("advert", popularity=2, limit=1, spotlight="sing", reward=3),
    single(sing=6),
    event("draw 2 jobs", "offers", copies=3),
    event("draw 3 jobs keep 2", "pick"),
    event("draw 3 trainees keep 2; random 1 graduates", "audition", copies=2),
    event("up to 2 popularity +1; chosen 1 upgrades; put top 2 jobs on top in any order", "fame"),
    event("choose { pay 40 influence | influence +1 | draw 1 job }; reorder events", "offer"),
    turns=5,
    events_per_turn=3,
    events_face_up=3,
    promotion_turn=1,
    first_election=3,
    second_intake_size=0,
)


@cache
def generated_packs():
    """Of all settings and the whole effect language. Those with next to no decisions are left."""
    rules = house_rules() | TANGLED_HOUSE_RULES
    found = sample(
        packs(effects() | TANGLED_EFFECTS | MOVING, skills() | TANGLED_SKILLS, rules), 70
    )
    return [pack for pack in found if pack.rules.turns > 1 and len(pack.members) > 1]


@cache
def plain_packs():
    """They move no cards about, so the skilled bots need not count the people's decks."""
    return [season(seed) for seed in range(12)]
