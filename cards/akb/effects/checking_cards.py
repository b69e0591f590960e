"""Checks the steps that draw cards, move them or look at them."""

from cards import limits
from cards.akb.effects import tree
from cards.akb.effects.checking_expressions import ExpressionChecker
from cards.akb.effects.scope import Scope
from cards.akb.effects.terms import (
    PILES_WITH_A_DEPTH,
    CardAtHand,
    Deck,
    Figure,
    Moment,
    Selection,
    Trait,
    Zone,
)
from cards.translation import phrase

_PEOPLE = (Deck.MEMBERS, Deck.TRAINEES)
_ENDS = (Zone.TOP, Zone.BOTTOM)
ON_A_CARD = (*tuple(Trait)[: Trait.POPULARITY], Trait.TOTAL)
# The moments that have each card, and what to say elsewhere. None is the body of an event.
AT_HAND: dict[CardAtHand, tuple[tuple[Moment | None, ...], str]] = {
    CardAtHand.THIS_CARD: (
        (None,),
        phrase('Only an event can move "this card", and not in a delay or a trigger.'),
    ),
    CardAtHand.THE_EVENT: (
        (Moment.EVENT_WOULD_RESOLVE, Moment.EVENT_ENDS),
        phrase('"the event" can be moved "when event would resolve" or "when event ends".'),
    ),
    CardAtHand.THE_JOB: (
        (Moment.JOB_IS_DRAWN, Moment.JOB_SUCCEEDS, Moment.JOB_FAILS, Moment.JOB_ENDS),
        phrase('"the job" can be moved when it is drawn, succeeds, fails or ends.'),
    ),
}


class CardChecker(ExpressionChecker):
    def draw(self, draw: tree.Draw, scope: Scope) -> None:
        self.drawable(draw.deck, scope, draw)
        if draw.deck is Deck.EVENTS and draw.keep is not None:
            self.refuse(
                draw,
                phrase("It does not say where the events that are not kept go."),
                phrase('Write, for example, "put chosen 1 of top 3 events in hand".'),
            )
        self.count(draw.count, scope, draw)
        if draw.keep is not None:
            self.count(draw.keep, scope, draw)
        if isinstance(draw.count, int):
            if draw.count > limits.CARDS_DRAWN_AT_ONCE:
                self.refuse(
                    draw,
                    phrase("At most {limit} cards can be drawn at once."),
                    limit=limits.CARDS_DRAWN_AT_ONCE,
                )
            if isinstance(draw.keep, int) and draw.keep > draw.count:
                self.refuse(draw, phrase("This keeps more cards than it draws."))

    def drawable(self, deck: Deck, scope: Scope, node: object) -> None:
        if deck is Deck.EVENTS and not scope.allows_drawing_events:
            self.refuse(node, phrase('Events can only be drawn by an event, or "when event ends".'))
        if deck is Deck.JOBS and not scope.allows_drawing_jobs:
            cause = phrase(
                "Jobs can only be drawn by an event, when one or the event phase ends, "
                'or "when turn starts".'
            )
            self.refuse(node, cause)

    def look(self, look: tree.Look, scope: Scope) -> None:
        cards = look.cards
        if cards.zone not in _ENDS or cards.tests or cards.selection is not Selection.ALL:
            self.refuse(
                look,
                phrase("Only the top or the bottom cards of a deck can be looked at."),
                phrase('Write, for example, "look at top 3 events" or "reveal events".'),
            )
        self.cards(cards, scope)

    def count_cards(self, step: tree.CountCards, scope: Scope) -> None:
        cards, measure = step.cards, step.measure
        self.cards(cards, scope)
        if cards.selection is not Selection.ALL:
            self.refuse(step, phrase("A whole pile is counted, or those of it that pass a filter."))
        if cards.zone is Zone.DECK and (cards.tests or measure is not None):
            self.refuse(
                step,
                phrase("A whole deck can be counted only face down, with no filter."),
                phrase('Write, for example, "count top 3 jobs [tag=tv]".'),
            )
        of_jobs = cards.deck is Deck.JOBS and isinstance(measure, Figure)
        of_people = cards.deck in _PEOPLE and isinstance(measure, Trait) and measure in ON_A_CARD
        if not (measure is None or of_jobs or of_people):
            self.refuse(step, phrase("Those cards have no such number."))

    def put(self, put: tree.Put, scope: Scope) -> None:
        deck, cards = tree.deck_of(put.cards), put.cards
        self.require_shape(put, put.to is not Zone.NEXT)
        if isinstance(cards, tree.Cards):
            self.cards(cards, scope)
            if cards.zone is put.to and put.to not in _ENDS and put.to is not Zone.DECK:
                self.refuse(put, phrase("The cards are there already."))
        elif scope.moment not in AT_HAND[cards][0] or scope.at_others_moment:
            self.refuse(put, AT_HAND[cards][1])
        if put.to is Zone.HAND:
            self.drawable(deck, scope, put)
        if put.to is Zone.DISCARDS and deck in _PEOPLE:
            self.refuse(put, phrase("People have no hand and no discards."))
        are_several = isinstance(cards, tree.Cards) and cards.selection is Selection.ALL
        if put.in_any_order and not (are_several and put.to in _ENDS):
            self.refuse(
                put,
                phrase('"in any order" is for a whole pile that goes on top or on the bottom.'),
                phrase("Cards that are chosen go in the order of choosing."),
            )

    def cards(self, cards: tree.Cards, scope: Scope) -> None:
        self.require_shape(cards, cards.zone in PILES_WITH_A_DEPTH or cards.depth == 0)
        self.require_shape(cards, cards.selection is not Selection.ALL or cards.count == 0)
        if cards.selection in (Selection.TOP, Selection.BOTTOM):
            self.refuse(cards, phrase('Cards are taken by "random", "chosen" or "up to".'))
        if cards.deck in _PEOPLE and cards.zone > Zone.DECK:
            self.refuse(
                cards,
                phrase("People can be taken only from their deck."),
                phrase('For a graduate, write "chosen 1 among graduates rejoins".'),
            )
        if cards.deck is Deck.JOBS and cards.zone in (Zone.HAND, Zone.NEXT):
            self.refuse(cards, phrase("Only events are held in hand."))
        self.count(cards.depth, scope, cards)
        self.count(cards.count, scope, cards)
        for test in cards.tests:
            if cards.deck not in _PEOPLE and not isinstance(test, tree.TagTest):
                self.refuse(test, phrase("Events and jobs can be told apart only by their tags."))
            self.test(test, scope._replace(without_chance=True))
        self.no_contradiction(tree.Who(tests=cards.tests))
