"""S7: the team that attempts a task, who leaves it, and whether it brings the show off."""

from contextlib import contextmanager
from typing import NamedTuple

from cards import limits
from cards.showbiz.effects.terms import Moment, Trait, Verb
from tests.reference.showbiz import effects, triggers
from tests.reference.showbiz.star import STATS


class Form(NamedTuple):
    """All about a helper that could make her leave."""

    stats: list[int]
    is_titled: bool


def form_of(star):
    return Form([star.stat(stat) for stat in STATS], bool(star.titles))


class Show:
    def __init__(self, table, task):
        self.table = table
        self.task = task
        self.leader = table.active
        self.numbers = [*task.face.needs, task.face.points]  # unmodified
        self.cards = task.face.cards  # that it will pay
        self.shares = {}  # by helper
        self.states = set()  # "doomed", if it must fail
        self.qualified_before_an_event = False
        self.is_judged = False

    @property
    def team(self):
        return [
            star for star in self.table.in_turn_order if star is self.leader or star in self.shares
        ]

    @property
    def spare_cards(self):
        return self.cards - sum(self.shares.values())

    def share_of(self, star):
        return self.spare_cards if star is self.leader else self.shares.get(star, 0)

    def set_share(self, star, share):
        others = self.cards - self.share_of(star)
        self.cards = min(others + share, limits.TASK_CARDS)
        if star is not self.leader:
            self.shares[star] = self.cards - others

    def number(self, stat):
        """A need, or for the score the task's points."""
        return max(0, (self.table.modified() if self.table.in_force else self).numbers[stat])

    def missing(self, stat, stars):
        together = sum if self.table.rules.task_needs == "summed" else max
        brought = together([0, *(star.stat(stat) for star in stars if not star.benched)])
        return max(0, self.number(stat) - brought)

    def qualifies(self):
        if self.leader.benched and self.table.rules.benched_leader == "fails":
            return False
        if "doomed" in self.states or (
            self.table.in_force and not self.table.modified().meets_requirements
        ):
            return False
        on_stage = [star for star in self.team if star.can_help or star is self.leader]
        on_stage = [star for star in on_stage if not star.benched]
        titles = {title for star in on_stage for title in star.titles}
        has_titles = titles.issuperset(self.task.face.titles) or any(
            star.is_in_state(Verb.HOLD_TITLES) for star in on_stage
        )
        return has_titles and not any(self.missing(stat, on_stage) for stat in STATS)

    def perform(self):
        """Tells how it ended."""
        table, self.is_judged = self.table, True
        if not self.qualifies():
            return "sabotaged" if self.qualified_before_an_event else "short"
        if table.rules.call_off and table.ask(self.leader, "call_off", [False, True]):
            return "called_off"
        points = self.number(Trait.SCORE)
        table.display.remove(self.task)
        self.leader.tasks.append(self.task)
        for star in self.team:
            effects.pay(table, star, points)
            table.draw(star, self.share_of(star))
            star.tally["shows_led" if star is self.leader else "shows_helped"] += 1
        table.tally[f"teams_of_{len(self.team)}"] += 1
        return "done"

    # Leaving

    @contextmanager
    def watching_helpers(self, volunteer=None, only_if=lambda: True):
        """Afterwards, those who have been harmed leave."""
        before = {helper: form_of(helper) for helper in self.shares}
        yield
        leaving = [
            helper
            for helper in self.team[1:]
            if not helper.can_help
            or (
                helper in before
                and self.minds(before[helper], form_of(helper), helper is volunteer)
            )
        ]
        if leaving and only_if():
            self.lose(leaving)
            with self.watching_helpers():
                triggers.happen(self.table, [Moment.LEAVES], leaving)

    def minds(self, before, now, asked_for_it):
        if self.table.rules.helper_leaves_on == "any_change" and not asked_for_it:
            has_changed = now.stats != before.stats
        else:
            has_changed = any(now.stats[stat] < before.stats[stat] for stat in STATS)
        return has_changed or (before.is_titled and not now.is_titled)

    def lose(self, helpers):
        for helper in helpers:
            self.table.tally["walkouts"] += 1
            del self.shares[helper]
