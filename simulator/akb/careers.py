"""Joining, injury, graduation (A13), promotion (A14) and upgrades (A15)."""

from cards import limits
from cards.akb.effects.terms import Deck, Moment, Trait, Verb
from simulator.akb import counters, decks, extras, roster
from simulator.akb.box import NO_CARD, NOBODY
from simulator.akb.effects import groups, lasting, triggers
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask_which, ask_who
from simulator.akb.runtime_errors import Limit, LimitExceeded, within_limit
from simulator.akb.state import Agency, Decision, Game, Pile, View
from simulator.jit import kernel, not_inlined
from simulator.jit.bits import bit, pop_first


@kernel
def join(game: Game, person: int) -> None:
    view = game.public
    place = roster.give_place(view, person)
    if person < view.box.member_cards:
        view.agency.members |= bit(place)
    else:
        view.agency.trainees |= bit(place)
    if extras.keeps_counts(view):
        counters.clear_markers(view, person)
    if extras.has_texts(view) and not view.careers[person].upgraded:
        lasting.begin_her_skill(game, person)
    note(game.journal, Entry.JOINED, person, 0, 0)
    triggers.fire(game, Moment.JOINS, person)


@not_inlined
def recruit(game: Game, deck: int, count: int) -> int:
    """Draw members or trainees, fewer if their deck runs out. Returns how many joined."""
    for joined in range(count):
        person = decks.draw_person(game, deck)
        if person == NO_CARD:
            return joined
        join(game, person)
    return count


@not_inlined
def audition(game: Game, deck: int, count: int, keep: int) -> None:
    """Draw `count` people, of whom the player keeps `keep`."""
    view, scratch = game.public, game.scratch
    start = scratch.top
    for drawn in range(count):
        person = decks.draw_person(game, deck)
        if person == NO_CARD:
            break
        if drawn == limits.CARDS_DRAWN_AT_ONCE:
            raise LimitExceeded(Limit.CARDS_DRAWN_AT_ONCE)
        groups.push(scratch, person)
    if scratch.top - start > keep:
        groups.select_nobody(scratch, start)
        for _ in range(keep):
            count = groups.offer_unselected(view, scratch, start)
            scratch.selected[
                view.question.options[ask_which(game, Decision.KEEP_PERSON, count)]
            ] = True
        for number in range(groups.offer_unselected(view, scratch, start)):
            decks.put_person(view, view.question.options[number], Pile.UNSEEN)
            note(game.journal, Entry.PASSED_OVER, view.question.options[number], 0, 0)
        decks.shuffle_in(game, deck)
        groups.keep_selected(scratch, start)
    for position in range(start, scratch.top):
        join(game, scratch.people[position])
    scratch.top = start


@kernel
def leave(game: Game, person: int, to: int) -> None:
    view = game.public
    career = view.careers[person]
    career.recorded_popularity = view.agency.traits[Trait.POPULARITY, career.place]
    roster.vacate(view, career.place)
    decks.put_person(view, person, to)


@not_inlined
def injure(game: Game, person: int) -> None:
    view, agency, rules = game.public, game.public.agency, game.public.box.rules
    if not roster.is_among(view, person, agency.members & ~agency.injured):
        return
    spared = triggers.fire(game, Moment.WOULD_BE_INJURED, person)
    if spared or not roster.is_among(view, person, agency.members & ~agency.injured):
        return
    place = view.careers[person].place
    agency.injured |= bit(place)
    agency.injured_until[place] = view.turn + rules.injury_turns
    agency.injuries[place] += 1
    note(game.journal, Entry.INJURED, person, 0, 0)
    retires = agency.injuries[place] >= rules.injuries_to_retire
    triggers.fire(game, Moment.IS_INJURED, person)
    if retires:
        graduate(game, person, Entry.RETIRED)


@kernel
def graduate(game: Game, person: int, cause: int) -> None:
    """`cause` is GRADUATED, or RETIRED for an injury."""
    view, rules = game.public, game.public.box.rules
    if not roster.is_among(view, person, view.agency.members):
        return
    stays = triggers.fire(game, Moment.WOULD_GRADUATE, person)
    if stays or not roster.is_among(view, person, view.agency.members):
        return
    leave(game, person, Pile.GONE)
    view.careers[person].graduated = True
    view.graduates[view.graduate_count] = person
    view.graduate_count += 1
    if view.turn >= rules.promotion_turn or rules.early_vacancies:
        view.agency.vacancies += 1
    note(game.journal, cause, person, view.careers[person].recorded_popularity, 0)
    triggers.fire(game, Moment.GRADUATES, person)
    if not roster.is_among(view, person, view.agency.members):  # a trigger may bring her back
        lasting.end_skills(view, person)
    promote(game)


@kernel
def is_let_go(game: Game, person: int) -> bool:
    """Whether she can transfer or change sides, both before and after `would transfer`."""
    view, agency = game.public, game.public.agency
    return (
        roster.is_among(view, person, agency.members | agency.trainees)
        and not triggers.fire(game, Moment.WOULD_TRANSFER, person)
        and roster.is_among(view, person, agency.members | agency.trainees)
    )


@kernel
def transfer(game: Game, person: int) -> None:
    if is_let_go(game, person):
        leave(game, person, Pile.GONE)
        lasting.end_skills(game.public, person)
        note(game.journal, Entry.TRANSFERRED, person, 0, 0)


@kernel
def promote(game: Game) -> None:
    view, agency = game.public, game.public.agency
    if view.turn < view.box.rules.promotion_turn:
        return
    while agency.vacancies and agency.trainees and not decks.is_empty(game, Deck.MEMBERS):
        trainee = agency.person[ask_who(game, Decision.PROMOTION, strongest_trainees(agency))]
        if triggers.fire(game, Moment.WOULD_BE_PROMOTED, trainee):
            return
        if not agency.vacancies or not roster.is_among(view, trainee, agency.trainees):
            return  # the trigger has changed things
        agency.vacancies -= 1
        leave(game, trainee, Pile.UNSEEN)
        if extras.has_texts(view):
            lasting.end_skills(view, trainee)
        decks.shuffle_in(game, Deck.TRAINEES)
        note(game.journal, Entry.PROMOTED, trainee, 0, 0)
        recruit(game, Deck.MEMBERS, 1)


@kernel
def strongest_trainees(agency: Agency) -> int:
    strongest, best = 0, -1
    rest = agency.trainees
    while rest:
        place, rest = pop_first(rest)
        strength = roster.attribute_total(agency, place)
        if strength > best:
            strongest, best = 0, strength
        if strength == best:
            strongest |= bit(place)
    return strongest


@kernel
def upgrade(game: Game, person: int) -> None:
    view = game.public
    if not roster.can_upgrade(view, person):
        return
    view.careers[person].upgraded = True
    roster.show_card(view, view.careers[person].place)
    note(game.journal, Entry.UPGRADED, person, 0, 0)
    if extras.has_texts(view):
        lasting.end_skills(view, person)
    lasting.begin_her_skill(game, person)
    triggers.fire(game, Moment.UPGRADES, person)


@kernel
def invite_guest(game: Game, person: int) -> bool:
    view = game.public
    career = view.careers[person]
    if not career.graduated or career.place != NOBODY:
        return False
    place = roster.give_place(view, person)
    view.agency.guests |= bit(place)
    view.agency.traits[Trait.POPULARITY, place] = career.recorded_popularity
    return True


@kernel
def undo_graduation(view: View, person: int) -> None:
    if view.careers[person].place != NOBODY:  # as a guest
        roster.vacate(view, view.careers[person].place)
    view.careers[person].graduated, kept = False, 0
    for number in range(view.graduate_count):
        view.graduates[kept] = view.graduates[number]
        kept += view.graduates[number] != person
    view.graduate_count = kept
    lasting.end_skills(view, person)


@not_inlined
def rejoin(game: Game, person: int) -> None:
    view = game.public
    if not view.careers[person].graduated:
        return
    undo_graduation(view, person)
    decks.put_person(view, person, Pile.IN_PLAY)
    if view.careers[person].upgraded:
        lasting.begin_her_skill(game, person)
    join(game, person)


@not_inlined
def step_aside(game: Game, person: int) -> None:
    view, agency = game.public, game.public.agency
    if not roster.is_among(view, person, agency.members | agency.trainees):
        return
    her = bit(view.careers[person].place)
    agency.members, agency.trainees = agency.members & ~her, agency.trainees & ~her
    agency.away, agency.team = agency.away | her, agency.team & ~her
    lasting.pause_skills(view, person, True)
    note(game.journal, Entry.BEFELL, person, Verb.STEP_ASIDE, 0)


@not_inlined
def come_back(game: Game, person: int) -> None:
    view, agency = game.public, game.public.agency
    if not roster.is_among(view, person, agency.away):
        return
    her = bit(view.careers[person].place)
    agency.away ^= her
    if person < view.box.member_cards:
        agency.members |= her
    else:
        agency.trainees |= her
    lasting.pause_skills(view, person, False)
    note(game.journal, Entry.BEFELL, person, Verb.RETURN, 0)
    promote(game)


@not_inlined
def set_vacancies(game: Game, vacancies: int) -> None:
    agency = game.public.agency
    before, agency.vacancies = agency.vacancies, within_limit(max(vacancies, 0))
    note(game.journal, Entry.VACANCIES, agency.vacancies, 0, 0)
    if vacancies > before:
        promote(game)
