"""A user's strategy that takes every decision, by all that a view offers."""

import senbatsu


def some(rows, luck):
    return rows[int(luck * len(rows))].number


def order_events(view):
    return view.events.number[::-1]


def pick_team(view):
    if view.luck < 0.2:
        return None
    if view.luck < 0.4:
        return view.suggestion()
    team = []
    for person in view.people:
        if person.available and person.fatigue < 2:
            team.append(person.number)
            if view.qualifies(team):
                return team
    return []


def order_single(view):
    return [singer.number for singer in view.candidates][::-1]


def place_person(view):
    if view.luck < 0.3:
        return None
    if view.luck < 0.5:
        return view.suggestion()
    seen = view.opponent_influence + view.opponent_people.fatigue.sum() + len(view.placements)
    for event in view.opponent_events:
        seen = (3 * seen + event.card % 7 + event.number) % 101
    opening = view.openings[seen % len(view.openings)]
    if view.opponent_passed and view.qualifies([opening.person], opening.job):
        return []
    return opening.job, opening.person


def pick_one(view):
    if view.may_stop and view.luck < 0.3:
        return -1
    if view.luck > 0.8:
        return view.suggestion()[0]
    if len(view.options):
        return some(view.options, view.luck)
    if len(view.candidates):
        return some(view.candidates, view.luck)
    everyone = view.people.number[view.people.available]
    for job in view.jobs:
        if view.qualifies(everyone, job.number) and job.card != view.card("jobs.gala"):
            return job.number
    return None


DECISIONS = {"order_events": order_events, "pick_team": pick_team, "order_single": order_single}
for decision in ("next_job", "keep_job", "keep_person", "pick_person", "pick_option"):
    DECISIONS[decision] = pick_one
DECISIONS |= {"pick_spotlight": pick_one, "pick_promotion": pick_one, "place_person": place_person}

plain = senbatsu.Strategy(**DECISIONS)
compiled = senbatsu.Strategy(**DECISIONS, compiled=True)
