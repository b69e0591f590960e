"""A tour of events and news by example, for the sheet in the designer's workbook."""

from cards.showbiz.effects.parsing import parse_event, parse_news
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
}


def guide(language: Language) -> list[tuple[str, str, str]]:
    """Rows of section, example and meaning."""
    with speaking(language):
        sections = ((say("Event cards"), _EVENTS, parse_event), (say("News"), _NEWS, parse_news))
        return [
            (section, write_effect(parse(example), language), say(meaning))
            for section, examples, parse in sections
            for example, meaning in examples.items()
        ]
