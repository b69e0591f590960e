"""Warnings about a pack that loads: what is allowed, but probably not meant."""

from collections.abc import Iterator

from cards.effects.terms import Operator
from cards.effects.walking import walk
from cards.faults import Fault
from cards.messages import say
from cards.reviewing import Doubter, never_enters, unusual_counts
from cards.showbiz.columns import EVENTS, ITEMS, NEWS, TABLES, TASKS, TITLES
from cards.showbiz.effects import tree
from cards.showbiz.effects.tree import Group, Trait, Verb
from cards.showbiz.pack import Event, Pack, Task
from cards.showbiz.seating import FEWEST, MOST, shortages
from cards.tables.schema import Draft

RULEBOOK_COUNTS = {TITLES: 19, ITEMS: 40, EVENTS: 50, TASKS: 40, NEWS: 12}


def doubts_about(pack: Pack, draft: Draft) -> list[Fault]:
    """`draft` is what the pack was built from, and knows where each card is."""
    review = _Review(pack, draft)
    return [
        *unusual_counts(pack, RULEBOOK_COUNTS),
        *review.tables_that_cannot_be_set_up(),
        *review.cards_that_never_enter(),
        *review.tasks_that_no_team_can_do(),
        *review.events_of_the_wrong_kind(),
    ]


class _Review(Doubter):
    def __init__(self, pack: Pack, draft: Draft) -> None:
        super().__init__(draft)
        self.pack = pack

    def tables_that_cannot_be_set_up(self) -> list[Fault]:
        """At the fewest players for whom something runs out."""
        counts = range(FEWEST, MOST + 1)
        return next(filter(None, (list(shortages(self.pack, count)) for count in counts)), [])

    def cards_that_never_enter(self) -> Iterator[Fault]:
        for table in TABLES:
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
            if _leanings(event) == {event.kind == "sabotage"}:
                cause = say("What this event does to its target is the opposite of its kind.")
                advice = say("Check its kind, and the signs in its effect.")
                yield self.cell(EVENTS, event, "kind").fault(cause, advice)


def _cannot_be_done(task: Task) -> str:
    return say(
        'On the printed values, no team in the pack could do "{card}".', card=task.name or task.id
    )


def _leanings(event: Event) -> set[bool]:
    """For each step that plainly helps or harms the target, whether it helps."""
    leanings = set()
    for node in walk(event.effect):
        if isinstance(node, tree.Befall) and node.stars.group is Group.TARGET:
            leanings.add(node.verb is Verb.UNBENCH)
        elif isinstance(node, tree.Change) and node.stars.group is Group.TARGET:
            if node.operator not in (Operator.ADD, Operator.SUBTRACT):
                return set()
            leanings.add(node.operator is Operator.ADD)
    return leanings
