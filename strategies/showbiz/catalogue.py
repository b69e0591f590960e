"""The built-in strategies, and the parameters of each."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cards.translation import phrase
from simulator.jit import Program
from simulator.player import Player
from simulator.showbiz.state import Decision
from strategies.parameters import Parameter
from strategies.showbiz import baselines, expert, greedy, styles
from strategies.showbiz.agent_state import Weight

_WEIGHS_OFFERS = {"weighs_offers": Parameter(1, 0, 1, whole=True, if_absent=0, is_trained=False)}
_MISTAKES = {"mistakes": Parameter(0.0, 0, 1, is_trained=False)}
_GREEDY = {
    "ask": Parameter(2.0, 0, 20),
    "keenness": Parameter(0.5, 0, 20),
    "crowd": Parameter(0.7, 0, 10),
    "spite": Parameter(2.0, 0, 1000),
    **_WEIGHS_OFFERS,
}
_EXPERT = {
    "card": Parameter(1.2, 0, 10),
    "gear": Parameter(0.3, 0, 10),
    "doubt": Parameter(1.4, 0.01, 20),
    "threat": Parameter(0.005, 0, 2),
    "recovery": Parameter(0.8, 0, 1),
    "rescue": Parameter(0.2, 0, 1),
    "hold_out": Parameter(0.9, 0, 1),
    "bluff": Parameter(0.5, 0, 1),
    **_WEIGHS_OFFERS,
}


@dataclass(frozen=True)
class BuiltIn:
    program: Program
    parameters: Mapping[str, Parameter] = field(default_factory=dict)

    def player(self, name: str) -> Player:
        parameters = {key: one.default for key, one in self.parameters.items()}
        policies = dict.fromkeys(Decision, self.program)
        return Player(name, policies, weights_of(parameters), parameters, base=name, game="showbiz")


def weights_of(parameters: Mapping[str, float]) -> tuple[float, ...]:
    return tuple(parameters.get(weight.name.lower(), 0.0) for weight in Weight)


BUILT_IN = {
    "greedy": BuiltIn(Program(greedy.greedy), _GREEDY | _MISTAKES),
    "expert": BuiltIn(Program(expert.expert), _EXPERT | _MISTAKES),
    "loner": BuiltIn(Program(styles.loner), {"spite": _GREEDY["spite"]}),
    "coalition": BuiltIn(Program(styles.coalition), {"allies": Parameter(0.4, 0, 1), **_GREEDY}),
    "saboteur": BuiltIn(Program(styles.saboteur), _GREEDY),
    "inviter": BuiltIn(Program(styles.inviter), _GREEDY),
    "refuser": BuiltIn(
        Program(styles.refuser),
        {name: _GREEDY[name] for name in ("crowd", "spite", "weighs_offers")},
    ),
    "random": BuiltIn(Program(baselines.at_random)),
    "everyone": BuiltIn(Program(baselines.everyone)),
    "idle": BuiltIn(Program(baselines.idle)),
}
NICKNAMES = {"random": phrase("at random"), "greedy": phrase("novice"), "expert": phrase("skilled")}
