"""The schema of 因为有你在, with the checks across rows that the engine relies on."""

from collections.abc import Iterator

from cards import limits
from cards.akb.columns import (
    EVENTS,
    HALL_OF_FAME,
    JOBS,
    MEMBERS,
    SCRIPTS,
    SINGLES,
    TABLES,
    TRAINEES,
)
from cards.akb.effects import tree
from cards.akb.effects.terms import Deck, Verb
from cards.akb.pack import Attributes, Event, HallOfFameCard, Job, Member, Pack, Single, Trainee
from cards.akb.rules import Rules
from cards.akb.settings import RULINGS, SETTINGS
from cards.effects.tree import walk
from cards.errors import Diagnostics, Fault, suggest
from cards.pack import HouseRule
from cards.tables.capacities import Records, oversized_deck, oversized_effects
from cards.tables.conversion import Assembly
from cards.tables.schema import GameSchema, Record, Table, Values
from cards.tables.text import plain
from cards.translation import say


def check(settings: Values, records: Records, diagnostics: Diagnostics) -> None:
    if MEMBERS.name not in diagnostics.unread:
        diagnostics.errors += _link_hall_of_fame(records)
    if "rules" not in diagnostics.unread:
        diagnostics.errors += _missing_thresholds(settings, records)
    diagnostics.errors += oversized_deck(records[JOBS.name])
    diagnostics.errors += oversized_deck(records[EVENTS.name])
    diagnostics.errors += oversized_effects(records, *TABLES)
    diagnostics.errors += _too_many_counters(records)


def drawn_from(pack: Pack) -> Iterator[Table]:
    yield from (MEMBERS, SINGLES, EVENTS)
    effects = [event.effect for event in pack.events if event.copies]
    scripts = (*effects, *pack.standing_triggers)
    for deck, table in ((Deck.JOBS, JOBS), (Deck.TRAINEES, TRAINEES)):
        if deck in tree.decks_drawn_from(scripts):
            yield table
    if any(isinstance(one, tree.ApplyVerb) and one.verb is Verb.UPGRADE for one in walk(scripts)):
        yield HALL_OF_FAME


def _too_many_counters(records: Records) -> Iterator[Fault]:
    counted: set[tree.Countable] = set()
    for table, column in SCRIPTS:
        for card in records[table.name]:
            counted.update(tree.things_counted(card.values.get(column, ())))
            if len(counted) > limits.COUNTERS:
                cause = say(
                    "A pack's effects may keep count of {limit} different things. "
                    "Here they pass that.",
                    limit=limits.COUNTERS,
                )
                yield card.row.cell(column).fault(cause, say("Let cards share a counter."))
                return


def _link_hall_of_fame(records: Records) -> Iterator[Fault]:
    """Turn each card's `member`, which may be a name, into the member's id."""
    members = records[MEMBERS.name]
    by_id = {member.values.get("id"): member for member in members}
    by_label: dict[str, dict[int, Record]] = {}
    for member in members:
        for label in filter(None, map(member.row.text, MEMBERS.named_by)):
            by_label.setdefault(plain(label).casefold(), {})[id(member)] = member
    claimed: dict[str, Record] = {}
    for card in records[HALL_OF_FAME.name]:
        if (typed := card.values.get("member")) is None:
            continue
        cell = card.row.cell("member")
        namesakes = list(by_label.get(plain(typed).casefold(), {}).values())
        found = [by_id[typed]] if typed in by_id else namesakes
        if len(found) != 1:
            cause = say("This is not the id or name of exactly one member.")
            golds = (one for one in found or members if one.values.get("rarity") == "gold")
            yield cell.fault(cause, suggest(typed, (one.row.text("id") for one in golds)))
            continue
        card.values["member"] = found[0].values.get("id", "")
        if found[0].values.get("rarity", "gold") != "gold":
            cause = say("Only a gold member can have a hall-of-fame card.")
            place = found[0].row.cell("rarity").place
            yield cell.fault(cause, say("Her rarity is at {place}.", place=place))
        elif not card.values.get("copies", 1):
            continue  # another version of her card may be the one in play
        elif (first := claimed.setdefault(card.values["member"], card)) is not card:
            cause = say("She already has a hall-of-fame card at {place}.", place=first.row.place)
            yield cell.fault(cause, say("Delete one of the two rows."))


def _missing_thresholds(settings: Values, records: Records) -> Iterator[Fault]:
    cards = [card for table in (JOBS, SINGLES, EVENTS) for card in records[table.name]]
    for level in ("tokyo", "national"):
        setting = f"level_{level}"
        first = next((card for card in cards if card.values.get("enters") == level), None)
        if first and settings.get(setting, 0) is None:
            yield first.row.cell("enters").fault(
                say("Cards enter at this level, but the pack gives no influence for it."),
                say("Give {setting} a number in the rules table.", setting=setting),
            )


_CARD_TYPES = {
    "members": Member,
    "trainees": Trainee,
    "hall_of_fame": HallOfFameCard,
    "jobs": Job,
    "singles": Single,
    "events": Event,
    "house_rules": HouseRule,
}
_ASSEMBLY = Assembly(Pack, Rules, _CARD_TYPES, Attributes, ("attributes", "needs"))

GAME: GameSchema[Pack] = GameSchema(
    SETTINGS,
    TABLES,
    check,
    _ASSEMBLY.assemble,
    _ASSEMBLY.take_apart,
    RULINGS,
    numbers_to_try={"influence_floor": (0, None), "popularity_cap": (None, 5)},
    drawn_from=drawn_from,
)
