"""你頂我搞, as `validate` and `new` tell of it."""

from collections.abc import Iterator

from cards.messages import language
from cards.reviewing import ReadBack, Review
from cards.showbiz.columns import EVENTS, NEWS
from cards.showbiz.doubts import RULEBOOK_COUNTS, doubts_about
from cards.showbiz.effects.explaining import explain_effect
from cards.showbiz.effects.guide import guide
from cards.showbiz.effects.writing import write_effect
from cards.showbiz.pack import Event, News, Pack
from cards.showbiz.seating import FEWEST, MOST


def meaning_of(card: Event | News, pack: Pack) -> str:
    titles = {title.id: title.name or title.id for title in pack.titles}
    return explain_effect(card.effect, dict(card.numbers), titles)


def _read_back(pack: Pack) -> Iterator[ReadBack]:
    for table in (EVENTS, NEWS):
        for card in getattr(pack, table.name):
            effect, meaning = write_effect(card.effect, language()), meaning_of(card, pack)
            yield ReadBack(f"{table.name}.{card.id}", card.name, card.text, effect, meaning)


REVIEW = Review(RULEBOOK_COUNTS, doubts_about, _read_back, guide, range(FEWEST, MOST + 1))
