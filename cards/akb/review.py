"""因为有你在, as `validate` and `new` tell of it."""

from collections.abc import Iterator

from cards.akb.columns import SINGLES
from cards.akb.doubts import RULEBOOK_COUNTS, doubts_about
from cards.akb.pack import Pack
from cards.akb.player_counts import PLAYER_COUNTS
from cards.effects.explaining import explain_effect, explain_skill
from cards.effects.guide import guide
from cards.messages import language
from cards.reviewing import ReadBack, Review
from cards.tables.script_kinds import EFFECT, SKILL


def _read_back(pack: Pack) -> Iterator[ReadBack]:
    for event in pack.events:
        effect = EFFECT.write(event.effect, language())
        meaning = explain_effect(event.effect, dict(event.numbers))
        yield ReadBack(f"events.{event.id}", event.name, event.text, effect, meaning)
    names = {member.id: member.name for member in pack.members}
    for card in pack.hall_of_fame:
        skill = SKILL.write(card.skill, language())
        meaning = explain_skill(card.skill, dict(card.numbers))
        name = card.name or names[card.member]
        yield ReadBack(f"hall_of_fame.{card.id}", name, card.text, skill, meaning)


REVIEW = Review(RULEBOOK_COUNTS | {SINGLES: 1}, doubts_about, _read_back, guide, PLAYER_COUNTS)
