"""The core names no expansion, card, coach or park, not even in a comment."""

import re
from pathlib import Path

import pytest

import bh2045_core as bh

CORE = Path(bh.__file__).parent
# Words of the expansions that are also plain English, or plain Python.
ORDINARY = {"errors", "naturals", "error", "hold", "replace", "defense", "batting", "base-running"}
TITLES = ("coach", "ballpark", "park", "magna", "Errors!", "bh2045_errors", "bh2045_naturals")


def forbidden_words():
    base, everything = bh.ruleset(), bh.ruleset("all")
    cards = [*everything.cards.values(), *everything.special_cards.values()]
    added = [card for card in cards if card.id not in base.cards]
    words = {
        *TITLES,
        *(plugin.name for plugin in everything.plugins),
        *(everything.keywords.keys() - base.keywords.keys()),
        *(card.action.keyword for card in everything.special_cards.values()),
        *(card.id for card in added),
        *(card.name for card in added if len(card.name.split()) > 1),
    }
    return words - ORDINARY


@pytest.fixture(scope="module")
def mentions():
    """Find the forbidden words in a text, however they are joined, in any case, plurals too."""
    patterns = ("[ _-]?".join(map(re.escape, re.split("[ _-]", w))) for w in forbidden_words())
    return re.compile(rf"(?<![a-z])(?:{'|'.join(patterns)})(?:e?s)?(?![a-z])", re.I).findall


def test_the_core_mentions_no_expansion(mentions):
    files = [file for file in CORE.rglob("*") if file.suffix in (".py", ".json", ".toml", ".md")]
    found = {file.name: words for file in files if (words := mentions(file.read_text("utf-8")))}
    assert files and not found


def test_the_cores_code_singles_out_no_card():
    ids = re.compile("|".join(map(re.escape, bh.cards())))
    # A docstring's example may show a card.
    code = {f: re.sub(r'(?s)""".*?"""', "", f.read_text("utf-8")) for f in CORE.rglob("*.py")}
    assert not {file.name: found for file, text in code.items() if (found := ids.findall(text))}


@pytest.mark.parametrize(
    "text", ["# for the Coaches", "RALLY_CAP = 1", "if 'bean-ball'", "home_park", "'DT-576'"]
)
def test_a_mention_is_caught(text, mentions):
    assert mentions(text)
