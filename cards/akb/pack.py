"""The cards of 因为有你在, as plain immutable values."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple

from cards.akb.effects.tree import Block, Trigger
from cards.akb.rules import Rules
from cards.pack import AnyPack, HouseRule, Numbers
from cards.pack import Card as Card

Era = Literal["first", "middle", "next"]
Rarity = Literal["white", "purple", "gold"]
Attribute = Literal["sing", "dance", "act", "variety", "looks"]
Entry = int | Literal["tokyo", "national"] | None  # a turn, a level, or from the start


class Attributes(NamedTuple):
    sing: int = 0
    dance: int = 0
    act: int = 0
    variety: int = 0
    looks: int = 0


@dataclass(frozen=True, kw_only=True)
class Member(Card):
    copies: int = 1  # or 0
    era: Era
    rarity: Rarity
    attributes: Attributes
    tags: tuple[str, ...] = ()
    skill: tuple[Trigger, ...] = ()
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Trainee(Card):
    copies: int = 1  # or 0
    attributes: Attributes
    skill: tuple[Trigger, ...] = ()
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class HallOfFameCard(Card):
    copies: int = 1  # or 0
    member: str  # a gold member's id; she has at most one such card
    attributes: Attributes
    skill: tuple[Trigger, ...] = ()
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Single(Card):
    enters: Entry = None
    needs: Attributes = field(default_factory=Attributes)
    popularity: int = 0
    reward: int
    effect: tuple[Trigger, ...] = ()
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Job(Card):
    copies: int = 1
    players: int | None = None  # if it is used only with this many
    enters: Entry = None
    needs: Attributes = field(default_factory=Attributes)
    popularity: int = 0
    limit: int | None = None
    spotlight: Attribute | None = None
    reward: int
    penalty: int  # influence lost, so never negative
    tags: tuple[str, ...] = ()
    effect: tuple[Trigger, ...] = ()
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Event(Card):
    copies: int = 1
    players: int | None = None  # if it is used only with this many
    enters: Entry = None
    once: bool = False
    tags: tuple[str, ...] = ()
    effect: Block
    numbers: Numbers = ()
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Pack(AnyPack):
    game: ClassVar[str] = "akb"
    rules: Rules = field(default_factory=Rules)
    members: tuple[Member, ...] = ()
    trainees: tuple[Trainee, ...] = ()
    hall_of_fame: tuple[HallOfFameCard, ...] = ()
    jobs: tuple[Job, ...] = ()
    singles: tuple[Single, ...] = ()
    events: tuple[Event, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()

    @property
    def active_house_rules(self) -> list[HouseRule]:
        return [rule for rule in self.house_rules if rule.active]

    @property
    def standing_triggers(self) -> list[tuple[Trigger, ...]]:
        """Each text that can be in force, but for the events'."""
        people: tuple[HallOfFameCard | Member | Trainee, ...]
        people = (*self.hall_of_fame, *self.members, *self.trainees)
        skills = [card.skill for card in people if card.copies]
        work = [job.effect for job in self.jobs if job.copies] + [s.effect for s in self.singles]
        return list(filter(None, skills + work + [rule.rule for rule in self.active_house_rules]))

    def without_absent_people(self) -> "Pack":
        """As it is played: with no person who has 0 copies, and no hall-of-fame card of hers."""
        members = tuple(card for card in self.members if card.copies)
        ids = {card.id for card in members}
        return replace(
            self,
            members=members,
            trainees=tuple(card for card in self.trainees if card.copies),
            hall_of_fame=tuple(c for c in self.hall_of_fame if c.copies and c.member in ids),
        )
