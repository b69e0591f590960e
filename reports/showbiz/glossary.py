"""The studies' sentences in this game's words: rounds for turns, score, and stalls for draws."""

from cards.messages import phrase

GLOSSARY = {
    "Turn": phrase("Round"),
    "turn {turn}": phrase("round {turn}"),
    "turns {first}-{last}": phrase("rounds {first}-{last}"),
    "after turn {turn}": phrase("after round {turn}"),
    "{value} turns": phrase("{value} rounds"),
    "Length in turns": phrase("Length in rounds"),
    "Length\nin turns": phrase("Length\nin rounds"),
    "Change in\nlength (turns)": phrase("Change in\nlength (rounds)"),
    "Mean length: {mean} turns": phrase("Mean length: {mean} rounds"),
    "seat 1 won on turn {turn}": phrase("seat 1 won in round {turn}"),
    "A game lasts {mean} turns on average. Most last {low}.": phrase(
        "A game lasts {mean} rounds on average. Most last {low}."
    ),
    "A game lasts {mean} turns on average. Eight in ten last {low} to {high}.": phrase(
        "A game lasts {mean} rounds on average. Eight in ten last {low} to {high}."
    ),
    "A game lasts {small} turns with {fewest} players, and {large} with {most}.": phrase(
        "A game lasts {small} rounds with {fewest} players, and {large} with {most}."
    ),
    "After turn {turn}, seat 1 goes on to win {ahead} of the time from a lead of {high} or "
    "more, and {behind} from one of {low} or less.": phrase(
        "After round {turn}, seat 1 goes on to win {ahead} of the time from a lead of {high} or "
        "more, and {behind} from one of {low} or less."
    ),
    "The steeper the steps, the more a lead by that turn decides the game.": phrase(
        "The steeper the steps, the more a lead by that round decides the game."
    ),
    "Every game ended as before, and on the same turn.": phrase(
        "Every game ended as before, and in the same round."
    ),
    "Influence": phrase("Score"),
    "Final influence": phrase("Final score"),
    "Influence in one game": phrase("Scores in one game"),
    "Influence as each turn ends.": phrase("Scores as each round ends."),
    "Draws": phrase("Stalled"),
    "Draws: {count} games, or {rate}.": phrase(
        "Stalled, with no winner: {count} games, or {rate}."
    ),
    "Draws are commonest with {count} players: {share}.": phrase(
        "Games stall most with {count} players: {share}."
    ),
}
