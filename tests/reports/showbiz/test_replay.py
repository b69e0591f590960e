"""After a deliberate change, renew the transcripts: python -m tests.showbiz.test_replay"""

import re
from pathlib import Path

import pytest

from cards.translation import speaking
from reports.showbiz import narration
from reports.showbiz.narration import Narrator, narrate
from simulator.showbiz.journal import Entry
from tests.small_packs.showbiz import generated_tables, match_of, story, with_rules

TRANSCRIPTS = {lang: Path(__file__).with_name(f"transcript.{lang}.txt") for lang in ("en", "zh")}


def transcript(lang):
    """Only players with no judgement, so that it changes with the rules alone."""
    with speaking(lang):
        return (
            "\n".join(narrate(match_of(story(), "random", "everyone", "random").replay(0, 85)))
            + "\n"
        )


@pytest.mark.parametrize("lang", TRANSCRIPTS)
def test_the_golden_transcript(lang):
    assert transcript(lang) == TRANSCRIPTS[lang].read_text(encoding="utf-8"), __doc__


def test_every_entry_of_the_journal_can_be_told():
    fixed = {*narration.PLAIN, *narration.STEPS, *narration.OF_CARDS, *narration.ENDINGS}
    own = {entry for entry in Entry if hasattr(Narrator, f"_on_{entry.name.lower()}")}
    assert set(Entry) - fixed - own == set(narration.UNTOLD)


def test_a_replay_tells_the_game_that_was_simulated():
    for pack, players in [(story(), 4), *generated_tables()]:
        match = match_of(with_rules(pack, round_limit=5), *(["random", "greedy"] * 5)[:players])
        outcomes, log = match.play(2, [7]), "\n".join(narrate(match.replay(2, 7)))
        (game,) = outcomes.games
        assert len(re.findall(r"^Round \d", log, re.M)) == game["turns"]
        assert log.count("The show is done.") == game["shows_done"]
        assert log.count(", and joins.") == game["deals"]
        assert sum(map(int, re.findall(r": points ([+-]\d+)", log))) == game["points_paid"]
        assert ("Stalled" in log) == game["stalled"]


if __name__ == "__main__":
    for lang, file in TRANSCRIPTS.items():
        file.write_text(transcript(lang), encoding="utf-8", newline="\n")
