"""A5 and A7: drawing jobs, settling them, and the spotlight."""

from cards import limits
from cards.akb.effects.terms import Cause, Deck, Figure, Moment, Trait
from simulator.akb import decks, dice, draft, extras, fatigue, roster, teams
from simulator.akb.box import BROUGHT, NO_CARD, NOBODY, JobCard
from simulator.akb.dice import Purpose
from simulator.akb.effects import changes, triggers
from simulator.akb.journal import Entry, note, note_each
from simulator.akb.questions import ask, ask_which, ask_who, show_watcher
from simulator.akb.runtime_errors import AnswerRule, IllegalAnswer, Limit, LimitExceeded
from simulator.akb.state import Decision, Game, Offer, Pile, Settling, View
from simulator.akb.two_players import is_duel
from simulator.chance import fold
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, pop_first
from simulator.jit.control import unlikely
from simulator.jit.lanes import load, store
from simulator.places import leaders

KEEP_ALL = -1


@not_inlined
def take_jobs(game: Game, count: int, keep: int) -> None:
    view = game.public
    one_by_one = view.box.rules.jobs_revealed_one_by_one and keep == KEEP_ALL
    while count > 0:
        count = draw_job(game, count)
        if count == 0 and unlikely(KEEP_ALL < keep < view.open_offers):
            keep_jobs(game, keep)
        if count == 0 or one_by_one:
            deal_with_jobs(game)


@inlined
def deal_with_jobs(game: Game) -> None:
    view = game.public
    if is_duel(game):
        draft.put_in_middle(game)
    while view.open_offers:
        number = (
            ask_for_job(game, Decision.NEXT_JOB) if view.box.rules.jobs_revealed_together else 0
        )
        open_job(game, take_waiting(view, number))
        settle_job(game, ask_for_team(game), True)


@inlined
def draw_job(game: Game, count: int) -> int:
    """Draw the first of `count`. Returns how many are left to draw."""
    view = game.public
    copy = decks.draw(game, Deck.JOBS, Pile.IN_PLAY)
    if copy == NO_CARD:
        return 0
    if view.open_offers == limits.CARDS_DRAWN_AT_ONCE:
        raise LimitExceeded(Limit.CARDS_DRAWN_AT_ONCE)
    offer = view.waiting[view.open_offers] = view.open_offers
    view.open_offers += 1
    card = view.box.decks[Deck.JOBS].card[copy]
    lay_out(view.offers[offer], view.box.jobs[card], card, copy)
    note(game.journal, Entry.JOB_DRAWN, card, 0, 0)
    game.scratch.settling, game.scratch.offer = Settling.JOB, offer
    if triggers.fire(game, Moment.JOB_IS_DRAWN, NOBODY):
        view.open_offers -= 1
        count, game.replaced = count + game.replaced, False
        note(game.journal, Entry.JOB_DROPPED, card, 0, 0)
    game.scratch.settling = Settling.NOTHING
    return count - 1


@kernel
def lay_out(offer: Offer, face: JobCard, card: int, copy: int) -> None:
    offer.card, offer.copy = card, copy
    store(offer.figures, 0, load(face.figures, 0))


@kernel
def ask_for_job(game: Game, decision: int) -> int:
    view = game.public
    for number in range(view.open_offers):
        view.question.options[number] = view.waiting[number]
    return ask_which(game, decision, view.open_offers)


@kernel
def take_waiting(view: View, number: int) -> int:
    offer = view.waiting[number]
    view.open_offers -= 1
    for later in range(number, view.open_offers):
        view.waiting[later] = view.waiting[later + 1]
    return offer


@not_inlined
def keep_jobs(game: Game, keep: int) -> None:
    view = game.public
    drawn = view.open_offers
    for offer in range(drawn):
        view.offers[offer].kept = False
    for _ in range(keep):
        view.offers[take_waiting(view, ask_for_job(game, Decision.KEEP_JOB))].kept = True
    view.open_offers = 0
    for offer in range(drawn):
        if view.offers[offer].kept:
            view.waiting[view.open_offers] = offer
            view.open_offers += 1
        else:
            note(game.journal, Entry.JOB_DROPPED, view.offers[offer].card, 0, 0)


@inlined
def open_job(game: Game, offer: int) -> None:
    game.scratch.settling, game.scratch.offer = Settling.JOB, offer
    note(game.journal, Entry.JOB, game.public.offers[offer].card, offer, 0)
    triggers.fire(game, Moment.JOB_STARTS, NOBODY)


@inlined
def settle_job(game: Game, team: int, is_watched: bool) -> None:
    view, agency, offer = game.public, game.public.agency, game.scratch.offer
    card, figures = view.offers[offer].card, view.offers[offer].figures
    agency.team = team
    if is_watched:
        show_watcher(game)
    note_each(game.journal, Entry.SENT, agency.person, agency.team, agency.fatigue)
    if triggers.is_awaited(view, Moment.TEAM_IS_SENT) and team:
        triggers.fire_rules(game, Moment.TEAM_IS_SENT, NOBODY)
    done = teams.qualifies(view, game.scratch, agency.team)
    if extras.reads_sums(view):
        teams.write_sums(view, game.scratch, figures, BROUGHT)
    tried = team != 0 or (view.drafted > 0 and view.offers[offer].claimant != NOBODY)
    entry = Entry.JOB_DONE if done else Entry.JOB_FAILED if tried else Entry.JOB_DECLINED
    note(game.journal, entry, card, 0, 0)
    if team:
        fatigue.assign_team(game, Cause.JOB)
        if done or view.box.rules.popularity_on_failure:
            give_spotlight(game, view.offers[offer])
    if done:
        changes.change_influence(game, figures[Figure.REWARD], Cause.JOB)
        triggers.fire(game, Moment.JOB_SUCCEEDS, NOBODY)
    else:
        if triggers.is_awaited(view, Moment.JOB_IS_DECLINED) and not tried:
            triggers.fire_rules(game, Moment.JOB_IS_DECLINED, NOBODY)
        penalty = figures[Figure.PENALTY]
        if penalty > 0 and not triggers.fire(game, Moment.PENALTY_IS_DUE, NOBODY):
            changes.change_influence(game, -penalty, Cause.JOB)
        triggers.fire(game, Moment.JOB_FAILS, NOBODY)
    triggers.fire(game, Moment.JOB_ENDS, NOBODY)
    game.scratch.settling = Settling.NOTHING
    roster.close_work(agency)


@kernel
def ask_for_team(game: Game) -> int:
    available = roster.available(game.public)
    team = ask(game, Decision.TEAM) if available else 0
    if team & ~available:
        raise IllegalAnswer(AnswerRule.TEAM_IS_AVAILABLE)
    return team


@kernel
def spotlight_contenders(view: View, job: Offer, team: int) -> int:
    """Those of a team who are highest in the job's spotlight attribute."""
    attribute = view.box.jobs[job.card].spotlight
    if attribute == NOBODY:
        return 0
    eligible = team if view.box.rules.trainee_popularity else team & view.agency.members
    return leaders(view.agency.traits[attribute], eligible)


@kernel
def give_spotlight(game: Game, job: Offer) -> None:
    view, agency, rules = game.public, game.public.agency, game.public.box.rules
    stars = spotlight_contenders(view, job, agency.team)
    if not stars:
        return
    if rules.spotlight_tie_chosen:
        stars = bit(ask_who(game, Decision.SPOTLIGHT, stars))
    elif rules.spotlight_tie_random:
        identity = view.box.decks[Deck.JOBS].identity[job.copy]
        key = fold(dice.key_for(game, Purpose.SPOTLIGHT), identity)
        stars = bit(dice.pick_at_random(view, key, stars))
    popularity = agency.traits[Trait.POPULARITY]
    rest, gain = stars, rules.spotlight_popularity
    if changes.are_awaited(view, changes.OF_POPULARITY):
        rest, stars = 0, changes.change_markers(game, stars, Trait.POPULARITY, gain, Cause.JOB)
    while rest:
        place, rest = pop_first(rest)
        roster.set_popularity(view, place, popularity[place] + gain)
    note_each(game.journal, Entry.SPOTLIGHT, agency.person, stars, popularity)
    triggers.fire_for_each(game, Moment.TAKES_SPOTLIGHT, stars)
