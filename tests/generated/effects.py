"""Hypothesis strategies for valid effects and skills, over the whole language.

Numbers are small, tags come from TAGS, and the only column is COLUMN. Each tree is built valid,
with nothing filtered out, and the first of any list is the one that examples shrink towards.
What names the opponent comes up only with `players=2`.
"""

from dataclasses import replace
from functools import cache

from hypothesis import strategies as st

from cards.akb.effects import tree
from cards.akb.effects.checking import has_two_readings
from cards.akb.effects.checking_cards import AT_HAND, ON_A_CARD
from cards.akb.effects.scope import (
    AFTER_JUDGING,
    BEFORE_STAFFING,
    CANCELLABLE,
    JOB_CAN_CHANGE,
    Scope,
)
from cards.akb.effects.terms import (
    CHANGE_MOMENTS,
    ERAS,
    LEVELS,
    PILES_WITH_A_DEPTH,
    RARITIES,
    SEASONS,
    CardAtHand,
    Command,
    Deck,
    Figure,
    Flow,
    Gauge,
    Moment,
    Period,
    Pool,
    Selection,
    Span,
    Stretch,
    Trait,
    Verb,
    Zone,
    is_flag,
    is_personal,
)
from cards.akb.effects.tree import anyone_in, flag_test
from cards.akb.effects.vocabulary import NO_EFFECT_ON
from cards.effects.checking import looks_like_fraction, looks_like_range
from cards.effects.tree import Operator, Relation

TAGS = ("a", "b", "文春")
COLUMN = "bonus"
COUNTERS = ("funds", "传闻")

_NUMERIC = [trait for trait in Trait if not is_flag(trait)]
_MEASURES = [Trait.POPULARITY, Trait.POPULARITY, Trait.FATIGUE, *_NUMERIC]
_RANKED_BY = [trait for trait in _MEASURES if trait is not Trait.RANK] + list(COUNTERS)
_SIGNS = [
    *[Operator.ADD] * 4,
    *[Operator.SUBTRACT] * 2,
    Operator.SET,
    Operator.MULTIPLY,
    Operator.DIVIDE,
]
_ARITHMETIC = [operator for operator in Operator if operator is not Operator.SET]
_GAUGES = [Gauge.INFLUENCE, Gauge.TURN, Gauge.SEASON, Gauge.VACANCIES, Gauge.LEVEL]
_MOMENTS = [moment for moment in Moment if moment is not Moment.GAME_STARTS]
# Few enough to stay within the limit on counters.
_COUNTED_MOMENTS = [
    *(Moment.JOB_IS_DRAWN, Moment.JOB_FAILS, Moment.SINGLE_SUCCEEDS, Moment.TURN_ENDS),
    *(Moment.INFLUENCE_WOULD_FALL, Moment.IS_ASSIGNED, Moment.JOINS, Moment.ROLLS_FOR_INJURY),
    Moment.WOULD_GAIN_FATIGUE,
]
_DUEL_GAUGES = [Gauge.PLAYERS, Gauge.OPPONENTS_INFLUENCE, Gauge.OPPONENTS_INFLUENCE]
# These keep a tree inside the limits on length and nesting.
_STEPS_THAT_NEST = 3
_PARTS_THAT_NEST = 4


@st.composite
def effects(draw, players=1):
    return _Steps(draw, players).block(Scope())


@st.composite
def skills(draw, players=1):
    return _Steps(draw, players).triggers(Scope(in_skill=True, picked=True))


@st.composite
def house_rules(draw, players=1):
    steps = _Steps(draw, players)
    if steps.one_in(2):
        return steps.triggers(Scope())
    return (tree.Trigger(Moment.GAME_STARTS, steps.block(Scope().at(Moment.GAME_STARTS))),)


@st.composite
def work_texts(draw, of_a_job, players=1):
    """For a job, or else for a single."""
    scopes = map(Scope().at, [*_MOMENTS, *[Moment.TEAM_IS_COUNTED] * 4])
    moments = [s.moment for s in scopes if (s.may_have_job if of_a_job else s.may_have_single)]
    return (_Steps(draw, players).trigger(Scope(), moments),)


def unmistakable(arithmetic):
    """Two plain numbers are added instead, if they would be refused as a range or a fraction."""
    if looks_like_range(arithmetic) or looks_like_fraction(arithmetic):
        return replace(arithmetic, operator=Operator.ADD)
    return arithmetic


@cache
def _index(size):
    return st.sampled_from(range(size))


class _Parts:
    """Amounts, people and conditions."""

    def __init__(self, draw, players):
        self.draw = draw
        self.is_duel = players == 2
        self.parts_left = _PARTS_THAT_NEST

    def one_of(self, choices):
        choices = list(choices)
        return choices[self.draw(_index(len(choices)))]

    def one_in(self, odds):
        return self.draw(_index(odds)) == odds - 1

    def nests(self, odds):
        if self.parts_left and self.one_in(odds):
            self.parts_left -= 1
            return True
        return False

    def count(self, scope):
        return self.computed(scope) if self.nests(6) else self.one_of([1, 2, 1, 3, 2, 1, 0])

    def amount(self, scope):
        return self.computed(scope) if self.nests(3) else self.one_of([1, 2, 3, 1, 2, 4, 0, -1])

    def operand(self, operator, scope):
        amount = self.amount(scope)
        return 2 if operator is Operator.DIVIDE and amount == 0 else amount

    def computed(self, scope):
        makers = [
            lambda: tree.ColumnValue(COLUMN),
            lambda: tree.ReadGauge(self.one_of(_GAUGES + _DUEL_GAUGES * self.is_duel)),
            lambda: tree.Count(self.who(scope)),
            lambda: tree.Sum(self.one_of(_MEASURES), self.who(scope)),
            *[lambda: self.arithmetic(scope)] * 2,
            lambda: self.counter(scope),
            lambda: self.times(scope),
            lambda: tree.Total(self.one_of(Flow), self.stretch(scope)),
        ]
        if scope.allows_chance:
            makers += [lambda: tree.Dice(self.one_of([1, 1, 2]), self.one_of([2, 3, 6]))] * 2
        if scope.own_moment in CHANGE_MOMENTS:
            makers += [lambda: tree.ReadGauge(Gauge.CHANGE)] * 3
        if scope.assigned:
            makers += [lambda: tree.Counted(self.one_of(_NUMERIC[:6]))] * 6
        if scope.own_moment in AFTER_JUDGING:
            makers += [lambda: tree.Brought(self.one_of(_NUMERIC[:6]))] * 3
        if scope.remembered:
            makers += [lambda: tree.ReadGauge(Gauge.REMEMBERED)] * 4
        if scope.may_have_job or scope.may_have_single:
            makers += [lambda: tree.JobFigure(self.figure(scope))] * 2
        return self.one_of(makers)()

    def counter(self, scope, may_ask=False):
        who = self.who(scope, may_ask, [Pool.GRADUATES]) if self.one_in(2) else None
        return tree.Counter(self.one_of(COUNTERS), who)

    def times(self, scope):
        moment = self.one_of(_COUNTED_MOMENTS)
        subject = tree.Who(pool=self.subject(scope)) if is_personal(moment) else None
        return tree.Times(moment, self.stretch(scope), subject)

    def stretch(self, scope):
        return self.one_of(
            one for one in Stretch if one is not Stretch.EVENT or scope.may_have_event
        )

    def subject(self, scope):
        pools = [Pool.PEOPLE] * 2 + [Pool.PICKED] * scope.picked + [Pool.SELF] * scope.has_self
        return self.one_of(pools)

    def arithmetic(self, scope):
        operator = self.one_of(_ARITHMETIC)
        left, right = self.amount(scope), self.operand(operator, scope)
        return unmistakable(tree.Arithmetic(operator, left, right))

    def figure(self, scope):
        of_jobs_alone = () if scope.may_have_job else (Figure.LIMIT, Figure.PENALTY)
        return self.one_of(
            figure for figure in [Figure.REWARD, *Figure] if figure not in of_jobs_alone
        )

    def who(self, scope, may_ask=False, misses=()):
        pool = self.one_of(pool for pool in self.pools(scope) if pool not in misses)
        selections = [Selection.ALL, Selection.ALL, Selection.TOP, Selection.BOTTOM]
        selections += [Selection.ALL] * 12 * (pool in (Pool.SELF, Pool.PICKED))
        selections += [Selection.RANDOM] * scope.allows_chance
        selections += [Selection.CHOSEN, Selection.UP_TO] * (may_ask and not scope.counting)
        selection = self.one_of(selections)
        count = 0 if selection is Selection.ALL else self.count(scope)
        by = self.one_of(_RANKED_BY) if selection in (Selection.TOP, Selection.BOTTOM) else None
        return tree.Who(selection, count, by, pool, self.tests(scope))

    def pools(self, scope):
        pools = [Pool.MEMBERS] * 4 + [Pool.PEOPLE, Pool.TRAINEES, Pool.GRADUATES]
        pools += [Pool.PICKED] * 5 * scope.picked
        pools += [Pool.SELF] * 2 * scope.has_self
        return pools + [Pool.TEAM] * 3 * scope.may_have_team

    def tests(self, scope):
        if not self.nests(4):
            return ()
        first = self.test(scope)
        if not self.one_in(3):
            return (first,)
        second = self.test(scope)
        might_contradict = getattr(first, "trait", "tag") is getattr(second, "trait", None)
        return (first,) if might_contradict else (first, second)

    def test(self, scope):
        flags = [Trait.INJURED, Trait.RECOVERED, Trait.AVAILABLE, Trait.TRAINEE]
        flags += [Trait.SELF] * scope.has_self + [Trait.PICKED] * scope.picked
        flags += [Trait.IN_TEAM] * scope.may_have_team
        return self.one_of(
            [
                lambda: tree.TraitTest(
                    self.one_of(_MEASURES), self.one_of(Relation), self.amount(scope)
                ),
                lambda: flag_test(self.one_of(flags), self.one_in(2)),
                lambda: tree.TagTest(self.one_of(TAGS), self.one_in(2)),
                self.named_test,
                lambda: tree.CounterTest(
                    self.one_of(COUNTERS), self.one_of(Relation), self.amount(scope)
                ),
            ]
        )()

    def named_test(self):
        trait, names = self.one_of([(Trait.RARITY, RARITIES), (Trait.ERA, ERAS)])
        return tree.TraitTest(trait, self.one_of(Relation), tree.NamedNumber(self.one_of(names)))

    def condition(self, scope):
        if self.nests(4):
            kind = self.one_of([tree.Not, tree.And, tree.Or])
            return kind(*[self.condition(scope) for _ in range(1 if kind is tree.Not else 2)])
        makers = [
            *[lambda: tree.Compare(self.one_of(Relation), self.computed(scope), self.amount(scope))]
            * 3,
            lambda: anyone_in(self.who(scope)),
            self.season,
            self.level,
            tree.InElectionTurn,
        ]
        makers += [lambda: tree.Tagged(Deck.EVENTS, self.one_of(TAGS))] * scope.may_have_event
        makers += [lambda: tree.Tagged(Deck.JOBS, self.one_of(TAGS))] * scope.may_have_job
        if causes := CHANGE_MOMENTS.get(scope.own_moment):
            makers += [lambda: tree.CausedBy(self.one_of(causes))] * 6
        makers += [tree.OnSingle] * scope.may_have_single
        return self.one_of(makers)()

    def level(self):
        level = tree.NamedNumber(self.one_of(LEVELS))
        return tree.Compare(self.one_of(Relation), tree.ReadGauge(Gauge.LEVEL), level)

    def season(self):
        return tree.Compare(
            self.one_of(Relation),
            tree.ReadGauge(Gauge.SEASON),
            tree.NamedNumber(self.one_of(SEASONS)),
        )


class _Steps(_Parts):
    def __init__(self, draw, players=1):
        super().__init__(draw, players)
        self.steps_left = _STEPS_THAT_NEST
        self.card_is_kept = False

    def block(self, scope):
        steps = []
        if self.one_in(4):
            steps.append(tree.Pick(self.who(scope, may_ask=True)))
            scope = scope._replace(picked=True)
        if scope.allows_assigning and self.one_in(10):
            steps.append(tree.Assign(self.who(scope, may_ask=True)))
            scope = scope._replace(picked=True, assigned=True)
        if self.one_in(8):
            steps.append(tree.Remember(self.computed(scope)))
            scope = scope._replace(remembered=True)
        if not scope.counting and self.one_in(16):
            steps.append(self.count_cards(scope))
            scope = scope._replace(remembered=True)
        length = self.one_of([1, 2, 2, 3] if self.steps_left == _STEPS_THAT_NEST else [1, 1, 1, 2])
        return (*steps, *[self.step(scope) for _ in range(length)])

    def step(self, scope):
        if self.steps_left and self.one_in(2 if scope.moment is None else 4):
            self.steps_left -= 1
            return self.one_of(self.nesting_steps(scope))(scope)
        return self.one_of(self.plain_steps(scope))(scope)

    def plain_steps(self, scope):
        if scope.counting:
            return [self.change_trait] * 3 + [self.wild_looks, self.require]
        makers = [self.influence, self.change_trait, self.befall] * 3
        makers += [self.draw_cards, self.draw_cards, self.bench, self.command]
        makers += [self.change_counter, self.put, self.put, self.look, self.vacancies]
        # What only this moment allows is the likeliest of all.
        moment = scope.own_moment
        makers += [self.change_pending] * 20 * (moment in CHANGE_MOMENTS)
        makers += [self.change_penalty] * 10 * (moment is Moment.JOB_IS_DECLINED)
        makers += [self.replace_job] * 4 * (moment is Moment.JOB_IS_DRAWN)
        makers += [self.cancel] * 10 * (moment in CANCELLABLE)
        makers += [self.change_job] * 20 * (moment in JOB_CAN_CHANGE | BEFORE_STAFFING)
        makers += [self.staffing] * 15 * (moment in BEFORE_STAFFING)
        return makers + [self.change_roll] * 20 * (moment is Moment.ROLLS_FOR_INJURY)

    def nesting_steps(self, scope):
        if scope.counting:
            return [self.if_else, self.each]
        makers = [self.if_else, self.each, self.roll, self.choose, self.repeat, self.later]
        makers += [self.until]
        makers += [self.opponent] * 5 * self.is_duel
        return makers + [self.lasting] * (4 if scope.moment is None else 1)

    def change(self, scope):
        sign = self.one_of(_SIGNS)
        return sign, self.operand(sign, scope)

    def influence(self, scope):
        return tree.ChangeInfluence(*self.change(scope))

    def vacancies(self, scope):
        return tree.ChangeVacancies(*self.change(scope))

    def require(self, scope):
        return tree.Require(self.condition(scope._replace(without_chance=True)))

    def staffing(self, scope):
        return tree.ApplyVerb(self.who(scope, True), self.one_of([Verb.SIT_OUT, Verb.TAKE_PART]))

    def count_cards(self, scope):
        cards = replace(self.cards(scope), selection=Selection.ALL, count=0)
        if cards.zone is Zone.DECK:
            return tree.CountCards(replace(cards, tests=()))
        measures = {Deck.JOBS: Figure, Deck.EVENTS: ()}.get(cards.deck, ON_A_CARD)
        return tree.CountCards(cards, self.one_of([None, *measures]))

    def change_trait(self, scope):
        traits = [Trait.POPULARITY] * 3 + _NUMERIC[:5] + [Trait.FATIGUE] * 3 * (not scope.counting)
        trait = self.one_of(traits)
        misses = [Pool.GRADUATES] * (not scope.counting) + [Pool.TRAINEES] * (
            trait is Trait.FATIGUE
        )
        return tree.ChangeTrait(self.who(scope, True, misses), trait, *self.change(scope))

    def change_job(self, scope):
        step = tree.ChangeJob(self.figure(scope), *self.change(scope))
        return replace(step, amount=1) if has_two_readings(step) else step

    def change_penalty(self, scope):
        return tree.ChangeJob(Figure.PENALTY, Operator.SUBTRACT, self.amount(scope))

    def change_pending(self, scope):
        return tree.ChangePending(*self.change(scope))

    def change_counter(self, scope):
        return tree.ChangeCounter(self.counter(scope, may_ask=True), *self.change(scope))

    def replace_job(self, _scope):
        """Not every time, which could be endless."""
        on_a_six = tree.Compare(Relation.EQUAL, tree.Dice(1, 6), 6)
        return tree.If(on_a_six, (tree.Do(Command.REPLACE),))

    def look(self, scope):
        end = self.one_of([Zone.TOP, Zone.BOTTOM])
        return tree.Look(tree.Cards(self.one_of(Deck), end, self.count(scope)))

    def put(self, scope):
        at_hand = [card for card in CardAtHand if scope.moment in AT_HAND[card][0]]
        if at_hand and not scope.at_others_moment and self.one_in(2):
            places = (zone for zone in Zone if zone not in (Zone.HAND, Zone.NEXT))
            return tree.Put(self.one_of(at_hand), self.one_of(places))
        cards = self.cards(scope)
        places = [Zone.TOP, Zone.BOTTOM, Zone.DECK, Zone.OUT]
        places += [Zone.DISCARDS] * (cards.deck >= Deck.EVENTS)
        may_draw = {Deck.EVENTS: scope.allows_drawing_events, Deck.JOBS: scope.allows_drawing_jobs}
        places += [Zone.HAND] * 2 * may_draw.get(cards.deck, True)
        to = self.one_of(zone for zone in places if zone is not cards.zone or zone <= Zone.DECK)
        can_be_ordered = to <= Zone.BOTTOM and cards.selection is Selection.ALL
        return tree.Put(cards, to, can_be_ordered and self.one_in(2))

    def cards(self, scope):
        deck = self.one_of([Deck.EVENTS, *Deck])
        zones = [Zone.TOP, Zone.TOP, Zone.BOTTOM, Zone.DECK]
        zones += [Zone.HAND, Zone.NEXT] * (deck is Deck.EVENTS)
        zone = self.one_of(zones + [Zone.DISCARDS, Zone.OUT] * (deck >= Deck.EVENTS))
        depth = self.count(scope) if zone in PILES_WITH_A_DEPTH else 0
        tests = self.tests(scope._replace(without_chance=True)) if deck < Deck.EVENTS else ()
        if deck >= Deck.EVENTS and self.one_in(4):
            tests = (tree.TagTest(self.one_of(TAGS), self.one_in(2)),)
        selection = self.one_of(selection for selection in Selection if selection < Selection.TOP)
        count = 0 if selection is Selection.ALL else self.count(scope)
        return tree.Cards(deck, zone, depth, tests, selection, count)

    def change_roll(self, scope):
        return tree.ChangeRoll(*self.change(scope))

    def befall(self, scope):
        barred = [Verb.WILD_LOOKS, Verb.CHANGE_SIDES] + [Verb.LEND_SKILL] * (not scope.in_skill)
        barred += [Verb.SIT_OUT, Verb.TAKE_PART] + [Verb.RETURN] * (not scope.picked)
        verbs = [verb for verb in [Verb.UPGRADE, *Verb] if verb not in barred]
        verbs += [Verb.CHANGE_SIDES] * 2 * self.is_duel
        verb = self.one_of(verbs + [Verb.LEND_SKILL] * 4 * (scope.in_skill and scope.in_opponent))
        return tree.ApplyVerb(self.who(scope, True, NO_EFFECT_ON[verb]), verb)

    def wild_looks(self, scope):
        return tree.ApplyVerb(self.who(scope), Verb.WILD_LOOKS)

    def bench(self, scope):
        return tree.Bench(
            self.who(scope, True, [Pool.GRADUATES]), self.count(scope), self.one_in(2)
        )

    def draw_cards(self, scope):
        if scope.allows_drawing_events and self.one_in(6):
            return tree.Draw(Deck.EVENTS, self.count(scope))
        deck = self.one_of(
            [Deck.JOBS] * 3 * scope.allows_drawing_jobs + [Deck.TRAINEES, Deck.MEMBERS]
        )
        count = self.count(scope)
        keep = self.count(scope) if self.one_in(3) else None
        if isinstance(count, int) and isinstance(keep, int):
            count = max(count, keep + 1)
        return tree.Draw(deck, count, keep)

    def command(self, scope):
        if scope.at_others_moment:
            return tree.Do(Command.NOTHING)
        return tree.Do(
            self.one_of([Command.NOTHING, Command.REVEAL_EVENTS, Command.REORDER_EVENTS])
        )

    def cancel(self, _scope):
        return tree.Do(Command.CANCEL)

    def if_else(self, scope):
        return tree.If(
            self.condition(scope), self.block(scope), self.block(scope) if self.one_in(2) else ()
        )

    def each(self, scope):
        return tree.Each(
            self.who(scope, True), self.block(scope._replace(picked=True, repeated=True))
        )

    def opponent(self, scope):
        return tree.Opponent(self.block(scope.as_opponent()))

    def repeat(self, scope):
        return tree.Repeat(self.count(scope), self.block(scope._replace(repeated=True)))

    def roll(self, scope):
        amount = self.computed(scope) if self.one_in(3) else tree.Dice(1, 6)
        if isinstance(amount, tree.Dice):
            split = self.one_of(range(amount.count, amount.count * amount.sides))
            ranges = [(amount.count, split), (split + 1, amount.count * amount.sides)]
        else:
            ranges = self.one_of([[(0, 1), (2, 9)], [(1, 3)], [(3, 5), (-2, 1)]])
        inside = scope._replace(remembered=True)
        return tree.Roll(amount, tuple(tree.RollRow(*row, self.block(inside)) for row in ranges))

    def choose(self, scope):
        options = [self.option(scope) for _ in range(self.one_of([1, 2, 2]))]
        if len(options) == 1 or self.one_in(4):
            options.append((tree.Do(Command.NOTHING),))
        return tree.Choose(tuple(options))

    def option(self, scope):
        price = (
            [tree.Pay(self.count(scope._replace(without_chance=True)))] if self.one_in(3) else []
        )
        terms = [self.require(scope)] if self.one_in(5) else []
        return (*terms, *price, *self.block(scope))

    def later(self, scope):
        turns = self.count(scope)
        if turns == 0 and scope.moment is Moment.TURN_ENDS:
            turns = 1
        return tree.Later(turns, self.block(scope.at(Moment.TURN_ENDS)))

    def lasting(self, scope):
        may_keep = scope.allows_keep and not self.card_is_kept
        span = self.one_of([Span.TURNS, Span.TURNS, Span.YEAR, Span.GAME] + [Span.KEPT] * may_keep)
        self.card_is_kept |= span is Span.KEPT
        turns = self.count(scope) if span is Span.TURNS else 0
        triggers = self.triggers(scope)
        if turns == 1 and any(trigger.moment is Moment.TURN_STARTS for trigger in triggers):
            turns = 2
        return tree.Lasting(span, triggers, turns)

    def until(self, scope):
        moment = self.one_of(one for one in _MOMENTS if one is not Moment.TEAM_IS_COUNTED)
        return tree.Until(moment, self.moments_subject(moment, scope), self.triggers(scope))

    def moments_subject(self, moment, scope):
        if not is_personal(moment):
            return None
        return tree.Who(pool=self.subject(scope), tests=self.tests(scope.before(moment)))

    def triggers(self, scope):
        return tuple(self.trigger(scope) for _ in range(self.one_of([1, 1, 2])))

    def trigger(self, scope, moments=(*_MOMENTS, *[Moment.TEAM_IS_COUNTED] * 2)):
        moment = self.one_of(moments)
        inside = scope.at(moment)
        uses = None
        if not inside.counting and self.one_in(3):
            uses = tree.Uses(self.count(scope), self.one_of(Period))
        if moment in CHANGE_MOMENTS and uses is None:  # or it would often feed itself
            uses = tree.Uses(3, Period.TURN)
        return tree.Trigger(moment, self.block(inside), self.moments_subject(moment, scope), uses)
