"""Chinese read-backs, where word order and measure words take more than a translated phrase."""

from collections.abc import Iterable

from cards.akb.effects import time_words, tree
from cards.akb.effects import vocabulary as words
from cards.akb.effects.explainer import Explainer
from cards.akb.effects.terms import Command, Deck, Moment, Pool, Selection, Trait
from cards.akb.effects.tree import Amount, Block, Condition, Step, Trigger, Who, is_pronoun
from cards.effects.explaining import bracketed, word
from cards.effects.tree import Operator, Relation, walk

_NOUNS = {
    Pool.MEMBERS: "成员",
    Pool.TRAINEES: "研究生",
    Pool.PEOPLE: "成员或研究生",
    Pool.GRADUATES: "毕业生",
    Pool.TEAM: "参与者",
}
_CARDS = {Deck.MEMBERS: "成员卡", Deck.TRAINEES: "研究生卡", Deck.JOBS: "外务卡"}
# Gained, lost, and the measure word.
_MARKERS = {Trait.POPULARITY: ("获得", "降低", "级"), Trait.FATIGUE: ("叠加", "移除", "层")}
_INFLUENCE = ("获得", "失去", "点")
_SIGNS = {Operator.ADD: "+", Operator.SUBTRACT: "-"}
_SORTS = (Trait.ERA, Trait.RARITY)
_BRANCHING = (tree.If, tree.Roll, tree.Choose, tree.Each, tree.Repeat, tree.Later)
_COMPOUND = (*_BRANCHING, tree.Lasting, tree.Until, tree.Opponent)
_ABOUT_PEOPLE = (tree.ChangeTrait, tree.ApplyVerb, tree.Bench)
_IN_FULL = {"她": "选定的人", "她们": "选定的那些人"}
_NOTHING = (tree.Do(Command.NOTHING),)


class ChineseExplainer(Explainer):
    names_others = False  # beside those picked, so that a pronoun could be taken for them

    # People

    def pool(self, pool: Pool) -> str:
        name = super().pool(pool)
        return _IN_FULL.get(name, name) if self.names_others else name

    def kind(self, who: Who) -> str:
        """人气不小于3的金色成员"""
        sorts, others, noun = "", [], _NOUNS[who.pool]
        for test in who.tests:
            match test:
                case tree.TraitTest(trait, Relation.EQUAL, tree.NamedNumber()) if trait in _SORTS:
                    sorts += self.amount(test.amount)
                case tree.TraitTest(Trait.SELF, amount=0):
                    sorts = "其他" + sorts
                case tree.TraitTest(Trait.TRAINEE, amount=flag) if who.pool is Pool.PEOPLE:
                    noun = _NOUNS[Pool.TRAINEES if flag else Pool.MEMBERS]
                case tree.TraitTest(Trait.TRAINEE, amount=1):
                    sorts += _NOUNS[Pool.TRAINEES]
                case _:
                    others.append(self.test(test))
        return "且".join(others) + "的" * bool(others) + sorts + noun

    def test(self, test: tree.Test) -> str:
        return super().test(test).removeprefix("其")

    def who(self, who: Who) -> str:
        if who.pool not in _NOUNS:
            return super().who(who)
        kind, count = self.kind(who), self.count(who.count)
        chooser = "由对手选的" if self.swapped else "自选的"
        match who.selection:
            case Selection.ALL:
                return f"所有{kind}"
            case Selection.RANDOM:
                return f"随机{count}名{kind}"
            case Selection.CHOSEN:
                return f"{chooser}{count}名{kind}"
            case Selection.UP_TO:
                return f"{chooser}至多{count}名{kind}"
        assert who.by is not None
        rank = self.measure(who.by) + ("最高" if who.selection is Selection.TOP else "最低")
        return f"{kind}中{rank}的{count}名" if who.tests else f"{rank}的{count}名{kind}"

    def moments_subject(self, who: Who) -> str:
        return f"有{self.kind(who)}" if who.pool in _NOUNS else super().moments_subject(who)

    def happening(self, moment: Moment, subject: Who | None) -> str:
        """A moment without its 当 and 时."""
        if subject is None:
            return word(time_words.MOMENTS, moment)
        return self.moments_subject(subject) + word(time_words.PERSONAL_MOMENTS, moment)

    # Amounts and conditions

    def amount(self, amount: Amount) -> str:
        match amount:
            case tree.Count(who) if who.selection is Selection.ALL and who.pool in _NOUNS:
                return f"{self.kind(who)}的人数"
            case tree.Times(moment, stretch, subject):
                return (
                    f"{word(time_words.STRETCHES, stretch)}{self.happening(moment, subject)}的次数"
                )
            case tree.Arithmetic(Operator.DIVIDE, left, 2):
                return f"{self.amount(left)}的一半（向下取整）"
        return super().amount(amount)

    def anyone_in(self, who: Who) -> str:
        if who.selection is Selection.ALL and who.pool in _NOUNS:
            return f"有{self.kind(who)}"
        if is_pronoun(who) and self.is_one(who):
            return self.pool(who.pool) + self.tests(who) if who.tests else "选到了人"
        return super().anyone_in(who)

    def condition(self, condition: Condition) -> str:
        match condition:
            case tree.Not(tree.OnSingle()):
                return "结算的不是单曲"
            case tree.Not(inner) if (text := self.condition(inner)).startswith("有"):
                if isinstance(inner, tree.Compare) and tree.asked_about(inner):
                    return f"没{text}"
        return super().condition(condition)

    # Steps

    def steps(self, block: Block) -> list[str]:
        acts = (node for node in walk(block) if isinstance(node, _ABOUT_PEOPLE))
        if not self.names_others and any(act.who.pool is not Pool.PICKED for act in acts):
            return self._with(names_others=True).steps(block)
        return super().steps(block)

    def block(self, block: Block) -> str:
        """Brackets only where commas could not show how far each part reaches."""
        is_plain = not any(isinstance(step, _COMPOUND) for step in block)
        return "，".join(self.steps(block)) if is_plain else super().block(block)

    def last_block(self, block: Block) -> str:
        """One that nothing follows in its step."""
        return self.step(block[0]) if len(block) == 1 else self.block(block)

    def step(self, step: Step) -> str:
        match step:
            case tree.ChangeInfluence(sign, amount) if sign in _SIGNS:
                return self.gain("影响力", _INFLUENCE, sign, amount)
            case tree.ChangeTrait(who, trait, sign, amount) if sign in _SIGNS:
                return self.trait_change(who, trait, sign, amount)
            case tree.Pick(Who(Selection.CHOSEN | Selection.UP_TO) as who) if who.pool in _NOUNS:
                return self.who(who).replace("选的", "选", 1)
            case tree.Choose(options):
                super().step(step)  # which records the options
                if options[1:] == (_NOTHING,):
                    return f"可以选择：{self.block(options[0])}"
                return "选择一项：" + _numbered(map(self.block, options))
            case tree.Until(moment, subject, triggers):
                until = self.happening(moment, subject)
                return f"直到下一次{until}为止，{bracketed(map(self.trigger, triggers))}"
            case tree.Lasting(_, triggers):
                rules = list(map(self.trigger, triggers))
                return f"{self.span(step)}，{rules[0] if len(rules) == 1 else bracketed(rules)}"
        return super().step(step)

    def gain(self, what: str, wording: tuple[str, str, str], sign: Operator, amount: Amount) -> str:
        gains, loses, unit = wording
        verb = gains if sign is Operator.ADD else loses
        if isinstance(amount, int | tree.ColumnValue):
            return f"{verb}{self.amount(amount)}{unit}{what}"
        match amount:
            case tree.Arithmetic(Operator.MIN, left, int() | tree.ColumnValue() as most):
                return f"{self.gain(what, wording, sign, left)}（最多{self.amount(most)}{unit}）"
        return f"{verb}等同于{self.amount(amount)}的{what}"

    def trait_change(self, who: Who, trait: Trait, sign: Operator, amount: Amount) -> str:
        people, each = self.who(who), "" if self.is_one(who) else "各"
        name, is_counting = word(words.TRAITS, trait), self.moment is Moment.TEAM_IS_COUNTED
        if trait in _MARKERS and not is_counting:
            return people + each + self.gain(name, _MARKERS[trait], sign, amount)
        how = "视为" if is_counting else "永久"
        return f"{people}的{name}{each}{how}{_SIGNS[sign]}{self.count(amount)}"

    def some_cards(self, selection: Selection, count: str, pile: str) -> str:
        how = word(words.SELECTIONS, selection)
        return f"{pile}中{'自选的' * (selection is Selection.UP_TO)}{how}{count}张"

    def draw(self, draw: tree.Draw) -> str:
        if draw.deck is Deck.EVENTS:
            return f"抽{self.count(draw.count)}张事件卡，紧接着结算"
        drawn = f"抽{self.count(draw.count)}张{_CARDS[draw.deck]}"
        return drawn if draw.keep is None else f"{drawn}并从中选{self.count(draw.keep)}张留下"

    def bench(self, bench: tree.Bench) -> str:
        if bench.turns != 1:
            return super().bench(bench)
        return f"{self.who(bench.who)}{'下' if bench.from_next_turn else '本'}回合不能被指派"

    def if_else(self, step: tree.If) -> str:
        text = f"如果{self.condition(step.condition)}，则{self.block(step.then)}"
        return f"{text}；否则{self.block(step.otherwise)}" if step.otherwise else text

    def row(self, row: tree.RollRow) -> str:
        numbers = str(row.low) if row.low == row.high else f"{row.low}至{row.high}"
        return f"为{numbers}时，{self.block(row.block)}"

    def triggered(self, when: str, trigger: Trigger) -> str:
        return f"{when}，{self.last_block(trigger.block)}"


def _numbered(options: Iterable[str]) -> str:
    return "；".join(chr(ord("①") + at) + option for at, option in enumerate(options))
