"""What a card does, as numbers measured by playing it.

The bots know a card by these traits alone, and never by its id or its keywords.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from math import fsum
from statistics import fmean
from typing import TypeAlias

import bh2045_core as bh
from bh2045.bots.playouts import finish_turn, plain, play_until
from bh2045.bots.situations import DECKS, Situation, TrainingGround, Trial

Traits: TypeAlias = dict[str, float]

# What a runner counts for, in runs. It is a yardstick: the learned weights say what it is worth.
_BASE_WORTH = (0.3, 0.45, 0.6)
_SPEED_WORTH = {bh.Speed.SLOW: -0.05, bh.Speed.AVERAGE: 0.0, bh.Speed.FAST: 0.1}
_MOST = 12.0  # Enough to decide any game, and little enough for the evaluator's arithmetic.
_SITUATIONS = {
    "visiting": Situation(seat=0),
    "first card": Situation(turn=1),
    "behind": Situation(lead=-3),
    "ahead": Situation(lead=3),
    "bases empty": Situation(bases="---"),
    "bases loaded": Situation(bases="SAF"),
    "nothing to stop": Situation(threats="", rival_bases="---"),
    "runners to stop": Situation(threats="1B", rival_bases="FAS"),
    "home runs to stop": Situation(threats="HR HR"),
    "three hits to stop": Situation(threats="1B 1B 1B"),
    "after naturals": Situation(played="natural"),
    "after cyborgs": Situation(played="cyborg"),
    "after a glove": Situation(rival_has_glove=True),
    "extra inning": Situation(extra_inning=1),
}
_SIGNS_OF_ATTACK = (
    *("scores", "later threats", "later threats if behind"),
    *(name for name, each in _SITUATIONS.items() if each.threats == Situation().threats),
)


class Scout:
    """Measures cards under one set of rules. No result depends on what was measured before."""

    def __init__(self, ground: TrainingGround) -> None:
        self._ground = ground
        self._traits: dict[bh.Card, Traits] = {}

    def traits(self, card: bh.Card) -> Traits:
        """Say what a card is, and how much more it does than a blank one."""
        if (traits := self._traits.get(card)) is None:
            traits = {name: each - self._blank[name] for name, each in self._measure(card).items()}
            for kind in bh.CardType:
                traits[kind.value] = float(card.type == kind)
                traits[f"{kind} power"] = traits[kind] * traits["lands"]
            traits |= {"pinch hit": float(card.pinch_hit), "card": 1.0}
            self._traits[card] = traits = {name: _bounded(x) for name, x in traits.items()}
        return traits

    def attacks(self, card: bh.Card) -> bool:
        """Whether a card's actions gain bases, at once or later, in any of the situations."""
        traits = self.traits(card)
        return any(traits[name] > 0 for name in _SIGNS_OF_ATTACK)

    @cached_property
    def _blank(self) -> Traits:
        return self._measure(self._ground.blank("robot", 0))

    def _measure(self, card: bh.Card) -> Traits:
        usual = self._trials(card, Situation(), bh.CardType)
        by_type = {kind: _mean(_swing, {kind: trials}) for kind, trials in usual.items()}
        # Most cards do the same against every type, and then one type is enough.
        kinds = [*usual] if len(set(by_type.values())) > 1 else [bh.CardType.NATURAL]
        usual = {kind: usual[kind] for kind in kinds}
        others = {name: self._trials(card, each, kinds) for name, each in _SITUATIONS.items()}
        swing, later = _mean(_swing, usual), _mean(_later_threats, usual)
        return {
            "scores": _mean(_own_standing, usual),
            "stops": -_mean(_rival_standing, usual),
            **{f"against a {kind}": each - swing for kind, each in by_type.items()},
            **{name: _mean(_swing, trials) - swing for name, trials in others.items()},
            **{hit.value: _mean(partial(_threatened, hit), usual) for hit in bh.Hit},
            "lands": _mean(_lands, usual),
            "lands on empty bases": _mean(_lands, others["bases empty"]),
            "lands past a glove": _mean(partial(_lands, reply=self._ground.glove), usual),
            "later threats": later,
            "later threats if behind": _mean(_later_threats, others["behind"]) - later,
            "ejects": _mean(lambda trial: trial.rival_card in trial.game.table.box, usual),
            "earns": _mean(lambda trial: trial.game.table.sides[trial.seat].bonus_revenue, usual),
        }

    def _trials(
        self, card: bh.Card, situation: Situation, kinds: Iterable[str]
    ) -> dict[str, list[Trial]]:
        """Play the card against each type: once, or with every deck if chance has a say."""
        trials: dict[str, list[Trial]] = {kind: [] for kind in kinds}
        for kind, made in trials.items():
            # A house rule may not expect a card from nowhere. Its real faults show in the match.
            with suppress(bh.Error):
                while not made or (made[0].lucky and len(made) < DECKS):
                    made.append(self._ground.play(card, situation, kind, len(made)))
        return trials


def _bounded(amount: float) -> float:
    return round(min(max(amount, -_MOST), _MOST), 3)


def _mean(measure: Callable[[Trial], float], trials: dict[str, list[Trial]]) -> float:
    with suppress(bh.Error):
        means = [fmean([measure(trial) for trial in each]) for each in trials.values() if each]
        return fmean(means or [0.0])
    return 0.0


def _standing(side: bh.Side) -> float:
    runners = zip(_BASE_WORTH, side.bases, strict=True)
    return side.runs + fsum([worth + _SPEED_WORTH[speed] for worth, speed in runners if speed])


def _own_standing(trial: Trial) -> float:
    return _standing(trial.game.table.sides[trial.seat])


def _rival_standing(trial: Trial) -> float:
    return _standing(trial.game.table.sides[1 - trial.seat])


def _swing(trial: Trial) -> float:
    return _own_standing(trial) - _rival_standing(trial)


def _threatened(hit: bh.Hit, trial: Trial) -> int:
    return trial.game.table.sides[trial.seat].threats.count(hit)


def _lands(trial: Trial, reply: bh.Card | None = None) -> float:
    """Measure what the card's threats come to, after the rival's reply."""
    game = trial.game.copy()
    moves = game.legal_moves()
    wanted = bh.Move("play", (reply.id,)) if reply else None
    if moves:
        game.play(wanted if wanted and wanted in moves else plain(game, moves))
        finish_turn(game, 0)
    return _standing(game.table.sides[trial.seat]) - _own_standing(trial)


def _later_threats(trial: Trial) -> int:
    """Count the threats that the side's next two cards place, although they are blank."""
    game = trial.game.copy()
    side = game.table.sides[trial.seat]

    def on_turn(turn: int) -> int:
        play_until(game, lambda _: side.cards_played >= turn, plain)
        finish_turn(game, 0)
        return len(side.threats)

    return sum(map(on_turn, (side.cards_played + 1, side.cards_played + 2)))
