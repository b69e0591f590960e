"""The things that a journal's numbers stand for, in words."""

from collections.abc import Sequence
from typing import Any

from cards.akb.effects import vocabulary
from cards.akb.effects.explaining import explain_effect, explain_options, explain_skill
from cards.akb.effects.terms import Cause, Deck, Figure, Trait
from cards.akb.pack import Attributes, Job, Single
from cards.effects.explaining import word
from cards.effects.tree import filled_in
from cards.translation import phrase, say
from reports.akb.calendar import date_of
from reports.wording import listed, name_of
from simulator.akb.box import FIRST_RULE, FIRST_SKILL, NO_LIMIT
from simulator.akb.layout import Layout

_TERMS = {
    Figure.LIMIT: phrase("head limit {number}"),
    Figure.REWARD: phrase("reward {number}"),
    Figure.PENALTY: phrase("penalty {number}"),
}


def trait(number: int) -> str:
    return word(vocabulary.TRAITS, Trait(number))


def attributes(values: Attributes) -> str:
    return listed(f"{trait(number)} {value}" for number, value in enumerate(values))


def figure(number: int, value: int) -> str:
    if number not in _TERMS:
        return f"{trait(number)} {value}"
    return say(_TERMS[Figure(number)], number=value)


def printed_figures(card: Job | Single) -> list[int]:
    if isinstance(card, Single):
        return [*card.needs, card.popularity, NO_LIMIT, card.reward, 0]
    return [*card.needs, card.popularity, card.limit or NO_LIMIT, card.reward, card.penalty]


def terms_of(card: Job | Single, figures: Sequence[int]) -> str:
    needs = [figure(need, figures[need]) for need in range(Figure.LIMIT) if figures[need]]
    terms = [
        figure(term, figures[term]) for term in _TERMS if figures[term] or term is Figure.REWARD
    ]
    if isinstance(card, Job) and card.spotlight:
        spotlight = trait(Attributes._fields.index(card.spotlight))
        terms.append(say("spotlight on {attribute}", attribute=spotlight))
    if not needs:
        return say("no needs; {terms}", terms=listed(terms))
    return say("needs {needs}; {terms}", needs=listed(needs), terms=listed(terms))


class Names:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.pack = layout, layout.pack

    def person(self, number: int) -> str:
        return name_of(self.layout.people[number])

    def event(self, number: int) -> str:
        return name_of(self.pack.events[number])

    def job(self, number: int) -> str:
        return name_of(self.pack.jobs[number])

    def card(self, deck: int, number: int) -> str:
        if deck < Deck.EVENTS:
            return self.person(number)
        return self.event(number) if deck == Deck.EVENTS else self.job(number)

    def counter(self, number: int) -> str:
        return str(list(self.layout.encoder.counters)[number])

    def source(self, number: int) -> str:
        if number < FIRST_SKILL:
            return self.event(number)
        if number >= FIRST_RULE:
            text = self.layout.texts[number - FIRST_RULE]
            name = name_of(text.card)
            return say("{who}'s skill", who=name) if text.cause is Cause.SKILL else name
        return say("{who}'s skill", who=self.person(number - FIRST_SKILL))

    def effect(self, event: int) -> str:
        card = self.pack.events[event]
        return explain_effect(card.effect, dict(card.numbers))

    def fame(self, member: int) -> tuple[str, str]:
        """The attributes and the skill on her hall-of-fame card."""
        card = self.layout.fame_cards[self.layout.people[member].id]
        return attributes(card.attributes), explain_skill(card.skill, dict(card.numbers))

    def text(self, source: int) -> str:
        """The effect, skill or house rule that a source stands for, as printed on a card."""
        card, script = self._text_of(source)
        explain = explain_effect if source < FIRST_SKILL else explain_skill
        return explain(filled_in(script, dict(card.numbers)), {})

    def option(self, node: int, source: int, as_printed: bool = False) -> str:
        """Cards share the nodes of equal options, so the wording is found on the card itself.

        A replay names the column that a number is in. A printed card has the number alone.
        """
        card, script = self._text_of(source)
        numbers = dict(card.numbers)
        told = filled_in(script, numbers) if as_printed else script
        for choice, texts in explain_options(told, numbers).items():
            for number, text in enumerate(texts):
                if self.layout.encoder.encode(choice.options[number:], numbers) == node:
                    return text
        raise LookupError(f"No option of {card.id} is node {node}.")

    def _text_of(self, source: int) -> tuple[Any, Any]:
        if source < FIRST_SKILL:
            return self.pack.events[source], self.pack.events[source].effect
        if source >= FIRST_RULE:
            text = self.layout.texts[source - FIRST_RULE]
            return text.card, text.triggers
        card = self.layout.fame_cards[self.layout.people[source - FIRST_SKILL].id]
        return card, card.skill

    def date(self, turn: int) -> str:
        return date_of(self.pack.rules, turn)
