"""An event, news or a trigger, as it runs."""

import math
from collections import Counter
from dataclasses import replace

from cards.effects import tree as shared
from cards.effects.tree import Operator
from cards.showbiz.effects import tree
from cards.showbiz.effects.terms import Kind, Moment, Place, Selection, Span, Trait, Transfer, Verb
from tests.reference.chance import die
from tests.reference.showbiz import display, dressing, moving, negotiation, triggers
from tests.reference.showbiz.modifiers import states_of
from tests.reference.showbiz.reading import Reading, Words, is_a, operate, within_bounds
from tests.reference.showbiz.table import DICE

LOSING = {
    Trait.CHARM: Moment.WOULD_LOSE_CHARM,
    Trait.ENERGY: Moment.WOULD_LOSE_ENERGY,
    Trait.POPULARITY: Moment.WOULD_LOSE_POPULARITY,
}
NOT_ACTING = (
    tree.DoNothing,
    shared.If,
    shared.Roll,
    tree.Choose,
    tree.Each,
    tree.Repeat,
    tree.Pick,
    tree.Vote,
    tree.Remember,
)
PLAIN = (
    tree.DoNothing,
    shared.If,
    shared.Roll,
    tree.Change,
    tree.ChangeNeed,
    tree.Draw,
    tree.Discard,
)
PILES = (Place.DISCARDS, Place.DECK, Place.TOP)
PLAIN_VERBS = (Verb.BENCH, Verb.UNBENCH, Verb.LOSE_TITLE)


def resolve(table, card, player, target=None):
    """An event, or news, which has no target."""
    with Effect(table, Words(card, player, target)) as effect:
        steps = [step for step in card.face.effect if not isinstance(step, tree.Require)]
        effect.run(steps, owing=True)
        effect.settle_debts()


def pay(table, star, points):
    if points:
        moment = Moment.WOULD_GAIN_POINTS if points > 0 else Moment.WOULD_LOSE_POINTS
        size = triggers.happen(table, [moment], [star], abs(points)) or 0
        new = max(0, within_bounds(star.points + (size if points > 0 else -size)))
        table.pool -= new - star.points
        star.points = new


class Effect(Reading):
    def __init__(self, table, words, rule=None):
        super().__init__(table, words)
        self.unused_rule = rule
        self.rolls = 0
        self.points_owed, self.draws_owed, self.discards_owed = Counter(), Counter(), Counter()

    def __enter__(self):
        self.number = self.table.effects_resolved
        self.table.effects_resolved += 1
        self.table.running += 1
        return self

    def __exit__(self, *_):
        self.table.running -= 1

    def next_key(self):
        self.rolls += 1
        return self.table.key(DICE, self.table.turn, self.number, self.rolls - 1)

    def run(self, block, owing=False, **meanings):
        outer, self.words = self.words, replace(self.words, **meanings)
        for step in block:
            is_plain = isinstance(step, PLAIN) or getattr(step, "verb", None) in PLAIN_VERBS
            if not is_plain:
                self.settle_debts()
            if self.unused_rule and not isinstance(step, NOT_ACTING):
                self.table.uses[self.unused_rule.use] += 1
                self.unused_rule = None
            self.do(step, owing)
        self.words = outer

    def settle_debts(self):
        for star in self.table.in_turn_order:
            pay(self.table, star, self.points_owed.pop(star, 0))
            self.table.draw(star, self.draws_owed.pop(star, 0))
            self.table.discard(star, self.discards_owed.pop(star, 0))

    def do(self, step, owing):
        match step:
            case tree.DoNothing():
                pass
            case shared.If(condition, then, otherwise):
                self.run(then if self.holds(condition) else otherwise, owing)
            case shared.Roll(amount, rows):
                rolled = self.value(amount)
                for row in rows:
                    if row.low <= rolled <= row.high:
                        self.run(row.block, owing, that=rolled)
            case tree.ChangeNeed(stat, sign, amount):
                by = self.value(amount)
                if self.show:
                    old = self.show.number(stat)
                    self.show.numbers[stat] += max(0, operate(sign, old, by)) - old
            case tree.FailShow():
                if self.show:
                    self.show.states.add("doomed")
            case tree.Remember(amount):
                self.words = replace(self.words, that=self.value(amount))
            case tree.Repeat(times, block):
                for _ in range(self.value(times)):
                    self.run(block)
            case tree.Pick():
                self.words = replace(self.words, picked=tuple(self.pick(step)))
            case tree.Vote():
                self.words = replace(self.words, picked=tuple(self.vote(step)))
            case tree.Blank():
                if card := self.words.revealed:
                    nothing, turn = tree.Trigger(Moment.ALWAYS, ()), self.table.turn
                    rule = triggers.Rule(nothing, self.words, None, turn, Span.TURNS, card)
                    self.table.in_force.append(rule)
            case tree.PlayRevealed(stars, on):
                players, targets, card = self.find(stars), self.find(on), self.words.revealed
                if players and targets and card:
                    negotiation.play_from_anywhere(self.table, players[0], card, targets[0])
            case tree.Lasting(span, its_triggers, turns):
                last_turn = self.last_turn(span, self.value(turns))
                for trigger in its_triggers if last_turn >= self.table.turn else ():
                    self.table.in_force.append(
                        triggers.Rule(trigger, self.words, None, last_turn, span)
                    )
            case tree.Swap(stars, kind, other):
                pair = self.find(stars)[:1] + self.find(other)[:1]
                if len(set(pair)) == 2:
                    moving.swap(self.table, *pair, kind)
            case tree.CancelPlayed(cards, on):
                self.cancel_played(cards, self.find(on))
            case tree.Choose(stars, is_secret=True):
                for star, option in [(one, self.ask(one, step)) for one in self.find(stars)]:
                    self.run(option, **self.as_chooser(star, step))
            case tree.Cancel() | tree.ChangeAmount() | tree.Redirect():
                self.change_the_moment(step, self.table.moment)
            case _:
                stars = self.find(step.stars)
                if getattr(step, "transfer", None) is Transfer.COUNT:
                    self.words = replace(self.words, that=0)
                for star in stars:
                    self.do_to(star, step)
                    if not owing:
                        self.settle_debts()

    def do_to(self, star, step):
        match step:
            case tree.Change(_, Trait.SCORE, Operator.ADD, amount):
                self.points_owed[star] += self.count(amount, star)
            case tree.Change(_, Trait.SCORE, Operator.SUBTRACT, amount):
                self.points_owed[star] -= self.count(amount, star)
            case tree.Change(_, Trait.MARKERS, sign, amount):
                face = self.words.card.face
                star.markers[face] = max(
                    0, operate(sign, star.markers[face], self.value(amount, star))
                )
            case tree.Change(_, Trait.SHARE, sign, amount):
                show, by = self.show, self.value(amount, star)
                if show and not show.is_judged and star in show.team:
                    show.set_share(star, max(0, operate(sign, show.share_of(star), by)))
            case tree.Change(_, stat, sign, amount):
                self.change_stat(star, stat, sign, self.value(amount, star))
            case tree.Draw(_, amount):
                self.draws_owed[star] += self.count(amount, star)
            case tree.Discard(_, amount):
                self.discards_owed[star] += self.count(amount, star)
            case tree.ApplyVerb(_, verb):
                self.befall(star, verb)
            case tree.DrawAndKeep(_, amount, kept, rest):
                moving.draw_and_keep(
                    self.table, star, self.count(amount, star), self.count(kept, star), rest
                )
            case tree.Move():
                moving.move(self, step, star)
            case tree.Each(_, block):
                self.run(block, picked=(star,))
            case tree.Choose():
                self.run(self.ask(star, step), **self.as_chooser(star, step))
            case _:
                raise NotImplementedError(step)

    def change_stat(self, star, stat, sign, amount):
        by = max(0, operate(sign, star.stat(stat), amount)) - star.stat(stat)
        if by < 0:
            loss = triggers.happen(self.table, [Moment.WOULD_LOSE_STAT, LOSING[stat]], [star], -by)
            by = -min(loss or 0, star.stat(stat))
        star.move_stat(stat, by)

    def befall(self, star, verb):
        table, show = self.table, self.show
        if verb is Verb.BENCH:
            if (
                star.benched
                or triggers.happen(table, [Moment.WOULD_BE_BENCHED], [star]) is not None
            ):
                star.states.add(verb)
        elif verb is Verb.UNBENCH:
            star.states.discard(Verb.BENCH)
        elif verb is Verb.DRESS:
            dressing.dress(table, star)
        elif verb is Verb.EXTRA_TURN:
            star.extra_turns += 1
        elif verb is Verb.WIN_TIES:
            star.wins_ties = True
        elif verb is Verb.REPLACE_TASK:
            display.replace_a_task(table, star)
        elif verb not in (Verb.JOIN, Verb.LEAVE):
            star.states |= states_of(verb)
        elif show and not show.is_judged:
            if verb is Verb.JOIN and star not in show.team and star.can_help:
                show.shares[star] = 0
            elif verb is Verb.LEAVE and star in show.shares:
                show.lose([star])
                triggers.happen(table, [Moment.LEAVES], [star])

    def last_turn(self, span, turns):
        turn, players = self.table.turn, len(self.table.stars)
        if span is Span.TURNS:
            return turn + turns - 1
        if span is Span.GAME:
            return math.inf
        seat = 0 if span is Span.ROUND else self.words.player.seat
        first = 2 if span is Span.ROUND and not turn else turn + 1
        return next(one - 1 for one in range(first, first + players) if (one - 1) % players == seat)

    def change_the_moment(self, step, moment):
        match step:
            case tree.Cancel():
                moment.amount = None
            case tree.ChangeAmount(sign, amount):
                by = self.value(amount)
                if moment.amount is not None:
                    moment.amount = max(0, operate(sign, moment.amount, by))
            case tree.Redirect(stars):
                for star in self.find(stars)[:1]:
                    is_another = star is not self.table.event.target
                    moment.is_redirected |= is_another and Moment.IS_TARGETED in moment.names
                    self.table.event.target = star

    def cancel_played(self, cards, targets):
        is_all = cards.selection is Selection.ALL
        for _ in range(len(self.table.resolved) if is_all else self.count(cards.count, None)):
            offered = [
                one
                for one in reversed(self.table.resolved)
                if one.stands and one.target in targets and is_a(cards.kind, one.card)
            ]
            if not offered:
                return
            chosen = (
                offered[0] if is_all else self.table.ask(self.words.player, "pick_card", offered)
            )
            chosen.cancel(self.table)

    # Choices

    def pick(self, step):
        left = self.find(step.stars)
        if step.selection is Selection.ALL:
            return left
        picked, count, pickers = [], self.value(step.count), self.find(step.picker)
        for _ in range(min(count, len(left)) if pickers else 0):
            if step.selection is Selection.RANDOM:
                picked.append(left[die(self.next_key(), len(left)) - 1])
            else:
                picked.append(self.table.ask(pickers[0], "pick_star", left))
            left.remove(picked[-1])
        return picked

    def vote(self, step):
        voters, stars, votes = self.find(step.voters), self.find(step.stars), Counter()
        for voter in voters:
            if offered := [one for one in stars if not (step.is_for_another and one is voter)]:
                votes[self.table.ask(voter, "pick_star", offered)] += 1
        return [star for star in votes if votes[star] == max(votes.values())]

    def chooser(self, step):
        return tree.Stars(step.stars.group) if step.stars.is_one else tree.SHE

    def as_chooser(self, star, step):
        return {"picked": (star,)} if self.chooser(step) == tree.SHE else {}

    def ask(self, star, step):
        outer, chooser = self.words, self.chooser(step)
        self.words = replace(outer, **self.as_chooser(star, step))
        offered = [option for option in step.options if self.can_afford(option[0], chooser, star)]
        self.words = outer
        return self.table.ask(star, "choice", offered or step.options)

    def can_afford(self, step, chooser, star):
        has_dice = any(isinstance(node, shared.Dice) for node in shared.walk(step))
        if has_dice or getattr(step, "stars", None) != chooser:
            return True
        match step:
            case tree.Discard(_, amount):
                return len(star.hand) >= self.value(amount, star)
            case tree.Change(_, Trait.SCORE, Operator.SUBTRACT, amount):
                return star.points >= self.value(amount, star)
            case tree.Change(_, Trait.MARKERS, Operator.SUBTRACT, amount):
                return star.markers[self.words.card.face] >= self.value(amount, star)
            case tree.Move(cards=cards) if cards.kind is Kind.REVEALED or cards.place in PILES:
                return True
            case tree.Move(_, transfer, cards, other) if transfer is Transfer.GIVE or (
                transfer not in (Transfer.TAKE, Transfer.COUNT, Transfer.WEAR) and other is None
            ):
                return len(moving.candidates(self, cards, star)) >= self.value(cards.count, star)
        return True
