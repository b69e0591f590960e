"""What can put a job out of reach."""

from cards.effects.terms import Trait
from cards.messages import say
from reports.akb.names import trait
from strategies.akb.census import Count

OBSTACLES = {count.name.lower(): count for count in Count if count > Count.DONE}


def obstacle_in_words(obstacle: str) -> str:
    if OBSTACLES[obstacle] is Count.COMBINATION:
        return say("all needs at once")
    if OBSTACLES[obstacle] is Count.NOBODY:
        return say("anyone to send")
    return trait(Trait[obstacle.upper()])
