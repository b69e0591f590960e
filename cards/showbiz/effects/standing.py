"""What a step means when it stands among triggers, with no moment of its own."""

from cards.effects.tree import walk
from cards.showbiz.effects import tree
from cards.showbiz.effects.terms import Carrier, Flag, Group, Moment
from cards.showbiz.effects.tree import SELF, Stars, Step, Trigger

_SELF_IF_ACTIVE = Stars(Group.SELF, (tree.Is(Flag.ACTIVE),))


def as_modifier(step: Step, subject: Stars, carrier: Carrier) -> Trigger:
    if any(map(_changes_the_show, walk(step))):
        return Trigger(Moment.TEAM_IS_COUNTED, (step,), counted_for(subject, carrier))
    return Trigger(Moment.ALWAYS, (step,))


def counted_for(subject: Stars, carrier: Carrier) -> Stars:
    """Every player has a house rule, and it should change a team once, not once for each."""
    return _SELF_IF_ACTIVE if carrier is Carrier.HOUSE_RULE and subject == SELF else subject


def _changes_the_show(node: object) -> bool:
    if isinstance(node, tree.Change | tree.ApplyVerb):
        return node.stars.group in (Group.TEAM, Group.HELPERS, Group.OUTSIDERS)
    return isinstance(node, tree.ChangeNeed | tree.Require)
