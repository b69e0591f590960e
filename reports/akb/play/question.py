"""The open question as the page puts it, and what an answer would come to before it is given."""

from typing import Any

from reports.akb.names import Names
from reports.akb.play import faces
from reports.akb.play.faces import Face
from reports.akb.played.counting import count, singers
from reports.akb.played.sitting import Sitting
from reports.akb.played.words import (
    OF_AN_EFFECT,
    TableNames,
    answer_in_words,
    deck_in_question,
    question_in_words,
)
from simulator.akb import draft, jobs, roster, single
from simulator.akb.box import NOBODY
from simulator.akb.state import STOP, Decision, Game, Settling
from strategies.akb.tape import Picks, places_in, set_of


def question_of(game: Game, names: TableNames) -> dict[str, Any]:
    view, decision = game.public, Decision(game.public.question.decision)
    question: dict[str, Any] = {
        "decision": decision.name.lower(),
        "text": question_in_words(game, names),
    }
    options = view.question.options[: view.question.count].tolist()
    if decision in OF_AN_EFFECT:
        source = int(game.scratch.source)
        question["source"] = {"name": names.source(source), "text": names.text(source)}
        if decision is Decision.PERSON:
            question["source"]["step"] = names.step(int(view.question.step), source)
    if decision is Decision.EVENT_ORDER:
        hand = [faces.event_face(view.hand[at], names) | {"pick": at} for at in options]
        return question | {"options": hand, "now": min(int(view.events_left), len(hand))}
    if decision > Decision.TEAM:
        cards = [_option(game, number, names) | {"pick": number} for number in range(len(options))]
        return question | {"options": cards}
    if decision is Decision.PLACEMENT:
        openings = [places_in(draft.can_join(view, offer)) for offer in range(view.drafted)]
        return question | {"openings": openings, "rival_passed": bool(view.rival_has_passed)}
    people = single.candidates(view) if decision is Decision.SINGLE else roster.available(view)
    return question | {"people": places_in(people), "preview": preview_of(game, (), names)}


def _option(game: Game, number: int, names: Names) -> Face:
    view, decision = game.public, game.public.question.decision
    option = int(view.question.options[number])
    if decision in (Decision.NEXT_JOB, Decision.KEEP_JOB):
        return faces.offer_face(view, option, names.pack.jobs[view.offers[option].card])
    if decision == Decision.OPTION or option == (STOP if decision == Decision.CARD else NOBODY):
        return {"kind": "words", "text": answer_in_words(game, (number,), names)}
    if decision == Decision.CARD:
        return faces.copy_face(view, deck_in_question(view), option, names)
    return faces.person_face(view, option, names)


def jobs_of(sitting: Sitting, names: Names) -> list[Face]:
    """The job or single that is being settled, and then the jobs that wait."""
    game = sitting.asked
    view, settling, offer = game.public, game.scratch.settling, int(game.scratch.offer)
    cards = names.layout.singles if settling == Settling.SINGLE else names.pack.jobs
    if view.question.decision == Decision.PLACEMENT:
        return [_drafted(sitting, offer, names) for offer in range(view.drafted)]
    waiting = [
        faces.offer_face(view, other, names.pack.jobs[view.offers[other].card])
        for other in view.waiting[: view.open_offers].tolist()
        if settling == Settling.NOTHING or other != offer
    ]
    if settling == Settling.NOTHING:
        return waiting
    at_hand = faces.offer_face(view, offer, cards[view.offers[offer].card])
    return [at_hand | {"at_hand": True}, *waiting]


def _drafted(sitting: Sitting, offer: int, names: Names) -> Face:
    view = sitting.asked.public
    job = view.offers[offer]
    face = faces.offer_face(view, offer, names.pack.jobs[job.card])
    if job.claimant == NOBODY:
        return face
    side = "you" if job.claimant == view.seat else "rival"
    team = _team(sitting.seats[job.claimant], Settling.JOB, offer, int(job.team), names)
    return face | {"claimant": side, "preview": team}


def preview_of(game: Game, picks: Picks, names: Names) -> dict[str, Any]:
    """The team that `picks` would make. Those who cannot join it are left out."""
    view, decision = game.public, game.public.question.decision
    if decision == Decision.PLACEMENT and picks and 0 <= picks[0] < view.drafted:
        team = int(view.offers[picks[0]].team) if view.offers[picks[0]].claimant == view.seat else 0
        team |= set_of(_among(picks[1:2], draft.can_join(view, picks[0])))
        return _team(game, Settling.JOB, picks[0], team, names)
    if decision == Decision.TEAM:
        team = set_of(_among(picks, roster.available(view)))
        return _team(game, Settling.JOB, int(game.scratch.offer), team, names)
    if decision == Decision.SINGLE:
        team = int(view.agency.team) | set_of(singers(game, _among(picks, single.candidates(view))))
        preview = _team(game, Settling.SINGLE, 0, team, names)
        return preview | {"ready": preview["done"] or not single.candidates(view) & ~team}
    return {"ready": True}


def _among(picks: Picks, places: int) -> Picks:
    allowed = places_in(places)
    return tuple(pick for pick in dict.fromkeys(picks) if pick in allowed)


def _team(game: Game, settling: int, offer: int, team: int, names: Names) -> dict[str, Any]:
    view, places = game.public, places_in(team)
    counted = count(game, settling, offer, team)
    has_star = settling == Settling.JOB and (counted.done or view.box.rules.popularity_on_failure)
    stars = jobs.spotlight_contenders(view, view.offers[offer], team) if has_star and team else 0
    return counted._asdict() | {
        "ready": True,
        "places": places,
        "team": [names.person(view.agency.person[place]) for place in places],
        "stars": places_in(stars),
    }
