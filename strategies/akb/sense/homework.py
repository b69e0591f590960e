"""Fills in a strategy's `CardSense` for one pack."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import cast

from cards.akb.effects import tree
from cards.akb.effects.terms import Selection
from cards.akb.pack import Pack
from cards.effects.tree import children
from cards.pack import Numbers
from simulator.akb import card_features
from simulator.akb.box import NO_NODE
from simulator.akb.effects.encoding import Encoder
from simulator.akb.match import Match
from simulator.akb.texts import texts_of
from simulator.jit import blank
from simulator.player import Addressable, Player, SharedMemory
from strategies.akb.agent_state import Link, Weight
from strategies.akb.sense import plans, practice, reading, skills
from strategies.akb.sense.practice import Timing
from strategies.akb.sense.tables import CardSense, Clarity, EventSense, Reading

WORK, PEOPLE = frozenset({"events", "jobs"}), frozenset({"members", "trainees", "hall_of_fame"})
_CHOSEN = (Selection.CHOSEN, Selection.UP_TO)
_SAMPLES_OF_A_SKILL = 24  # that has chance in it
_SAMPLES_OF_TURNS = 4  # for the injury rolls
_WORTH_GATHERING_JOBS = 0.5  # what a bonus must gain on three jobs
_WORTH_A_TURN = 0.15  # what a card must add to the next turn, for a turn sooner to matter


@dataclass(frozen=True)
class CardReading:
    tried_from: Clarity  # the clearest text that the strategy tries out
    beginner: Player  # who plays at the practice table

    def links(self, player: Player, match: Match) -> Mapping[int, Addressable]:
        if not player.weights[Weight.CARD_SENSE]:
            return {}
        sense = blank(CardSense)
        self._read_events(sense, match)
        _read_steps(sense, match.layout.encoder)
        _read_jobs(sense, match.layout.pack)
        scripts = [script for script, _ in _texts_of(match.pack)]
        sense.touches_hand = any(map(reading.touches_hand, scripts))
        sense.touches_hand |= any(map(card_features.moves_cards, scripts))
        return {Link.SENSE: SharedMemory(sense)}

    def counted_tables(self, player: Player, pack: Pack) -> frozenset[str]:
        if not player.weights[Weight.CARD_SENSE]:
            return frozenset()
        texts = _texts_of(pack)
        tried = [
            one for text in texts for one in _verdicts(*text) if one.clarity >= self.tried_from
        ]
        if self.tried_from is Clarity.ROUGH:
            dated = [card.effect for card in pack.events if reading.reads_calendar(card.effect)]
            tried += map(reading.of_event, dated)
        is_trying = bool(tried) or self.tried_from is Clarity.ROUGH
        # The people's decks cannot be kept out of a trial while some of their cards are known.
        moves_cards = is_trying and any(card_features.moves_cards(script) for script, _ in texts)
        needs_people = moves_cards or any(one.needs_people for one in tried)
        return (WORK if tried else frozenset()) | (PEOPLE if needs_people else frozenset())

    def taught(self, player: Player, pack: Pack, seats: int, course: object) -> Player:
        return player

    def read(self, document: object) -> None:
        raise ValueError("it learns nothing")

    def _read_events(self, sense: CardSense, match: Match) -> None:
        events = match.layout.pack.events
        verdicts = [reading.of_event(card.effect) for card in events]
        plain = [
            (card.effect, card.numbers)
            for card, verdict in zip(events, verdicts, strict=True)
            if verdict.clarity is Clarity.PLAIN
        ]
        timings = practice.timings(plain, self.beginner, match.rules)
        for number, (card, verdict) in enumerate(zip(events, verdicts, strict=True)):
            known = sense.events[number]
            known.reading = _as_reading(verdict)
            known.reads_calendar = reading.reads_calendar(card.effect)
            timing = timings.get((card.effect, card.numbers), Timing())
            direction = card_features.strengthens(card.effect) or reading.direction_of(card.effect)
            _place(known, timing, direction)


def _as_reading(verdict: reading.Verdict) -> Reading:
    return cast(Reading, verdict)  # NumPy fills a record from a tuple of its fields


def _place(known: EventSense, timing: Timing, direction: int) -> None:
    """`direction` is what the text suggests, for a card that practice showed nothing of."""
    early, carries, gain = timing
    if early - 2 * max(carries, 0) >= _WORTH_GATHERING_JOBS:
        known.urgency = plans.BONUS
    elif early > 0 or (early == 0 and direction > 0):
        known.urgency = plans.HELP
    elif early < 0 or direction < 0:
        known.urgency = plans.SETBACK
    if abs(carries) >= _WORTH_A_TURN:
        known.leaning = plans.leaning_for(carries)
    known.last_leaning = plans.leaning_for(gain)


def _read_jobs(sense: CardSense, pack: Pack) -> None:
    standing = [trigger for card in pack.active_house_rules for trigger in card.rule]
    for number, job in enumerate(pack.jobs):
        acting = [one for one in (*standing, *job.effect) if skills.OF_A_JOB >> one.moment & 1]
        sense.job_samples[number] = max((_samples_for(one.block) for one in acting), default=0)


def _samples_for(block: tree.Block) -> int:
    return _SAMPLES_OF_A_SKILL if reading.has_chance(block) else 1


def _read_steps(sense: CardSense, encoder: Encoder) -> None:
    for node, steps in _choices_in(encoder):
        sense.choices[node] = _as_reading(reading.of_choice(steps))
    for fields, node in encoder.nodes.items():
        if isinstance(trigger := encoder.parts.get(node), tree.Trigger):
            ways, body = reading.ways_of_minding_team(trigger.block), sense.bodies[fields.body]
            body.minds_team, body.minds_owner_alone = bool(ways), ways == {True}
            is_later = skills.AFTER_THE_WORK >> trigger.moment & 1
            body.turns = max(reading.turns_to_pay(trigger.block), is_later)
            body.samples = max(_samples_for(trigger.block), _SAMPLES_OF_TURNS * (body.turns > 0))
            moments = skills.SETTLING | skills.AFTER_THE_WORK if ways else skills.OF_THE_SENT
            sense.team_moments |= moments & 1 << trigger.moment


def _choices_in(encoder: Encoder) -> Iterator[tuple[int, tree.Block]]:
    """Each step that asks the player, with the rest of its block."""
    following = [fields.next for fields in encoder.nodes]
    for node, part in encoder.parts.items():
        if _asks(part):
            steps, step = [], node
            while step != NO_NODE:
                steps.append(encoder.parts[step])
                step = following[step]
            yield node, tuple(steps)


def _asks(part: object) -> bool:
    if not isinstance(part, tree.Step):
        return False
    if isinstance(part, tree.Choose) or getattr(part, "in_any_order", False):
        return True
    named = children(part.counter if isinstance(part, tree.ChangeCounter) else part)
    return any(getattr(each, "selection", None) in _CHOSEN for each in named)


Script = tree.Block | tuple[tree.Trigger, ...]


def _texts_of(pack: Pack) -> list[tuple[Script, Numbers]]:
    return [
        *((card.effect, card.numbers) for card in pack.events),
        *((card.skill, card.numbers) for card in pack.hall_of_fame),
        *((text.triggers, text.card.numbers) for text in texts_of(pack, pack.singles)),
    ]


@cache
def _verdicts(script: Script, numbers: Numbers) -> list[reading.Verdict]:
    encoder = Encoder()
    encoder.encode(script, dict(numbers))
    verdicts = [reading.of_choice(steps) for _, steps in _choices_in(encoder)]
    is_event = any(isinstance(part, tree.Step) for part in script)
    return [*verdicts, reading.of_event(script)] if is_event else verdicts
