"""What popularity is worth to the expert, read from the needs of the pack that she is given."""

from cards.effects.terms import Deck, Figure, Trait
from simulator.akb.box import NO_LIMIT
from simulator.akb.state import Mind, Pile, View
from simulator.jit import kernel
from simulator.jit.records import Ints
from simulator.jit.words import includes, size_of
from simulator.places import above, total_of_best
from strategies.akb import moods, values
from strategies.akb.weights import Weight

LARGE_TEAM = 5  # a head limit beyond this is as good as none
JOBS_IN_TURN = 3  # about; it weighs a job deck against the single


@kernel
def weigh_demand(view: View, mind: Mind) -> float:
    """The worth of the members' popularity as it stands.

    It leaves in `demand[k]` what one more point adds to the jobs that take over `k` people.
    """
    members, popularity = view.agency.members, view.agency.traits[Trait.POPULARITY]
    for heads in range(LARGE_TEAM + 1):
        everyone = heads == LARGE_TEAM
        mind.ranks[heads] = total_of_best(
            popularity, members, size_of(members) if everyone else heads + 1
        )
        mind.demand[heads] = 0.0
    deck, worth = view.box.decks[Deck.JOBS], 0.0
    for copy in range(deck.size):
        has_entered = view.piles[Deck.JOBS].of[copy] != Pile.WAITING
        share = 1.0 if has_entered else mind.weights[Weight.LATER_JOBS]
        worth += add_demand(mind, view.box.jobs[deck.card[copy]].figures, share / deck.size)
    for single in range(min(view.single + 1, view.box.single_cards)):
        share = 1.0 if single == view.single else mind.weights[Weight.LATER_JOBS]
        worth += add_demand(mind, view.box.singles[single].figures, share / JOBS_IN_TURN)
    for heads in range(LARGE_TEAM, 0, -1):
        mind.demand[heads - 1] += mind.demand[heads]
    return worth


@kernel
def add_demand(mind: Mind, figures: Ints, share: float) -> float:
    """A need's worth rises with the popularity that a team could bring, ever more slowly."""
    if figures[Figure.POPULARITY] == 0:
        return 0.0
    limit = figures[Figure.LIMIT]
    heads = LARGE_TEAM if limit == NO_LIMIT else min(limit - 1, LARGE_TEAM)
    stakes = figures[Figure.REWARD] + figures[Figure.PENALTY]
    halfway = mind.weights[Weight.ENOUGH] * figures[Figure.POPULARITY]
    inverse = 1 / (mind.ranks[heads] + halfway)
    worth = mind.weights[Weight.SPOTLIGHT] * share * stakes * inverse
    mind.demand[heads] += worth * halfway * inverse
    return worth * mind.ranks[heads]


@kernel
def worth_of_spotlight(view: View, mind: Mind, place: int) -> float:
    """For her, once the demand is weighed."""
    agency, rules, weights = view.agency, view.box.rules, mind.weights
    popularity = agency.traits[Trait.POPULARITY]
    gain = min(rules.spotlight_popularity, rules.popularity_cap - popularity[place])
    standing = min(size_of(above(popularity, agency.members, popularity[place])), LARGE_TEAM)
    out_of_reach = mind.demand[0] - mind.demand[standing]
    worth = mind.demand[standing] + weights[Weight.UNDERSTUDY] * out_of_reach
    worth += weights[Weight.SPOTLIGHT_ANYWAY]
    worth *= max(1 + weights[Weight.STAR_TALENT] * values.talent(view, place), 0.1)
    if popularity[place] < rules.popularity_decay:
        worth *= weights[Weight.FIRST_POINT]
    if not includes(agency.members, place):
        worth *= weights[Weight.TRAINEE_STAR] if includes(agency.trainees, place) else 0.0
    return gain * worth * values.horizon(view, mind) * moods.ambition(mind)
