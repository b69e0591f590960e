"""The phases of a turn, for one seat or for the table."""

from cards.effects.terms import Moment
from simulator.chance import die
from tests.reference import roster, steps, triggers
from tests.reference.person import Role
from tests.reference.scope import Scope
from tests.reference.state import FACE_UP, INJURY_DIE


def set_up_decks(table):
    table.members.let_in(lambda member: member.era == "first")
    table.trainees.let_in(lambda trainee: True)
    let_in_cards(table, [None, 1])
    for deck in (table.members, table.trainees, table.events, table.jobs):
        deck.shuffle(table.turn)


def let_in_cards(table, entries):
    for deck in (table.events, table.jobs):
        deck.let_in(lambda card: card.enters in entries)


def next_turn(table):
    table.turn += 1
    table.events.shuffle(table.turn)
    table.jobs.shuffle(table.turn)


def start_turn(seat):
    seat.start_counting()
    roster.promote(seat)
    triggers.fire(seat, Moment.TURN_STARTS)


def end_turn(seat):
    triggers.fire(seat, Moment.TURN_ENDS)
    roster.see_guests_out(seat)
    triggers.end_expired_rules(seat)
    for person in seat.people:
        person.must_sing = False
        person.assignments = 0


# Events


def plan_events(seat):
    """Deals if it is time to, has the order fixed, and tells how many resolve this turn."""
    rules = seat.rules
    if seat.turn == 1:
        seat.hand = list(seat.table.events.draw(rules.first_turn_events, seat.turn))
        seat.plan = list(seat.hand)
        return len(seat.hand)
    if seat.turn % 2 == 0:
        seat.hand = list(seat.table.events.draw(2 * rules.events_per_turn, seat.turn))
        by_luck = sorted(seat.hand, key=lambda card: seat.dice_key(FACE_UP, card.identity))
        seat.face_up = set(by_luck[: rules.events_face_up])
    seat.plan = seat.ask_for_order(seat.hand)
    return min(rules.events_per_turn, len(seat.hand))


def resolve_next_event(seat):
    seat.event = card = seat.plan.pop(0)
    seat.hand.remove(card)
    if triggers.fire(seat, Moment.EVENT_WOULD_RESOLVE).cancelled:
        seat.table.events.spent.append(card)
    else:
        scope = Scope(seat, card.face)
        steps.run(card.face.effect, scope)
        if not scope.run.kept_card:
            triggers.put_event_away(seat, card)
    seat.event = None


# Clean-up


def clean_up(seat):
    table = seat.table
    table.events.discard_spent()
    table.jobs.discard_spent()
    note_levels(seat)
    let_in_cards(table, [seat.turn + 1, *seat.levels])
    rest(seat)
    check_injuries(seat)
    take_in(seat)
    let_in_eras(table)
    roster.promote(seat)


def note_levels(seat):
    rules = seat.rules
    influence = seat.peak_influence if rules.level_basis == "peak" else seat.influence
    for level, threshold in [("tokyo", rules.level_tokyo), ("national", rules.level_national)]:
        if threshold is not None and influence >= threshold:
            seat.levels.add(level)


def rest(seat):
    for member in seat.members:
        if member.assignments == 0:
            member.fatigue = 0


def check_injuries(seat):
    for member in seat.members:
        if member.injured and member.injured_until <= seat.turn:
            member.injured_until = None
    for member in [member for member in seat.members if is_at_risk(member)]:
        if is_at_risk(member):
            roll_for_injury(seat, member)


def is_at_risk(person):
    return roster.can_be_injured(person) and person.fatigue > 0


def roll_for_injury(seat, member):
    rolled = sum(
        die(seat.dice_key(INJURY_DIE, member.card.identity, number), seat.rules.injury_die_sides)
        for number in range(seat.rules.injury_dice)
    )
    changed = triggers.fire(seat, Moment.ROLLS_FOR_INJURY, member, injury_roll=rolled).injury_roll
    if changed <= member.fatigue:
        roster.injure(seat, member)


def take_in(seat):
    rules = seat.rules
    if seat.turn == rules.first_intake_turn:
        roster.take_in_members(seat, rules.first_intake_size)
    if seat.turn == rules.second_intake_turn:
        roster.take_in_members(seat, rules.second_intake_size)


def let_in_eras(table):
    if table.turn == table.rules.middle_era_turn:
        let_in_era(table, "middle")
    if table.turn == table.rules.next_era_turn:
        let_in_era(table, "next")


def let_in_era(table, era):
    table.members.let_in(lambda member: member.era == era)
    table.members.shuffle(table.turn)


# Year end


def has_year_end(table):
    return table.turns_since_winter == 0 and (table.turn > 1 or table.rules.first_year_end)


def end_year(seat):
    seat.table.events.take_back_discards()
    seat.table.jobs.take_back_discards()
    decay = seat.rules.popularity_decay
    if seat.turn > 1 and decay > 0:
        popular = [
            person
            for person in seat.people
            if person.role is not Role.GUEST and person.popularity > 0
        ]
        for person in triggers.fire_for_each(seat, Moment.WOULD_FADE, popular):
            seat.set_popularity(person, person.popularity - decay)
    triggers.fire(seat, Moment.YEAR_ENDS)
