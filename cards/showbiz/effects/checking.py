"""The rules on where each part of a text may stand. The engine checks none itself."""

from typing import Any

from cards import limits
from cards.effects import tree as shared
from cards.effects.checking import check_depth, check_written_size
from cards.effects.errors import SourceMap
from cards.effects.tree import Operator
from cards.showbiz.effects import terms, tree
from cards.showbiz.effects.checking_expressions import SIMPLER, ExpressionChecker, Scope
from cards.showbiz.effects.terms import (
    Carrier,
    Kind,
    Moment,
    Place,
    Selection,
    Trait,
    Transfer,
    Verb,
)
from cards.showbiz.effects.tree import Stars, Trigger
from cards.showbiz.effects.writing import write_effect
from cards.translation import phrase

_NOWHERE = ((Transfer.DISCARD, Place.DISCARDS), (Transfer.TUCK, Place.TUCKED))


def check_text(text: tree.Text, source: SourceMap, carrier: Carrier) -> None:
    check_depth(text, source)
    if text:
        Checker(source, carrier).text(text)
    check_written_size(write_effect(text, "en"), write_effect(text, "zh"))


class Checker(ExpressionChecker):
    def text(self, text: Any) -> None:
        if not tree.is_triggers(text):
            scope = Scope(has_target=self.carrier is Carrier.EVENT)
            needed, steps = tree.terms_of_play(text) if scope.has_target else (None, text)
            if needed is not None:
                self.without_dice(text[0], needed)
                self.condition(needed, scope)
            self.block(steps or text, scope)
            return
        for trigger in text:
            self.printed(trigger)
            self.trigger(trigger, Scope())

    # Triggers

    def printed(self, trigger: Trigger) -> None:
        """A trigger that is the card's own, and no part of a lasting rule."""
        if self.carrier is Carrier.EVENT and (trigger.moment in terms.STANDING or trigger.uses):
            self.refuse(
                trigger,
                phrase("An event that begins with a trigger is played once, at that moment."),
                phrase('For a rule that lasts, put it inside "this turn", in braces.'),
            )
        if self.carrier is Carrier.EVENT and trigger.moment is Moment.NEGOTIATES:
            self.refuse(
                trigger,
                phrase("Any event can be played in a negotiation."),
                phrase('Write its steps with no "when".'),
            )
        if self.carrier is Carrier.TASK and trigger.moment in terms.OUTSIDE_AN_ATTEMPT:
            self.refuse(
                trigger,
                phrase("A task's text is in force only while it is attempted."),
                phrase('For later, write "when show succeeds {{ from now on {{ … }} }}".'),
            )

    def trigger(self, trigger: Trigger, scope: Scope) -> None:
        moment = trigger.moment
        is_a_house_rules_own = self.carrier is Carrier.HOUSE_RULE and scope.moment is None
        if moment is Moment.GAME_STARTS and not is_a_house_rules_own:
            self.refuse(trigger, phrase("Only a house rule is in force when the game starts."))
        if moment is Moment.PUTS_THIS_ON and self.carrier is not Carrier.EQUIPMENT:
            self.refuse(trigger, phrase("Only a title or an item is put on."))
        is_its_own = self.carrier is Carrier.EQUIPMENT and scope.moment is None
        is_plain = trigger.subject == tree.SELF and trigger.uses is None
        if moment is Moment.TAKES_THIS_OFF and not (is_its_own and is_plain):
            self.refuse(
                trigger,
                phrase("Only a title or an item is taken off, and only by its wearer."),
                phrase('Write "when self takes off this card" on it, with no filter or limit.'),
            )
        scope = scope._replace(moment=moment, loops=0)
        self.stars(trigger.subject, scope)
        self.without_dice(trigger, trigger if moment in terms.STANDING else trigger.subject)
        if uses := trigger.uses:
            if moment in terms.STANDING:
                self.refuse(uses, phrase("A standing modifier has no limit of use."))
            if not isinstance(uses.times, int | shared.ColumnValue):
                self.refuse(uses, phrase("A limit of use is a number or a column."))
            self.count(uses.times, scope, uses)
        has_she = scope.has_she or moment >= Moment.PUTS_ON
        self.block(trigger.block, scope._replace(has_she=has_she))
        asks = any(isinstance(node, tree.Choose) for node in shared.walk(trigger))
        if moment is Moment.NEGOTIATES and not (uses or asks):
            self.refuse(
                trigger,
                phrase("This would happen again and again, and the negotiation would never end."),
                phrase('Put "once a turn" before it, or its steps inside "may".'),
            )

    def without_dice(self, node: object, part: object) -> None:
        if tree.rolls_dice(part):
            self.refuse(
                node,
                phrase("No dice can be rolled here, since it is looked at again and again."),
                phrase('Roll at a moment, as in "when self attempts a task {{ … }}".'),
            )

    # Steps

    def block(self, block: tuple[Any, ...], scope: Scope) -> None:
        self.require_shape(block, len(block) > 0)
        for step in block:
            if scope.moment in terms.STANDING:
                self.standing(step)
            self.step(step, scope)
            scope = scope.after(step)

    def standing(self, step: Any) -> None:
        match step:
            case tree.DoNothing() | shared.If() | tree.ChangeNeed() | tree.Require():
                return
            case tree.Change(trait=trait) if trait < Trait.SCORE or trait >= Trait.TITLE_SLOTS:
                return
            case tree.ApplyVerb(verb=verb) if verb >= Verb.LOSE_ITEMS:
                return
            case tree.Lasting(triggers=(Trigger(block=(tree.Cancel() | tree.ChangeAmount(),)),)):
                self.refuse(
                    step,
                    phrase("This cannot stand inside a standing modifier."),
                    phrase('Write it on its own, with any test as a filter: "self [titled] …".'),
                )
        self.refuse(
            step,
            phrase("It does not say when this happens."),
            phrase('Put it inside a trigger, as in "when show succeeds {{ … }}".'),
        )

    def step(self, step: Any, scope: Scope) -> None:
        match step:
            case tree.Change(stars, trait, sign, amount):
                self.changeable(step, trait, sign, scope)
                self.stars(stars, scope)
                self.change(sign, amount, scope.for_each_star(), step)
            case tree.ChangeNeed(stat, sign, amount):
                self.need(step, stat, scope)
                self.before_the_show(step, scope)
                self.change(sign, amount, scope, step)
            case tree.Draw(stars, amount) | tree.Discard(stars, amount):
                self.stars(stars, scope)
                self.count(amount, scope.for_each_star(), step)
            case tree.DrawAndKeep(stars, amount, kept):
                self.stars(stars, scope)
                self.count(amount, scope.for_each_star(), step)
                self.count(kept, scope.for_each_star(), step)
            case tree.ApplyVerb(stars, verb):
                self.stars(stars, scope)
                if verb in (Verb.JOIN, Verb.LEAVE):
                    self.before_the_show(step, scope)
            case tree.Move() | tree.Swap() | tree.CancelPlayed():
                self.about_cards(step, scope)
            case tree.Blank():
                self.revealed(step, scope)
            case tree.PlayRevealed():
                self.playing(step, scope)
            case tree.Cancel() | tree.Redirect() | tree.ChangeAmount():
                self.about_the_moment(step, scope)
            case tree.FailShow():
                self.before_the_show(step, scope)
            case tree.Require(condition):
                self.requirement(step, scope)
                self.condition(condition, scope)
            case _:
                self.holder_of_steps(step, scope)

    def holder_of_steps(self, step: Any, scope: Scope) -> None:
        match step:
            case tree.Choose(stars, options):
                if not 2 <= len(options) <= limits.OPTIONS:
                    self.refuse(
                        step,
                        phrase("A choice has 2 to {limit} options."),
                        phrase('Part them with "|", or write "may" for one that can be declined.'),
                        limit=limits.OPTIONS,
                    )
                inside = self.loop(stars, scope) if step.chooser == tree.SHE else scope
                self.stars(stars, scope)
                for option in options:
                    self.block(option, inside)
            case tree.Each(stars, block):
                self.stars(stars, scope)
                self.block(block, self.loop(stars, scope))
            case tree.Repeat(times, block):
                self.count(times, scope, step)
                self.block(block, scope)
            case tree.Vote(voters, stars):
                self.stars(voters, scope)
                self.stars(stars, scope)
            case tree.Pick(stars, selection, count, picker):
                if picker != tree.SELF and selection is not Selection.CHOSEN:
                    self.refuse(
                        step,
                        phrase("There is nothing here for that star to choose."),
                        phrase('Write, for example, "active picks 1 among others".'),
                    )
                self.one_star(picker, scope)
                self.stars(stars, scope)
                self.count(count, scope, step)
            case tree.Remember(amount):
                self.amount(amount, scope, step)
            case tree.Lasting(_, triggers, turns):
                self.count(turns, scope, step)
                for trigger in triggers:
                    self.trigger(trigger, scope)
            case shared.Roll():
                self.roll(step, scope, scope._replace(has_that=True))
            case _:
                super().step(step, scope)

    def loop(self, stars: Stars, scope: Scope) -> Scope:
        loops = scope.loops + 1
        if loops > limits.STARS_WITHIN_STARS:
            cause = phrase("Steps for each star can stand inside each other at most {limit} deep.")
            self.refuse(stars, cause, SIMPLER, limit=limits.STARS_WITHIN_STARS)
        return scope._replace(has_she=True, loops=loops)

    def changeable(self, step: object, trait: Trait, sign: Operator, scope: Scope) -> None:
        if trait >= Trait.TITLE_SLOTS and scope.moment not in terms.STANDING:
            self.refuse(
                step,
                phrase("Only a standing modifier changes the room for cards."),
                phrase('Write it with no "when", or inside "from now on".'),
            )
        if trait is Trait.SHARE:
            self.before_the_show(step, scope)
        elif Trait.SCORE < trait < Trait.MARKERS:
            cause = phrase(
                "Only charm, energy, popularity, score, share and markers can be changed."
            )
            self.refuse(step, cause)
        if trait is Trait.SCORE and sign not in (Operator.ADD, Operator.SUBTRACT):
            self.refuse(step, phrase('Points can only be given with "+" or taken with "-".'))

    def requirement(self, step: object, scope: Scope) -> None:
        if scope.moment is not Moment.TEAM_IS_COUNTED:
            self.refuse(
                step,
                phrase(
                    "A requirement is a standing modifier of the team, or opens an event's steps."
                ),
                phrase('Write it with no "when", or as "this turn {{ require … }}".'),
            )

    def about_the_moment(self, step: Any, scope: Scope) -> None:
        if isinstance(step, tree.Redirect) or self.source.spelling(step):
            if scope.moment not in terms.OF_AN_EVENT:
                self.refuse(
                    step,
                    phrase("No event is about to resolve here."),
                    phrase('Put it inside a trigger such as "when self is sabotaged".'),
                )
        elif isinstance(step, tree.Cancel) and scope.moment not in terms.CANCELLABLE:
            self.refuse(
                step,
                phrase("Nothing is about to happen here that could be cancelled."),
                phrase(
                    'Write "when anyone plays a boost {{ cancel }}", '
                    'or "cancel 1 boost" for one that has been played.'
                ),
            )
        if isinstance(step, tree.Redirect):
            self.one_star(step.stars, scope)
        elif isinstance(step, tree.ChangeAmount):
            self.at_stake(step, scope)
            self.change(step.operator, step.amount, scope, step)

    def about_cards(self, step: Any, scope: Scope) -> None:
        match step:
            case tree.Swap(stars, kind, other):
                self.one_star(stars, scope)
                self.one_star(other, scope)
                if kind in terms.PLAYABLE:
                    self.refuse(step, phrase("Stars swap whole hands, or what they wear."))
            case tree.CancelPlayed(cards, on):
                if cards.kind not in terms.PLAYABLE or cards.selection is Selection.RANDOM:
                    self.refuse(
                        step,
                        phrase("Only events that were played can be cancelled, by choice or all."),
                        phrase('Write, for example, "cancel 1 boost" or "cancel all sabotage".'),
                    )
                self.stars(on, scope)
                self.count(cards.count, scope, step)
            case tree.Move(stars, _, cards, other):
                self.selectable(step)
                self.movable(step, scope)
                self.stars(stars, scope)
                self.count(cards.count, scope.for_each_star(), step)
                if other:
                    self.stars(other, scope)

    def selectable(self, step: tree.Move) -> None:
        cards = step.cards
        if cards.place is Place.DECK and cards.selection is not Selection.RANDOM:
            self.refuse(
                step,
                phrase("Nobody may look through the deck."),
                phrase('Write "takes 1 random item from deck", or "draws 3 keep 1".'),
            )
        is_plain = cards.kind is Kind.CARD and cards.selection is Selection.CHOSEN
        if cards.place is Place.TOP and not is_plain:
            self.refuse(
                step,
                phrase("The top of the deck can hold any kind of card, and nobody selects it."),
                phrase('Write, for example, "reveals 1 card from the top of the deck".'),
            )
        is_one = cards.count == 1 and cards.selection is not Selection.ALL
        if tree.reveals(step) and not (is_one and cards.kind < Kind.THIS_CARD):
            self.refuse(
                step,
                phrase("One card of a kind is revealed at a time."),
                phrase('Write, for example, "reveals 1 item", and "repeat" for more.'),
            )
        if tree.remembers(step) and cards.selection is not Selection.ALL:
            self.refuse(
                step,
                phrase("All the cards of a kind are counted."),
                phrase('Write, for example, "self counts all boosts from target".'),
            )
        is_on = cards.place is Place.WORN and step.other is None
        is_wearable = cards.kind in (*terms.WEARABLE, Kind.REVEALED) and not is_on
        if step.transfer is Transfer.WEAR and not is_wearable:
            self.refuse(
                step,
                phrase("Only a title or an item that she is not wearing can be put on."),
                phrase('Write, for example, "wears 1 item in hand" or "wears 1 item from target".'),
            )
        if (step.transfer, cards.place) in _NOWHERE or (
            step.transfer is Transfer.TUCK and cards.kind is Kind.THIS_CARD
        ):
            self.refuse(step, phrase("Those cards cannot come from there."))

    def movable(self, step: tree.Move, scope: Scope) -> None:
        cards = step.cards
        if cards.kind is Kind.REVEALED:
            self.revealed(step, scope)
        is_own_event = cards.kind is Kind.THIS_CARD and self.carrier is Carrier.EVENT
        if cards.kind is Kind.THE_EVENT or is_own_event:
            if not is_own_event:
                self.during_an_event(step, scope)
            if step.transfer is not Transfer.TAKE:
                self.refuse(step, phrase("An event that has been played can only be taken."))
        elif cards.kind is Kind.THIS_CARD and self.carrier is not Carrier.EQUIPMENT:
            self.refuse(step, phrase("Only a star card can be moved."))

    def playing(self, step: tree.PlayRevealed, scope: Scope) -> None:
        self.revealed(step, scope)
        self.during_an_attempt(step, scope)
        if scope.moment is not None and scope.moment not in terms.BETWEEN_EVENTS:
            self.refuse(
                step,
                phrase("No event can be played at this moment."),
                phrase('Use "negotiates", "attempts a task" or "show is due".'),
            )
        self.one_star(step.stars, scope)
        self.one_star(step.on, scope)
