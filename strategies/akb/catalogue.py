"""The built-in strategies, and the parameters of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cards.translation import phrase
from simulator.akb.state import Decision
from simulator.jit import Program
from simulator.player import Addressable, Player, ThreadMemory
from strategies.akb import baselines, drafting, expert, expert_draft, greedy, planner, styles
from strategies.akb.agent_state import Link, Weight
from strategies.parameters import Parameter

_PRICES = {
    "injury": Parameter(3.0, 0, 100),
    "strength": Parameter(0.5, 0, 10),
    "popularity": Parameter(0.6, 0, 10),
    "fatigue": Parameter(0.05, 0, 10),
    "trainee": Parameter(2.0, 0, 100),
    "job": Parameter(0.3, 0, 10),
    "payback": Parameter(8.0, 0.5, 1000),
}
_EXPERT = {
    "injury": Parameter(0.8, 0, 100),
    "strength": Parameter(0.23, 0, 10),
    "popularity": Parameter(0.3, 0, 10),
    "fatigue": Parameter(0.05, 0, 10),
    "trainee": Parameter(1.5, 0, 100),
    "job": Parameter(0.3, 0, 10),
    "payback": Parameter(15.0, 0.5, 1000),
    "pace": Parameter(0.3, 0, 10),
    "scarcity": Parameter(1.0, 0, 1),
    "stardom": Parameter(1.0, 0, 20),
    "star_care": Parameter(0.7, 0, 20),
    "talent_care": Parameter(3.0, 0, 10),
    "busy": Parameter(0.11, 0, 2),
    "singing": Parameter(0.25, 0, 1),
    "trainee_use": Parameter(0.05, 0, 5),
    "spotlight": Parameter(7.5, 0, 1000),
    "spotlight_anyway": Parameter(0.05, 0, 5),
    "enough": Parameter(3.5, 0.05, 20),
    "later_jobs": Parameter(0.8, 0, 10),
    "understudy": Parameter(0.9, 0, 5),
    "first_point": Parameter(0.5, 0, 2),
    "star_talent": Parameter(1.8, 0, 10),
    "trainee_star": Parameter(0.17, 0, 2),
    "rivalry": Parameter(1.0, 0, 10, players=2),
    "blocking": Parameter(1, 0, 1, whole=True, players=2),
}
_PLANNING = {
    "rollouts": Parameter(2, 1, 1000, whole=True),
    "depth": Parameter(2, 1, 1000, whole=True),
}


_OWN_TEAMS = Program(drafting.places_own_teams)


@dataclass(frozen=True)
class BuiltIn:
    program: Program
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    drafter: Program = _OWN_TEAMS
    overrides: Mapping[Decision, Program] = field(default_factory=dict)
    links: Mapping[int, Addressable] = field(default_factory=dict)
    counted_tables: frozenset[str] = frozenset()

    def player(self, name: str) -> Player:
        parameters = {key: one.default for key, one in self.parameters.items()}
        return Player(
            name,
            {
                **dict.fromkeys(Decision, self.program),
                Decision.PLACEMENT: self.drafter,
                **self.overrides,
            },
            weights_of(parameters),
            parameters,
            self.links,
            base=name,
            counted_tables=self.counted_tables,
        )


def weights_of(parameters: Mapping[str, float]) -> tuple[float, ...]:
    """A strategy without prices of its own has greedy's, for code that it borrows."""
    usual = {name: parameter.default for name, parameter in _PRICES.items()}
    return tuple((usual | dict(parameters)).get(weight.name.lower(), 0.0) for weight in Weight)


def _style(program: Program, name: str, parameter: Parameter) -> BuiltIn:
    return BuiltIn(program, {name: parameter, **_PRICES})


_EXPERTS_CODE = Program(expert.expert)
_EXPERT_DRAFT = Program(expert_draft.expert_placement)
_EXPERT_COUNTS = frozenset({"events", "jobs"})  # for the jobs to come, and what they will need

BUILT_IN = {
    "greedy": BuiltIn(Program(greedy.greedy), _PRICES),
    "expert": BuiltIn(_EXPERTS_CODE, _EXPERT, _EXPERT_DRAFT, counted_tables=_EXPERT_COUNTS),
    "planner": BuiltIn(
        _EXPERTS_CODE,
        _PLANNING | _EXPERT,
        _EXPERT_DRAFT,
        {Decision.EVENT_ORDER: Program(planner.planner)},
        {Link.EXPERT: _EXPERTS_CODE, Link.ROLLOUTS: ThreadMemory(planner.Rollouts)},
        counted_tables=_EXPERT_COUNTS | {"members", "trainees", "hall_of_fame"},  # in rollouts
    ),
    "stars": _style(Program(styles.stars), "stars", Parameter(3, 1, 64, whole=True)),
    "spread": _style(Program(styles.spread), "evenness", Parameter(0.25, 0, 100)),
    "cautious": _style(Program(styles.cautious), "risk", Parameter(0, 0, 1)),
    "reckless": _style(Program(styles.reckless), "ceiling", Parameter(99, 1, 1e6, whole=True)),
    "random": BuiltIn(Program(baselines.at_random), drafter=Program(drafting.places_at_random)),
    "everyone": BuiltIn(Program(baselines.everyone), drafter=Program(drafting.places_everyone)),
    "idle": BuiltIn(Program(baselines.idle), drafter=Program(drafting.passes)),
}
# A word or two that tells how each plays. Reports show it, and `--strategy` takes it.
NICKNAMES = {
    "random": phrase("at random"),
    "greedy": phrase("novice"),
    "expert": phrase("skilled"),
    "stars": phrase("a few stars"),
    "spread": phrase("many faces"),
    "cautious": phrase("rests"),
    "reckless": phrase("overworks"),
}
