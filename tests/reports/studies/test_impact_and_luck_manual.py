"""The page on impact and luck: its examples run, and it names every key of the JSON."""

import re

import pytest

import senbatsu
from tests.senbatsu import test_manual as manual
from tests.small_packs import STORY

PAGE = "impact-and-luck"


def keys_within(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_within, value.values()))
    return set().union(*map(keys_within, value)) if isinstance(value, list) else set()


def test_the_examples_run(tmp_path, monkeypatch):
    manual.test_the_examples_run(PAGE, tmp_path, monkeypatch)
    assert {file.name for file in tmp_path.iterdir()} == {"impact.png", "impact.csv", "luck.png"}


@pytest.mark.parametrize("name", ["impact", "luck"])
def test_every_json_key_is_described_and_is_an_attribute(name):
    result = getattr(senbatsu, name)(STORY, games=20)
    answer = result.to_dict()
    assert all(hasattr(result, key) for key in answer)
    described = {"estimate", "low", "high", *re.findall(r"`(\w+)`", manual.page(PAGE))}
    del answer["pack"]
    assert keys_within(answer) - described == set()
