"""S1, S3, S4, S8 and S9: a game, turn by turn."""

from contextlib import suppress

from cards.showbiz.effects.terms import Moment
from cards.showbiz.pack import Task
from tests.reference.akb.decks import Copy
from tests.reference.showbiz import effects, negotiation, triggers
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
    for _ in table.stars:
        if not table.is_over:
            start_turn(table)
            with suppress(GameOver):
                take_turn(table, table.active)
            note_the_lead(table)
    if table.is_over:
        table.has_ended = True
        negotiation.close(table)
        announce(table, Moment.GAME_ENDS, table.stars)
        note_the_lead(table)
    table.scores_by_round.append([star.score for star in table.stars])


def start_turn(table):
    table.turn += 1
    table.cards_turned_up = table.effects_resolved = 0
    table.discards += table.played_events
    table.played_events, table.resolved = [], []
    triggers.renew(table)
    for star in table.stars:
        star.start_turn()


def take_turn(table, star):
    if star.seat == 0:
        announce(table, Moment.ROUND_STARTS, table.stars)
    if announce(table, Moment.TURN_STARTS, [star]) is None:
        return
    table.draw(
        star, announce(table, Moment.DRAWS_FOR_TURN, [star], table.rules.cards_per_turn) or 0
    )
    dress(table, star)
    new_task = renew_display(table, star)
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


def renew_display(table, star):
    """Gives the task that was turned up, if any."""
    if len(table.display) == table.rules.display_size:
        task = table.ask(star, "put_under", table.display)
        table.display.remove(task)
        table.put_under.append(task)
    for card in cards_to_turn_up(table):
        if isinstance(card.face, Task):
            table.display.append(card)
            return card
        table.tally["news"] += 1
        if announce(table, Moment.TURNS_UP_NEWS, [star]) is not None:
            effects.resolve(table, card, star)
        table.old_news.append(card)
        if table.is_over:
            break
    return None


def cards_to_turn_up(table):
    while table.opportunities or table.put_under:
        yield table.turn_up()
    if table.rules.news_returns:
        table.opportunities, table.old_news = table.old_news, []
        while table.opportunities:
            yield table.turn_up()


def choose_task(table, star, new_task):
    if new_task and new_task.face.mandatory:
        table.tally["mandatory_tasks"] += 1
        return new_task
    dress(table, star)
    return table.ask(star, "task", [None, *table.display])


def note_the_lead(table):
    if len(table.leaders) == 1:
        (leader,) = table.leaders
        table.tally["lead_changes"] += table.last_sole_leader not in (None, leader)
        table.last_sole_leader = leader
