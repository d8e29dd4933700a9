"""Every hit on every position, against section 2 restated as a walk of one base at a time."""

from itertools import product

import pytest

from bh2045_core import Hit, Speed
from bh2045_core.pieces.bases import bat, letters

POSITIONS = list(product([None, *Speed], repeat=3))
LENGTHS = {Hit.SINGLE: 1, Hit.DOUBLE: 2, Hit.TRIPLE: 3, Hit.HOME_RUN: 4}


def run_the_bases(bases, length, pace):
    field, scored = dict(enumerate(bases, 1)), 0
    for base in (3, 2, 1):
        if not (runner := field.pop(base)):
            continue
        speed = pace or runner
        extra = speed == Speed.FAST or (speed, base, length) == (Speed.AVERAGE, 2, 1)
        for _ in range(length + extra):
            base += base < 4 and base + 1 not in field
        if base == 4:
            scored += 1
        else:
            field[base] = runner
    return field, scored


@pytest.mark.parametrize("pace", [None, Speed.FAST])
@pytest.mark.parametrize(("hit", "length"), LENGTHS.items())
def test_a_hit(hit, length, pace):
    for bases in POSITIONS:
        field, runs = run_the_bases(bases, length, pace)
        assert length not in field
        field[length] = Speed.SLOW
        expected = tuple(map(field.get, (1, 2, 3))), runs + (4 in field)
        assert bat(bases, hit, Speed.SLOW, pace) == expected


@pytest.mark.parametrize("pace", [None, Speed.FAST])
def test_a_walk_pushes_runners_along_as_far_as_the_first_gap(pace):
    for bases in POSITIONS:
        queue = [Speed.FAST, *bases]
        if None in queue:
            queue.remove(None)
        assert bat(bases, Hit.WALK, Speed.FAST, pace) == (tuple(queue[:3]), len(queue) - 3)


def test_bases_are_written_as_letters():
    assert letters((Speed.FAST, None, Speed.SLOW)) == "F-S"
