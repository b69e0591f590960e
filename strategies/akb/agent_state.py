"""What the built-in strategies keep in an `AgentState`: weights, links and a rollout variant."""

from enum import IntEnum, auto

from simulator.akb.state import AgentState, Decision
from simulator.jit import inlined, kernel


class Weight(IntEnum):
    """A position in `AgentState.weights`. In lower case, it is the parameter that users set."""

    # Prices, in points of influence, that every strategy but the baselines has.
    INJURY = 0  # a turn out, and being a step nearer to retirement
    STRENGTH = auto()  # one attribute point of one member, for the rest of the game
    POPULARITY = auto()  # one point that an effect gives or takes
    FATIGUE = auto()  # one point, apart from this turn's risk
    TRAINEE = auto()
    JOB = auto()  # the offer of one
    PAYBACK = auto()  # the turns that a lasting gain needs to pay in full
    # The expert's.
    PACE = auto()  # how soon it expects the game to end, against an even pace to the target
    SCARCITY = auto()  # how far the prices of people follow the pack's stakes and the roster's size
    STARDOM = auto()  # how much more popularity is worth on someone who has it already
    STAR_CARE = auto()  # how much more a popular member's fatigue costs
    TALENT_CARE = auto()  # likewise a talented member's
    BUSY = auto()  # the chance that each job still to come this turn needs a given member
    SINGING = auto()  # the chance that the single does
    TRAINEE_USE = auto()  # using a trainee up before the turn's last job
    SPOTLIGHT = auto()  # meeting the popularity needs of the pack's jobs
    SPOTLIGHT_ANYWAY = auto()  # a point of popularity that no need asks for
    ENOUGH = auto()  # the share of a need at which half of its worth is reached
    LATER_JOBS = auto()  # how much jobs count before they enter
    UNDERSTUDY = auto()  # popularity on someone who is not among the few whom a job takes
    FIRST_POINT = auto()  # popularity on someone who has none, and will lose it at the year end
    STAR_TALENT = auto()  # how much more popularity is worth on a talented member
    TRAINEE_STAR = auto()  # popularity on a trainee, against a member
    RIVALRY = auto()  # a point of the opponent's influence, against one of its own
    BLOCKING = auto()  # 1 if it may claim a job just to keep the opponent from it
    # The planner's.
    ROLLOUTS = auto()
    DEPTH = auto()
    # The styles'.
    STARS = auto()
    EVENNESS = auto()
    RISK = auto()
    CEILING = auto()
    # Of every strategy but the baselines.
    CARD_SENSE = auto()  # 1 if it tries cards out, and 0 if it only prices their texts
    MISTAKES = auto()  # how often it takes a plausible worse move


class Link(IntEnum):
    """A position in `AgentState.links`, which holds the addresses of other code and memory."""

    UNRESTRICTED = 0  # the policy whose team a restriction corrects
    EXPERT = auto()  # the policy that plays the planner's rollouts
    ROLLOUTS = auto()  # the memory that they are played in
    CENSUS = auto()
    # For a user's own strategy.
    BUFFER = auto()
    QUERIES = auto()
    CALLBACKS = 8  # the user's function for each decision
    BASES = CALLBACKS + len(Decision)  # the base's policy for each decision
    # For card sense.
    SENSE = 40  # what it has read off the pack's cards
    TRIALS = auto()  # the memory that moves are tried out in; 0 inside a trial or a rollout
    TRIAL_POLICY = auto()  # who plays there
    # For the master.
    BRAIN = auto()  # what it has learnt
    THOUGHTS = auto()  # its working memory


class RolloutVariant(IntEnum):
    """A way for the expert to play one turn. The planner tries each, and keeps the best."""

    DEFAULT = 0
    WORK_MORE = auto()
    REST_MORE = auto()
    MORE_SPOTLIGHT = auto()
    LESS_SPOTLIGHT = auto()


VARIANT_FACTOR = 2.5


@inlined
def has_card_sense(agent: AgentState) -> bool:
    return bool(agent.weights[Weight.CARD_SENSE] != 0)


@kernel
def strain_factor(agent: AgentState) -> float:
    """Multiplies the price of sending anyone."""
    return (
        VARIANT_FACTOR
        if agent.variant == RolloutVariant.REST_MORE
        else 1 / VARIANT_FACTOR
        if agent.variant == RolloutVariant.WORK_MORE
        else 1.0
    )


@kernel
def spotlight_factor(agent: AgentState) -> float:
    """Multiplies the worth of the spotlight."""
    return (
        VARIANT_FACTOR
        if agent.variant == RolloutVariant.MORE_SPOTLIGHT
        else 1 / VARIANT_FACTOR
        if agent.variant == RolloutVariant.LESS_SPOTLIGHT
        else 1.0
    )
