"""From the name that an author types to the names in the project."""

import re
import sys
from importlib.util import find_spec

import bh2045_core as bh
from bh2045.spelling import squash

_LONGEST = 30  # It leaves room for the rest of a card's id.
_VALID = re.compile(r"[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*")
_RESERVED = ("all", "base")


def spellings(name: str) -> dict[str, str]:
    """Spell a name for each of its uses. The keyword and card hold it, so no two projects clash."""
    bare = re.sub(r"(?i)^bh2045[-_]", "", name)
    if len(bare) > _LONGEST or not _VALID.fullmatch(bare):
        raise bh.SetupError(
            f"{name[: 2 * _LONGEST]!a} cannot name a plugin: start with a letter, and use up to "
            f"{_LONGEST} letters, digits, and single hyphens or underscores, as in moon-shot"
        )
    plugin = bare.lower().replace("-", "_")
    slug = plugin.replace("_", "-")
    return {
        "plugin": plugin,
        "package": f"bh2045_{plugin}",
        "distribution": f"bh2045-{slug}",
        "title": plugin.replace("_", " ").title(),
        "keyword": f"{slug}-spark",
        "card": f"{slug.upper()}-C1",
    }


def check_free(words: dict[str, str]) -> None:
    """Refuse a name that `--with` or `import` already understands."""
    plugin = words["plugin"]
    if plugin in _RESERVED:
        raise bh.SetupError(f"{plugin!r} has a meaning of its own in a game: choose another name")
    for installed in bh.installed_plugins():
        if squash(installed.name) == squash(plugin):
            raise bh.SetupError(f"the plugin {installed.name!r} is installed: choose another name")
    for module in (plugin, words["package"]):
        if module in sys.modules or find_spec(module):
            raise bh.SetupError(f"there is a Python module called {module!r}: choose another name")
