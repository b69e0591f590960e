"""The journal's entries that one fixed sentence tells."""

from cards.akb.effects.terms import Verb, Zone
from cards.translation import phrase
from simulator.akb.box import Arrival
from simulator.akb.journal import Entry

# `first` and `second` are the entry's two numbers.
OF_A_PERSON = {
    Entry.SPOTLIGHT: phrase("{who} takes the spotlight: popularity {first}."),
    Entry.INJURY_ROLL: phrase("{who} rolls {first} against fatigue {second}."),
    Entry.INJURED: phrase("{who} is injured."),
    Entry.RECOVERED: phrase("{who} has recovered."),
    Entry.RETIRED: phrase("{who} graduates because of her injuries, with popularity {first}."),
    Entry.GRADUATED: phrase("{who} graduates, with popularity {first}."),
    Entry.TRANSFERRED: phrase("{who} transfers out."),
    Entry.PROMOTED: phrase("{who} is promoted: her card goes back, and a member is drawn."),
    Entry.PASSED_OVER: phrase("{who} is drawn but not kept."),
    Entry.CHANGED_SIDES: phrase("{who} goes over to the other player."),
}
# Runs of entries told together: the sentence, and whether each name comes with a number.
OF_SEVERAL = {
    Entry.SENT: (phrase("Team: {people}."), False),
    Entry.TIRED: (phrase("Fatigue rises: {people}."), True),
    Entry.RESTED: (phrase("Rested, and free of fatigue: {people}."), False),
    Entry.FADED: (phrase("Popularity fades: {people}."), True),
    Entry.RANKED: (phrase("Ranks: {people}."), True),
}
PLAIN = {
    Entry.JOB_DONE: phrase("Success."),
    Entry.JOB_FAILED: phrase("Failure."),
    Entry.JOB_DECLINED: phrase("Nobody is sent."),
    Entry.SINGLE_DONE: phrase("Success."),
    Entry.SINGLE_FAILED: phrase("Failure."),
    Entry.CANCELLED: phrase("It is cancelled."),
}
PHASES = {Entry.CLEAN_UP: phrase("Clean-up"), Entry.YEAR_END: phrase("Year end")}
VERBS = {
    Verb.HEAL: phrase("{who} is healed."),
    Verb.MUST_SING: phrase("{who} must be in this turn's single."),
    Verb.GUEST: phrase("{who} returns as a guest for this turn."),
    Verb.WILD_LOOKS: phrase("{who}'s looks are wild as well."),
    Verb.LEND_SKILL: phrase("{who} lends her skill."),
    Verb.SIT_OUT: phrase("{who} cannot take part in this."),
    Verb.TAKE_PART: phrase("{who} may take part in this, as an exception."),
    Verb.STEP_ASIDE: phrase("{who} steps aside."),
    Verb.RETURN: phrase("{who} returns."),
}
MOVES = {
    Zone.TOP: phrase("{card} goes on top of the deck."),
    Zone.BOTTOM: phrase("{card} goes to the bottom of the deck."),
    Zone.DECK: phrase("{card} is shuffled into the deck."),
    Zone.HAND: phrase("{card} is taken."),
    Zone.DISCARDS: phrase("{card} is discarded."),
    Zone.OUT: phrase("{card} leaves the game."),
}
ARRIVALS = {
    Arrival.TOKYO: phrase("Famous in Tokyo: that level's cards enter."),
    Arrival.NATIONAL: phrase("A national group: that level's cards enter."),
    Arrival.MIDDLE_ERA: phrase("The middle era is shuffled into the member deck."),
    Arrival.NEXT_ERA: phrase("The next era is shuffled into the member deck."),
}
