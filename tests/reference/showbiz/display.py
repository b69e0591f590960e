"""S4: the tasks that are showing, and news."""

from cards.showbiz.effects.terms import Moment
from cards.showbiz.pack import Task
from tests.reference.showbiz import effects, triggers


def renew(table):
    """Gives the task that was turned up, if any."""
    if len(table.display) == table.rules.display_size:
        put_under(table, table.active, table.display)
    return turn_up_a_task(table)


def replace_a_task(table, star):
    if others := [task for task in table.display if not (table.show and table.show.task == task)]:
        put_under(table, star, others)
        turn_up_a_task(table)


def put_under(table, star, tasks):
    task = table.ask(star, "put_under", tasks)
    table.display.remove(task)
    table.put_under.append(task)
    table.discard_all_under(task)


def turn_up_a_task(table):
    while (table.pool > 0 or table.is_overtime) and has_a_card(table):
        card = table.turn_up()
        if isinstance(card.face, Task):
            table.display.append(card)
            return card
        table.tally["news"] += 1
        table.old_news.append(card)
        if triggers.announce(table, Moment.TURNS_UP_NEWS, [table.active]) is not None:
            effects.resolve(table, card, table.active)
    return None


def has_a_card(table):
    is_empty = not (table.opportunities or table.put_under)
    if is_empty and table.old_news and table.rules.news_returns and not table.news_returned:
        table.opportunities, table.old_news, table.news_returned = table.old_news, [], True
    return bool(table.opportunities or table.put_under)
