"""How many players a pack can seat."""

from collections.abc import Iterator

from cards.errors import Fault, InputError
from cards.showbiz.columns import TASKS
from cards.showbiz.pack import Pack
from cards.translation import say, say_plural

FEWEST, MOST = 2, 10  # the box's 160 points make a pool for ten


def check_player_count(pack: Pack, players: int) -> None:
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
        cause = say_plural(
            "Set-up shows {needed} task that is not mandatory, and the deck has {count}.",
            "Set-up shows {needed} tasks that are not mandatory, and the deck has {count}.",
            rules.display_size,
            needed=rules.display_size,
            count=tasks,
        )
        yield Fault(TASKS.title(), cause, say("Add tasks, or lower display_size."))
