"""Stands between the rules and a strategy, so that a test can look at every question."""

from dataclasses import replace

import numpy as np

from cards.errors import InputError
from simulator.akb.match import Match
from simulator.akb.questions import call_policy
from simulator.akb.state import LINKS, AgentState, Decision, Game, View
from simulator.jit import Program, blank, kernel
from simulator.jit.bits import includes
from simulator.runtime_errors import StrategyError
from strategies.custom.in_python import call_python
from strategies.loading import load_strategy

SPY, ANSWER = LINKS - 1, LINKS - 2


@kernel
def ask_spy(view: View, agent: AgentState) -> int:
    call_python(agent.links[SPY])
    return agent.links[ANSWER]


@kernel
def relay(game: Game, policy: int) -> int:
    return call_policy(policy, game.public, game.agent)


ASK_SPY, RELAY = Program(ask_spy), Program(relay)


def places_in(team):
    return [place for place in range(64) if includes(team, place)]


def memory_of(record):
    """Its bytes, not copied."""
    return np.asarray(record).reshape(-1).view(np.uint8)


class Spy:
    """Plays games in which `look(spy)` runs before each question of `decisions` is answered."""

    def __init__(self, match, look, decisions=Decision):
        self.look, self.game = look, blank(Game)
        self.view, self.agent = self.game.public, self.game.agent
        (self.player,) = match.players
        policies = {**self.player.policies, **dict.fromkeys(decisions, ASK_SPY)}
        self._spied = replace(match, players=[replace(self.player, policies=policies)])

    def play(self, numbers, seeds=0):
        self._spied.seat_players([self.game])
        self.agent.links[SPY] = id(self)
        return self._spied.play_at([self.game], seeds, np.array(numbers))

    def __call__(self):
        self.look(self)
        self.agent.links[ANSWER] = self._ask()

    @property
    def decision(self):
        return Decision(self.view.question.decision)

    def answer(self):
        """What the strategy says as things stand: an order, a team's places, or an option."""
        scratch = self.agent.scratch
        turned_to = scratch.settling, scratch.offer
        answer = self._ask()
        scratch.settling, scratch.offer = turned_to
        if self.decision is Decision.TEAM:
            return tuple(places_in(answer))
        is_an_order = self.decision in (Decision.EVENT_ORDER, Decision.SINGLE)
        return tuple(self.agent.order[:answer].tolist()) if is_an_order else answer

    def _ask(self):
        return RELAY(self.game, self.player.policies[self.decision].address)


class DuelSpy(Spy):
    """Spies on `match`'s player in one seat of a duel. `rival` is the other's `Game`."""

    def __init__(self, match, look, opponent, seat):
        super().__init__(match, look)
        self.rival, order = blank(Game), -1 if seat else 1
        self._games = [self.game, self.rival][::order]
        self._spied = Match(match.pack, (*self._spied.players, opponent)[::order])

    def play(self, numbers, seeds=0):
        self._spied.seat_players(self._games)
        self.agent.links[SPY] = id(self)
        self.agent.team_policy = self.player.policies[Decision.TEAM].address
        return self._spied.play_at(self._games, seeds, np.array(numbers))

    def answer(self):
        """A drafter keeps notes as it answers, and a trial answer must leave none."""
        planned_teams = self.agent.planned_teams.copy()
        answer = super().answer()
        self.agent.planned_teams[:] = planned_teams
        return answer


def spy_on(pack, strategy, look, decisions=Decision):
    return Spy(Match(pack, [load_strategy(strategy)]), look, decisions)


def within_limits(play, *arguments):
    """None if a limit stops a game, as it may on a generated pack. A strategy's fault is raised."""
    try:
        return play(*arguments)
    except StrategyError:
        raise
    except InputError:
        return None
