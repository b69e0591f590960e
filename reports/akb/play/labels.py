"""The page's own words. It fills their `{placeholders}` itself."""

from typing import Any

from cards.translation import in_chinese, language, phrase
from reports.akb.names import trait
from simulator.akb.state import SUMMED_TRAITS

_LABELS = {
    # Before a game.
    "welcome": phrase("Take a seat"),
    "new_game": phrase("New game"),
    "solo": phrase("Solo"),
    "duel": phrase("Against a bot"),
    "opponent": phrase("Opponent"),
    "your_seat": phrase("Your seat"),
    "seat_1": phrase("Seat 1, who leads first"),
    "seat_2": phrase("Seat 2"),
    "deal": phrase("Deal the cards"),
    "saved_games": phrase("Saved games"),
    "no_games": phrase("None yet. Every move is saved."),
    "against": phrase("Against {name}"),
    "standing": phrase("Turn {turn}, influence {influence}"),
    "older_cards": phrase("other cards than today's"),
    "go_on": phrase("Go on"),
    "look": phrase("View"),
    # The bar.
    "games": phrase("My games"),
    "undo": phrase("Undo"),
    "hint": phrase("Hint"),
    "bot": phrase("Bot plays"),
    "move": phrase("This move"),
    "turn": phrase("The rest of this turn"),
    "game": phrase("The rest of the game"),
    "again": phrase("Same deal again"),
    "review": phrase("Review this game"),
    "turn_of": phrase("Turn {turn} of {last}"),
    "set_up": phrase("Set-up"),
    # The table.
    "you": phrase("You"),
    "influence": phrase("Influence"),
    "target": phrase("Target"),
    "calendar": phrase("Calendar"),
    "election": phrase("Election"),
    "events": phrase("Events"),
    "resolving": phrase("Resolving"),
    "this_turn": phrase("This turn"),
    "next_turn": phrase("Next turn"),
    "face_down": phrase("Face down"),
    "your_group": phrase("Your group"),
    "nobody_here": phrase("Nobody is in the group."),
    "vacancies": phrase("Vacancies: {count}"),
    "graduates": phrase("Graduates: {count}"),
    "in_force": phrase("In force"),
    "until": phrase("to turn {turn}"),
    "discards": phrase("Discards"),
    "on_top": phrase("On top"),
    "at_bottom": phrase("At the bottom"),
    "log": phrase("Log"),
    "just_now": phrase("Since your last move"),
    # Cards.
    "first": phrase("first era"),
    "middle": phrase("middle era"),
    "next": phrase("next era"),
    "trainee": phrase("trainee"),
    "white": phrase("white rarity"),
    "purple": phrase("purple rarity"),
    "gold": phrase("gold rarity"),
    "red": phrase("hall of fame"),
    "fatigue": phrase("Fatigue"),
    "risk": phrase("risk {chance}"),
    "assignments": phrase("Assignments this turn"),
    "single": phrase("Single"),
    "reward": phrase("Reward"),
    "penalty": phrase("Penalty"),
    "limit": phrase("Head limit"),
    "spotlight": phrase("Spotlight"),
    "changed": phrase("changed by an effect"),
    "no_needs": phrase("No needs"),
    "wild": phrase("Wild looks {wild}"),
    "by_skills": phrase("{change} by skills"),
    "succeeds": phrase("Succeeds"),
    "fails": phrase("Fails"),
    # Answers.
    "how_to_order": phrase(
        "Press cards in the order that you want. The first {count} are this turn's."
    ),
    "how_to_send": phrase("Press people below to put them in the team."),
    "how_to_sing": phrase("Press members in order. They join until the needs are met."),
    "how_to_place": phrase("Press a job, and then one of your people."),
    "rival_passed": phrase("The opponent has passed."),
    "keep_order": phrase("Play in this order"),
    "send": phrase("Send {count}"),
    "send_nobody": phrase("Send nobody"),
    "release": phrase("Release the single"),
    "place": phrase("Place {who}"),
    "pass": phrase("Pass"),
    "clear": phrase("Clear"),
    "keys": phrase(
        "Keys: 1 to 9 choose, Enter confirms, Esc clears, ← → move, U undo, H hint, B bot."
    ),
    "hint_title": phrase("Chance of winning, as master judges it"),
    "masters": phrase("master's choice"),
    "yours": phrase("your choice"),
    "won": phrase("You win!"),
    "not_won": phrase("The game is over"),
    "offline": phrase(
        "The server does not answer. Your game is saved: run senbatsu play again, and go on "
        "from there."
    ),
}


def labels() -> dict[str, Any]:
    translated = in_chinese if language() == "zh" else str
    words = {name: translated(english) for name, english in _LABELS.items()}
    return words | {"traits": [trait(number) for number in range(SUMMED_TRAITS)]}
