"""Puts each entry of a solo game's journal into words."""

from collections import defaultdict
from collections.abc import Callable

from cards.akb.effects.terms import Verb, Zone
from cards.translation import phrase, say
from reports.akb import names, sentences
from reports.akb.names import Names
from reports.wording import listed, name_of
from simulator.akb.box import NO_CARD, NOBODY, Arrival
from simulator.akb.journal import Entry
from simulator.akb.match import Line, Replayed

_INDENT = "  "
TURN, PHASE, STEP = range(3)  # depths of indentation


class Narrator:
    """Has a method for each entry that needs more than a fixed sentence."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.log = [say("Set-up")]
        self._mark = ""  # put before each line
        self._depth = PHASE
        self._triggers = 0
        self._explained: set[int] = set()  # an event's effect is given the first time only
        self._heading = ""  # of a phase, held back until something happens in it
        self._figures: list[int] = []  # of the job or single that effects are changing
        self._drawn: dict[int, list[list[int]]] = defaultdict(list)  # waiting jobs, by card

    def tell(self, entry: Entry, seat: int, lines: list[Line]) -> None:
        """`lines` are a run of one kind, by one seat."""
        if entry in sentences.OF_SEVERAL:
            self._tell_of_several(entry, lines)
        elif entry in (Entry.DEALT, Entry.PLANNED, Entry.JOB_DRAWN, Entry.LOOKED_AT):
            self.method_for(entry)(lines)
        else:
            for line in lines:
                self._tell_one(line)

    def ending(self, game: Replayed) -> str:
        sentence = phrase("Lost: turn {turn} ends with influence {influence}.")
        if game.outcome["winners"]:
            sentence = phrase("Won on turn {turn}, with influence {influence}.")
        return say(sentence, turn=game.outcome["turns"], influence=game.seats["score"][0])

    def method_for(self, entry: Entry) -> Callable[..., None]:
        method: Callable[..., None] = getattr(self, f"_on_{entry.name.lower()}")
        return method

    def _tell_one(self, line: Line) -> None:
        entry, about, first, second = line
        if entry in sentences.OF_A_PERSON:
            who = self.names.person(about)
            self._add(say(sentences.OF_A_PERSON[entry], who=who, first=first, second=second))
        elif entry in sentences.PLAIN:
            self._add(say(sentences.PLAIN[entry]))
        elif entry in sentences.PHASES:
            self._heading, self._depth = say(sentences.PHASES[entry]), STEP
        else:
            self.method_for(entry)(line)

    def _tell_of_several(self, entry: Entry, lines: list[Line]) -> None:
        sentence, with_value = sentences.OF_SEVERAL[entry]
        people = (
            self.names.person(line.about) + (f" {line.first}" if with_value else "")
            for line in lines
        )
        self._add(say(sentence, people=listed(people)))

    def _add(self, text: str) -> None:
        if self._heading:
            self.log.append(_INDENT * PHASE + self._heading)
            self._heading = ""
        self.log.append(_INDENT * (self._depth + self._triggers) + self._mark + text)

    def _open(self, depth: int, text: str) -> None:
        """A line under which the following ones belong."""
        self._heading = ""
        self.log.append(_INDENT * (depth + self._triggers) + self._mark + text)
        self._depth = depth + 1

    def _on_turn(self, line: Line) -> None:
        date = self.names.date(line.about)
        title = say(
            "Turn {turn}, {date}: influence {influence}",
            turn=line.about,
            date=date,
            influence=line.first,
        )
        self._open(TURN, title)

    def _on_dealt(self, lines: list[Line]) -> None:
        for face_up, sentence in (
            (True, phrase("Dealt face up: {events}.")),
            (False, phrase("Dealt face down, unseen by the player: {events}.")),
        ):
            if events := [self.names.event(line.about) for line in lines if line.first == face_up]:
                self._add(say(sentence, events=listed(events)))

    def _on_planned(self, lines: list[Line]) -> None:
        for now, sentence in (
            (True, phrase("Plan for this turn: {events}.")),
            (False, phrase("Held for next turn: {events}.")),
        ):
            if cards := [line.first for line in lines if line.second == now]:
                events = (
                    say("(face down)") if c == NO_CARD else self.names.event(c) for c in cards
                )
                self._add(say(sentence, events=listed(events)))

    def _on_event(self, line: Line) -> None:
        self._open(PHASE, say("Event: {event}", event=self.names.event(line.about)))
        if line.about not in self._explained:
            self._explained.add(line.about)
            self._add(f"({self.names.effect(line.about)})")

    def _on_revealed(self, line: Line) -> None:
        self._add(say("Turned face up: {event}.", event=self.names.event(line.about)))

    def _on_job_drawn(self, lines: list[Line]) -> None:
        for line in lines:
            self._figures = names.printed_figures(self.names.pack.jobs[line.about])
            self._drawn[line.about].append(self._figures)
        self._depth = STEP
        self._add(say("Drawn: {jobs}.", jobs=listed(self.names.job(line.about) for line in lines)))

    def _on_job_dropped(self, line: Line) -> None:
        self._take_drawn(line.about)
        self._add(say("Not kept: {job}.", job=self.names.job(line.about)))

    def _on_job(self, line: Line) -> None:
        self._open_job(line, phrase("Job: {job} ({terms})"))

    def _open_job(self, line: Line, title: str) -> None:
        card = self.names.pack.jobs[line.about]
        figures = self._take_drawn(line.about)
        self._figures = figures or names.printed_figures(card)
        terms = names.terms_of(card, self._figures)
        if figures is None:
            terms = say("as printed: {terms}", terms=terms)
        self._open(STEP, say(title, number=line.first + 1, job=name_of(card), terms=terms))

    def _take_drawn(self, card: int) -> list[int] | None:
        """None if effects made two copies differ: the journal does not tell copies apart."""
        copies = self._drawn[card]
        if any(figures != copies[0] for figures in copies):
            copies[:] = [[] for _ in copies]
        return copies.pop() or None

    def _on_job_changed(self, line: Line) -> None:
        self._figures[line.about] = line.first
        self._add(say("The card now has {figure}.", figure=names.figure(line.about, line.first)))

    def _on_single(self, line: Line) -> None:
        card = self.names.layout.singles[line.about]
        self._figures = names.printed_figures(card)
        sentence = phrase("Single: {single} ({terms})")
        if line.first:
            sentence = phrase("Election single, filled by popularity: {single} ({terms})")
        terms = names.terms_of(card, self._figures)
        self._open(PHASE, say(sentence, single=name_of(card), terms=terms))

    def _on_influence(self, line: Line) -> None:
        if line.about:
            change = f"{line.about:+}"
            self._add(say("Influence {change}, now {now}.", change=change, now=line.first))
        else:
            self._add(say("Influence stays at {now}.", now=line.first))

    def _on_joined(self, line: Line) -> None:
        card = self.names.layout.people[line.about]
        sentence = phrase("{who} joins as a trainee ({attributes}).")
        if line.about < len(self.names.pack.members):
            sentence = phrase("{who} joins ({attributes}).")
        self._add(say(sentence, who=name_of(card), attributes=names.attributes(card.attributes)))

    def _on_upgraded(self, line: Line) -> None:
        attributes, skill = self.names.fame(line.about)
        sentence = phrase("{who} enters the hall of fame ({attributes}). {skill}")
        self._add(
            say(sentence, who=self.names.person(line.about), attributes=attributes, skill=skill)
        )

    def _on_arrived(self, line: Line) -> None:
        if line.about in sentences.ARRIVALS:
            self._add(say(sentences.ARRIVALS[Arrival(line.about)]))
        elif line.about != Arrival.START:
            self._add(say("The cards of turn {turn} enter.", turn=line.about))

    def _on_trait_changed(self, line: Line) -> None:
        who, trait = self.names.person(line.about), names.trait(line.first)
        self._add(say("{who} now has {trait} {value}.", who=who, trait=trait, value=line.second))

    def _on_benched(self, line: Line) -> None:
        sentence = phrase("{who} sits out turns {first} to {last}.")
        if line.first == line.second:
            sentence = phrase("{who} sits out turn {first}.")
        who = self.names.person(line.about)
        self._add(say(sentence, who=who, first=line.first, last=line.second))

    def _on_befell(self, line: Line) -> None:
        self._add(say(sentences.VERBS[Verb(line.first)], who=self.names.person(line.about)))

    def _on_rolled(self, line: Line) -> None:
        self._add(say("The roll is {number}.", number=line.about))

    def _on_chose(self, line: Line) -> None:
        self._add(say("Chosen: {option}", option=self.names.option(line.about, line.first)))

    def _on_lasting(self, line: Line) -> None:
        self._add(say("{source} stays in force.", source=self.names.source(line.about)))

    def _on_lasting_ended(self, line: Line) -> None:
        self._add(say("{source} is no longer in force.", source=self.names.source(line.about)))

    def _on_counter_changed(self, line: Line) -> None:
        name, value = self.names.counter(line.first), line.second
        if line.about == NOBODY:
            self._add(say('The counter "{name}" is now {value}.', name=name, value=value))
        else:
            who = self.names.person(line.about)
            self._add(say("{who} now has {trait} {value}.", who=who, trait=name, value=value))

    def _on_change_altered(self, line: Line) -> None:
        self._add(say("The gain or loss is now {size}.", size=line.about))

    def _on_vacancies(self, line: Line) -> None:
        self._add(say("The number of vacancies is now {number}.", number=line.about))

    def _on_cards_counted(self, line: Line) -> None:
        self._add(say("The cards come to {number}.", number=line.about))

    def _on_looked_at(self, lines: list[Line]) -> None:
        cards = listed(self.names.card(line.first, line.about) for line in lines)
        self._add(say("Looked at: {cards}.", cards=cards))

    def _on_moved(self, line: Line) -> None:
        card = self.names.card(line.first, line.about)
        self._add(say(sentences.MOVES[Zone(line.second)], card=card))

    def _on_event_drawn(self, line: Line) -> None:
        self._add(say("Drawn, to resolve next: {event}.", event=self.names.event(line.about)))

    def _on_triggered(self, line: Line) -> None:
        self._add(say("{source} acts:", source=self.names.source(line.about)))
        self._triggers += 1

    def _on_trigger_done(self, line: Line) -> None:
        self._triggers -= 1
