"""因为有你在 as the studies see it, for one player and for two."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cards.akb.columns import EVENTS, HALL_OF_FAME, HOUSE_RULES, JOBS, MEMBERS, SINGLES, TRAINEES
from cards.akb.effects.parsing import parse_effect
from cards.akb.pack import Job, Pack, Single
from cards.akb.rules import Rules
from cards.akb.settings import DUEL_RULINGS
from cards.errors import Fault, InputError
from cards.pack import Card
from cards.rulings import OtherReading, other_readings
from cards.tables.schema import Table
from cards.tables.text import shortened
from cards.translation import phrase, say
from reports.akb.calendar import calendar_of
from reports.akb.census import JobCensus, take_census
from reports.akb.design import LEVEL_TITLES, AkbDesign
from reports.game import (
    Ablation,
    Census,
    GameSpec,
    LuckSource,
    OpeningHand,
    Priceable,
    PriceList,
    Question,
    RandomSources,
    StrategySet,
)
from reports.metrics import Count
from reports.progress import ProgressBar
from reports.render.turns import Calendar, Milestones
from reports.wording import name_of
from simulator.akb.branches import Branch, Trunk
from simulator.akb.checkpoints import Checkpoints, Resumed
from simulator.akb.match import Match
from simulator.akb.recording import RecordedMatch
from simulator.akb.turn import RULES
from simulator.chance import RandomSource
from simulator.outcomes import Columns, Outcomes
from simulator.player import Player
from simulator.runner import Runner
from strategies import loading
from strategies.akb.catalogue import NICKNAMES
from strategies.akb.restrictions import restricted

# Roughly, in seconds of one core.
_PLANNED_TURN = 1 / 60  # a game, for each of the planner's rollouts and each turn of their depth
_PLAIN_GAME = 2 / 40  # doubled, since it leaves the second core idle
_DRAFTING = 1.5  # a seat in a duel, beside a solo game
_QUICK_GAME = 1 / 12_000
_SKILLED_GAME = {"expert": 1 / 3_000, "planner": 1 / 3_000, "master": 1 / 1_000}
_CHECKPOINTS = (9, 17, 33)
_LEAST_SHARING = 8  # cards, to pay for playing each deal once more for its snapshots

_ATTRIBUTES = {
    "sing": phrase("Singing"),
    "dance": phrase("Dance"),
    "act": phrase("Acting"),
    "variety": phrase("Variety"),
    "looks": phrase("Looks"),
}

_COUNTS = (
    Count("jobs_done", phrase("Jobs done"), phrase("Jobs\ndone"), by_seat=True),
    Count("jobs_failed", phrase("Jobs failed"), phrase("Jobs\nfailed"), by_seat=True),
    Count("jobs_declined", phrase("Jobs declined"), phrase("Jobs\ndeclined"), by_seat=True),
    Count("singles_done", phrase("Singles done"), phrase("Singles\ndone"), by_seat=True),
    Count("injuries", phrase("Injuries"), phrase("Injuries"), by_seat=True),
    Count(
        "retirements",
        phrase("Retirements through injury"),
        phrase("Retired by\ninjury"),
        by_seat=True,
    ),
    Count("graduations", phrase("Graduations, retirements included"), by_seat=True),
)
_COUNTS_FOR_TWO = (
    Count("jobs_unclaimed", phrase("Jobs that neither claimed")),
    Count("target_reached", phrase("Share of games that reach the target"), is_share=True),
    *(count for count in _COUNTS if count.name != "jobs_declined"),
)

_STARS_OR_FACES = phrase("A few stars, or many faces?")
_REST_OR_WORK = phrase("Rest, or work through fatigue?")
_STYLES = {
    "expert:stardom=4,understudy=0,first_point=0.1": phrase("an expert who builds a few stars"),
    "expert:stardom=0,understudy=2,first_point=1": phrase("an expert who shares the spotlight"),
    "expert:injury=4,fatigue=0.3": phrase("an expert who rests often"),
    "expert:injury=0.2,fatigue=0": phrase("an expert who overworks"),
}
_STARS, _FACES, _RESTS, _OVERWORKS = _STYLES

_STRATEGIES = StrategySet(
    ladder=("greedy", "random", "stars", "spread", "cautious", "reckless", "expert"),
    restricted_in_ladder=("greedy", "expert"),
    restrictions={
        "order_events": phrase("may not order events"),
        "use_trainees": phrase("may not use trainees"),
        "decline_jobs": phrase("may not decline a job"),
        "farm_popularity": phrase("may not farm popularity"),
    },
    questions=(
        Question(_STARS_OR_FACES, "stars", "spread"),
        Question(_REST_OR_WORK, "cautious", "reckless"),
    ),
    styles=(Question(_STARS_OR_FACES, _STARS, _FACES), Question(_REST_OR_WORK, _RESTS, _OVERWORKS)),
    nicknames=NICKNAMES | _STYLES,
    skilled=("expert", "planner", "master"),
    roles={"greedy": phrase("The novice bot"), "expert": phrase("The expert bot")},
    introduction=phrase(
        "All the players are bots. greedy takes what looks best now, and stands for a novice; "
        "expert "
        "also builds for later turns. random chooses blindly, and each of the others follows one "
        "idea "
        "to the end. People may play better or worse than any of them."
    ),
)
_STRATEGIES_FOR_TWO = _STRATEGIES._replace(
    restrictions={
        **{name: _STRATEGIES.restrictions[name] for name in ("order_events", "use_trainees")},
        "block_jobs": phrase("may not block a job"),
    }
)

_LUCK = (
    LuckSource(
        "members", phrase("Member and trainee decks"), (RandomSource.MEMBERS, RandomSource.TRAINEES)
    ),
    LuckSource("events", phrase("Event deck"), (RandomSource.EVENTS,)),
    LuckSource("jobs", phrase("Job deck"), (RandomSource.JOBS,)),
    LuckSource("dice", phrase("Dice and other random picks"), (RandomSource.DICE,)),
    LuckSource(
        "strategy", phrase("The strategy's own whims"), (RandomSource.STRATEGY,), optional=True
    ),
)


@dataclass(frozen=True)
class Akb(GameSpec):
    DIGESTED = (
        *GameSpec.DIGESTED,
        *("injuries", "retirements", "graduations", "jobs_done", "jobs_failed", "jobs_declined"),
        *("singles_done", "decisions", "target_reached", "jobs_unclaimed"),
    )
    PRINTED = (
        *("attributes", "rarity", "tags", "skill", "effect", "numbers", "once"),
        *("needs", "popularity", "limit", "spotlight", "reward", "penalty"),
    )

    pack: Pack

    def __post_init__(self) -> None:
        if self.seats not in (1, 2):
            cause = say("This game is for one or two players.")
            raise InputError(Fault("--players", cause, say("Give 1 or 2."), found=str(self.seats)))

    @property
    def last_turn(self) -> int:
        return self.pack.rules.turns

    @property
    def engine(self) -> str:
        return RULES.fingerprint

    def match(self, players: Sequence[Player], *, sightings: bool = False) -> Match:
        return Match(self.pack, players, sightings=sightings)

    def steady_match(self, players: Sequence[Player]) -> Match:
        return Match(self.pack, players, is_steady=True)

    def branches(
        self, trunk: Any, columns: Sequence[int], versions: Sequence[Any]
    ) -> list[Branch] | None:
        if any(player.is_custom for player in trunk.players):  # which may remember earlier turns
            return None
        if any(one.layout.shape != trunk.layout.shape for one in versions):
            return None
        shared = Trunk(trunk, tuple(columns))
        return [Branch(shared, one) for one in versions]

    def resumed(self, whole: Any, seed: int, removed: Sequence[str]) -> dict[str, Resumed]:
        if whole.layout.moves_cards or any(player.is_custom for player in whole.players):
            return {}
        dealt = [key for key in removed if not key.startswith(f"{HOUSE_RULES.name}.")]
        shared = Checkpoints(whole, seed)
        return {key: shared.without(key) for key in dealt if len(dealt) >= _LEAST_SHARING}

    def recorded_match(self, players: Sequence[Player]) -> Match:
        return RecordedMatch(self.pack, players, sightings=True)

    def tidy_tables(self, match: Match, outcomes: Outcomes) -> Mapping[str, Columns]:
        from reports.akb.tidy import tidy_tables  # pandas is slow to load

        return tidy_tables(match.layout, outcomes)

    @property
    def design(self) -> AkbDesign:
        return AkbDesign(self.pack, self.seats)

    def story(self, players: Sequence[Player], seed: int, number: int) -> list[str]:
        from reports.akb.narration import narrate  # slow to load

        return narrate(self.match(players).replay(seed, number))

    @property
    def counts(self) -> Sequence[Count]:
        return _COUNTS if self.seats == 1 else _COUNTS_FOR_TWO

    @property
    def strategies(self) -> StrategySet:
        return _STRATEGIES if self.seats == 1 else _STRATEGIES_FOR_TWO

    def restricted(self, player: Player, restriction: str) -> Player:
        return restricted(player, restriction)

    def check_trainable(self, player: Player) -> None:
        if player.base == "planner" and not player.is_custom:
            cause = say("The planner is too slow to train.")
            advice = say('Train expert, then change "strategy" in its file to "planner".')
            raise InputError(Fault(loading.FLAG, cause, advice, found=shortened(player.name)))

    def cost(self, players: Sequence[Player]) -> float:
        return sum(map(_cost_alone, players)) * (1 if self.seats == 1 else _DRAFTING)

    @property
    def relative_length(self) -> float:
        return max(1, self.last_turn / Rules().turns)

    @property
    def readings(self) -> list[OtherReading]:
        return other_readings(self.pack, also=DUEL_RULINGS if self.seats == 2 else ())

    def removals(self) -> list[Ablation]:
        """A single is never drawn, so it is a setting more than a card."""
        return [
            Ablation.of(self._without_upgrade(card) if table is MEMBERS else self.pack, table, card)
            for table in (MEMBERS, TRAINEES, HALL_OF_FAME, EVENTS, JOBS, HOUSE_RULES)
            for card in self._cards_of(table)
        ]

    def blanks(self) -> list[Ablation]:
        """The card stays in its deck, with its tags, or its attributes."""
        texts: dict[Table, dict[str, Any]] = {
            HALL_OF_FAME: {"skill": ()},
            EVENTS: {"effect": parse_effect("nothing")},
            HOUSE_RULES: {"rule": ()},
        }
        return [
            Ablation.of(self.pack, table, card, replace(card, numbers=(), **text))
            for table, text in texts.items()
            for card in self._cards_of(table)
        ]

    def price_list(self, census: Census | None = None) -> PriceList:
        """Two players share the single, so it is worth nothing to either."""
        pack, upgradable = self.pack, {card.member for card in self.pack.hall_of_fame}
        members = [
            Priceable(
                Ablation.of(self._without_upgrade(card), MEMBERS, card),
                card.attributes._asdict()
                | {"upgradable": card.id in upgradable, "best": max(card.attributes)},
            )
            for card in self._cards_of(MEMBERS)
        ]
        work = [
            _priceable_work(Ablation.of(pack, table, card), card, census)
            for table in ((JOBS, SINGLES) if self.seats == 1 else (JOBS,))
            for card in self._cards_of(table)
        ]
        raised = {
            f"{MEMBERS.name}.{card.id}": [
                Ablation.of(
                    pack,
                    MEMBERS,
                    card,
                    replace(card, attributes=card.attributes._replace(**{name: value + 1})),
                ).absent
                for name, value in card.attributes._asdict().items()
            ]
            for card in self._cards_of(MEMBERS)
        }
        return PriceList([*members, *work], _ATTRIBUTES, raised)

    def census(
        self,
        players: Sequence[Player],
        seed: int,
        cards: Sequence[Ablation],
        games: int,
        runner: Runner,
        bar: ProgressBar,
    ) -> JobCensus | None:
        """It is of one roster, so two players have none."""
        jobs = {card.id for card in cards if card.table is JOBS}
        if self.seats == 1 and jobs:
            return take_census(self.match(players), seed, jobs, games, runner, bar)
        return None

    @property
    def random_sources(self) -> RandomSources:
        """A game too short for any of the usual checkpoints is looked at halfway."""
        members = {f"{MEMBERS.name}.{card.id}": card for card in self._cards_of(MEMBERS)}
        labels = phrase("Among the opening members"), phrase("Gold members at the start")
        if self.seats == 2:
            labels = (
                phrase("Among seat 1's opening members"),
                phrase("Seat 1's gold members at the start"),
            )
        hand = OpeningHand(
            {key: name_of(card) for key, card in members.items()},
            {key for key, card in members.items() if card.rarity == "gold"},
            *labels,
        )
        last = self.last_turn
        halfway = [last // 2] if last > 1 else []
        return RandomSources(_LUCK, hand, [turn for turn in _CHECKPOINTS if turn < last] or halfway)

    @property
    def calendar(self) -> Calendar:
        return calendar_of(self.pack.rules)

    @property
    def milestones(self) -> Milestones:
        rules = self.pack.rules
        levels = {
            say(label, level=level): level
            for label, level in (
                (LEVEL_TITLES["national"], rules.level_national),
                (LEVEL_TITLES["tokyo"], rules.level_tokyo),
            )
            if level is not None and level < rules.target
        }
        eras = {say("middle era"): rules.middle_era_turn, say("next era"): rules.next_era_turn}
        floor = -rules.target if rules.influence_floor is None else rules.influence_floor
        return Milestones(rules.target, floor, levels, eras)

    def _cards_of(self, table: Table) -> list[Any]:
        """Those in play. Two players leave out the cards for one."""
        if table is HOUSE_RULES:
            return self.pack.active_house_rules
        cards = getattr(self.pack.without_absent_people(), table.name)
        return [card for card in cards if self.seats == 1 or getattr(card, "players", None) != 1]

    def _without_upgrade(self, member: Card) -> Pack:
        """A hall-of-fame card cannot be played without its member."""
        others = tuple(card for card in self.pack.hall_of_fame if card.member != member.id)
        return replace(self.pack, hall_of_fame=others)


def _priceable_work(removal: Ablation, card: Job | Single, census: Census | None) -> Priceable:
    """A job's needs count by how often they can be met, where a census has measured that."""
    needs: dict[str, float] = {"needs": sum(card.needs), "fame": card.popularity}
    if isinstance(card, Single):
        return Priceable(removal, {"reward": card.reward, **needs})
    offers = census.columns(removal.key) if census else {}
    spotlight = card.spotlight is not None
    if census and (feasible := offers.get("feasible")):
        chance = feasible["estimate"]
        pay = chance * card.reward - (1 - chance) * card.penalty
        printed = {"pay": pay, "needs": chance * sum(card.needs), "spotlight": chance * spotlight}
        return Priceable(removal, printed, offers["offered"] / census.games)
    printed = {"reward": card.reward, **needs, "penalty": card.penalty, "spotlight": spotlight}
    return Priceable(removal, printed, 0 if offers else card.copies)


def _cost_alone(player: Player) -> float:
    given = player.parameters
    thinking = _SKILLED_GAME.get(player.base, _QUICK_GAME)
    planning = _PLANNED_TURN * given.get("rollouts", 0) * given.get("depth", 0)
    return thinking + planning + (_PLAIN_GAME if player.is_plain_python else 0)


SPEC = Akb
