"""The runner, with a make-believe game and with the real one."""

import _thread
import re
import threading
from dataclasses import dataclass, field, replace

import numpy as np
import pytest

from cards.loading import load_pack
from cards.translation import language, speaking
from simulator.chance import RandomSource
from simulator.outcomes import Outcomes, joined
from simulator.runner import Runner, Variant
from tests.simulator.akb.observing import match_of, results_of
from tests.small_packs import STORY

PATIENCE = 30  # seconds; only a broken runner waits this long
SHAPES = [(1, None), (2, 1), (3, 7), (8, 10_000)]


@dataclass
class Toy:
    """Game n comes to n + seed."""

    fails_in: tuple = ()
    played: list = field(default_factory=list)

    def prepare(self):
        pass

    def play(self, seeds, numbers, stop):
        self.played += numbers.tolist()
        for number in numbers:
            if number in self.fails_in:
                raise ValueError(f"game {number} in {language()}")
        blanks = np.zeros((len(numbers), 1), np.int32)
        return Outcomes(numbers, numbers + seeds, blanks, blanks[:, None])


@pytest.mark.parametrize(("threads", "chunk"), SHAPES)
def test_blocks_come_in_order_and_at_one_size(threads, chunk):
    told = []
    runner = Runner(threads, told.append, block=100, chunk=chunk)
    blocks = list(runner.play(Toy(), 5, range(10, 260)))
    assert [len(block.numbers) for block in blocks] == [100, 100, 50]
    assert joined(blocks).games.tolist() == list(range(15, 265))
    assert sum(told) == 250


def test_searches_cut_short_are_counted_over_all_streams():
    class Hurried(Toy):
        def play(self, seeds, numbers, stop):
            return replace(super().play(seeds, numbers, stop), searches_cut_short=numbers % 3)

    runner = Runner(2, block=10, chunk=4)
    list(runner.play(Toy(), 0, range(5)))
    assert runner.cut_short.warning() == ""
    list(runner.play_paired([Variant(Hurried(), 0), Variant(Hurried(), 1)], range(15)))
    assert re.search(r"In 20 of 35 games .*cut short: 30", runner.cut_short.warning())


@pytest.mark.parametrize(("threads", "chunk"), SHAPES)
def test_real_games_do_not_depend_on_threads_or_chunks(threads, chunk):
    match, numbers = match_of(load_pack(STORY), "random"), np.arange(900, 0, -3)
    alone = match.play(4, numbers)
    shared = joined(list(Runner(threads, block=64, chunk=chunk).play(match, 4, numbers)))
    assert results_of(shared) == results_of(alone)


def test_one_source_of_chance_can_be_reseeded():
    match = match_of(load_pack(STORY), "everyone")
    variants = [Variant(match, 0)] + [
        Variant(match, (np.arange(len(RandomSource)) == source).astype(np.int64))
        for source in (RandomSource.STRATEGY, RandomSource.DICE)
    ]
    ((plain, other_whims, other_dice),) = Runner().play_paired(variants, range(50))
    assert results_of(plain) == results_of(other_whims)
    assert results_of(plain) != results_of(other_dice)


def test_each_variant_can_have_games_of_its_own():
    orders = [(Variant(Toy(), 100), range(3)), (Variant(Toy(), 0), []), (Variant(Toy(), 1), [9])]
    blocks = Runner(block=2).play_each(orders)
    assert [(at, b.games.tolist()) for at, b in blocks] == [(0, [100, 101]), (0, [102]), (2, [10])]


@pytest.mark.parametrize(("threads", "chunk"), SHAPES)
def test_the_first_failing_game_is_reported_in_the_callers_language(threads, chunk):
    variants = [Variant(Toy(fails_in=(41, 300)), 0), Variant(Toy(fails_in=(40, 90)), 0)]
    with speaking("zh"), pytest.raises(ValueError, match="game 40 in zh"):
        list(Runner(threads, chunk=chunk).play_paired(variants, range(500)))


def test_it_looks_only_a_little_ahead_and_errors_there_are_not_raised():
    toy = Toy(fails_in=(100,))
    stream = Runner(2, block=100).play(toy, 0, range(10**12))
    assert len(next(stream).numbers) == 100
    stream.close()
    assert len(toy.played) <= 1_000


def test_an_interrupt_calls_off_slow_games():
    called_off = threading.Event()

    class Slow(Toy):
        def play(self, seeds, numbers, stop):
            _thread.interrupt_main()
            for _ in range(100 * PATIENCE):
                if stop[0]:
                    return called_off.set()
                called_off.wait(0.01)
            return None

    with pytest.raises(KeyboardInterrupt):
        list(Runner(1).play(Slow(), 0, range(1)))
    assert called_off.wait(PATIENCE)


def test_an_interrupt_does_not_wait_for_the_compiler():
    release, compiled = threading.Event(), threading.Event()

    class Compiling(Toy):
        def prepare(self):
            _thread.interrupt_main()
            release.wait(PATIENCE)
            compiled.set()

    with pytest.raises(KeyboardInterrupt):
        list(Runner().play(Compiling(), 0, range(1)))
    assert not compiled.is_set()
    release.set()


def test_a_failure_to_prepare_is_raised():
    class Broken(Toy):
        def prepare(self):
            raise ValueError("cannot compile")

    with pytest.raises(ValueError, match="cannot compile"):
        list(Runner().play(Broken(), 0, range(1)))
