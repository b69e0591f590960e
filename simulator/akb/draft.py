"""D3 and D4: two players contest the jobs in the middle, which are then settled."""

from cards import limits
from simulator.akb import jobs, roster, teams
from simulator.akb.box import NOBODY
from simulator.akb.journal import Entry, note
from simulator.akb.questions import ask
from simulator.akb.runtime_errors import AnswerRule, IllegalAnswer, Limit, LimitExceeded
from simulator.akb.state import PASS, Decision, Game, Middle, Settling, View
from simulator.akb.two_players import first_seat, hand_over, rival_of, switch_seat
from simulator.jit import inlined, kernel, not_inlined
from simulator.jit.bits import bit, includes, size_of
from simulator.places import PLACES, add


@not_inlined
def put_in_middle(game: Game) -> None:
    """Move the jobs that a player has just drawn to the middle, and draft them unless deferred."""
    view, middle = game.public, first_seat(game).middle
    if middle.count + view.open_offers > limits.CARDS_DRAWN_AT_ONCE:
        raise LimitExceeded(Limit.CARDS_DRAWN_AT_ONCE)
    if middle.count == 0:
        middle.opener = view.seat
    for number in range(view.open_offers):
        middle.offers[middle.count] = view.offers[view.waiting[number]]
        middle.count += 1
    view.open_offers = 0
    if middle.count and not middle.deferred:
        hold_draft(game)


@not_inlined
def hold_draft(game: Game) -> None:
    """Draft and settle the jobs in the middle. It ends with `game` acting again."""
    seat, middle = game.public.seat, first_seat(game).middle
    count, middle.count = middle.count, 0
    show_middle(game, middle, count)
    game = hand_over(game)
    show_middle(game, middle, count)
    if game.public.seat != middle.opener:
        game = switch_seat(game)
    note(game.journal, Entry.DRAFT, count, 0, 0)
    take_turns(game)
    withdraw_placements(game.public)
    withdraw_placements(rival_of(game).public)
    for offer in range(count):
        game = settle_drafted(game, offer, middle.opener)
    game.public.drafted = rival_of(game).public.drafted = 0
    let_act(game, seat)


@kernel
def let_act(game: Game, seat: int) -> Game:
    return game if game.public.seat == seat else hand_over(game)


@kernel
def show_middle(game: Game, middle: Middle, count: int) -> None:
    view = game.public
    view.drafted = view.open_offers = count
    view.rival_has_passed = False
    for offer in range(count):
        view.offers[offer] = middle.offers[offer]
        view.offers[offer].claimant, view.offers[offer].team = NOBODY, 0
        view.waiting[offer], game.agent.planned_teams[offer] = offer, 0


@kernel
def take_turns(game: Game) -> None:
    """Alternate until both have passed. Only placements change, so the decks stay with `game`."""
    acting, is_final = game, game.public.box.rules.duel_pass_final
    while True:
        view, rival = acting.public, rival_of(acting).public
        has_passed = (is_final and rival.rival_has_passed) or not place_someone(acting)
        if has_passed and view.rival_has_passed:
            break
        rival.rival_has_passed = has_passed
        acting = switch_seat(acting)
    if acting.public.seat != game.public.seat:
        switch_seat(acting)


@inlined
def can_join(view: View, offer: int) -> int:
    """The people whom the player may now place on that job."""
    job = view.offers[offer]
    if job.claimant != NOBODY and job.claimant != view.seat:
        return 0
    has_room = size_of(job.team) < teams.needs_on(view, job.figures, Settling.JOB).head_limit
    return roster.available(view) & ~job.team if has_room else 0


@kernel
def place_someone(game: Game) -> bool:
    """Returns False for a pass. A player who cannot place anyone passes without being asked."""
    view, rival = game.public, rival_of(game).public
    can_place = False
    for offer in range(view.drafted):
        can_place = can_place or can_join(view, offer) != 0
    answer = ask(game, Decision.PLACEMENT) if can_place else PASS
    if answer == PASS:
        note(game.journal, Entry.PASSED, can_place, 0, 0)
        return False
    offer, place = answer // PLACES, answer % PLACES
    if not 0 <= offer < view.drafted or not includes(can_join(view, offer), place):
        raise IllegalAnswer(AnswerRule.PLACEMENT_IS_OPEN)
    view.offers[offer].claimant = rival.offers[offer].claimant = view.seat
    view.offers[offer].team = rival.offers[offer].team = view.offers[offer].team | bit(place)
    # While the draft lasts, a placement counts as an assignment: it uses a trainee up.
    add(view.agency.assignments, bit(place), 1)
    add(rival.rival.assignments, bit(place), 1)
    note(game.journal, Entry.PLACED, view.agency.person[place], view.offers[offer].card, offer)
    return True


@kernel
def withdraw_placements(view: View) -> None:
    """Undo the draft's provisional assignments. Each is made again as its job is settled."""
    view.open_offers = 0
    for offer in range(view.drafted):
        agency = view.agency if view.offers[offer].claimant == view.seat else view.rival
        add(agency.assignments, view.offers[offer].team, -1)


@kernel
def settle_drafted(game: Game, offer: int, opener: int) -> Game:
    """Returns whoever is acting afterwards. A job that nobody claimed is declined by both."""
    claimant = game.public.offers[offer].claimant
    game = let_act(game, opener if claimant == NOBODY else claimant)
    if claimant == NOBODY:
        note(game.journal, Entry.UNCLAIMED, game.public.offers[offer].card, offer, 0)
    settle(game, offer, True)
    if claimant == NOBODY:
        game = hand_over(game)
        settle(game, offer, False)
    return game


@not_inlined
def settle(game: Game, offer: int, is_watched: bool) -> None:
    jobs.open_job(game, offer)
    settle_open(game, game.public.offers[offer].team & roster.available(game.public), is_watched)


@not_inlined
def settle_open(game: Game, team: int, is_watched: bool) -> None:
    jobs.settle_job(game, team, is_watched)
