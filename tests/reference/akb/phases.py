"""The phases of a turn, for one seat or for the table."""

from cards.akb.effects.terms import Cause, Moment
from tests.reference.akb import changes, draft, roster, steps, triggers, work
from tests.reference.akb.person import Role
from tests.reference.akb.scope import Scope
from tests.reference.akb.state import FACE_UP, INJURY_DIE, TargetReached
from tests.reference.chance import die


def set_up(table):
    table.members.let_in(lambda member: member.era == "first")
    table.trainees.let_in(lambda trainee: True)
    let_in_cards(table, [None, 1])
    for deck in (table.members, table.trainees, table.events, table.jobs):
        deck.shuffle(table.turn)
    table.target_must_wait = True
    for seat in table.from_the_lead:
        for rule in table.pack.house_rules:
            triggers.begin(Scope(seat, rule), rule.rule if rule.active else ())
        singles = sorted(table.pack.singles, key=lambda single: -single.reward)
        for face in (*table.pack.jobs, *singles):
            triggers.begin(Scope(seat, face), face.effect, only_for=face)
    for seat in table.from_the_lead:
        roster.draw_people(seat, Role.MEMBER, table.rules.starting_members)
    for seat in table.from_the_lead:
        triggers.fire(seat, Moment.GAME_STARTS)
    table.target_must_wait = False


def let_in_cards(table, entries):
    for deck in (table.events, table.jobs):
        deck.let_in(lambda card: card.enters in entries)


def start_turn(table):
    table.turn += 1
    if table.turn % 2 == 0 and table.rules.duel_lead == "alternate":
        table.from_the_lead.reverse()
    table.events.shuffle_loose(table.turn)
    table.jobs.shuffle_loose(table.turn)
    table.steps = 0
    for seat in table.seats:
        seat.start_counting()
    for seat in table.from_the_lead:
        roster.promote(seat)
        triggers.fire(seat, Moment.TURN_STARTS)


def end_turn(table):
    for seat in table.from_the_lead:
        triggers.fire(seat, Moment.TURN_ENDS)
    for seat in table.seats:
        roster.see_guests_out(seat)
        triggers.end_expired_rules(seat)
        for person in seat.people:
            person.must_sing = False
            person.assignments = 0


# Events


def play_events(table):
    for seat in table.from_the_lead:
        deal_events(seat)
    for seat in table.from_the_lead:
        plan_events(seat)
    table.jobs_must_wait = table.rules.duel_draft == "per_turn"
    while any(seat.events_left for seat in table.seats):
        for seat in table.from_the_lead:
            if seat.events_left:
                resolve_next_event(seat)
    table.jobs_must_wait = False
    draft.contest_the_middle(table)
    for seat in table.from_the_lead:
        triggers.fire(seat, Moment.EVENT_PHASE_ENDS)


def deal_events(seat):
    rules = seat.rules
    if seat.turn == 1:
        seat.hand = list(seat.table.events.draw(rules.first_turn_events, seat.turn))
        seat.face_up = set()
    elif seat.turn % 2 == 0:
        seat.hand = list(seat.table.events.draw(2 * rules.events_per_turn, seat.turn))
        by_luck = sorted(seat.hand, key=lambda card: seat.dice_key(FACE_UP, card.identity))
        seat.face_up = set(by_luck[: rules.events_face_up])


def plan_events(seat):
    if seat.turn == 1:
        seat.plan = list(seat.hand)
        seat.events_left = len(seat.hand)
    else:
        seat.plan = seat.ask_for_order(seat.hand)
        seat.events_left = min(seat.rules.events_per_turn, len(seat.hand))


def resolve_next_event(seat):
    seat.table.event = card = seat.plan.pop(0)
    seat.hand.remove(card)
    seat.events_left -= 1
    seat.table.events_begun += 1
    seat.table.events.spent.append(card)
    if not triggers.fire(seat, Moment.EVENT_WOULD_RESOLVE).cancelled:
        steps.run(card.face.effect, Scope(seat, card.face))
        triggers.fire(seat, Moment.EVENT_ENDS)
        if card in seat.table.events.spent:
            seat.table.events.spent.remove(card)
            triggers.put_event_away(seat, card)
    seat.table.event = None


# Singles


def settle_singles(table):
    table.target_must_wait = table.is_duel
    for seat in table.from_the_lead:
        work.settle_single(seat)
    table.target_must_wait = False
    if table.is_duel and table.rules.win_check == "immediate" and table.target_reached:
        raise TargetReached


# Clean-up


def clean_up(table):
    table.events.discard_spent()
    table.jobs.discard_spent()
    newly_reached = {seat: note_levels(seat) for seat in table.seats}
    let_in_cards(table, [table.turn + 1, *levels_in_play(table)])
    for seat in table.from_the_lead:
        for level in newly_reached[seat]:
            triggers.fire(seat, Moment[f"{level.upper()}_IS_REACHED"])
        if not triggers.fire(seat, Moment.CLEAN_UP_STARTS).cancelled:
            rest(seat)
            check_injuries(seat)
        take_in(seat)
    let_in_eras(table)
    for seat in table.from_the_lead:
        roster.promote(seat)


def levels_in_play(table):
    reached_by = set.union if table.rules.duel_levels == "either" else set.intersection
    return reached_by(*(seat.levels for seat in table.seats))


def note_levels(seat):
    """Gives those that are new."""
    rules, new = seat.rules, []
    influence = seat.peak_influence if rules.level_basis == "peak" else seat.influence
    for level, threshold in [("tokyo", rules.level_tokyo), ("national", rules.level_national)]:
        if threshold is not None and influence >= threshold and level not in seat.levels:
            seat.levels.add(level)
            new.append(level)
    return new


def rest(seat):
    for member in [member for member in seat.members if member.fatigue and not member.assignments]:
        changes.of_fatigue(seat, member, -member.fatigue, Cause.REST)


def check_injuries(seat):
    due = [member for member in seat.people if member.injured and member.injured_until <= seat.turn]
    for member in triggers.fire_for_each(seat, Moment.WOULD_RECOVER, due):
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
    occasion = triggers.fire(seat, Moment.ROLLS_FOR_INJURY, member, injury_roll=rolled)
    if not occasion.cancelled and occasion.injury_roll <= member.fatigue:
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


def end_year(table):
    table.events.take_back_discards()
    table.jobs.take_back_discards()
    for seat in table.from_the_lead:
        if not triggers.fire(seat, Moment.YEAR_END_STARTS).cancelled:
            fade(seat)
        triggers.fire(seat, Moment.YEAR_ENDS)


def fade(seat):
    decay = seat.rules.popularity_decay
    if seat.turn > 1 and decay > 0:
        popular = [
            person for person in seat.people if person.is_in_the_group and person.popularity > 0
        ]
        fading = triggers.fire_for_each(seat, Moment.WOULD_FADE, popular)
        for person in seat.in_order_of_joining(fading):
            changes.of_popularity(seat, person, -decay, Cause.YEAR_END)
