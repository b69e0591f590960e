"""What lies on the table, as plain data for the page.

Cards are read from each seat's `View`, which holds nothing hidden. Of the opponent's, the plan and
the known places in the decks are never read.
"""

from typing import Any

import numpy as np

from cards.akb.effects.terms import Deck
from cards.akb.rules import Rules
from cards.translation import phrase, say
from reports.akb import calendar
from reports.akb.names import Names
from reports.akb.play import faces
from reports.akb.play.faces import Face
from reports.akb.play.question import jobs_of, question_of
from reports.akb.played.log import log_of
from reports.akb.played.sitting import Sitting
from reports.akb.played.words import ending_in_words, names_of
from reports.wording import stand_in_notice
from simulator.akb import roster
from simulator.akb.box import FIRST_RULE, NO_CARD, NOBODY
from simulator.akb.effects.lasting import ENDED
from simulator.akb.state import LastingRule, Pile, View
from simulator.jit.bits import includes, size_of
from strategies.akb.tape import places_in

_DECKS = {
    Deck.MEMBERS: phrase("Member deck"),
    Deck.TRAINEES: phrase("Trainee deck"),
    Deck.EVENTS: phrase("Event deck"),
    Deck.JOBS: phrase("Job deck"),
}


def scene_of(sitting: Sitting, since: int = 0) -> dict[str, Any]:
    """With the log from turn `since`."""
    game, names = sitting.game, names_of(sitting.game.pack, sitting.game.players)
    log = list(log_of(sitting.journal(), names, game.seat, since))
    views = [seat.public for seat in sitting.seats]
    own, rules, ending = views[game.seat], game.pack.rules, sitting.ending
    rival = views[1 - game.seat] if game.opponent else None
    return {
        "revision": game.revision,
        "pack": game.pack.name,
        "notice": stand_in_notice(game.pack),
        "turn": sitting.turn,
        "date": names.date(max(sitting.turn, 1)),
        "calendar": _calendar(rules),
        "track": _track(rules),
        "you": _side(own, names) | {"hand": _own_hand(own, names)},
        "opponent": game.opponent and game.opponent.name,
        "rival": None if rival is None else _side(rival, names) | {"hand": _hand(rival, names)},
        "decks": [_deck(views, game.seat, deck, names) for deck in Deck],
        "event": None if ending else _resolving(own, names),
        "jobs": [] if ending else jobs_of(sitting, names),
        "question": None if ending else question_of(sitting.asked, names),
        "ending": ending and {"won": ending.won, "text": ending_in_words(ending)},
        "can_undo": sitting.undone_to is not None,
        "log": log,
    }


def _calendar(rules: Rules) -> list[dict[str, Any]]:
    def day(turn: int) -> dict[str, Any]:
        return {
            "turn": turn,
            "date": calendar.date_of(rules, turn),
            "season": calendar.season_of(rules, turn),
            "election": calendar.is_election(rules, turn),
        }

    return [
        {"year": calendar.year_of(rules, turns[0]), "turns": list(map(day, turns))}
        for turns in calendar.turns_by_year(rules)
    ]


def _track(rules: Rules) -> dict[str, Any]:
    levels = {
        say("Famous in Tokyo"): rules.level_tokyo,
        say("National group"): rules.level_national,
    }
    marks = [
        {"name": name, "at": level}
        for name, level in levels.items()
        if level is not None and level < rules.target
    ]
    return {"target": rules.target, "levels": marks}


def _side(view: View, names: Names) -> dict[str, Any]:
    agency, available = view.agency, roster.available(view)
    people = [
        faces.person_face(view, person, names) | {"available": bool(includes(available, place))}
        for place, person in enumerate(agency.person[: agency.size].tolist())
    ]
    has_single = view.single < view.box.single_cards
    return {
        "seat": int(view.seat) + 1,
        "influence": int(agency.influence),
        "people": people,
        "vacancies": int(agency.vacancies),
        "graduates": [
            faces.person_face(view, person, names)
            for person in view.graduates[: view.graduate_count].tolist()
        ],
        "single": faces.work_face(names.layout.singles[view.single]) if has_single else None,
        "in_force": _in_force(view, names),
        "counters": faces.named_counters(view, NOBODY, names),
    }


def _in_force(view: View, names: Names) -> list[Face]:
    """Skills are on their owners' cards, and so are the texts of jobs and singles."""
    rules = (view.lasting[number] for number in range(view.lasting_count))
    last_turns = {
        int(rule.source): int(rule.last_turn)
        for rule in rules
        if rule.moment != ENDED and rule.bearer == NOBODY and not _is_printed(view, rule)
    }
    return [
        {
            "name": names.source(source),
            "text": names.text(source),
            "until": last if last < view.box.rules.turns else None,
        }
        for source, last in last_turns.items()
    ]


def _is_printed(view: View, rule: LastingRule) -> bool:
    """A job's or single's own text waits from set-up, unlike a lasting rule that it has made."""
    is_of_work = view.box.house_rule_count <= rule.source - FIRST_RULE < view.box.standing_count
    return bool(is_of_work and rule.first_turn == 0)


def _hand(view: View, names: Names) -> list[Face]:
    """As drawn."""
    return [faces.event_face(view.hand[at], names) for at in places_in(view.unresolved)]


def _own_hand(view: View, names: Names) -> list[Face]:
    """As planned."""
    plan = view.plan[view.plan_step : view.plan_step + size_of(view.unresolved)].tolist()
    return [
        faces.event_face(view.hand[position], names) | {"held": bool(step >= view.events_left)}
        for step, position in enumerate(plan)
    ]


def _resolving(view: View, names: Names) -> Face | None:
    return None if view.event == NO_CARD else faces.copy_face(view, Deck.EVENTS, view.event, names)


def _deck(views: list[View], seat: int, deck: Deck, names: Names) -> dict[str, Any]:
    view = views[seat]
    cards, stack = view.box.decks[deck], view.stacks[deck]
    piles = view.piles[deck].of[: cards.size]
    hands = (one.hand[at] for one in views for at in places_in(one.unresolved))
    face_down = sum(card == NO_CARD for card in hands) if deck is Deck.EVENTS else 0

    def named(copies: Any) -> list[str]:
        return ["?" if copy == NO_CARD else names.card(deck, cards.card[copy]) for copy in copies]

    return {
        "name": say(_DECKS[deck]),
        "left": int(np.count_nonzero(piles == Pile.UNSEEN) - face_down),
        "discards": named(np.flatnonzero(piles == Pile.DISCARDS)),
        "top": named(stack.copies[: stack.on_top]),
        "bottom": named(stack.copies[stack.on_top : stack.count]),
    }
