from types import SimpleNamespace

import pytest

from reports import shell


@pytest.mark.parametrize(
    ("word", "in_powershell"),
    [
        ("jobs.radio.reward=1..4", "jobs.radio.reward=1..4"),
        (r"D:\卡牌\新版.xlsx", r"D:\卡牌\新版.xlsx"),
        ("my cards.xlsx", '"my cards.xlsx"'),
        ("rules.target=80,90", '"rules.target=80,90"'),
        ("events.a.effect={a;b}|(c)&@d", '"events.a.effect={a;b}|(c)&@d"'),
        ("events.a.effect=influence+$bonus", "'events.a.effect=influence+$bonus'"),
        ("it's `$5`", "'it''s `$5`'"),
        ("“引号”\u2019", "'“引号”\u2019\u2019'"),
        ("", '""'),
    ],
)
def test_words_are_quoted_for_powershell(word, in_powershell, monkeypatch):
    monkeypatch.setattr(shell, "os", SimpleNamespace(name="nt"))
    assert shell.command_line(["simulate", word]) == f"senbatsu simulate {in_powershell}"


def test_a_dollar_never_stands_in_double_quotes():
    assert shell.quoted("events.a.$bonus=2") == "'events.a.$bonus=2'"
    assert shell.quoted("jobs.*.penalty+=1") == '"jobs.*.penalty+=1"'
