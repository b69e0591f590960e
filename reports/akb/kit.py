"""The strategies, cards and chance of 因为有你在, for one player and for two."""

from reports.akb.impact import DuelBox, SoloBox
from reports.akb.luck import DuelChances, SoloChances
from reports.akb.players import DuelField, SoloField
from reports.studies.kit import Kit


def kit_for(seats: int) -> Kit:
    if seats == 1:
        return Kit(SoloField(), SoloBox(), SoloChances())
    return Kit(DuelField(), DuelBox(), DuelChances())
