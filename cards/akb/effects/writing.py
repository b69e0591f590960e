"""From a tree to text in either language, which parses back to the same tree."""

from typing import assert_never

from cards.akb.effects import card_words, time_words, tree
from cards.akb.effects import vocabulary as words
from cards.akb.effects.terms import (
    PILES_WITH_A_DEPTH,
    SINGLE_MOMENTS,
    CardAtHand,
    Command,
    Deck,
    Figure,
    Moment,
    Pool,
    Selection,
    Span,
    Trait,
    is_flag,
)
from cards.akb.effects.tree import (
    Amount,
    Block,
    Condition,
    Step,
    Trigger,
    Who,
    asked_about,
    is_one_person,
    is_pronoun,
    tests_a_flag,
)
from cards.effects.vocabulary import RELATIONS
from cards.effects.writing import CommonWriter
from cards.translation import Language

# What Chinese puts before a flag, to deny it and to affirm it.
_FLAG_PREFIXES = {
    Trait.INJURED: ("未", ""),
    Trait.RECOVERED: ("未", ""),
    Trait.PICKED: ("未", ""),
    Trait.TRAINEE: ("不是", "是"),
    Trait.SELF: ("不是", "是"),
}
_NOTHING = (tree.Do(Command.NOTHING),)


class _ExpressionWriter(CommonWriter):
    def __init__(self, language: Language, moment: Moment | None = None) -> None:
        super().__init__(language)
        self.moment = moment

    # Amounts

    def amount(self, amount: Amount) -> str:
        match amount:
            case int() | tree.ColumnValue() | tree.Dice() | tree.Arithmetic():
                return super().amount(amount)
            case tree.NamedNumber(name):
                return self.spell(words.NAMES, name)
            case tree.ReadGauge(gauge):
                return self.spell(words.GAUGES, gauge)
            case tree.JobFigure(figure):
                return self.figure(figure)
            case tree.Sum(trait, who):
                chinese = "{1}的{0}" if is_one_person(who) else "{1}的{0}之和"
                return self.either(
                    "{0} of {1}", chinese, self.spell(words.TRAITS, trait), self.object(who)
                )
            case tree.Count(who):
                return self.either("count of {}", "{}的人数", self.object(who))
            case tree.Counter():
                return self.counter(amount)
            case tree.Times(moment, stretch, subject):
                when = self.spell(time_words.STRETCHES, stretch)
                return self.either(
                    "times {0} {1}", "{1}{0}的次数", self.occasion(moment, subject), when
                )
            case tree.Total(flow, stretch):
                what, when = (
                    self.spell(time_words.FLOWS, flow),
                    self.spell(time_words.STRETCHES, stretch),
                )
                return self.either("{0} {1}", "{1}{0}", what, when)
            case tree.Counted(trait):
                return self.either("counted {}", "计得的{}", self.spell(words.TRAITS, trait))
            case tree.Brought(trait):
                return self.either("brought {}", "达成的{}", self.spell(words.TRAITS, trait))
        assert_never(amount)

    def counter(self, counter: tree.Counter) -> str:
        named = self.either("counter {}", "计数{}", self.quoted(counter.name))
        if counter.who is None:
            return named
        chinese = "{1}的{0}" if is_one_person(counter.who) else "{1}的{0}之和"
        return self.either("{0} of {1}", chinese, named, self.object(counter.who))

    def occasion(self, moment: Moment, subject: Who | None) -> str:
        if subject is None:
            return self.spell(time_words.MOMENTS, moment)
        people = self.filtered(self.spell(time_words.SUBJECTS, subject.pool), subject)
        return self.join(people, self.spell(time_words.PERSONAL_MOMENTS, moment))

    def figure(self, figure: Figure) -> str:
        card = (
            self.either("single", "单曲")
            if self.moment in SINGLE_MOMENTS
            else self.either("job", "外务")
        )
        return self.join(card, self.spell(words.FIGURES, figure))

    # People

    def who(self, who: Who) -> str:
        if who.selection is Selection.ALL:
            return self.filtered(self.spell(words.WHOLE_POOLS, who.pool), who)
        text = self.either(
            "{} {}", "{}{}人", self.spell(words.SELECTIONS, who.selection), self.count(who.count)
        )
        if who.by is not None:
            text = self.either("{0} by {1}", "{1}{0}", text, self.measure(who.by))
        if who.pool is not Pool.MEMBERS:
            text = self.either("{0} among {1}", "{1}中{0}", text, self.spell(words.POOLS, who.pool))
        return self.filtered(text, who)

    def measure(self, measure: Trait | Figure | str) -> str:
        if isinstance(measure, str):
            return self.counter(tree.Counter(measure))
        if isinstance(measure, Figure):
            return self.spell(words.FIGURES, measure)
        return self.spell(words.TRAITS, measure)

    def object(self, who: Who) -> str:
        """WHO after `of` or a verb, where English says `her`."""
        if is_pronoun(who) and who.pool is Pool.PICKED:
            return self.filtered(self.either("her", "她"), who)
        return self.who(who)

    def noun(self, who: Who) -> str:
        """WHO after `any` or `each`: `any trainee`."""
        if who.selection is Selection.ALL and who.pool in (
            Pool.MEMBERS,
            Pool.TRAINEES,
            Pool.GRADUATES,
        ):
            return self.filtered(self.spell(words.POOLS, who.pool).removesuffix("s"), who)
        return self.object(who)

    def filtered(self, text: str, who: Who | tree.Cards) -> str:
        tests = self.either(", ", "，").join(map(self.test, who.tests))
        return self.join(text, f"[{tests}]") if tests else text

    def test(self, test: tree.Test) -> str:
        if isinstance(test, tree.TagTest):
            tag = self.either("tag=", "标签=") if test.wanted else self.either("tag!=", "标签≠")
            return tag + self.name(test.tag)
        if isinstance(test, tree.CounterTest):
            counter = self.counter(tree.Counter(test.name))
            return counter + self.spell(RELATIONS, test.relation) + self.amount(test.amount)
        if is_flag(test.trait):
            denied, affirmed = _FLAG_PREFIXES.get(test.trait, ("不", ""))
            prefix = self.either("", affirmed) if test.amount else self.either("not ", denied)
            return prefix + self.spell(words.FLAGS, test.trait)
        relation = self.spell(RELATIONS, test.relation)
        return self.spell(words.TRAITS, test.trait) + relation + self.amount(test.amount)

    # Conditions

    def condition(self, condition: Condition) -> str:
        if who := asked_about(condition):
            return self.anyone_in(who)
        match condition:
            case tree.Compare() | tree.Not() | tree.And() | tree.Or():
                return super().condition(condition)
            case tree.Tagged(deck, tag):
                card = (
                    self.either("event", "事件")
                    if deck is Deck.EVENTS
                    else self.either("job", "外务")
                )
                # Chinese has no space to end the tag.
                return self.either(
                    "{0} tagged {1}", "{0}带标签{2}", card, self.name(tag), self.quoted(tag)
                )
            case tree.OnSingle():
                return self.either("on the single", "正在结算单曲")
            case tree.InElectionTurn():
                return self.either("in an election turn", "是总选举回合")
            case tree.CausedBy(cause):
                return self.either("caused by {}", "来源是{}", self.spell(time_words.CAUSES, cause))
        assert_never(condition)

    def anyone_in(self, who: Who) -> str:
        if is_pronoun(who) and len(who.tests) == 1 and tests_a_flag(who.tests[0]):
            return self.either(
                "{} is {}", "{}{}", self.spell(words.WHOLE_POOLS, who.pool), self.test(who.tests[0])
            )
        return self.either("any {}", "存在{}", self.noun(who))


def write_effect(block: Block, language: Language) -> str:
    return _Writer(language).block(block)


def write_skill(triggers: tuple[Trigger, ...], language: Language) -> str:
    writer = _Writer(language)
    return writer.triggers(triggers) or writer.block(_NOTHING)


class _Writer(_ExpressionWriter):
    def step(self, step: Step) -> str:
        match step:
            case tree.Do(command):
                return self.spell(words.COMMANDS, command)
            case tree.If() | tree.Roll():
                return super().step(step)
            case tree.Draw():
                return self.draw(step)
            case tree.ChangeInfluence(sign, amount):
                return self.join(self.either("influence", "影响力"), self.change(sign, amount))
            case tree.ChangeVacancies(sign, amount):
                return self.join(self.either("vacancies", "空缺数"), self.change(sign, amount))
            case tree.Require(condition):
                return self.either("require {}", "要求{}", self.condition(condition))
            case tree.Pay(amount):
                return self.either("pay {} influence", "支付{}影响力", self.count(amount))
            case tree.ChangeTrait(who, trait, sign, amount):
                return self.join(
                    self.who(who), self.spell(words.TRAITS, trait), self.change(sign, amount)
                )
            case tree.ChangeJob(figure, sign, amount):
                return self.join(self.figure(figure), self.change(sign, amount))
            case tree.ChangeRoll(sign, amount):
                return self.join(self.either("injury roll", "伤病骰"), self.change(sign, amount))
            case tree.ApplyVerb(who, verb):
                return self.join(self.who(who), self.spell(words.VERBS, verb))
            case tree.Bench():
                return self.join(self.who(step.who), self.bench(step))
            case tree.Pick(who):
                return self.either("pick {}", "选定{}", self.object(who))
            case tree.Remember(amount):
                return self.either("remember {}", "记下{}", self.amount(amount))
            case tree.Choose(options) if options[1:] == (_NOTHING,):
                return self.either("may {}", "可以{}", self.braced(options[0]))
            case tree.Choose(options):
                return self.either("choose {}", "选择{}", self.braces(*map(self.block, options)))
            case tree.Each(who, block):
                return self.either("each {} {}", "逐个{}{}", self.noun(who), self.braced(block))
            case tree.Repeat(times, block):
                return self.either(
                    "repeat {} {}", "重复{}次{}", self.count(times), self.braced(block)
                )
            case tree.Later(turns, block):
                inside = _Writer(self.language, Moment.TURN_ENDS).braced(block)
                return self.either("in {} {}", "{}后{}", self.turns(turns), inside)
            case tree.Lasting():
                return self.join(self.span(step), self.braces(self.triggers(step.triggers)))
            case tree.Opponent(block):
                return self.either("opponent {}", "对手{}", self.braced(block))
            case tree.ChangePending(sign, amount):
                return self.join(self.either("change", "变化量"), self.change(sign, amount))
            case tree.ChangeCounter(tree.Counter(name, owner), sign, amount):
                text = self.join(self.counter(tree.Counter(name)), self.change(sign, amount))
                return text if owner is None else self.join(self.who(owner), text)
            case tree.Assign(who):
                return self.either("assign {}", "指派{}", self.object(who))
            case tree.Until(moment, subject, triggers):
                rules = self.braces(self.triggers(triggers))
                return self.either("until {} {}", "直到{}{}", self.occasion(moment, subject), rules)
            case tree.Look(cards):
                return self.either("look at {}", "查看{}", self.cards(cards))
            case tree.CountCards(cards, measure):
                pile = self.cards(cards)
                if measure is not None:
                    pile = self.either("{0} of {1}", "{1}的{0}", self.measure(measure), pile)
                return self.either("count {}", "清点{}", pile)
            case tree.Put():
                return self.put(step)
        assert_never(step)

    def put(self, put: tree.Put) -> str:
        order = self.either(" in any order", "以任意顺序") if put.in_any_order else ""
        place = self.spell(card_words.PLACES, put.to)
        return self.either("put {0} {1}{2}", "将{0}{2}{1}", self.cards(put.cards), place, order)

    def cards(self, cards: tree.Cards | CardAtHand) -> str:
        if isinstance(cards, CardAtHand):
            return self.spell(card_words.CARDS_AT_HAND, cards)
        deck, zone = self.spell(words.DECKS, cards.deck), self.spell(card_words.PILES, cards.zone)
        pile = self.join(deck, zone)
        if cards.zone in PILES_WITH_A_DEPTH:
            end, depth = self.spell(card_words.ENDS, cards.zone), self.count(cards.depth)
            deck = deck.removesuffix("s") if cards.depth == 1 else deck
            pile = self.either("{0} {1} {2}", "{3}{1}张", end, depth, deck, pile)
        pile = self.filtered(pile, cards)
        if cards.selection is Selection.ALL:
            return pile
        selection = self.spell(words.SELECTIONS, cards.selection)
        return self.either(
            "{0} {1} of {2}", "{2}中{0}{1}张", selection, self.count(cards.count), pile
        )

    def draw(self, draw: tree.Draw) -> str:
        deck = self.spell(words.DECKS, draw.deck)
        if draw.count == 1:
            deck = deck.removesuffix("s")
        drawn = self.either("draw {0} {1}", "抽{1}{0}", self.count(draw.count), deck)
        if draw.keep is None:
            return drawn
        return self.either("{} keep {}", "{}留{}", drawn, self.count(draw.keep))

    def turns(self, turns: Amount) -> str:
        return self.either("{} turn" if turns == 1 else "{} turns", "{}回合", self.count(turns))

    def bench(self, bench: tree.Bench) -> str:
        if bench.turns == 1 and bench.from_next_turn:
            return self.either("is benched next turn", "下回合休息")
        if bench.turns == 1:
            return self.either("is benched this turn", "本回合休息")
        if bench.from_next_turn:
            return self.either(
                "is benched for the next {}", "下回合起休息{}", self.turns(bench.turns)
            )
        return self.either("is benched for {}", "休息{}", self.turns(bench.turns))

    def span(self, lasting: tree.Lasting) -> str:
        if lasting.span is Span.TURNS and lasting.turns != 1:
            return self.either("for {}", "持续{}", self.turns(lasting.turns))
        return self.spell(time_words.SPANS, lasting.span)

    def triggers(self, triggers: tuple[Trigger, ...]) -> str:
        return self.either("; ", "；").join(map(self.trigger, triggers))

    def trigger(self, trigger: Trigger) -> str:
        moment = self.occasion(trigger.moment, trigger.subject)
        inside = _Writer(self.language, trigger.moment).braced(trigger.block)
        text = self.either("when {} {}", "当{}时{}", moment, inside)
        return (
            text
            if trigger.uses is None
            else self.either("{} {}", "{}，{}", self.uses(trigger.uses), text)
        )

    def uses(self, uses: tree.Uses) -> str:
        english = "once {1}" if uses.times == 1 else "{0} times {1}"
        return self.either(
            english, "{1}{0}次", self.count(uses.times), self.spell(time_words.PERIODS, uses.period)
        )
