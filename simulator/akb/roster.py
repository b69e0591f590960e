"""Who stands in which place, and who can work.

When someone leaves, those after her move up. So a place, or a set of places, held in a local
variable is invalid after anything that can fire a trigger. A person's number stays valid.
"""

from cards.akb.effects.terms import RARITIES, Trait
from simulator.akb.box import ATTRIBUTES, NOBODY
from simulator.akb.runtime_errors import Limit, LimitExceeded, within_limit
from simulator.akb.state import SUMMED_TRAITS, Agency, Faces, View
from simulator.chance import salt_of
from simulator.jit import inlined, kernel
from simulator.jit.bits import bit, close_gap, includes
from simulator.jit.control import is_lean, unlikely
from simulator.places import PLACES, above

RED = RARITIES["red"]


@kernel
def is_among(view: View, person: int, places: int) -> bool:
    place = view.careers[person].place
    return place != NOBODY and includes(places, place)


@kernel
def place_set(view: View, person: int) -> int:
    """The set that holds her place, or none if she is not in play."""
    place = view.careers[person].place
    return 0 if place == NOBODY else bit(place)


@kernel
def available(view: View) -> int:
    """Those who can take an assignment now (A8, A11)."""
    return available_in(view, view.agency)


@kernel
def available_in(view: View, agency: Agency) -> int:
    spent = above(agency.assignments, agency.trainees, view.box.rules.trainee_assignments - 1)
    if unlikely(agency.guests != 0):
        spent |= above(agency.assignments, agency.guests, 0)
    present = agency.members | agency.trainees | agency.guests
    able = present & ~(agency.injured | agency.benched | spent)
    return able if is_lean() else (able | agency.let_in & present) & ~agency.sitting_out


@inlined
def held(agency: Agency) -> int:
    """All but the guests."""
    return agency.members | agency.trainees | (0 if is_lean() else agency.away)


@inlined
def close_work(agency: Agency) -> None:
    """Forget who was in the job or single, and who could be."""
    agency.team = 0
    if not is_lean():
        agency.sitting_out = agency.let_in = 0


@kernel
def can_upgrade(view: View, person: int) -> bool:
    is_member = is_among(view, person, view.agency.members)
    return is_member and view.box.people[person].has_fame_card and not view.careers[person].upgraded


@kernel
def printed(view: View, person: int, attribute: int) -> int:
    card = view.box.people[person]
    face = card.fame_attributes if view.careers[person].upgraded else card.attributes
    return int(face[attribute])


@kernel
def rarity_of(view: View, person: int) -> int:
    return RED if view.careers[person].upgraded else view.box.people[person].rarity


@kernel
def attribute_total(agency: Agency, place: int) -> int:
    result = 0
    for attribute in range(ATTRIBUTES):
        result += agency.traits[attribute, place]
    return result


@kernel
def set_popularity(view: View, place: int, popularity: int) -> None:
    capped = min(max(popularity, 0), view.box.rules.popularity_cap)
    view.agency.traits[Trait.POPULARITY, place] = within_limit(capped)


@kernel
def show_card(view: View, place: int) -> None:
    """Show what is printed on her card."""
    person = view.agency.person[place]
    view.faces.era[place], view.faces.rarity[place] = (
        view.box.people[person].era,
        rarity_of(view, person),
    )
    for attribute in range(ATTRIBUTES):
        view.agency.traits[attribute, place] = printed(view, person, attribute)


@kernel
def give_place(view: View, person: int) -> int:
    """Put her card at the end of the row, with no markers."""
    agency = view.agency
    place = agency.size
    if place == PLACES:
        raise LimitExceeded(Limit.PEOPLE_IN_PLAY)
    agency.size += 1
    agency.person[place], view.faces.salt[place] = person, salt_of(view.box.people[person].identity)
    agency.joined[place] = view.turn
    agency.traits[Trait.POPULARITY, place] = agency.fatigue[place] = 0
    agency.assignments[place] = agency.injuries[place] = agency.benched_until[place] = 0
    view.careers[person].place = place
    show_card(view, place)
    return place


@kernel
def vacate(view: View, place: int) -> None:
    agency = view.agency
    view.careers[agency.person[place]].place = NOBODY
    agency.size -= 1
    for to in range(place, agency.size):
        move_up(agency, view.faces, to)
        view.careers[agency.person[to]].place = to
    agency.members = close_gap(agency.members, place)
    agency.trainees = close_gap(agency.trainees, place)
    agency.guests = close_gap(agency.guests, place)
    agency.injured = close_gap(agency.injured, place)
    agency.benched = close_gap(agency.benched, place)
    agency.must_sing = close_gap(agency.must_sing, place)
    agency.team = close_gap(agency.team, place)
    if not is_lean():
        agency.away = close_gap(agency.away, place)
        agency.sitting_out = close_gap(agency.sitting_out, place)
        agency.let_in = close_gap(agency.let_in, place)
    for offer in range(view.drafted):
        if view.offers[offer].claimant == view.seat:
            view.offers[offer].team = close_gap(view.offers[offer].team, place)


@kernel
def move_up(agency: Agency, faces: Faces, to: int) -> None:
    for trait in range(SUMMED_TRAITS):
        agency.traits[trait, to] = agency.traits[trait, to + 1]
    agency.fatigue[to] = agency.fatigue[to + 1]
    agency.assignments[to] = agency.assignments[to + 1]
    agency.injuries[to] = agency.injuries[to + 1]
    agency.injured_until[to] = agency.injured_until[to + 1]
    agency.benched_until[to] = agency.benched_until[to + 1]
    agency.joined[to] = agency.joined[to + 1]
    agency.person[to] = agency.person[to + 1]
    faces.salt[to] = faces.salt[to + 1]
    faces.era[to] = faces.era[to + 1]
    faces.rarity[to] = faces.rarity[to + 1]
