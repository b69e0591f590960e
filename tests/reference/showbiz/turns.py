"""S1, S3, S4, S8 and S9: a game, turn by turn."""

from cards.showbiz.pack import Task
from tests.reference.showbiz import effects, negotiation
from tests.reference.showbiz.dressing import dress
from tests.reference.showbiz.players import PLAYERS
from tests.reference.showbiz.table import Table


def play(pack, strategy_names, seed, game):
    """The table as the game left it."""
    table = Table(pack, [PLAYERS[name] for name in strategy_names], seed, game)
    set_up(table)
    while not table.is_over and len(table.scores_by_round) < pack.rules.round_limit:
        play_round(table)
    return table


def set_up(table):
    for _ in range(table.rules.display_size):
        table.display.append(table.turn_up(among=is_ordinary_task))
    for star in table.stars:
        table.draw(star, table.rules.starting_hand)
    for star in table.stars:
        dress(table, star)


def is_ordinary_task(card):
    return isinstance(card.face, Task) and not card.face.mandatory


def play_round(table):
    for _ in table.stars:
        if not table.is_over:
            start_turn(table)
            take_turn(table, table.active)
            note_the_lead(table)
    table.scores_by_round.append([star.score for star in table.stars])


def start_turn(table):
    table.turn += 1
    table.cards_turned_up = table.effects_resolved = 0
    table.discards += table.played_events
    table.played_events = []
    for star in table.stars:
        star.start_turn()


def take_turn(table, star):
    table.draw(star, table.rules.cards_per_turn)
    dress(table, star)
    new_task = renew_display(table, star)
    if table.is_over:
        return

    if task := choose_task(table, star, new_task):
        may_dress = negotiation.attempt(table, task) == "done"
    else:
        table.tally["passes"] += 1
        table.draw(star, table.rules.cards_for_passing)
        may_dress = True
    if table.is_over:
        return

    if may_dress:
        dress(table, star)
    table.discard(star, len(star.hand) - table.rules.hand_limit)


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
        effects.resolve(table, card.face, player=star)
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
