"""How many can play with a pack."""

from collections.abc import Iterator

from cards.faults import Fault, InputError
from cards.messages import say
from cards.showbiz.columns import TASKS
from cards.showbiz.pack import Pack

FEWEST, MOST = 2, 10  # the box's 160 points make a pool for ten


def check_table(pack: Pack, players: int) -> None:
    if not FEWEST <= players <= MOST:
        cause = say("This game is for {fewest} to {most} players.", fewest=FEWEST, most=MOST)
        raise InputError(Fault("--players", cause, found=str(players)))
    if faults := list(shortages(pack, players)):
        raise InputError(*faults)


def shortages(pack: Pack, players: int) -> Iterator[Fault]:
    """What set-up would run out of."""
    rules = pack.rules
    star_cards = sum(map(pack.copies_in_play, (*pack.titles, *pack.items, *pack.events)))
    if star_cards < players * rules.starting_hand:
        cause = say(
            "{players} players start with {needed} star cards, and the deck has {count}.",
            players=players,
            needed=players * rules.starting_hand,
            count=star_cards,
        )
        advice = say("Add cards, lower starting_hand, or seat fewer players.")
        yield Fault(say("Star deck"), cause, advice)
    tasks = sum(pack.copies_in_play(task) for task in pack.tasks if not task.mandatory)
    if tasks < rules.display_size:
        cause = say(
            "Set-up shows {needed} tasks that are not mandatory, and the deck has {count}.",
            needed=rules.display_size,
            count=tasks,
        )
        yield Fault(TASKS.title(), cause, say("Add tasks, or lower display_size."))
