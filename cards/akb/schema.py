"""因为有你在 as the table readers see it, and the step between plain values and a `Pack`."""

from dataclasses import fields
from typing import Any

from cards.akb.checks import check
from cards.akb.columns import TABLES
from cards.akb.pack import (
    Attributes,
    Card,
    Event,
    HallOfFameCard,
    Job,
    Member,
    Pack,
    Single,
    Trainee,
)
from cards.akb.rules import Rules
from cards.akb.settings import SETTINGS
from cards.tables.schema import Contents, Game, Values

_CARD_TYPES = {
    "members": Member,
    "trainees": Trainee,
    "hall_of_fame": HallOfFameCard,
    "jobs": Job,
    "singles": Single,
    "events": Event,
}


def _assemble(contents: Contents) -> Pack:
    settings = contents.settings
    tables: dict[str, Any] = {
        name: tuple(_card(card_type, values) for values in contents.cards[name])
        for name, card_type in _CARD_TYPES.items()
    }
    rules = Rules(**{name: settings[name] for name in Rules.model_fields})
    return Pack(name=settings["name"], stand_in=settings["stand_in"], rules=rules, **tables)


def _card(card_type: Any, values: Values) -> Any:
    five = Attributes(*(values.get(name, 0) for name in Attributes._fields))
    numbers = sorted((name[1:], value) for name, value in values.items() if name.startswith("$"))
    values = values | {"attributes": five, "needs": five, "numbers": tuple(numbers)}
    return card_type(**{field.name: values[field.name] for field in fields(card_type)})


def _take_apart(pack: Pack) -> Contents:
    settings = {"game": "akb", "name": pack.name, "stand_in": pack.stand_in, **dict(pack.rules)}
    cards = {name: [_values(card) for card in getattr(pack, name)] for name in _CARD_TYPES}
    return Contents(settings, cards)


def _values(card: Card) -> Values:
    values = dict(vars(card))
    if five := values.pop("attributes", None) or values.pop("needs", None):
        values |= five._asdict()
    return values | {"$" + name: number for name, number in values.pop("numbers", ())}


AKB = Game(SETTINGS, TABLES, check, _assemble, _take_apart)
