"""Rules 6.1 to 6.6."""

from bh2045_core import effects
from bh2045_core.conditions import against
from bh2045_core.engine.keywords import Keyword
from bh2045_core.engine.play import Play
from bh2045_core.pieces.terms import CardType, Hit, Speed

_SHORTER = {Hit.HOME_RUN: Hit.TRIPLE, Hit.TRIPLE: Hit.DOUBLE, Hit.DOUBLE: Hit.SINGLE}


def _pitch(name: str, beats: CardType) -> Keyword:
    return Keyword(
        name, "cancel all threats", effects.cancel_threats, when=against(beats), defensive=True
    )


def _knuckleball(play: Play) -> None:
    effects.change_threats(play, _SHORTER.get)


def _walk(play: Play) -> None:
    effects.change_threats(play, lambda _: Hit.WALK)


def _double_play(play: Play) -> None:
    effects.remove_runners(play, 2, speeds=(Speed.SLOW, Speed.AVERAGE), optional=True)


KEYWORDS = (
    Keyword("glove", "cancel one threat of your choice", effects.glove, defensive=True, glove=True),
    _pitch("fastball", CardType.NATURAL),
    _pitch("curve", CardType.ROBOT),
    _pitch("spit-ball", CardType.CYBORG),
    Keyword(
        "knuckleball",
        "shorten every threat by one base, which cancels a single",
        _knuckleball,
        defensive=True,
    ),
    Keyword("walk", "turn every threat into a walk", _walk, defensive=True),
    Keyword(
        "double-play",
        "remove up to two of the opponent's slow or average runners",
        _double_play,
        defensive=True,
    ),
    Keyword(
        "pick-off",
        "remove {0} of the opponent's runners",
        effects.remove_runners,
        takes="COUNT",
        defensive=True,
    ),
)
