"""Hypothesis strategies for triggers that change a team's sums, and nothing else."""

from hypothesis import strategies as st

from cards.akb.effects import tree
from cards.akb.effects.scope import Scope
from cards.akb.effects.terms import Moment
from tests.generated.effects import _Steps


@st.composite
def counting_triggers(draw, in_skill):
    """Outside a skill, someone must have been picked and a number remembered."""
    scope = Scope(in_skill=in_skill, picked=True, remembered=not in_skill)
    body = _Steps(draw).block(scope.at(Moment.TEAM_IS_COUNTED))
    return tree.Trigger(Moment.TEAM_IS_COUNTED, body, None, None)
