"""A played game at the table: the rules run up to its open question, and moves are made there."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from cards import limits
from cards.errors import Fault, InputError
from cards.translation import say
from reports.akb.played.file import Answer, PlayedGame
from simulator.akb import single
from simulator.akb.layout import Layout
from simulator.akb.match import Replayed
from simulator.akb.runtime_errors import AnswerRule, rule_in_words
from simulator.akb.state import Decision, Game, View
from simulator.jit import blank
from simulator.outcomes import Outcomes
from simulator.places import PLACES
from simulator.player import Player
from simulator.runtime_errors import StrategyError
from strategies.akb.master.advice import Playouts
from strategies.akb.tape import PERSON, Picks, Stop, Tape, TapedMatch, decode, encode, places_in

Stretch = Literal["move", "turn", "game"]  # how far a bot plays on
_NEVER = limits.TURNS + 1

_RULE_OF = {
    Decision.EVENT_ORDER: AnswerRule.EVERY_EVENT_ONCE,
    Decision.SINGLE: AnswerRule.SINGER_IS_AVAILABLE,
    Decision.PLACEMENT: AnswerRule.PLACEMENT_IS_OPEN,
    Decision.TEAM: AnswerRule.TEAM_IS_AVAILABLE,
}


class Ending(NamedTuple):
    """For one seat."""

    won: bool
    turns: int
    final_influence: int
    opponents_influence: int | None

    @staticmethod
    def of(outcomes: Outcomes, seat: int) -> "Ending":
        game, scores = outcomes.games[0], outcomes.seats["score"][0].tolist()
        own = scores.pop(seat)
        return Ending(bool(game["winners"] >> seat & 1), int(game["turns"]), own, *scores or [None])

    @property
    def share(self) -> float:
        """Of the win, as the master counts it."""
        return 0.5 if self.final_influence == self.opponents_influence else float(self.won)


class _Cue(NamedTuple):
    """A bot, and how far it may answer."""

    bot: Player = PERSON
    answers: int = 0
    last_turn: int = _NEVER
    follows: bool = True  # the recorded questions of the latest turn


class Sitting:
    """A move changes `game`. If it raises InputError, `game` is as it was."""

    def __init__(self, game: PlayedGame, place: str = "") -> None:
        self.game, self._place = game, place
        self.seats = [blank(Game) for _ in range(game.players)]
        for seat in self.seats:
            seat.journal.recording = True
        self._tape, self._hinted_at = blank(Tape), -1
        self._told: Replayed | None = None  # the journal, as it last stood
        self._matches: dict[tuple[int, ...], TapedMatch] = {}
        for number, answer in enumerate(game.answers):
            if not _is_well_formed(answer.decision, answer.picks):
                raise self._diverged(number)
            self._put(number, answer)
        try:
            self.stand_at(len(game.answers))
        except StrategyError:
            raise self._diverged(self._tape.position - 1) from None

    @cached_property
    def layout(self) -> Layout:
        return self._match([_Cue()] * len(self.seats)).layout

    @property
    def is_over(self) -> bool:
        return bool(self._tape.stop == Stop.GAME_OVER)

    @property
    def standing(self) -> Ending:
        """As it ended, or else with nobody the winner."""
        standing = Ending.of(self._outcomes, self.game.seat)
        return standing if self.is_over else standing._replace(won=False)

    @property
    def ending(self) -> Ending | None:
        return self.standing if self.is_over else None

    @property
    def asks_opponent(self) -> bool:
        """Only if the file's last answers were deleted."""
        return not self.is_over and bool(self.asked.public.seat != self.game.seat)

    @property
    def asked(self) -> Game:
        """The seat that has the open question."""
        return next(seat for seat in self.seats if seat.is_acting)

    @property
    def turn(self) -> int:
        return int(max(seat.public.turn for seat in self.seats))

    def stand_at(self, answers: int) -> None:
        """Play the first so many answers."""
        self._run(answers, {})

    def journal(self) -> Replayed:
        """Of the game so far."""
        cues = [_Cue()] * len(self.seats)
        match = self._cue(len(self.game.answers), cues)
        self._told = match.replay_at(self.seats, self.game.seed, self.game.number, self._told)
        return self._told

    def answer_of(self, bot: Player, answers: int) -> Picks:
        """What it would answer for the person, after so many answers. The table stays there."""
        with self._trying(answers):
            self._run(answers, {self.game.seat: _Cue(bot, 1)})
            return self._read(answers, bot.name).picks

    def chances(
        self, master: Player, answers: int, choices: Sequence[Picks], samples: int
    ) -> list[float]:
        """Of the person's winning, with each of the choices after so many answers."""
        game, found = self.game, {}
        question = game.answers[answers] if answers < len(game.answers) else self._open(())
        with self._trying(answers):
            match = self._cue(answers, [_Cue(master, follows=False)] * len(self.seats))
            playouts = Playouts(match, self.seats, game.seed, game.number, question.turn)
            self._tape.length = answers + 1
            for picks in dict.fromkeys(choices):
                self._put(answers, question._replace(picks=picks))
                found[picks] = playouts.chance(game.seat, samples, key=samples)
        return [found[picks] for picks in choices]

    def count_hint(self) -> None:
        """Once for a question, however often the page asks."""
        self.game.hints += self._hinted_at != self.game.revision
        self._hinted_at = self.game.revision

    @contextmanager
    def _trying(self, answers: int) -> Iterator[None]:
        """The next answer on the tape may be overwritten. Afterwards the table stands before it."""
        try:
            yield
        finally:
            if answers < len(self.game.answers):
                self._put(answers, self.game.answers[answers])
            self.stand_at(answers)

    def _open(self, picks: Picks) -> Answer:
        """As the answer to the open question."""
        view = self.asked.public
        decision, influence = Decision(view.question.decision), int(view.agency.influence)
        return Answer(int(view.turn), int(view.seat), decision, influence, picks)

    # Moves

    def begin(self, opponent: Player | None) -> None:
        """The opponent may be asked before the person is."""
        self._move(len(self.game.answers), opponent)

    def answer(self, picks: Picks, opponent: Player | None) -> None:
        self.check(picks)
        self._move(len(self.game.answers) + 1, opponent)

    def play_on(self, bot: Player, stretch: Stretch, opponent: Player | None) -> None:
        self.check_is_open()
        answers = 1 if stretch == "move" else limits.ANSWERS
        cue = _Cue(bot, answers, self.turn if stretch == "turn" else _NEVER)
        self._move(len(self.game.answers), opponent, cue)

    @property
    def undone_to(self) -> int | None:
        """Before the person's last answer, or the last stretch that a bot played for them."""
        ours = [
            (n, one.by) for n, one in enumerate(self.game.answers) if one.seat == self.game.seat
        ]
        if not ours:
            return None
        number, by = ours.pop()
        while by and ours and ours[-1][1] == by:
            number, _ = ours.pop()
        return number

    def undo(self) -> None:
        if (number := self.undone_to) is None:
            raise InputError(Fault(say("Undo"), say("There is nothing to take back.")))
        del self.game.answers[number:]
        self._told = None
        self.game.revision += 1
        self.game.undos += 1
        self.stand_at(number)

    def check(self, picks: Picks) -> None:
        """Put an answer on the tape, and try it. The rules read only as much as they need of it."""
        self.check_is_open()
        answer, number = self._open(picks), len(self.game.answers)
        if not (_is_well_formed(answer.decision, picks) and _is_whole(self.asked.public, picks)):
            raise refusal(rule_in_words(_RULE_OF.get(answer.decision, AnswerRule.OPTION_EXISTS)))
        self._put(number, answer)
        try:
            self.stand_at(number + 1)
        except StrategyError as error:
            raise refusal(error.faults[0].suggestion) from None
        finally:
            self.stand_at(number)

    def check_is_open(self) -> None:
        if self.is_over:
            raise refusal(say("The game is over."))

    def _move(self, length: int, opponent: Player | None, own: _Cue | None = None) -> None:
        game, known = self.game, len(self.game.answers)
        cues = {game.seat: own or _Cue()}
        cues |= {1 - game.seat: _Cue(opponent, limits.ANSWERS)} if opponent else {}
        try:
            self._run(length, cues)
        except InputError:
            self.stand_at(known)
            raise
        for number in range(known, self._tape.length):
            bot = cues[self._tape.answers[number].seat].bot
            game.answers.append(self._read(number, "" if number < length else bot.name))
        game.revision += 1

    # The tape

    def _run(self, length: int, cues: Mapping[int, _Cue]) -> None:
        match = self._cue(length, [cues.get(seat, _Cue()) for seat in range(len(self.seats))])
        self._outcomes = match.play_at(self.seats, self.game.seed, np.array([self.game.number]))
        if self._tape.stop == Stop.TAPE_FULL:
            limit = f"{limits.ANSWERS:,}"
            cause = say("A played game may hold at most {limit} answers.", limit=limit)
            raise InputError(Fault(self._place, cause))
        if self._tape.position < length:
            raise self._diverged(self._tape.position)

    def _cue(self, length: int, cues: list[_Cue]) -> TapedMatch:
        self._tape.length = length
        latest = self._tape.answers[length - 1].turn if length else 0
        for seat, cue in enumerate(cues):
            stand_in = self._tape.stand_ins[seat]
            stand_in.answers_left, stand_in.last_turn = cue.answers, cue.last_turn
            stand_in.follows_from = latest if cue.follows and cue.bot is not PERSON else _NEVER
        match = self._match(cues)
        match.seat_players(self.seats)
        return match

    def _match(self, cues: list[_Cue]) -> TapedMatch:
        """Kept, since laying a pack out takes longer than a game."""
        players = [cue.bot for cue in cues]
        match = TapedMatch(self.game.pack, players, tape=self._tape)
        return self._matches.setdefault(tuple(map(id, players)), match)

    def _put(self, number: int, answer: Answer) -> None:
        value, order = encode(answer.decision, answer.picks)
        taped = self._tape.answers[number]
        taped.turn, taped.seat, taped.decision, taped.influence = answer[:4]
        taped.value, taped.ordered = value, len(order)
        taped.order[: len(order)] = order

    def _read(self, number: int, by: str) -> Answer:
        taped = self._tape.answers[number]
        decision = Decision(taped.decision)
        picks = decode(decision, int(taped.value), taped.order[: taped.ordered].tolist())
        return Answer(int(taped.turn), int(taped.seat), decision, int(taped.influence), picks, by)

    def _diverged(self, number: int) -> InputError:
        cause = say(
            "Answer {number}, on turn {turn}, does not fit the game: the file has been edited, "
            "or the rules' code has changed.",
            number=number + 1,
            turn=self.game.answers[number].turn,
        )
        advice = say("Delete the answers from that one on, to keep the game up to there.")
        return InputError(Fault(self._place, cause, advice))


def refusal(reason: str) -> InputError:
    return InputError(Fault(say("Not allowed"), reason))


def _is_well_formed(decision: Decision, picks: Picks) -> bool:
    if decision is Decision.PLACEMENT:
        is_pair = len(picks) == 2 and 0 <= picks[0] < limits.CARDS_DRAWN_AT_ONCE
        return not picks or (is_pair and 0 <= picks[1] < PLACES)
    if decision > Decision.TEAM:
        return len(picks) == 1 and 0 <= picks[0] <= limits.CARDS_IN_DECK
    return len(set(picks)) == len(picks) and all(0 <= pick < PLACES for pick in picks)


def _is_whole(view: View, picks: Picks) -> bool:
    if view.question.decision == Decision.EVENT_ORDER:
        return bool(len(picks) == view.question.count)
    if view.question.decision == Decision.SINGLE:
        return set(picks) <= set(places_in(single.candidates(view)))
    return True
