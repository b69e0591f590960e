"""S1, S3, S4, S8 and S9: a game, turn by turn."""

from contextlib import suppress

from cards.showbiz.effects.terms import Moment, Verb
from cards.showbiz.pack import Task
from tests.reference.akb.decks import Copy
from tests.reference.showbiz import display, negotiation, triggers
from tests.reference.showbiz.dressing import dress
from tests.reference.showbiz.players import PLAYERS
from tests.reference.showbiz.table import GameOver, Table
from tests.reference.showbiz.triggers import announce


def play(pack, strategy_names, seed, game):
    """The table as the game left it."""
    table = Table(pack, [PLAYERS[name] for name in strategy_names], seed, game)
    set_up(table)
    while not table.has_ended and len(table.scores_by_round) < pack.rules.round_limit:
        play_round(table)
    return table


def set_up(table):
    for _ in range(table.rules.display_size):
        table.display.append(table.turn_up(among=is_ordinary_task))
    for star in table.stars:
        table.draw(star, table.rules.starting_hand)
    for rule in table.house_rules:
        table.receivers[rule] = 0
        for star in table.stars if rule.active else ():
            triggers.bring_into_force(table, Copy(rule, 0), rule.rule, star)
    announce(table, Moment.GAME_STARTS, table.stars)
    for star in table.stars:
        dress(table, star)


def is_ordinary_task(card):
    return isinstance(card.face, Task) and not card.face.mandatory


def play_round(table):
    for star in table.stars:
        play_turn(table, star, is_extra=False)
        play_extra_turns(table)
    if table.is_over:
        table.has_ended = True
        negotiation.close(table)
        announce(table, Moment.POOL_RUNS_OUT, table.stars)
        table.is_overtime = True
        play_extra_turns(table)
        table.is_overtime = False
        announce(table, Moment.GAME_ENDS, table.stars)
        note_the_lead(table)
    table.scores_by_round.append([star.score for star in table.stars])


def play_extra_turns(table):
    """Once the game is over, those that are owed are lost."""
    while owed := [one for one in table.in_turn_order if one.extra_turns]:
        owed[0].extra_turns -= 1
        play_turn(table, owed[0], is_extra=True)


def play_turn(table, star, is_extra):
    if not table.is_over:
        table.active = star
        start_turn(table, is_extra)
        with suppress(GameOver):
            if star.seat == 0 and not is_extra:
                announce(table, Moment.ROUND_STARTS, table.stars)
            take_turn(table, star)
        if table.is_overtime:
            table.discards += table.played_events
            table.played_events = []
        note_the_lead(table)


def start_turn(table, is_extra):
    if not is_extra:
        table.turn += 1
        table.cards_turned_up = table.effects_resolved = 0
        for star in table.stars:
            star.questions = 0
    table.news_returned = False
    table.discards += table.played_events
    table.played_events, table.resolved = [], []
    triggers.renew(table, is_extra)
    for star in table.stars:
        star.start_turn()


def take_turn(table, star):
    if announce(table, Moment.TURN_STARTS, [star]) is None:
        return
    table.draw(
        star, announce(table, Moment.DRAWS_FOR_TURN, [star], table.rules.cards_per_turn) or 0
    )
    dress(table, star)
    new_task = display.renew(table)
    if table.is_over:
        return

    if task := choose_task(table, star, new_task):
        may_dress = negotiation.attempt(table, task) == "done"
    else:
        table.tally["passes"] += 1
        table.draw(star, announce(table, Moment.PASSES, [star], table.rules.cards_for_passing) or 0)
        may_dress = True
    if table.is_over:
        return

    if may_dress:
        dress(table, star)
    limit = announce(table, Moment.CHECKS_HAND, [star], table.rules.hand_limit)
    if limit is not None:
        table.discard(star, len(star.hand) - limit)
    announce(table, Moment.TURN_ENDS, [star])


def choose_task(table, star, new_task):
    if new_task and new_task.face.mandatory:
        table.tally["mandatory_tasks"] += 1
        return new_task
    dress(table, star)
    bans = {"film": Verb.NO_FILMS, "singing": Verb.NO_SONGS}
    allowed = [task for task in table.display if bans[task.face.kind] not in star.states]
    return table.ask(star, "task", [None, *allowed])


def note_the_lead(table):
    if len(table.leaders) == 1:
        (leader,) = table.leaders
        table.tally["lead_changes"] += table.last_sole_leader not in (None, leader)
        table.last_sole_leader = leader
