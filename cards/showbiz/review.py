"""For `validate`: warnings about a pack that loads, and its effects read back in plain words."""

from collections.abc import Iterator

from cards.effects.tree import Operator, walk
from cards.errors import Fault
from cards.pack import HouseRule
from cards.reviewing import ReadBack, Review, Reviewer, never_enters, unusual_counts
from cards.showbiz.columns import (
    DECK_TABLES,
    EVENTS,
    HOUSE_RULES,
    ITEMS,
    NEWS,
    TABLES,
    TASKS,
    TITLES,
)
from cards.showbiz.effects import tree
from cards.showbiz.effects.explaining import explain_effect
from cards.showbiz.effects.guide import guide
from cards.showbiz.effects.terms import Carrier, Flag, Group, Moment, Trait, Verb
from cards.showbiz.effects.tree import Trigger
from cards.showbiz.effects.writing import write_effect
from cards.showbiz.pack import DeckCard, Event, Item, News, Pack, Task, Title, text_of
from cards.showbiz.player_counts import FEWEST, MOST, shortages
from cards.tables.schema import Draft
from cards.translation import language, say

RULEBOOK_COUNTS = {TITLES: 19, ITEMS: 40, EVENTS: 50, TASKS: 40, NEWS: 12}
_CARRIERS = {
    Title: Carrier.EQUIPMENT,
    Item: Carrier.EQUIPMENT,
    Event: Carrier.EVENT,
    Task: Carrier.TASK,
    News: Carrier.NEWS,
    HouseRule: Carrier.HOUSE_RULE,
}
_OF_THE_WHOLE_TEAM = (
    Moment.TEAM_IS_COUNTED,
    Moment.SHOW_IS_DUE,
    Moment.SHOW_SUCCEEDS,
    Moment.SHOW_FAILS,
)
_BY_SEAT = (Group.SELF, Group.OTHERS, Group.NEXT, Group.PREVIOUS)


def warnings_about(pack: Pack, draft: Draft) -> list[Fault]:
    """`draft` is what the pack was built from, and has each card's place."""
    reviewer = _Reviewer(pack, draft)
    return [
        *unusual_counts(pack, RULEBOOK_COUNTS),
        *reviewer.tables_that_cannot_be_set_up(),
        *reviewer.cards_that_never_enter(),
        *reviewer.tasks_that_no_team_can_do(),
        *reviewer.events_of_the_wrong_kind(),
        *reviewer.house_rules_that_are_multiplied(),
    ]


class _Reviewer(Reviewer):
    def __init__(self, pack: Pack, draft: Draft) -> None:
        super().__init__(draft)
        self.pack = pack

    def tables_that_cannot_be_set_up(self) -> list[Fault]:
        """At the fewest players for whom something runs out."""
        counts = range(FEWEST, MOST + 1)
        return next(filter(None, (list(shortages(self.pack, count)) for count in counts)), [])

    def cards_that_never_enter(self) -> Iterator[Fault]:
        for table in DECK_TABLES:
            for card in getattr(self.pack, table.name):
                if not card.copies:
                    cell = self.cell(table, card, "copies")
                    yield cell.fault(never_enters(card), say("It has no copies."))

    def tasks_that_no_team_can_do(self) -> Iterator[Fault]:
        pack = self.pack
        most = [self._most_of(stat) for stat in range(Trait.SCORE)]
        titles = {one.id for one in pack.titles if pack.copies_in_play(one)}
        for task in filter(pack.copies_in_play, pack.tasks):
            if not titles.issuperset(task.titles) or (task.titles and not pack.rules.title_slots):
                advice = say("It asks for a title that is not in play.")
                yield self.cell(TASKS, task, "titles").fault(_cannot_be_done(task), advice)
            elif any(need > reach for need, reach in zip(task.needs, most, strict=True)):
                advice = say("An event might bring it within reach; if not, check its needs.")
                yield self.cell(TASKS, task).fault(_cannot_be_done(task), advice)

    def _most_of(self, stat: int) -> int:
        """With every slot of the largest team given to the cards that are best in this stat."""
        pack, rules = self.pack, self.pack.rules
        stars = MOST if rules.task_needs == "summed" else 1
        total = 0
        for slot, room in rules.room.items():
            items = [item for item in pack.items if item.slot == slot]
            cards = pack.titles if slot == "title" else items
            values = [max(c.stats[stat], 0) for c in cards for _ in range(pack.copies_in_play(c))]
            total += sum(sorted(values, reverse=True)[: stars * room])
        return total

    def events_of_the_wrong_kind(self) -> Iterator[Fault]:
        for event in self.pack.events:
            if _directions(event) == {event.kind == "sabotage"}:
                cause = say("What this event does to its target is the opposite of its kind.")
                advice = say("Check its kind, and the signs in its effect.")
                yield self.cell(EVENTS, event, "kind").fault(cause, advice)

    def house_rules_that_are_multiplied(self) -> Iterator[Fault]:
        for rule in self.pack.house_rules:
            if any(map(_is_multiplied, rule.rule)):
                cause = say("Each player has this rule, so it happens several times over.")
                advice = say(
                    'Say what happens to "self", or let one player\'s rule do it: '
                    '"if self is active {{ … }}".'
                )
                yield self.cell(HOUSE_RULES, rule, "rule").fault(cause, advice)


def _cannot_be_done(task: Task) -> str:
    return say(
        'On the printed values, no team in the pack could do "{card}".', card=task.name or task.id
    )


def _directions(event: Event) -> set[bool]:
    """For each step that plainly helps or harms the target, whether it helps."""
    directions = set()
    for node in walk(event.effect):
        if isinstance(node, tree.ApplyVerb) and node.stars.group is Group.TARGET:
            if node.verb > Verb.LOSE_TITLE:
                return set()
            directions.add(node.verb is Verb.UNBENCH)
        elif isinstance(
            node, tree.Lasting | tree.Choose | tree.Repeat | tree.Move | tree.CancelPlayed
        ):
            return set()
        elif isinstance(node, tree.Change) and node.stars.group is Group.TARGET:
            if node.operator not in (Operator.ADD, Operator.SUBTRACT):
                return set()
            directions.add(node.operator is Operator.ADD)
    return directions


def _is_multiplied(trigger: Trigger) -> bool:
    """Whether several players' copies would each do the same to stars who are not theirs."""
    is_shared = trigger.subject.group is not Group.SELF or (
        trigger.moment in _OF_THE_WHOLE_TEAM and not trigger.subject.tests
    )
    names_its_player = any(
        node == tree.Is(Flag.SELF) or (isinstance(node, tree.Stars) and node.group in _BY_SEAT)
        for node in walk((*trigger.subject.tests, *trigger.block))
    )
    changes = any(
        not isinstance(step, tree.Cancel | tree.Require | tree.ApplyVerb) for step in trigger.block
    )
    return is_shared and changes and not names_its_player


def meaning_of(card: DeckCard | HouseRule, pack: Pack) -> str:
    titles = {title.id: title.name or title.id for title in pack.titles}
    return explain_effect(text_of(card), dict(card.numbers), titles, _CARRIERS[type(card)])


def _read_back(pack: Pack) -> Iterator[ReadBack]:
    for table in TABLES:
        for card in filter(text_of, getattr(pack, table.name)):
            effect, meaning = write_effect(text_of(card), language()), meaning_of(card, pack)
            yield ReadBack(f"{table.name}.{card.id}", card.name, card.text, effect, meaning)


REVIEW = Review(RULEBOOK_COUNTS, warnings_about, _read_back, guide, range(FEWEST, MOST + 1))
