"""S7: the team that attempts a task, and whether it brings the show off."""

from tests.reference.showbiz.star import STATS


class Show:
    def __init__(self, table, task):
        self.table = table
        self.task = task
        self.leader = table.active
        self.needs = list(task.face.needs)
        self.shares = {}  # by helper
        self.qualified_before_an_event = False

    @property
    def team(self):
        return [
            star for star in self.table.in_turn_order if star is self.leader or star in self.shares
        ]

    @property
    def spare_cards(self):
        return self.task.face.cards - sum(self.shares.values())

    def qualifies(self):
        rules = self.table.rules
        if self.leader.benched and rules.benched_leader == "fails":
            return False
        on_stage = [star for star in self.team if not star.benched]
        together = sum if rules.task_needs == "summed" else max
        has_stats = all(
            together([0, *(star.stat(stat) for star in on_stage)]) >= self.needs[stat]
            for stat in STATS
        )
        titles = {title for star in on_stage for title in star.titles}
        return has_stats and titles.issuperset(self.task.face.titles)

    def perform(self):
        """Tells how it ended."""
        table = self.table
        if not self.qualifies():
            return "sabotaged" if self.qualified_before_an_event else "short"
        if table.rules.call_off and table.ask(self.leader, "call_off", [False, True]):
            return "called_off"
        table.display.remove(self.task)
        self.leader.tasks.append(self.task)
        for star in self.team:
            table.pay(star, self.task.face.points)
            table.draw(star, self.shares.get(star, self.spare_cards))
            star.tally["shows_led" if star is self.leader else "shows_helped"] += 1
        table.tally[f"teams_of_{len(self.team)}"] += 1
        return "done"
