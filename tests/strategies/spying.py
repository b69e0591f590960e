"""Stands between the rules and a strategy, so that a test can look at every question."""

from dataclasses import replace

import numpy as np

from cards.faults import InputError
from simulator.akb.match import Duel, Match
from simulator.akb.questions import consult
from simulator.akb.state import LINKS, Game, Mind, Topic, View
from simulator.akb.stoppages import StrategyError
from simulator.jit import Program, blank, kernel
from simulator.jit.words import includes
from strategies.custom.callback import call_python
from strategies.loading import load_strategy

SPY, ANSWER = LINKS - 1, LINKS - 2


@kernel
def ask_spy(view: View, mind: Mind) -> int:
    call_python(mind.links[SPY])
    return mind.links[ANSWER]


@kernel
def relay(game: Game, answerer: int) -> int:
    return consult(answerer, game.public, game.mind)


ASK_SPY, RELAY = Program(ask_spy), Program(relay)


def places_in(team):
    return [place for place in range(64) if includes(team, place)]


def memory_of(record):
    """Its bytes, not copied."""
    return np.asarray(record).reshape(-1).view(np.uint8)


class Spy:
    """Plays games in which `look(spy)` runs before each question of `topics` is answered."""

    def __init__(self, match, look, topics=Topic):
        self.match, self.look, self.game = match, look, blank(Game)
        self.view, self.mind = self.game.public, self.game.mind
        answerers = {**match.player.answerers, **dict.fromkeys(topics, ASK_SPY)}
        self._spied = replace(match, player=replace(match.player, answerers=answerers))

    def play(self, numbers, seeds=0):
        self._spied.set_table(self.game).mind.links[SPY] = id(self)
        return self._spied.play_on(self.game, seeds, np.array(numbers))

    def __call__(self):
        self.look(self)
        self.mind.links[ANSWER] = self._ask()

    @property
    def topic(self):
        return Topic(self.view.question.topic)

    def answer(self):
        """What the strategy says as things stand: an order, a team's places, or an option."""
        desk = self.mind.desk
        turned_to = desk.settling, desk.offer
        answer = self._ask()
        desk.settling, desk.offer = turned_to
        if self.topic is Topic.TEAM:
            return tuple(places_in(answer))
        is_an_order = self.topic in (Topic.EVENT_ORDER, Topic.SINGLE)
        return tuple(self.mind.order[:answer].tolist()) if is_an_order else answer

    def _ask(self):
        return RELAY(self.game, self.match.player.answerers[self.topic].address)


class DuelSpy(Spy):
    """Spies on `match`'s player in one seat of a duel. `rival` is the other's `Game`."""

    def __init__(self, match, look, opponent, seat):
        super().__init__(match, look)
        self.rival, order = blank(Game), -1 if seat else 1
        self._games = [self.game, self.rival][::order]
        self._spied = Duel(match.pack, (self._spied.player, opponent)[::order])

    def play(self, numbers, seeds=0):
        self._spied.seat_players(self._games)
        self.mind.links[SPY] = id(self)
        self.mind.team_answerer = self.match.player.answerers[Topic.TEAM].address
        return self._spied.play_at(self._games, seeds, np.array(numbers))

    def answer(self):
        """A drafter keeps notes as it answers, and a trial answer must leave none."""
        intended = self.mind.intended.copy()
        answer = super().answer()
        self.mind.intended[:] = intended
        return answer


def spy_on(pack, strategy, look, topics=Topic):
    return Spy(Match(pack, load_strategy(strategy)), look, topics)


def within_limits(play, *arguments):
    """None if a limit stops a game, as it may on a generated pack. A strategy's fault is raised."""
    try:
        return play(*arguments)
    except StrategyError:
        raise
    except InputError:
        return None
