"""The faces of the cards, as the page draws them."""

from typing import Any

from cards.akb.effects.explaining import explain_skill
from cards.akb.effects.terms import ERAS, RARITIES, Deck, Figure, Trait
from cards.akb.pack import Attributes, Job, Single
from cards.effects.tree import filled_in
from cards.translation import say
from reports.akb.names import Names, printed_figures
from reports.wording import name_of, percent
from simulator.akb import counters, roster
from simulator.akb.box import ATTRIBUTES, NAMED, NO_CARD, NO_SKILL, NOBODY
from simulator.akb.effects.lasting import skill_of
from simulator.akb.state import View
from simulator.jit.bits import includes

Face = dict[str, Any]
_ERAS, _RARITIES = ({number: name for name, number in each.items()} for each in (ERAS, RARITIES))


def person_face(view: View, person: int, names: Names) -> Face:
    """With her markers, if she is in play."""
    career, is_member = view.careers[person], person < view.box.member_cards
    skill = int(skill_of(view, person))
    face = {
        "kind": "person",
        "name": names.person(person),
        "era": _ERAS[view.box.people[person].era] if is_member else "trainee",
        "rarity": _RARITIES[roster.rarity_of(view, person)] if is_member else "white",
        "traits": [roster.printed(view, person, attribute) for attribute in range(ATTRIBUTES)],
        "popularity": int(career.recorded_popularity) if career.graduated else 0,
        "skill": "" if skill == NO_SKILL else names.text(skill),
    }
    return face if career.place == NOBODY else face | _markers(view, int(career.place), names)


def _markers(view: View, place: int, names: Names) -> Face:
    agency, rules = view.agency, view.box.rules
    *traits, popularity = agency.traits[: Trait.POPULARITY + 1, place].tolist()
    fatigue, is_injured = int(agency.fatigue[place]), includes(agency.injured, place)
    risk = view.box.injury_odds[min(fatigue, rules.injury_dice * rules.injury_die_sides)]
    states = {
        say("injured"): is_injured,
        say("recovered"): agency.injuries[place] and not is_injured,
        say("sits out"): includes(agency.benched | agency.sitting_out, place),
        say("stepped aside"): includes(agency.away, place),
        say("must sing"): includes(agency.must_sing, place),
        say("guest"): includes(agency.guests, place),
    }
    return {
        "place": place,
        "traits": traits,
        "popularity": popularity,
        "fatigue": fatigue,
        "risk": percent(float(risk)) if risk and not is_injured else "",
        "assignments": int(agency.assignments[place]),
        "injured": bool(is_injured),
        "states": [
            *(state for state, holds in states.items() if holds),
            *named_counters(view, int(agency.person[place]), names),
        ],
    }


def named_counters(view: View, person: int, names: Names) -> list[str]:
    """Hers, or for NOBODY the player's."""
    return [
        f"{names.counter(counter)} {value}"
        for counter in range(view.box.counter_count)
        if view.box.counters[counter].moment == NAMED
        if (value := view.counts[counters.index_of(view, person, counter)])
    ]


def work_face(card: Job | Single, figures: list[int] | None = None) -> Face:
    """`figures` are as effects have left them."""
    figures = figures or printed_figures(card)
    spotlight = card.spotlight if isinstance(card, Job) else None
    printed = filled_in(card.effect, dict(card.numbers))
    return {
        "kind": "job" if isinstance(card, Job) else "single",
        "name": name_of(card),
        "needs": figures[: Figure.LIMIT],
        "limit": figures[Figure.LIMIT] or None,
        "reward": figures[Figure.REWARD],
        "penalty": figures[Figure.PENALTY],
        "spotlight": Attributes._fields.index(spotlight) if spotlight else None,
        "text": explain_skill(printed, {}) if printed else "",
        "changed": figures != printed_figures(card),
    }


def offer_face(view: View, offer: int, card: Job | Single) -> Face:
    figures = view.offers[offer].figures[: len(Figure)].tolist()
    return work_face(card, figures) | {"offer": offer}


def event_face(card: int, names: Names) -> Face:
    if card == NO_CARD:
        return {"kind": "back"}
    tags = list(names.pack.events[card].tags)
    return {"kind": "event", "name": names.event(card), "text": names.text(card), "tags": tags}


def copy_face(view: View, deck: int, copy: int, names: Names) -> Face:
    if copy == NO_CARD:
        return {"kind": "back"}
    card = int(view.box.decks[deck].card[copy])
    if deck < Deck.EVENTS:
        return person_face(view, card, names)
    return event_face(card, names) if deck == Deck.EVENTS else work_face(names.pack.jobs[card])
