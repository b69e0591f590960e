"""The strategies that use no judgement. Each answer is given the key of its question."""

from simulator.chance import die
from tests.reference.showbiz.options import Invitation

EVERYONE_WANTS = {
    "wear": lambda wear: wear.replacing is None,
    "task": lambda task: True,
    "offer": lambda offer: isinstance(offer, Invitation) and offer.share == 0,
    "invitation": lambda answer: True,
}


def everyone(topic, options, question):
    wanted = filter(EVERYONE_WANTS.get(topic, lambda option: False), options[1:])
    return next(wanted, options[0])


def idle(topic, options, question):
    return options[0]


def random(topic, options, question):
    return options[die(question, len(options)) - 1]


def tireless(topic, options, question):
    """Only for tests. She never stops, passes or refuses while there is anything else to do."""
    return options[0] if topic == "call_off" else random(topic, options[1:], question)


PLAYERS = {"random": random, "everyone": everyone, "idle": idle, "tireless": tireless}
