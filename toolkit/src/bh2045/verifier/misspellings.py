"""Finding where a plugin compares something with a word that it can never be."""

import ast
import inspect
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import bh2045_core as bh
from bh2045_core import stages, testing

_STAGES = ("draw", "on-deck", "save", "extra-innings", "buy-round")
_STAGES_OF_A_MATCH = ("season", "series", "semifinal", "final", "exhibition")
_VERBS = ("play", "pinch-hit", "on-deck", "save", "cancel", "remove", "action", "buy", "demote")


def misspelling(
    cause: testing.Cause, functions: list[Callable[..., Any]], rules: bh.Ruleset
) -> str | None:
    """Look in a cause's own code first, and then in the rest of its file but for other hooks."""
    assert cause.plugin
    names = {function.__name__ for function in functions}
    files = {inspect.getmodule(each) for each in (*functions, cause.plugin.source)}
    found = []
    for module in filter(None, files):
        with suppress(OSError, TypeError, SyntaxError):
            for node in ast.parse(inspect.getsource(module)).body:
                name = getattr(node, "name", "")
                if name in names or not _is_another_hook(name, cause):
                    found += [(name not in names, slip) for slip in _slips(node, rules)]
    return min(found)[1] if found else None


def _is_another_hook(name: str, cause: testing.Cause) -> bool:
    declares_it = name == cause.name or (name, cause.kind) == ("bh_keywords", "keyword")
    return name.startswith("bh_") and not declares_it


def _slips(tree: ast.AST, rules: bh.Ruleset) -> Iterator[str]:
    for line, subject, word in _comparisons(tree):
        what, known, is_all = _vocabulary(subject, rules)
        if word not in known:
            near = get_close_matches(word.lower().replace("_", "-"), list(known), 1)
            near = near or get_close_matches(word.upper(), list(known), 1)
            if near or is_all:
                hint = f": did you mean {near[0]!r}?" if near else ""
                yield f"line {line} looks for the {what} {word!r}, which does not exist{hint}"


def _comparisons(tree: ast.AST) -> Iterator[tuple[int, str, str]]:
    """Yield each line where something is compared with a text, with that thing and the text."""
    for node in ast.walk(tree):
        pairs: list[tuple[ast.AST, ast.AST]] = []
        if isinstance(node, ast.Compare):
            pairs = [(node.left, node.comparators[0]), (node.comparators[0], node.left)]
        elif isinstance(node, ast.Match):
            values = (each for case in node.cases for each in ast.walk(case.pattern))
            pairs = [(node.subject, v.value) for v in values if isinstance(v, ast.MatchValue)]
        for subject, other in pairs:
            for each in getattr(other, "elts", [other]):
                if isinstance(each, ast.Constant) and isinstance(each.value, str):
                    yield each.lineno, ast.unparse(subject), each.value


def _kinds(base: type[bh.Value]) -> set[str]:
    return {kind for each in base.__subclasses__() for kind in (each.kind, *_kinds(each))}


def _vocabulary(subject: str, rules: bh.Ruleset) -> tuple[str, Collection[str], bool]:
    """Say what an expression stands for, which words it can be, and whether those are all."""
    by_ending: dict[str, tuple[str, Collection[str], bool]] = {
        "decision.kind": ("decision kind", sorted(_kinds(bh.Decision)), True),
        "event.kind": ("event kind", sorted(_kinds(bh.Event)), True),
        ".kind": ("kind", sorted(_kinds(bh.Value)), False),
        ".type": ("card type", list(map(str, bh.CardType)), True),
        "speed": ("speed", list(map(str, bh.Speed)), True),
        "hit": ("hit", list(map(str, bh.Hit)), True),
        "threats": ("hit", list(map(str, bh.Hit)), True),
        "hits": ("hit", list(map(str, bh.Hit)), True),
        ".mode": ("mode", rules.modes, False),
        ".keyword": ("keyword", rules.keywords, False),
        ".id": ("card", [*rules.cards, *rules.special_cards], False),
        ".verb": ("verb", (*_VERBS, "pass", "keep", "discard", "buy-first", "buy-second"), False),
        ".stage": ("stage of a match", _STAGES_OF_A_MATCH, False),
        "stage": ("stage", _STAGES, True),
    }
    if subject == "name":
        return "anchor", (stages.SET_UP.name, stages.BEFORE_SERIES.name), False
    return next((v for end, v in by_ending.items() if subject.endswith(end)), ("", (), False))
