"""Big Fly!: sluggers, with Hit and Run, Pinch Runner and Sinkerball.

Its rules are section 12. Its `quick-eye BB BB` is the base keyword with walks for hits.
"""

from pathlib import Path

import bh2045_core as bh
from bh2045_core import effects

repeatable = True
borrows = ["naturals"]


def make_runners_fast(play: bh.Play) -> None:
    runners = enumerate(play.side.bases, 1)
    slower = [base for base, runner in runners if runner and runner != bh.Speed.FAST]
    for base in slower:
        effects.place_runner(play, base, bh.Speed.FAST)
    if not slower:
        play.fail(bh.Reason("no runner can be made faster", "no-runner"))


HIT_AND_RUN = bh.Keyword(
    "hit-and-run",
    "on this card's threatened hits, every runner moves one base more than the hit",
    lambda play: effects.set_pace(play, bh.Speed.FAST),
    timing="rider",
    title="Hit and Run",
)
PINCH_RUNNER = bh.Keyword("pinch-runner", "all your runners become fast", make_runners_fast)
SINKERBALL = bh.Keyword(
    "sinkerball",
    "cancel all threats",
    effects.cancel_threats,
    when=bh.Condition(
        "the opponent has a runner on second or third", lambda play: any(play.opponent.bases[1:])
    ),
    defensive=True,
)


def bh_keywords() -> list[bh.Keyword]:
    return [HIT_AND_RUN, PINCH_RUNNER, SINKERBALL]


def bh_cards() -> list[bh.Card]:
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
