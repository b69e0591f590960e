"""To renew the transcripts after a change: python -m tests.reports.akb.test_duel_narration"""

import re
from pathlib import Path

import numpy as np
import pytest

from cards.translation import speaking
from reports.akb.narration import narrate
from simulator.akb.journal import Entry
from simulator.akb.match import Match
from strategies.loading import load_strategy
from tests.generated.duels import CROSSING_EFFECTS, CROSSING_SKILLS, duel_packs
from tests.generated.effects import effects
from tests.generated.samples import sample
from tests.small_packs.builders import event, job, member, pack_of
from tests.small_packs.rivals import RIVALS
from tests.strategies.akb.spying import within_limits

TRANSCRIPTS = {
    lang: Path(__file__).with_name(f"duel_transcript.{lang}.txt") for lang in ("en", "zh")
}
GAME = 382


def duel_of(pack, *strategies):
    return Match(pack, tuple(map(load_strategy, strategies)))


def told(duel, number=0, lang="en"):
    with speaking(lang):
        return "".join(f"{line}\n" for line in narrate(duel.replay(0, number)))


def transcript(lang):
    return told(duel_of(RIVALS, "everyone", "random"), GAME, lang)


@pytest.mark.parametrize("lang", TRANSCRIPTS)
def test_the_golden_transcript(lang):
    assert transcript(lang) == TRANSCRIPTS[lang].read_text(encoding="utf-8"), __doc__


def test_the_golden_game_has_all_that_a_duel_adds():
    journal = duel_of(RIVALS, "everyone", "random").replay(0, GAME).journal
    assert {line.entry for line in journal} >= {one for one in Entry if one >= Entry.DRAFT}


def test_each_seats_story_adds_up_to_its_result():
    packs = sample(duel_packs(effects(players=2) | CROSSING_EFFECTS, CROSSING_SKILLS), 40)
    winners = set()
    for pack in packs:
        duel = duel_of(pack, "random", "everyone")
        if (outcomes := within_limits(duel.play, 0, np.arange(1))) is None:
            continue
        log, game = told(duel), outcomes.games[0]
        start = int(re.search(r"^Turn 1, .*?: influence (-?\d+)", log, re.M)[1])
        for seat, result in enumerate(outcomes.seats[0], 1):
            changes = re.findall(rf"\[{seat}\] Influence ([+-]\d+)", log)
            assert start + sum(map(int, changes)) == result["score"]
        assert log.count("Nobody has claimed it") == game["jobs_unclaimed"]
        ending = f"Seat {game['winners']} wins" if game["winners"] else "A draw"
        assert log.splitlines()[-1].startswith(f"{ending} on turn {game['turns']},")
        winners.add(game["winners"])
    assert winners == {0, 1, 2}


@pytest.mark.parametrize("draft", ["per_event", "per_turn"])
def test_an_unclaimed_job_is_told_once_with_the_figures_in_force(draft):
    offer = event("this turn { job penalty +2 }; draw 1 job")
    settings = {"turns": 1, "starting_influence": 5, "duel_draft": draft}
    pack = pack_of(member("ann"), job(penalty=1), offer, **settings)
    lines = [line.strip() for line in told(duel_of(pack, "idle", "idle")).splitlines()]
    start = lines.index("Draft, opened by seat 1")
    assert lines[start + 1 : start + 7] == [
        "[1] Passes.",
        "[2] Can place nobody, and so passes.",
        "Job 1: job (no needs; reward 1, penalty 3)",
        "Nobody has claimed it, so it fails for both.",
        "[1] Influence -3, now 2.",
        "[2] Influence -3, now 2.",
    ]
    assert lines[-1] == "A draw on turn 1, with influence 2 each."


if __name__ == "__main__":
    for lang, file in TRANSCRIPTS.items():
        file.write_text(transcript(lang), encoding="utf-8", newline="\n")
