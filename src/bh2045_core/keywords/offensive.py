"""Rules 6.7 to 6.10."""

from bh2045_core import effects
from bh2045_core.conditions import FIRST_CARD, SCORING_POSITION, against
from bh2045_core.engine.keywords import Keyword
from bh2045_core.engine.play import Play
from bh2045_core.pieces.terms import CardType, Hit, Speed


def _clutch(play: Play, hit: Hit) -> None:
    effects.hit(play, hit, pace=Speed.FAST)


def _stolen_base(play: Play) -> None:
    runners = enumerate(play.side.bases, 1)
    effects.move_runners(play, [base for base, runner in runners if runner != Speed.SLOW])


KEYWORDS = (
    Keyword("leadoff", "take {0} at once", effects.hit, takes="HITS", when=FIRST_CARD),
    Keyword(
        "quick-eye", "take {0} at once", effects.hit, takes="HITS", when=against(CardType.CYBORG)
    ),
    Keyword(
        "clutch",
        "take {0} at once, with every runner moving as a fast one",
        _clutch,
        takes="HIT",
        when=SCORING_POSITION,
    ),
    Keyword("stolen-base", "move each of your average and fast runners one base", _stolen_base),
)
