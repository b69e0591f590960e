"""The built-in strategies, and the parameters of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from cards.translation import phrase
from simulator.akb.state import Decision
from simulator.jit import Program
from simulator.player import Addressable, Homework, Player, ThreadMemory
from strategies.akb import baselines, drafting, expert, expert_draft, greedy, planner, styles
from strategies.akb.agent_state import Link, Weight
from strategies.akb.master import play as master
from strategies.akb.master.homework import Recalling
from strategies.akb.master.thoughts import Thoughts
from strategies.akb.sense.homework import PEOPLE, WORK, CardReading
from strategies.akb.sense.tables import Clarity
from strategies.akb.sense.trials import Trials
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
_CARD_SENSE = {"card_sense": Parameter(1, 0, 1, whole=True, if_absent=0, is_trained=False)}
_MISTAKES = {"mistakes": Parameter(0, 0, 1, is_trained=False)}
_LEARNING = {
    "training": Parameter(1, 0.001, 100, is_trained=False),
    "retrain": Parameter(0, 0, 1, whole=True, is_trained=False),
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
    homework: Homework | None = None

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
            homework=self.homework,
        )


def weights_of(parameters: Mapping[str, float]) -> tuple[float, ...]:
    """For the code that they borrow, the master has the expert's prices, and the rest greedy's."""
    prices = _EXPERT | _CARD_SENSE if "training" in parameters else _PRICES
    usual = {name: parameter.default for name, parameter in prices.items()}
    return tuple((usual | dict(parameters)).get(weight.name.lower(), 0.0) for weight in Weight)


_GREEDYS_CODE, _EXPERTS_CODE = Program(greedy.greedy), Program(expert.expert)
_BEGINNER = BuiltIn(_GREEDYS_CODE, _PRICES).player("greedy")
_GREEDY = BuiltIn(
    _GREEDYS_CODE,
    _PRICES | _CARD_SENSE | _MISTAKES,
    links={Link.TRIALS: ThreadMemory(Trials), Link.TRIAL_POLICY: _GREEDYS_CODE},
    homework=CardReading(Clarity.OBSCURE, _BEGINNER),
)
_EXPERTS_READING = CardReading(Clarity.ROUGH, _BEGINNER)
_MASTERS_CODE = Program(master.master)
_SKILLED = BuiltIn(
    _EXPERTS_CODE,
    _EXPERT | _CARD_SENSE | _MISTAKES,
    Program(expert_draft.expert_placement),
    links={Link.TRIALS: ThreadMemory(Trials), Link.TRIAL_POLICY: _EXPERTS_CODE},
    counted_tables=WORK,  # for the jobs to come, and what they will need
    homework=_EXPERTS_READING,
)


def _style(program: Program, name: str, parameter: Parameter) -> BuiltIn:
    return replace(_GREEDY, program=program, parameters={name: parameter} | _PRICES | _CARD_SENSE)


def _pupils() -> tuple[Player, Player]:
    return BUILT_IN["master"].player("master"), BUILT_IN["expert"].player("expert")


BUILT_IN = {
    "greedy": _GREEDY,
    "expert": _SKILLED,
    "planner": replace(
        _SKILLED,
        parameters=_PLANNING | _EXPERT | _CARD_SENSE | _MISTAKES,
        overrides={Decision.EVENT_ORDER: Program(planner.planner)},
        links={
            **_SKILLED.links,
            Link.EXPERT: _EXPERTS_CODE,
            Link.ROLLOUTS: ThreadMemory(planner.Rollouts),
        },
        counted_tables=WORK | PEOPLE,  # in rollouts
    ),
    "master": BuiltIn(
        _MASTERS_CODE,
        _LEARNING | _MISTAKES,
        Program(master.placement),
        links={
            Link.TRIALS: ThreadMemory(Trials),
            Link.TRIAL_POLICY: _MASTERS_CODE,
            Link.THOUGHTS: ThreadMemory(Thoughts),
        },
        counted_tables=WORK | PEOPLE,
        homework=Recalling(_EXPERTS_READING, _pupils),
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
    "master": phrase("learns the cards"),
    "stars": phrase("a few stars"),
    "spread": phrase("many faces"),
    "cautious": phrase("rests"),
    "reckless": phrase("overworks"),
}
