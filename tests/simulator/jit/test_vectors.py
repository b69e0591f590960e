"""Vector code gives what its plain-Python form gives, and what the obvious way gives."""

import numpy as np
import pytest

from simulator import places
from simulator.chance import LARGEST_KEY, LEADING_BITS, fold, leading_bits, salt_of
from simulator.jit import Program, array, blank, floats, kernel, lanes, octets, reals, record
from simulator.jit.bits import first_bits
from simulator.jit.records import Bytes, Floats, Ints, Longs, ShortFloats


@record
class Sample:
    values: Ints = array(np.int32, 64)
    table: Floats = array(np.float64, 1000)
    salts: Longs = array(np.int64, 16)
    piles: Bytes = array(np.int8, 64)
    key: int
    count: int
    goal: int
    # Results.
    leading: Ints = array(np.int32, 16)
    looked_up: Ints = array(np.int32, 16)
    best: int
    best_place: int
    is_reached: bool
    moved: int


@kernel
def work_out(sample: Sample, people: int) -> None:
    lanes.store(sample.leading, 0, leading_bits(sample.key, sample.salts, 0))
    thirds = reals.look_up(sample.table, lanes.load(sample.values, 16)) / reals.each(3.0)
    lanes.store(sample.looked_up, 0, reals.whole(reals.select(people, thirds, reals.each(-1.0))))
    sample.best, sample.best_place = places.best_of(sample.values, people)
    sample.is_reached = places.can_reach(sample.values, people, sample.count, sample.goal)
    sample.moved = lanes.bytes_equal(sample.piles, 0, 2)
    lanes.set_bytes(sample.piles, 0, sample.moved & people, 5)


def bits_of(flags):
    return np.packbits(flags, bitorder="little").view("<i8")[0]


@pytest.mark.parametrize("run", [work_out, Program(work_out)], ids=["plain", "compiled"])
@pytest.mark.parametrize("seed", range(20))
def test_each_operation(run, seed):
    rng, sample = np.random.default_rng(seed), blank(Sample)
    values, piles = rng.integers(1000 if seed % 2 else 4, size=64), rng.integers(4, size=64)
    identities, is_there = rng.integers(1 << 62, size=16).tolist(), rng.random(64) < 0.5
    is_there[0], is_there[(16, 64)[seed % 4 // 2] :] = True, False
    sample.values, sample.piles, sample.table = values, piles, 1000 * rng.random(1000)
    sample.salts, sample.key = list(map(salt_of, identities)), rng.integers(LARGEST_KEY)
    sample.count, is_short = 1 + seed % 7, seed % 3 == 0
    sample.goal = np.sort(values[is_there])[-sample.count :].sum() + is_short

    run(sample, int(bits_of(is_there)))

    keys = [fold(sample.key, identity) for identity in identities]
    assert sample.leading.tolist() == [key >> 63 - LEADING_BITS for key in keys]
    thirds = (sample.table[values[16:32]] / 3).astype(int)
    assert sample.looked_up.tolist() == np.where(is_there[:16], thirds, -1).tolist()
    standing = np.where(is_there, values, -1)
    assert (sample.best, sample.best_place) == (standing.max(), standing.argmax())
    assert sample.is_reached != is_short
    assert sample.moved == bits_of(piles == 2)
    assert sample.piles.tolist() == np.where((piles == 2) & is_there, 5, piles).tolist()


@kernel
def work_on_octets(sample: Sample, lanes_wanted: int) -> None:
    some = octets.select(lanes_wanted, octets.each(sample.count), octets.each(7))
    more = octets.minus(octets.plus(some, octets.each(sample.goal)), octets.each(sample.key))
    octets.store(sample.piles, 0, octets.maximum(more, octets.each(3)) | octets.each(64))
    sample.moved = octets.zero_mask(more)


@pytest.mark.parametrize(
    "run", [work_on_octets, Program(work_on_octets)], ids=["plain", "compiled"]
)
@pytest.mark.parametrize(("first", "added", "taken"), [(9, 1, 8), (200, 100, 130), (0, 255, 255)])
def test_octets_stop_at_their_ends(run, first, added, taken):
    sample, is_wanted = blank(Sample), np.arange(64) % 3 == 0
    sample.count, sample.goal, sample.key = first, added, taken
    run(sample, int(bits_of(is_wanted)))
    more = np.maximum(np.minimum(np.where(is_wanted, first, 7) + added, 255) - taken, 0)
    assert sample.piles.view(np.uint8).tolist() == (np.maximum(more, 3) | 64).tolist()
    assert sample.moved == bits_of(more == 0)


@record
class Square:
    rows: ShortFloats = array(np.float32, 16 + 16 * 16)
    together: ShortFloats = array(np.float32, 16)
    one_by_one: ShortFloats = array(np.float32, 16)
    nonzero: int


@kernel
def add_up_rows(square: Square, start: int) -> None:
    floats.store(square.together, 0, floats.sums_of_rows(square.rows, start))
    for row in range(16):
        square.one_by_one[row] = floats.sum_across(floats.load(square.rows, start + 16 * row))
    square.nonzero = floats.nonzero_mask(floats.load(square.rows, 0))


@pytest.mark.parametrize("run", [add_up_rows, Program(add_up_rows)], ids=["plain", "compiled"])
def test_rows_of_floats_add_up_to_the_same_bits_either_way(run):
    square = blank(Square)
    square.rows = np.random.default_rng(0).normal(size=len(square.rows))
    square.rows[[0, 5, 15]] = 0.0, -0.0, 0.0
    run(square, 16)
    assert square.together.tolist() == square.one_by_one.tolist()
    assert square.together == pytest.approx(square.rows[16:].reshape(16, 16).sum(1), abs=1e-5)
    assert square.nonzero == 0b0111_1111_1101_1110


@kernel
def take_first(sample: Sample, count: int) -> None:
    sample.moved = first_bits(count)


@pytest.mark.parametrize("run", [take_first, Program(take_first)], ids=["plain", "compiled"])
def test_the_first_places_may_be_none_or_all(run):
    sample = blank(Sample)
    for count in range(65):
        run(sample, count)
        assert sample.moved == bits_of(np.arange(64) < count)
