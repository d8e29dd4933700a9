"""Telling a move that the rules refuse from one that is merely misspelt."""

import inspect
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import PluginError
from bh2045_core.pieces.cards import blank_card
from bh2045_core.plugins.entry_points import official_names
from bh2045_core.plugins.finding import load_installed
from bh2045_core.plugins.implementations import hook_functions
from bh2045_core.plugins.modules import home_module, modules_of
from bh2045_core.words import quote, unknown

_FORMS = {
    **dict.fromkeys(("play", "on-deck", "buy", "demote"), "ID"),
    **dict.fromkeys(("pass", "keep", "discard", "buy-first", "buy-second"), ""),
    **dict.fromkeys(("cancel", "remove"), "N( N)*"),
    "action": "N",
    "pinch-hit": "ID (on-deck|lineup)",
    "save": "(on-deck|lineup)",
}
_LIKE_AN_ID = re.compile(r"[a-z]{2,}-?[0-9o]*[0-9][0-9o]*")


def misspelling(move: str, ruleset: Ruleset) -> str | None:
    """Say why no game with these rules could ever offer this move, if that is so."""
    verb, *args = move.casefold().split()
    ids = {card.casefold(): card for card in (*ruleset.cards, *ruleset.special_cards)}
    plugins = (*ruleset.plugins, *ruleset.lenders)
    if (
        verb not in _FORMS
        and not _is_written_in(verb, plugins)
        and not _is_written_in(verb, _official())
    ):
        return unknown("verb", verb, _FORMS)
    for place, word in enumerate(args):
        is_card = _LIKE_AN_ID.fullmatch(word) or (not place and _FORMS.get(verb, "")[:2] == "ID")
        if is_card and not (word in ids or blank_card(word) or _is_written_in(word, plugins)):
            return unknown("card", word.upper(), ids.values())
    form = _FORMS.get(verb, ".*").replace("ID", r"\S+").replace("N", "[0-9]+")
    # A plugin may use one of these verbs with words of its own.
    if not re.fullmatch(form, " ".join(args)) and not _is_written_in(verb, plugins):
        return f"{quote(move)} is not of the form {f'{verb} {_FORMS[verb]}'.strip()!r}"
    return None


def _official() -> Iterator[Plugin]:
    for name in official_names():
        with suppress(PluginError):
            yield load_installed(name)


def _is_written_in(word: str, plugins: Iterable[Plugin]) -> bool:
    """Plugins declare no verbs, so their code is searched for the word, or for its start."""
    starts = [f"{re.escape(word[:n])}(\\{{|[\"'] *\\+)" for n in range(3, min(len(word), 30))]
    whole = re.escape(word) + "[\"' ]"
    pattern = re.compile(f"[\"']({'|'.join([whole, *starts])})")
    return any((code := _code(plugin)) is None or pattern.search(code) for plugin in plugins)


@lru_cache(maxsize=32)
def _code(plugin: Plugin) -> str | None:
    """Return a plugin's source, or `None` if that cannot be found."""
    if plugin.fingerprints:
        return ""
    modules = {inspect.getmodule(function) for function in hook_functions(plugin.source)}
    if inspect.ismodule(plugin.source):
        modules |= set(modules_of(home_module(plugin), plugin.source).values())
    try:
        return "".join(inspect.getsource(each) for each in modules if each).casefold()
    except (OSError, TypeError):
        return None
