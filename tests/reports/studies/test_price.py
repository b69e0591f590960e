"""`price`, on packs whose cards' worth follows from counting."""

import pickle

import numpy as np
import pytest

import senbatsu
from reports.studies.price.curve import Peers, outliers_among
from tests.small_packs.builders import member, pack_of, single
from tests.small_packs.solved import one_job


def priced(pack, **options):
    return senbatsu.price(
        pack, **{"games": 4000, "strategy": "everyone", "rival": "none"} | options
    )


def test_jobs_in_line_with_their_rewards_are_no_outliers():
    rewards = (1, 2, 3, 4, 5, 6, 7, 8)
    cards = {card.card: card for card in priced(one_job(*rewards)).cards}
    for place, reward in enumerate(rewards):
        card = cards[f"jobs.job{place}"]
        true = (sum(rewards) / 8 - (sum(rewards) - reward) / 7) / 20
        assert card.worth.estimate == pytest.approx(true, abs=0.008)
        assert card.expected.estimate == pytest.approx(true, abs=0.012)
        assert not card.outlier
    assert cards["members.singer"].expected is None


def test_a_reward_far_beyond_its_peers_is_named():
    result = priced(one_job(1, 2, 2, 3, 1, 2, 3, 18))
    assert [card.card for card in result.cards if card.outlier] == ["jobs.job7"]
    assert "job7 is too strong" in repr(result)
    assert result.table.loc["jobs.job7", "outlier"]
    assert "job7" in [text.get_text() for text in result.plot().texts]
    assert repr(pickle.loads(pickle.dumps(result))) == repr(result)


def test_a_point_is_worth_what_it_wins():
    """One of four members is dealt, and the single needs 4. One more point helps one of them."""
    members = (member(f"m{sing}", sing=sing, dance=5 - sing) for sing in (1, 2, 3, 4))
    pack = pack_of(*members, single(sing=4), turns=1, target=1, starting_members=1)
    result = priced(pack)
    worths = dict(result.attributes)
    assert worths["sing"].low < 1 / 16 < worths["sing"].high
    assert worths["dance"].estimate == 0
    assert result.table.loc["singles.single", "worth"] == pytest.approx(1 / 4, abs=0.02)


def test_sound_tables_seldom_get_an_outlier():
    rng, alarms = np.random.default_rng(0), 0
    for _ in range(100):
        values, exposure = rng.integers(1, 9, (12, 2)).astype(float), rng.uniform(0.5, 1, 12)
        worths = exposure * (values @ [0.01, -0.004] - 0.03) + rng.normal(0, 0.01, 12)
        verdicts = outliers_among(
            Peers(values, exposure, worths, np.full(12, 0.005)), 0.05 / 12, 0.01
        )
        alarms += any(is_outlier for _, is_outlier in verdicts)
    assert alarms <= 8


@pytest.mark.parametrize(("pack", "players"), [("akb", 2), ("showbiz", 3)])
def test_several_players_are_priced_and_saved(pack, players, tmp_path):
    short = "rules.turns=6" if pack == "akb" else "rules.round_limit=3"
    result = senbatsu.price(pack, players=players, games=20, set=short, save=tmp_path)
    assert result.attributes and len(result.table) > 20
    assert senbatsu.load(tmp_path).to_dict() == result.to_dict()
