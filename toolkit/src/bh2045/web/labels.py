"""The words of a decision as players know them, where a plugin has written them for programs."""

import re
from collections.abc import Sequence

import bh2045_core as bh

_SEAT = re.compile(r"\b[Ss]eat (\d)\b")


def with_names(text: str, names: Sequence[str]) -> str:
    """Call `seat 1` by its name."""
    by_number = {str(seat): name for seat, name in enumerate(names)}
    return _SEAT.sub(lambda found: by_number.get(found[1], found[0]), text)


def labels(decision: bh.DecisionView, ruleset: bh.Ruleset, names: Sequence[str]) -> dict[str, str]:
    """Label each move. An action is called as it is printed, and not as a list writes it."""
    said = dict(zip(map(str, decision.moves), decision.labels, strict=True))
    for move, action in zip(said, decision.actions, strict=False):
        if action:
            said[move] = said[move].replace(f" {action} from", f" {_printed(action, ruleset)} from")
    return {move: with_names(label, names) for move, label in said.items()}


def _printed(action: bh.Action, ruleset: bh.Ruleset) -> str:
    sides = ruleset.sides(action)
    return " or ".join(" ".join([ruleset.keywords[s.keyword].title, *s.args]) for s in sides)
