"""Tells a game's journal in the rulebook's terms. It shows every hand, as no player could."""

from collections.abc import Callable
from itertools import groupby

from cards.showbiz.effects.terms import Transfer, Verb
from cards.showbiz.pack import text_of
from cards.showbiz.review import meaning_of
from cards.translation import phrase, say
from reports.showbiz import names
from reports.showbiz.names import player
from reports.wording import listed, name_of
from simulator.showbiz.box import NO_CARD, NOBODY
from simulator.showbiz.journal import Entry
from simulator.showbiz.layout import Layout
from simulator.showbiz.match import Line, Replayed
from simulator.showbiz.state import POINTS

_INDENT = "  "
_ROUND, _TURN, _STEP, _DEAL = range(4)  # depths of indentation

# The answer to an offer tells the offer too, and a payment tells who helped.
UNTOLD = (Entry.QUESTION, Entry.INVITED, Entry.HELPED)
# `who` is the entry's seat, and `first` and `second` are its two numbers.
PLAIN = {
    Entry.RESHUFFLED: phrase("The discard pile is shuffled into a new star deck."),
    Entry.NEWS_RETURNED: phrase("The discarded news is shuffled into a new opportunity deck."),
    Entry.ROLLED: phrase("The dice show {first}."),
    Entry.BENCHED: phrase("{who} is benched for this turn."),
    Entry.UNBENCHED: phrase("{who} is no longer benched."),
    Entry.LOST_TITLE: phrase("{who} holds no title for the rest of this turn."),
    Entry.WALKED_OUT: phrase("{who} leaves the show, and the deal is off."),
    Entry.RAISED: phrase("The share of {who} is now {first}."),
    Entry.NOT_RAISED: phrase("That is not what was asked for, so there is no raise."),
    Entry.REDIRECTED: phrase("{who} is now the target."),
    Entry.AMOUNT_CHANGED: phrase("The number becomes {first}."),
    Entry.MARKERS: phrase("Markers of that card on {who}: {first}."),
    Entry.PUT_IN: phrase("{who} joins the show, for no share."),
    Entry.SHARE_CHANGED: phrase("The share of {who} is now {first}."),
    Entry.COUNTED: phrase("{who} has counted {first} in all."),
}
# Likewise, but they close whatever came before, and stand at a depth of their own.
STEPS = {
    Entry.MANDATORY: (_STEP, phrase("It is mandatory.")),
    Entry.PASSED: (_STEP, phrase("{who} chooses no task.")),
    Entry.JOINED: (_DEAL, phrase("{who} is invited for a share of {first}, and joins.")),
    Entry.REFUSED: (_DEAL, phrase("{who} is invited for a share of {first}, and refuses.")),
    Entry.RAISE_REFUSED: (_DEAL, phrase("{who} refuses, and the first deal stands.")),
    Entry.TOOK_LEAD: (_STEP, phrase("{who} takes the lead.")),
}
OF_CARDS = {
    Entry.DREW: phrase("{who} draws {cards}."),
    Entry.DISCARDED: phrase("{who} discards {cards}."),
}
SHIFTS = {
    Transfer.DISCARD: phrase("{card} goes to the discard pile."),
    Transfer.PUT_ON_TOP: phrase("{card} goes on top of the star deck."),
    Transfer.PUT_UNDER: phrase("{card} goes under the star deck."),
}
STATES = {
    Verb.LOSE_TITLE: phrase("{who} holds no title"),
    Verb.EXTRA_TURN: phrase("{who} is owed an extra turn"),
    Verb.WIN_TIES: phrase("{who} wins any tie for the highest score"),
    Verb.NO_FILMS: phrase("{who} cannot choose a film task"),
    Verb.NO_SONGS: phrase("{who} cannot choose a singing task"),
    Verb.LOSE_ITEMS: phrase("the items of {who} have no stats and no text"),
    Verb.HOLD_TITLES: phrase("{who} counts as holding the titles that the task asks for"),
    Verb.NO_HELPING: phrase("{who} cannot be a helper"),
    Verb.NO_TARGETING: phrase("nobody else can play an event on {who}"),
    Verb.NO_BOOSTS: phrase("{who} cannot play boosts"),
    Verb.NO_SABOTAGE: phrase("{who} cannot play sabotage"),
}
ENDINGS = {
    Entry.DONE: phrase("The show is done."),
    Entry.SABOTAGED: phrase("The show has been sabotaged, and fails."),
    Entry.SHORT: phrase("The team falls short, and the show fails."),
    Entry.CALLED_OFF: phrase("{who} calls the show off."),
}


def narrate(game: Replayed) -> list[str]:
    narrator = Narrator(game.layout)
    told = (line for line in game.journal if line.entry not in UNTOLD)
    for (entry, seat), lines in groupby(told, lambda line: (line.entry, line.seat)):
        narrator.tell(entry, seat, list(lines))
    return [*narrator.log, *_ending(game)]


def _ending(game: Replayed) -> list[str]:
    scores = listed(
        say("{who} has {score}", who=player(seat), score=score)
        for seat, score in enumerate(game.seats["score"])
    )
    winners, rounds = int(game.outcome["winners"]), game.outcome["turns"]
    if not winners:
        verdict = phrase("Stalled: the pool is not empty after round {round}, and nobody wins.")
    elif winners.bit_count() == 1:
        verdict = phrase("The pool is empty in round {round}. {who} wins.")
    else:
        verdict = phrase("The pool is empty in round {round}. {who} share the win.")
    return [
        say("Final scores: {scores}.", scores=scores),
        say(verdict, round=rounds, who=names.players(winners)),
    ]


class Narrator:
    """Has a method for each entry that needs more than a fixed sentence."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.log = [say("Set-up")]
        self._depth = _TURN
        self._explained: set[tuple[str, str]] = set()  # an effect is given the first time only
        self._brought: list[int] = []

    def tell(self, entry: Entry, seat: int, lines: list[Line]) -> None:
        if entry in OF_CARDS:
            cards = listed(name_of(self.layout.printed(line.first)) for line in lines)
            self._add(say(OF_CARDS[entry], who=player(seat), cards=cards))
            return
        for line in lines:
            values = {"who": player(seat), "first": line.first, "second": line.second}
            if entry in PLAIN:
                self._add(say(PLAIN[entry], **values))
            elif entry in STEPS:
                self._step(STEPS[entry][0], say(STEPS[entry][1], **values))
            elif entry in ENDINGS:
                self._end_attempt(line)
            else:
                method: Callable[[Line], None] = getattr(self, f"_on_{entry.name.lower()}")
                method(line)

    def _add(self, text: str) -> None:
        self.log.append(_INDENT * self._depth + text)

    def _step(self, depth: int, text: str) -> None:
        """Set-up has no turns, so nothing in it is indented further."""
        self._depth = depth if self._depth > _TURN else min(depth, _TURN)
        self._add(text)

    def _open(self, depth: int, text: str) -> None:
        """A line under which the following ones belong."""
        self.log.append(_INDENT * depth + text)
        self._depth = depth + 1

    def _task(self, line: Line) -> str:
        return names.task(self.layout.printed(line.first), self.layout.pack)

    def _explain(self, line: Line) -> None:
        card = self.layout.printed(line.first)
        if text_of(card) and (key := (type(card).__name__, card.id)) not in self._explained:
            self._explained.add(key)
            self._add(f"({meaning_of(card, self.layout.pack)})")

    def _on_round(self, line: Line) -> None:
        self._open(_ROUND, say("Round {round}", round=line.first))

    def _on_turn(self, line: Line) -> None:
        title = say("Turn of {who}: pool {pool}", who=player(line.seat), pool=line.first)
        self._open(_TURN, title)

    def _on_wore(self, line: Line) -> None:
        who, card = player(line.seat), names.equipment(self.layout.printed(line.first))
        if line.second == NO_CARD:
            self._step(_STEP, say("{who} puts on {card}.", who=who, card=card))
        else:
            old = name_of(self.layout.printed(line.second))
            text = say("{who} puts on {card} in place of {old}.", who=who, card=card, old=old)
            self._step(_STEP, text)
        self._explain(line)

    def _on_put_under(self, line: Line) -> None:
        task = name_of(self.layout.printed(line.first))
        self._step(_STEP, say("Put under the deck: {task}.", task=task))

    def _on_turned_up(self, line: Line) -> None:
        self._step(_STEP, say("Turned up: {task}.", task=self._task(line)))

    def _on_news(self, line: Line) -> None:
        self._open(_STEP, say("News: {card}", card=name_of(self.layout.printed(line.first))))
        self._explain(line)

    def _on_attempt(self, line: Line) -> None:
        title = say("{who} attempts {task}", who=player(line.seat), task=self._task(line))
        self._open(_STEP, title)
        self._explain(line)

    def _on_raise_offered(self, line: Line) -> None:
        offer = say(
            "{who} is offered a share of {share} for a boost to {stat}.",
            who=player(line.seat),
            share=line.first,
            stat=names.stat(line.second),
        )
        self._step(_DEAL, offer)

    def _on_boost(self, line: Line) -> None:
        self._play(line, phrase("{who} plays the boost {card} on {target}."))

    def _on_sabotage(self, line: Line) -> None:
        self._play(line, phrase("{who} plays the sabotage {card} on {target}."))

    def _play(self, line: Line, sentence: str) -> None:
        card, target = name_of(self.layout.printed(line.first)), player(line.second)
        if line.second == NOBODY:
            self._add(say("{who} answers with {card}.", who=player(line.seat), card=card))
        else:
            self._open(_DEAL, say(sentence, who=player(line.seat), card=card, target=target))
        self._explain(line)

    def _on_triggered(self, line: Line) -> None:
        card = name_of(self.layout.printed(line.first))
        self._add(say("{card} takes effect for {who}.", card=card, who=player(line.seat)))
        self._explain(line)

    def _on_chose(self, line: Line) -> None:
        who, card = player(line.seat), name_of(self.layout.printed(line.second))
        self._add(
            say("{who} takes option {number} of {card}.", who=who, number=line.first + 1, card=card)
        )

    def _on_lasts(self, line: Line) -> None:
        card = name_of(self.layout.printed(line.first))
        self._add(say("A lasting rule of {card} comes into force.", card=card))

    def _on_cancelled(self, line: Line) -> None:
        if line.first == NO_CARD:
            self._add(say("What was about to happen is cancelled."))
        else:
            self._add(say("{card} is cancelled.", card=name_of(self.layout.printed(line.first))))

    def _on_took(self, line: Line) -> None:
        who, card = player(line.seat), name_of(self.layout.printed(line.first))
        if line.second == NOBODY:
            self._add(say("{who} takes {card}.", who=who, card=card))
        else:
            owner = player(line.second)
            self._add(say("{who} gets {card} from {owner}.", who=who, card=card, owner=owner))

    def _on_put_back(self, line: Line) -> None:
        who, card = player(line.seat), name_of(self.layout.printed(line.first))
        if line.second:
            self._add(say("From {who}, on top of the star deck: {cards}.", who=who, cards=card))
        else:
            self._add(say("From {who}, under the star deck: {cards}.", who=who, cards=card))

    def _on_shifted(self, line: Line) -> None:
        self._add(say(SHIFTS[Transfer(line.second)], card=name_of(self.layout.printed(line.first))))

    def _on_tucked(self, line: Line) -> None:
        card, holder = (name_of(self.layout.printed(one)) for one in (line.first, line.second))
        self._add(say("{card} is put face down under {holder}.", card=card, holder=holder))

    def _on_revealed(self, line: Line) -> None:
        who, card = player(line.seat), name_of(self.layout.printed(line.first))
        if line.second in (NOBODY, line.seat):
            self._add(say("{who} reveals {card}.", who=who, card=card))
        else:
            owner = player(line.second)
            self._add(say("{who} reveals {card} of {owner}.", who=who, card=card, owner=owner))

    def _on_blanked(self, line: Line) -> None:
        card = name_of(self.layout.printed(line.first))
        self._add(say("{card} has no stats and no text for the rest of this turn.", card=card))

    def _on_voted(self, line: Line) -> None:
        self._add(say("{who} votes for {star}.", who=player(line.seat), star=player(line.first)))

    def _on_marked(self, line: Line) -> None:
        state = say(STATES[Verb(line.first)], who=player(line.seat))
        self._add(
            say("Now {state}." if line.second else "It no longer holds that {state}.", state=state)
        )

    def _on_stat_changed(self, line: Line) -> None:
        who, stat = player(line.seat), names.stat(line.first)
        self._add(say("{who} now has {stat} {value}.", who=who, stat=stat, value=line.second))

    def _on_need_changed(self, line: Line) -> None:
        if line.first == POINTS:
            self._add(say("The task's points are now {value}.", value=line.second))
            return
        stat = names.stat(line.first)
        self._add(say("The task now needs {stat} {value}.", stat=stat, value=line.second))

    def _on_brought(self, line: Line) -> None:
        self._brought.append(line.second)

    def _end_attempt(self, line: Line) -> None:
        stats = listed(f"{names.stat(stat)} {value}" for stat, value in enumerate(self._brought))
        team = say("Team: {team}, with {stats}.", team=names.players(line.first), stats=stats)
        self._step(_DEAL, team)
        self._step(_STEP, say(ENDINGS[line.entry], who=player(line.seat)))
        self._brought = []

    def _on_paid(self, line: Line) -> None:
        who, points = player(line.seat), f"{line.first:+}"
        self._add(
            say("{who}: points {points}, score {score}.", who=who, points=points, score=line.second)
        )
