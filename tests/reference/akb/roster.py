"""How people come and go: joining, injury, graduation, promotion and upgrades."""

from copy import copy

from cards.akb.effects.terms import Moment
from tests.reference.akb import triggers
from tests.reference.akb.bounds import check
from tests.reference.akb.person import Role


def draw_people(seat, role, count, keep=None):
    deck = seat.table.members if role is Role.MEMBER else seat.table.trainees
    if keep is None:
        for card in deck.draw(count, seat.turn):
            join(seat, card, role)
        return
    drawn = list(deck.draw(count, seat.turn))
    check("CARDS_DRAWN_AT_ONCE", len(drawn))
    kept = seat.ask_for_some(drawn, keep)
    deck.shuffle_back([card for card in drawn if card not in kept], seat.turn)
    for card in kept:
        join(seat, card, role)


def take_in_members(seat, size):
    if triggers.fire(seat, Moment.INTAKE_STARTS).cancelled:
        return
    while len(seat.members) < size and seat.table.members.pile:
        draw_people(seat, Role.MEMBER, 1)


def join(seat, card, role):
    person = seat.person_on[card]
    person.recorded_popularity, person.rank = 0, None
    person.counters.clear()
    person.start_afresh(role, seat.turn)
    put_in_play(seat, person)
    if not person.upgraded:
        triggers.begin_skill(seat, person, card.face)
    triggers.fire(seat, Moment.JOINS, person)


def put_in_play(seat, person):
    seat.people.append(person)
    check("PEOPLE_IN_PLAY", len(seat.people))


def leave(seat, person):
    if person.role is not Role.GUEST:
        person.recorded_popularity = person.popularity
    person.start_afresh(Role.GONE, seat.turn)
    seat.people.remove(person)
    for team in [seat.team, *(offer.team for offer in seat.table.middle)]:
        if person in team:
            team.remove(person)


def can_be_injured(person):
    return person.is_member and not person.injured


def injure(seat, person):
    if not can_be_injured(person):
        return
    if triggers.fire(seat, Moment.WOULD_BE_INJURED, person).cancelled:
        return
    if not can_be_injured(person):
        return
    seat.tally.injuries += 1
    person.injuries += 1
    person.injured_until = seat.turn + seat.rules.injury_turns
    is_one_too_many = person.injuries >= seat.rules.injuries_to_retire
    triggers.fire(seat, Moment.IS_INJURED, person)
    if is_one_too_many:
        graduate(seat, person, retiring=True)


def heal(person):
    person.injuries = 0
    person.injured_until = None


def graduate(seat, person, retiring=False):
    if not person.is_member:
        return
    if triggers.fire(seat, Moment.WOULD_GRADUATE, person).cancelled:
        return
    if not person.is_member:
        return
    leave(seat, person)
    seat.table.members.removed.append(person.card)
    seat.graduates.append(person)
    seat.tally.graduations += 1
    if retiring:
        seat.tally.retirements += 1
    if seat.turn >= seat.rules.promotion_turn or seat.rules.early_vacancies:
        seat.vacancies += 1
    triggers.fire(seat, Moment.GRADUATES, person)
    if not person.is_member:
        triggers.end_skills(seat, person)
    promote(seat)


def stop_being_a_graduate(seat, person):
    if person.in_play:
        leave(seat, person)
    seat.graduates.remove(person)
    seat.table.members.removed.remove(person.card)
    triggers.end_skills(seat, person)


def rejoin(seat, person):
    if person in seat.graduates:
        stop_being_a_graduate(seat, person)
        if person.upgraded:
            triggers.begin_skill(seat, person, person.hall_of_fame_card)
        join(seat, person.card, Role.MEMBER)


def may_go(seat, person):
    roles = Role.MEMBER, Role.TRAINEE
    if person.role not in roles or triggers.fire(seat, Moment.WOULD_TRANSFER, person).cancelled:
        return False
    return person.role in roles


def transfer(seat, person):
    if not may_go(seat, person):
        return
    deck = seat.table.members if person.is_member else seat.table.trainees
    leave(seat, person)
    deck.removed.append(person.card)
    triggers.end_skills(seat, person)


def change_sides(seat, person):
    if seat.opponent is None or not may_go(seat, person):
        return
    as_she_was = copy(person)
    leave(seat, person)
    triggers.end_skills(seat, person)

    newcomer = seat.opponent.person_on[person.card]
    newcomer.hall_of_fame_card = person.hall_of_fame_card
    newcomer.start_afresh(as_she_was.role, seat.turn)
    newcomer.take_markers_of(as_she_was)
    put_in_play(seat.opponent, newcomer)
    triggers.begin_skill(seat.opponent, newcomer, newcomer.face_up)
    triggers.fire(seat.opponent, Moment.JOINS, newcomer)
    promote(seat.opponent)


def promote(seat):
    if seat.turn < seat.rules.promotion_turn:
        return
    while seat.vacancies and seat.trainees and seat.table.members.pile:
        best = highest(seat.trainees, lambda trainee: sum(trainee.attributes))
        trainee = seat.ask_for_one(best)
        cancelled = triggers.fire(seat, Moment.WOULD_BE_PROMOTED, trainee).cancelled
        if cancelled or not seat.vacancies or trainee not in seat.trainees:
            return
        seat.vacancies -= 1
        leave(seat, trainee)
        triggers.end_skills(seat, trainee)
        seat.table.trainees.shuffle_back([trainee.card], seat.turn)
        draw_people(seat, Role.MEMBER, 1)


def highest(people, measure):
    """All who share the highest value."""
    top = max(map(measure, people))
    return [person for person in people if measure(person) == top]


def upgrade(seat, person):
    if not person.is_member or person.upgraded:
        return
    for card in seat.table.pack.hall_of_fame:
        if card.member == person.id:
            person.hall_of_fame_card = card
            person.attributes = list(card.attributes)
            triggers.end_skills(seat, person)
            triggers.begin_skill(seat, person, card)
            triggers.fire(seat, Moment.UPGRADES, person)


def step_aside(seat, person):
    if person.is_in_the_group:
        person.role = Role.AWAY
        seat.team = [other for other in seat.team if other is not person]


def come_back(seat, person):
    if person.role is Role.AWAY:
        person.role = Role.MEMBER if person.card in seat.table.members.by_id else Role.TRAINEE
        promote(seat)


def invite_guest(seat, person):
    if person in seat.graduates and not person.in_play:
        person.start_afresh(Role.GUEST, seat.turn)
        put_in_play(seat, person)


def see_guests_out(seat):
    for guest in [person for person in seat.people if person.role is Role.GUEST]:
        leave(seat, guest)
