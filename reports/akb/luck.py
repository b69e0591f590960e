"""Where luck comes from in 因为有你在."""

from cards.akb.columns import MEMBERS
from cards.akb.pack import Pack
from cards.messages import phrase
from reports.akb.contests import with_sightings
from reports.akb.names import name_of
from reports.studies.contest import Contest
from reports.studies.luck.chances import Chance, Hand
from reports.studies.watched import Watched
from simulator.chance import RandomSource

_CHECKPOINTS = (9, 17, 33)


class SoloChances:
    sources = (
        Chance(
            "members",
            phrase("Member and trainee decks"),
            (RandomSource.MEMBERS, RandomSource.TRAINEES),
        ),
        Chance("events", phrase("Event deck"), (RandomSource.EVENTS,)),
        Chance("jobs", phrase("Job deck"), (RandomSource.JOBS,)),
        Chance("dice", phrase("Dice and other random picks"), (RandomSource.DICE,)),
        Chance(
            "strategy", phrase("The strategy's own whims"), (RandomSource.STRATEGY,), optional=True
        ),
    )

    def watched(self, contest: Contest) -> Watched:
        return with_sightings(contest)

    def hand(self, pack: Pack) -> Hand:
        members = {f"{MEMBERS.name}.{card.id}": card for card in pack.members}
        return Hand(
            {key: name_of(card) for key, card in members.items()},
            {key for key, card in members.items() if card.rarity == "gold"},
            phrase("Among the opening members"),
            phrase("Gold members at the start"),
        )

    def checkpoints(self, pack: Pack) -> list[int]:
        """A game too short for any of the usual ones is looked at halfway."""
        last = pack.rules.turns
        halfway = [last // 2] if last > 1 else []
        return [turn for turn in _CHECKPOINTS if turn < last] or halfway


class DuelChances(SoloChances):
    def hand(self, pack: Pack) -> Hand:
        return (
            super()
            .hand(pack)
            ._replace(
                label=phrase("Among seat 1's opening members"),
                stars_label=phrase("Seat 1's gold members at the start"),
            )
        )
