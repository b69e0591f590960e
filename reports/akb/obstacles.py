"""What can put a job out of reach."""

from cards.effects.terms import Trait
from cards.messages import say
from reports.akb.names import trait
from strategies.akb.census import CensusColumn

OBSTACLES = {count.name.lower(): count for count in CensusColumn if count > CensusColumn.DONE}


def obstacle_in_words(obstacle: str) -> str:
    if OBSTACLES[obstacle] is CensusColumn.COMBINATION:
        return say("all needs at once")
    if OBSTACLES[obstacle] is CensusColumn.NOBODY:
        return say("anyone to send")
    return trait(Trait[obstacle.upper()])
