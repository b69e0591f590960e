"""Standing modifiers, worked out afresh at every reading."""

from cards import limits
from cards.effects import tree as shared
from cards.showbiz.effects import tree
from cards.showbiz.effects.terms import Moment, Verb
from cards.showbiz.pack import Title
from tests.reference.showbiz.reading import Reading, Words, operate
from tests.reference.showbiz.star import STATS

STANDING = (Moment.ALWAYS, Moment.TEAM_IS_COUNTED)


def states_of(verb):
    return {Verb.NO_BOOSTS, Verb.NO_SABOTAGE} if verb is Verb.NO_EVENTS else {verb}


class Modified:
    def __init__(self, table):
        self.table, show = table, table.show
        self.stats = {star: [star.unmodified(stat) for stat in STATS] for star in table.stars}
        self.room = {star: star.usual_room() for star in table.stars}
        self.states = {star: set() for star in table.stars}
        self.numbers = list(show.numbers) if show else [0] * 4
        self.meets_requirements = True
        for star in table.stars:
            for stat in STATS:
                self.stats[star][stat] -= star.base(stat) - star.given(stat)
            self.put_in_states(star, star.states)

        table.being_modified = self
        for trigger in show.task.face.effect if show else ():
            self.apply(trigger, Words(show.task, show.leader))
        for rule in table.in_force:
            is_the_tasks = rule.is_printed and show and rule.words.card == show.task
            if rule.trigger.moment in STANDING and not is_the_tasks and rule.counts(table):
                self.apply(rule.trigger, rule.words)
        table.being_modified = None

    def put_in_states(self, star, states):
        if Verb.LOSE_ITEMS in states - self.states[star]:
            for stat in STATS:
                self.stats[star][stat] -= star.given(stat) - star.given(stat, Title)
        self.states[star] |= states

    def apply(self, trigger, words):
        text, team = Reading(self.table, words), self.table.show.team if self.table.show else []
        if trigger.moment is Moment.ALWAYS or (
            trigger.moment is Moment.TEAM_IS_COUNTED and set(text.find(trigger.subject)) & set(team)
        ):
            self.run(trigger.block, text)

    def run(self, block, text):
        for step in block:
            match step:
                case shared.If(condition, then, otherwise):
                    self.run(then if text.holds(condition) else otherwise, text)
                case tree.Require(condition):
                    self.meets_requirements &= text.holds(condition)
                case tree.ChangeNeed(stat, sign, amount):
                    self.numbers[stat] = operate(sign, self.numbers[stat], text.value(amount))
                case tree.Change(stars, slot, sign, amount) if slot not in STATS:
                    for star in text.find(stars):
                        room = operate(sign, self.room[star][slot], text.value(amount, star))
                        self.room[star][slot] = max(0, min(room, limits.SLOTS))
                case tree.Change(stars, stat, sign, amount):
                    for star in text.find(stars):
                        stats = self.stats[star]
                        stats[stat] = operate(sign, stats[stat], text.value(amount, star))
                case tree.ApplyVerb(stars, verb):
                    for star in text.find(stars):
                        self.put_in_states(star, states_of(verb))
                case _:
                    assert step == tree.DoNothing()
