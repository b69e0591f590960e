"""How the studies' sentences read when several play.

Each key is a sentence as a study says it for one player. A game adds its own words on top.
"""

from cards.messages import phrase

_LENGTH = {
    "Finishing turn": phrase("Length in turns"),
    "Change in finishing turn, with 95% intervals": phrase("Change in length, with 95% intervals"),
}
_WHOSE_RATE = {"Win rate: {rate}": phrase("Seat 1's win rate: {rate}")}

# For the studies that compare versions of a pack.
FIRST_SEAT = (
    _LENGTH
    | _WHOSE_RATE
    | {
        "Win rate": phrase("Seat 1's win rate"),
        "more wins": phrase("better for seat 1"),
        "fewer wins": phrase("worse for seat 1"),
        "Change in win rate, in points, with 95% intervals": phrase(
            "Change in seat 1's advantage, in points, with 95% intervals"
        ),
        "No other reading clearly changes the win rate.": phrase(
            "No other reading clearly changes seat 1's advantage."
        ),
        "Of {count} other readings of the rulebook, these move the win rate most: "
        "{readings}.": phrase(
            "Of {count} other readings, these move seat 1's advantage most: {readings}."
        ),
        "No other reading clearly changes the win rate, but these move the finishing "
        "turn: {readings}.": phrase(
            "No other reading clearly changes seat 1's advantage, but these change the length: "
            "{readings}."
        ),
        "In {games} deals, no other reading clearly changes the win rate or the "
        "finishing turn.": phrase(
            "In {games} deals, no other reading clearly changes seat 1's advantage or the length."
        ),
        "In brackets: the 95% interval. A percentage over a column means the turn by "
        "which that share of all games is won; a dash, that so many never are. In the "
        "mean finishing turn, a loss counts as the turn after the last.": phrase(
            "In brackets: the 95% interval. A percentage over a column means the length "
            "that so many of the games do not pass."
        ),
        "A loss counts as finishing on the turn after the last.": phrase(
            "Every game counts, whoever wins it."
        ),
        "Win rate, with 95% intervals": phrase("Seat 1's win rate, with 95% intervals"),
        "Win rate, each to within {reach} points": phrase(
            "Seat 1's win rate, each to within {reach} points"
        ),
        "Mean finishing turn, with 95% intervals": phrase("Mean length, with 95% intervals"),
        "Mean finishing turn, each to within {reach}": phrase(
            "Mean length, each to within {reach}"
        ),
        "The new pack is won more often.": phrase("The new pack is better for seat 1."),
        "The new pack is won less often.": phrase("The new pack is worse for seat 1."),
        "Can't tell whether the win rate has changed.": phrase(
            "Can't tell whether seat 1's advantage has changed."
        ),
        "Games flipped: {flipped} of {games}. Now won: {gained}. Now lost: {lost}.": phrase(
            "Games with another winner: {flipped} of {games}. Better for seat 1: {gained}. "
            "Worse: {lost}."
        ),
        "These are changes of the win rate, in points. Alone: the old pack with only "
        "this edit. With the other edits: the new pack, against the new pack without "
        "it. Where the two differ, the edits act on each other.": phrase(
            "These are changes of seat 1's advantage, in points. Alone: the old pack with "
            "only this edit. With the other edits: the new pack, against the new pack "
            "without it. Where the two differ, the edits act on each other."
        ),
    }
)

FIRST_SEATS_LUCK = FIRST_SEAT | {
    "What decides winning or losing": phrase("What decides whether seat 1 wins"),
    "What decides the finishing turn": phrase("What decides the length"),
    "What decides the final influence": phrase("What decides seat 1's final lead"),
    "Nearly every game is won, or nearly every one lost, so wins tell little.": phrase(
        "Seat 1 wins nearly always, or nearly never, so wins tell little."
    ),
    "Chance of winning": phrase("Seat 1's chance of winning"),
    "Influence": phrase("Seat 1's lead"),
    "Influence by then (each step: about a fifth of the games)": phrase(
        "Seat 1's lead by then (each step: about a fifth of the games)"
    ),
    "The best game": phrase("Seat 1's best game"),
    "The worst game": phrase("Seat 1's worst game"),
    "After turn {turn}, games at {high} influence or more go on to win {ahead} of the "
    "time, and those at {low} or less {behind}.": phrase(
        "After turn {turn}, seat 1 goes on to win {ahead} of the time from a lead of {high} or "
        "more, and {behind} from one of {low} or less."
    ),
    "won on turn {turn}": phrase("seat 1 won on turn {turn}"),
    "lost with {influence} influence": phrase("seat 1 did not win; its lead was {influence}"),
}

# For `impact`.
RECEIVER = (
    _LENGTH
    | _WHOSE_RATE
    | {
        "With each card in the box, minus without it": phrase(
            "For whoever gets it: with each card in the box, minus without it"
        ),
        "With each card's effect, minus with it blank": phrase(
            "For whoever gets it: with each card's effect, minus with it blank"
        ),
        "Win rate,\nin points": phrase("Her win rate,\nin points"),
        "Finishing\nturn": phrase("Length\nin turns"),
        "Won if seen\n(biased)": phrase("Won if got\n(biased)"),
        '"Won if seen" misleads: a late card is seen only in games that go well, '
        "or go on long.": phrase(
            '"Won if got" misleads: whoever is ahead may draw more cards, or draw them sooner.'
        ),
        "Change in win rate, in points, with 95% intervals": phrase(
            "Change in the win rate of whoever gets it, in points, with 95% intervals"
        ),
        "--games ran out before the precision asked for was reached.": phrase(
            "Some cards came up too seldom for the precision asked for. Allow more --games."
        ),
        "Cards measured: {cards}. Bringing more wins: {helpful}. Bringing fewer: "
        "{harmful}.": phrase(
            "Cards measured: {cards}. Clearly good for whoever gets it: {helpful}. Clearly bad: "
            "{harmful}."
        ),
        "Raising the win rate most: {cards}.": phrase("Best for whoever gets it: {cards}."),
        "Lowering the win rate most: {cards}.": phrase("Worst for whoever gets it: {cards}."),
    }
)

# For `train`.
CHALLENGER = _LENGTH | {
    "Final influence": phrase("Final lead over the best opponent"),
    "Final influence is now higher: {change}. Can't tell whether it wins more often.": phrase(
        "Its final lead is now larger: {change}. Can't tell whether it wins more often."
    ),
    "A curve ends at the win rate. The gap above its end is the games lost.": phrase(
        "The black line at the end of a bar is its 95% interval."
    ),
}
