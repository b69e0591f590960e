"""Cards, questions and answers in words, for the table and for a review."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from cards.akb.effects import tree
from cards.akb.effects.explaining import explain_effect
from cards.akb.effects.terms import Pool, Zone
from cards.akb.pack import Pack
from cards.effects.tree import filled_in, walk
from cards.translation import Language, language, phrase, say
from reports.akb.names import Names
from reports.akb.played.counting import singers
from reports.akb.played.sitting import Ending
from reports.wording import listed, name_of
from simulator.akb.box import FIRST_SKILL, NO_CARD, NO_NODE, NOBODY
from simulator.akb.layout import Layout
from simulator.akb.state import STOP, Decision, Game, View
from simulator.identity import cached_by_identity
from strategies.akb.tape import Picks

_BILINGUAL = re.compile(r"(.*[\u3400-\u9fff]\S*) +([A-Za-z][ -~]*)")
_NAMED_TABLES = ("members", "trainees", "hall_of_fame", "events", "jobs", "singles", "house_rules")

_QUESTIONS = {
    Decision.EVENT_ORDER: phrase("Put the events in order"),
    Decision.SINGLE: phrase("Who sings the single?"),
    Decision.PLACEMENT: phrase("Place one person on a job, or pass"),
    Decision.NEXT_JOB: phrase("Which job is settled next?"),
    Decision.KEEP_JOB: phrase("Which job do you keep?"),
    Decision.SPOTLIGHT: phrase("Who takes the spotlight?"),
    Decision.PROMOTION: phrase("Which trainee is promoted?"),
    Decision.KEEP_PERSON: phrase("Whom do you keep?"),
    Decision.PERSON: phrase("Choose a person"),
    Decision.OPTION: phrase("Choose what happens"),
}
OF_AN_EFFECT = (Decision.KEEP_PERSON, Decision.PERSON, Decision.OPTION, Decision.CARD)
_CARD_QUESTIONS = {
    Zone.TOP: phrase("Choose the next card for the top of the deck, the highest first"),
    Zone.BOTTOM: phrase("Choose the next card for the bottom of the deck, the highest first"),
    Zone.DECK: phrase("Choose a card to shuffle into the deck"),
    Zone.HAND: phrase("Choose a card to take"),
    Zone.DISCARDS: phrase("Choose a card to discard"),
    Zone.OUT: phrase("Choose a card to leave the game"),
}


class TableNames(Names):
    """In one language. It remembers read-backs, which every move asks for again."""

    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self._texts, self._effects = cache(super().text), cache(super().effect)

    def text(self, source: int) -> str:
        return self._texts(source)

    def effect(self, event: int) -> str:
        return self._effects(event)

    def step(self, node: int, source: int) -> str:
        """One step of an event, if it can be told alone: a card may ask for different things."""
        card, script = self._text_of(source)
        encoder, numbers = self.layout.encoder, dict(card.numbers)
        alone = list(encoder.nodes)[node]._replace(next=NO_NODE)
        for part in walk(script) if source < FIRST_SKILL else ():
            if not isinstance(part, tree.Step) or any(map(_is_pronoun, walk(part))):
                continue
            if encoder.encode((part,), numbers) == encoder.nodes.get(alone):
                return explain_effect(filled_in((part,), numbers), {})
        return ""


def _is_pronoun(part: object) -> bool:
    return isinstance(part, tree.Who) and part.pool is Pool.PICKED


def names_of(pack: Pack, players: int) -> TableNames:
    return _names_for(pack)(players, language())


@cached_by_identity
def _names_for(pack: Pack) -> Callable[[int, Language], TableNames]:
    tables = replace(pack)  # a copy, or the cache would keep its own key alive

    @cache
    def names(players: int, language: Language) -> TableNames:
        cards = {name: _in_one_language(getattr(tables, name), language) for name in _NAMED_TABLES}
        return TableNames(Layout(replace(tables, **cards), players))

    return names


def _in_one_language(cards: tuple[Any, ...], language: Language) -> Any:
    """A card has no room for `电台 Radio`. Names are halved only if a whole table is named so."""
    found = [_BILINGUAL.fullmatch(name_of(card)) for card in cards]
    halves = [match[1 if language == "zh" else 2] for match in found if match]
    if len(halves) < len(cards) or len(set(halves)) < len(set(map(name_of, cards))):
        return cards
    return tuple(replace(card, name=half) for card, half in zip(cards, halves, strict=True))


def deck_in_question(view: View) -> int:
    """Of a `Decision.CARD`."""
    nodes = view.box.nodes
    return int(nodes[nodes[nodes[view.question.step].body].body].term)


def question_in_words(game: Game, names: Names) -> str:
    view = game.public
    if view.question.decision == Decision.TEAM:
        return say("Whom do you send to {job}?", job=_job(view, game.scratch.offer, names))
    if view.question.decision == Decision.CARD:
        return say(_CARD_QUESTIONS[Zone(view.box.nodes[view.question.step].term)])
    return say(_QUESTIONS[Decision(view.question.decision)])


def answer_in_words(game: Game, picks: Picks, names: Names) -> str:
    view, decision = game.public, game.public.question.decision
    if decision == Decision.EVENT_ORDER:
        now = picks[: view.events_left] or picks
        return " → ".join(_event(view.hand[position], names) for position in now)
    if decision == Decision.PLACEMENT:
        if not picks:
            return say("Pass")
        who, job = names.person(view.agency.person[picks[1]]), _job(view, picks[0], names)
        return say("{who} on job {number}, {job}", who=who, number=picks[0] + 1, job=job)
    if decision > Decision.TEAM:
        return _option(game, int(view.question.options[picks[0]]), names)
    places = singers(game, picks) if decision == Decision.SINGLE else picks
    return listed(names.person(view.agency.person[place]) for place in places) or say("Nobody")


def _option(game: Game, option: int, names: Names) -> str:
    view, decision = game.public, game.public.question.decision
    if decision in (Decision.NEXT_JOB, Decision.KEEP_JOB):
        return _job(view, option, names)
    if decision == Decision.OPTION:
        return names.option(option, int(game.scratch.source), as_printed=True)
    if option == (STOP if decision == Decision.CARD else NOBODY):
        return say("Choose no more")
    if decision != Decision.CARD:
        return names.person(option)
    if option == NO_CARD:
        return say("(face down)")
    deck = deck_in_question(view)
    return names.card(deck, view.box.decks[deck].card[option])


def _job(view: View, offer: int, names: Names) -> str:
    return names.job(view.offers[offer].card)


def _event(card: int, names: Names) -> str:
    return say("(face down)") if card == NO_CARD else names.event(card)


def ending_in_words(ending: Ending) -> str:
    won, turn, influence, theirs = ending
    if theirs is None:
        sentence = phrase("Lost: turn {turn} ends with influence {influence}.")
        if won:
            sentence = phrase("Won on turn {turn}, with influence {influence}.")
    elif influence == theirs:
        sentence = phrase("A draw on turn {turn}, with influence {influence} to {theirs}.")
    elif won:
        sentence = phrase("Won on turn {turn}, with influence {influence} to {theirs}.")
    else:
        sentence = phrase("Lost on turn {turn}, with influence {influence} to {theirs}.")
    return say(sentence, turn=turn, influence=influence, theirs=theirs)
