"""The numbers that steer the built-in strategies. Prices are in points of influence."""

from enum import IntEnum, auto


class Weight(IntEnum):
    """A position in `Mind.weights`. Its name in lower case is the parameter that users set."""

    # Prices that every player with judgement has.
    INJURY = 0  # a turn out, and being a step nearer to retirement
    STRENGTH = auto()  # one attribute point of one member, for the rest of the game
    POPULARITY = auto()  # one point that an effect gives or takes
    FATIGUE = auto()  # one point, apart from this turn's risk
    TRAINEE = auto()
    JOB = auto()  # the offer of one
    PAYBACK = auto()  # the turns that a lasting gain needs to pay in full
    # The expert's.
    PACE = auto()  # how soon she expects the game to end, against an even pace to the target
    SCARCITY = auto()  # how far the prices of people follow the pack's stakes and her roster's size
    STARDOM = auto()  # how much more popularity is worth on someone who has it already
    STAR_CARE = auto()  # how much dearer a popular member's fatigue is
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
    RIVALRY = auto()  # a point of the opponent's influence, against one of her own
    BLOCKING = auto()  # 1 if she may claim a job just to keep the opponent from it
    # The planner's.
    ROLLOUTS = auto()
    DEPTH = auto()
    # The styles'.
    STARS = auto()
    EVENNESS = auto()
    RISK = auto()
    CEILING = auto()
