"""After a deliberate change, renew the transcripts: python -m tests.reports.akb.test_replay"""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from matplotlib.figure import Figure

import senbatsu
from cards.akb.effects.parsing import parse_effect
from cards.akb.effects.terms import Verb
from cards.akb.pack import Event, Job
from reports.akb import sentences
from reports.akb.narration import DuelNarrator
from simulator.akb.journal import Entry
from tests.small_packs import CLOCKWORK, STORY

TRANSCRIPTS = {lang: Path(__file__).with_name(f"transcript.{lang}.txt") for lang in ("en", "zh")}


def transcript(lang):
    return f"{senbatsu.replay(STORY, strategy='everyone', game=23, lang=lang)}\n"


def told(*effects, jobs=(), turns=1):
    """The log of a game whose events are these, joined into one that comes once."""
    event = Event(id="card", once=True, effect=parse_effect("; ".join(effects)))
    pack = replace(CLOCKWORK, events=(event,), jobs=jobs)
    return "\n".join(senbatsu.replay(pack, strategy="everyone", set=f"rules.turns={turns}").log)


@pytest.mark.parametrize("lang", TRANSCRIPTS)
def test_the_golden_transcript(lang):
    assert transcript(lang) == TRANSCRIPTS[lang].read_text(encoding="utf-8"), __doc__


def test_every_entry_of_the_journal_can_be_told():
    fixed = {*sentences.OF_A_PERSON, *sentences.OF_SEVERAL, *sentences.PLAIN, *sentences.PHASES}
    own = {entry for entry in Entry if hasattr(DuelNarrator, f"_on_{entry.name.lower()}")}
    assert set(Entry) - fixed - own == {Entry.QUESTION}
    with_own_entries = {Verb.GRADUATE, Verb.TRANSFER, Verb.UPGRADE, Verb.INJURE, Verb.CHANGE_SIDES}
    with_own_entries |= {Verb.REJOIN, Verb.GO_ON_TOP, Verb.GO_TO_BOTTOM, Verb.SHUFFLE_BACK}
    assert set(Verb) - with_own_entries == set(sentences.VERBS)


@pytest.mark.parametrize(("pack", "strategy"), [("akb", "greedy"), (STORY, "random")])
def test_a_replay_tells_the_game_that_was_simulated(pack, strategy):
    run = senbatsu.simulate(pack, games=15, strategy=strategy, seed=2)
    for row in run.table.itertuples():
        game = senbatsu.replay(run.pack, game=row.Index, strategy=strategy, seed=2)
        log = "\n".join(game.log)
        assert (game.won, game.turns, game.final_influence) == row[1:4]
        assert len(re.findall(r"^Turn \d", log, re.M)) == len(game.table) == row.turns
        assert len(re.findall(r"^ +[^ (].* is injured\.$", log, re.M)) == row.injuries
        assert log.count("Nobody is sent.") == row.jobs_declined
        assert sum(map(int, re.findall(r"Influence ([+-]\d+)", log))) == row.final_influence


def test_the_calendar_is_the_rulebooks():
    game = senbatsu.replay(CLOCKWORK, strategy="idle", set="rules.target=999")
    log = "\n".join(game.log)
    for turn in ("1, winter 2005", "2, spring 2006", "15, summer 2009", "53, winter 2018"):
        assert f"Turn {turn}:" in log
    assert log.count("Election single") == 10
    assert game.log[-1] == "Lost: turn 53 ends with influence 159."
    assert game.plot(Figure().subplots()).lines[0].get_ydata()[-1] == 159


def test_only_triggers_that_act_are_told():
    log = told("from now on { when turn ends { if turn = 2 { influence +7 } } }", turns=3)
    assert log.count("card acts:") == 1
    assert log.index("Turn 2") < log.index("Influence +7") < log.index("Turn 3")


def test_a_job_is_told_with_the_figures_in_force():
    job = Job(id="work", reward=1, penalty=0)
    assert "Job: work (no needs; reward 5)" in told(
        "this turn { job reward +4 }", "draw 1 job", jobs=(job,)
    )


def test_a_choice_is_told_in_its_own_cards_words():
    events = tuple(
        Event(
            id=name,
            effect=parse_effect(f"choose {{ influence +${name} | nothing }}"),
            numbers=((name, 2),),
        )
        for name in ("bonus", "gift")
    )
    game = senbatsu.replay(replace(CLOCKWORK, events=events), strategy="idle", set="rules.turns=1")
    chosen = " ".join(line for line in game.log if "Chosen" in line)
    assert chosen.count("bonus") == chosen.count("gift") == 1


@pytest.mark.parametrize(
    ("effect", "who"),
    [
        ("pick top 1 by sing; choose { her popularity = 0 | she graduates }", "the one picked"),
        ("each members { choose { her popularity = 0 | she graduates } }", "that person"),
    ],
)
def test_a_chosen_option_says_whom_it_is_about(effect, who):
    edits = [f"events.*.effect={effect}", "rules.turns=1"]
    log = "\n".join(senbatsu.replay(STORY, strategy="idle", set=edits).log)
    assert f"Chosen: Set the popularity of {who} to 0." in log


def test_a_users_strategy_is_checked_against_the_saved_row(tmp_path, capsys):
    bot, run = tmp_path / "bot.py", tmp_path / "run"
    source = "import senbatsu\nbot = senbatsu.Strategy(base='{}')"
    bot.write_text(source.format("everyone"), encoding="utf-8")
    saved = senbatsu.simulate(STORY, games=3, strategy=bot, save=run)
    assert senbatsu.replay(run, game=2, strategy=bot).turns == saved.table["turns"][2]
    bot.write_text(source.format("idle"), encoding="utf-8")
    with pytest.raises(senbatsu.InputError, match="no longer goes as it did"):
        senbatsu.replay(run, game=2, strategy=f"{bot}:bot")
    assert senbatsu.replay(run, game=2, strategy="idle").strategy == "idle"
    assert "not one of its games" in capsys.readouterr().err


if __name__ == "__main__":
    for lang, file in TRANSCRIPTS.items():
        file.write_text(transcript(lang), encoding="utf-8", newline="\n")
