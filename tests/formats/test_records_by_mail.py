"""Records as e-mail and chat deliver them, and the limits that keep refusals quick."""

import textwrap

import pytest

import bh2045_core as bh
from bh2045_core import testing
from bh2045_core.scenarios import parse_scenarios

SHORT = "mode: exhibition\nseed: 7\n0: pass\n"


def quoted(text):
    return textwrap.indent(text, "> > ", lambda line: True)


def wrapped(text):
    return "\n".join(textwrap.fill(line, 72) for line in text.splitlines())


CHANGES = {
    "quoted": quoted,
    "wrapped": wrapped,
    "wrapped and quoted": lambda text: quoted(wrapped(text)),
    "greeting": lambda text: f"Hi Sam,\n\nHere is the game: enjoy it.\n\n{text}",
    "signature": lambda text: f"{text}\nCheers,\nAnn\n-- \nPhone: 555 0100\n",
    "hyphens": lambda text: text.replace("-", "\N{NON-BREAKING HYPHEN}"),
}


@pytest.fixture(scope="module")
def game():
    team = bh.Team("Ours", [f"FA-{number:03}" for number in range(61, 76)])
    plugins = bh.ruleset("all").plugins
    return testing.play_out(testing.Setup("exhibition", plugins, 2**127, (team, None)), 0, [])


@pytest.mark.parametrize("change", CHANGES)
def test_it_replays_the_same_match(game, change):
    assert bh.replay(CHANGES[change](game.record())).record() == game.record()


@pytest.mark.parametrize("line", ["option buy_row=10", "expansions errors", "team 0 Boston"])
def test_a_mistyped_first_line_is_no_title(line):
    with pytest.raises(bh.FormatError, match="line 1: "):
        bh.replay(f"{line}\n{SHORT}")


@pytest.mark.parametrize("line", ["1 pass", "1; pass"])
def test_a_mistyped_last_move_is_no_signature(line):
    with pytest.raises(bh.FormatError, match="line 4: "):
        bh.replay(f"{SHORT}{line}")


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (bh.replay, f"expansions: {'all ' * 1001}\n{SHORT}"),
        (bh.loads, '{"format": "bh2045-save", "match": [' + "[]," * 5_000_000 + "0]}"),
        (parse_scenarios, "a." * 50_000 + "a = 1"),
    ],
    ids=["record", "save", "scenario"],
)
def test_input_past_a_limit_is_refused(read, text):
    with pytest.raises(bh.FormatError, match="limit"):
        read(text)
