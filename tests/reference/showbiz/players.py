"""The strategies that use no judgement. Each answer is given the key of its question."""

from tests.reference.chance import die
from tests.reference.showbiz.options import Invitation

EVERYONE_WANTS = {
    "wear": lambda wear: wear.replacing is None,
    "task": lambda task: True,
    "offer": lambda offer: isinstance(offer, Invitation) and offer.share == 0,
    "invitation": lambda answer: True,
}


def everyone(decision, options, question):
    wanted = filter(EVERYONE_WANTS.get(decision, lambda option: False), options[1:])
    return next(wanted, options[0])


def idle(decision, options, question):
    return options[0]


def random(decision, options, question):
    return options[die(question, len(options)) - 1]


def tireless(decision, options, question):
    """Only for tests. It never stops, passes or refuses while there is anything else to do."""
    return options[0] if decision == "call_off" else random(decision, options[1:], question)


PLAYERS = {"random": random, "everyone": everyone, "idle": idle, "tireless": tireless}
