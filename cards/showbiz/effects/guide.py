"""A tour of the cards' texts by example, for the sheet in the designer's workbook."""

from cards.showbiz.effects.parsing import (
    parse_equipment,
    parse_event,
    parse_house_rule,
    parse_news,
    parse_task,
)
from cards.showbiz.effects.writing import write_effect
from cards.translation import Language, phrase, say, speaking

# Each example is written in English, and the Chinese is made from its tree.
_EVENTS = {
    "target charm +2": phrase("Changes a stat for this turn. The signs are + - * / and =."),
    "target charm -1; target energy -1": phrase("Steps are joined by a semicolon or a line break."),
    "target is benched": phrase("She leaves the show, and cannot be invited again this turn."),
    "target is unbenched": phrase("She can be invited again."),
    "target loses title": phrase("She holds no title this turn, though its stats still count."),
    "team energy +1": phrase("Each star in the team, whoever the target is."),
    "task popularity +3": phrase("Changes a need of the task being attempted."),
    "target popularity -2; self draws 1": phrase("Self is whoever plays the event."),
    "target popularity +charm": phrase("A bare trait is that of the star being changed."),
    "if task is film { target charm +4 } else { target charm +2 }": phrase(
        "Braces hold the steps that belong together."
    ),
    "roll d6 { 1-3: target energy -2 | 4-6: target is benched }": phrase(
        "A table. Every possible roll needs a row."
    ),
    "target charm -$amount": phrase(
        "This card's value in a column that you add, so that sweeps can vary it."
    ),
    "cancel 1 boost": phrase("Takes back a boost that was played this turn."),
    "when anyone plays a sabotage { cancel }": phrase(
        "An event that begins with a trigger is played from the hand at that moment."
    ),
    "self takes 1 random card from target": phrase("Cards can be taken, given or discarded."),
}
_NEWS = {
    "everyone [charm>=4] score +2": phrase("Pays points from the pool to all who qualify."),
    "everyone [title=song_god] draws 2": phrase("A title goes by its id or its name."),
    "everyone [titled, items>=3] score +1": phrase(
        "A filter narrows the choice. Every test in it must hold."
    ),
    "bottom by score draws 2": phrase("All who tie for the lowest score."),
    "top by films [films>0] score +2": phrase("The filter is applied before the ranking."),
    "everyone score +songs": phrase("A point for each singing task that she has completed."),
    "top by hand discards 1": phrase("She chooses the card."),
    "everyone may { discard 1 item; draw 2 }": phrase("Only those with an item are asked."),
}
_EQUIPMENT = {
    "if task is film { self popularity +2 }": phrase("With no moment, it holds while it is worn."),
    "when show fails { draw 1 }": phrase("A trigger. Self is whoever wears the card."),
    "once a round when self is sabotaged { cancel }": phrase("A limit of use comes first."),
}
_TASKS = {"require count of team = 2": phrase("The team qualifies only if this holds.")}
_HOUSE_RULES = {"when game starts { self draws 2 }": phrase("Each player has the rule.")}


def guide(language: Language) -> list[tuple[str, str, str]]:
    """Rows of section, example and meaning."""
    with speaking(language):
        sections = (
            (say("Event cards"), _EVENTS, parse_event),
            (say("News"), _NEWS, parse_news),
            (say("Titles and items"), _EQUIPMENT, parse_equipment),
            (say("Task cards"), _TASKS, parse_task),
            (say("House rules"), _HOUSE_RULES, parse_house_rule),
        )
        return [
            (section, write_effect(parse(example), language), say(meaning))
            for section, examples, parse in sections
            for example, meaning in examples.items()
        ]
