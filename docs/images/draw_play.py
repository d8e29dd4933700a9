"""Draw play.svg: a real turn, as `bh2045 play` shows it. Run it again when the screen changes."""

import io
from itertools import count
from pathlib import Path

from bh2045.bots import ask, make_bot
from bh2045.terminal.page import page
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

import bh2045_core as bh

# Rich's own template fetches a font from the web.
TEMPLATE = """\
<svg viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg" role="img">
<title>A turn of bh2045 play: the play-by-play, both diamonds and a hand of cards</title>
<style>
.{unique_id}-matrix {{
  font-family: "DejaVu Sans Mono", Menlo, Consolas, monospace; font-size: {char_height}px;
}}
.{unique_id}-title {{ font-family: "DejaVu Sans", Arial, sans-serif; font-size: 18px; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">
{backgrounds}
<g class="{unique_id}-matrix">{matrix}</g>
</g>
</svg>
"""
COLOURS = "16181d d64545 7fc97f f2cc60 2f6fdb d68fe0 5fc9d6 d8dae0"
BRIGHT_COLOURS = "7a808c ff8a80 7fc97f f2cc60 7db4ff d68fe0 5fc9d6 ffffff"


def theme() -> TerminalTheme:
    normal, bright = (
        [(red, green, blue) for red, green, blue in map(bytes.fromhex, codes.split())]
        for codes in (COLOURS, BRIGHT_COLOURS)
    )
    return TerminalTheme(normal[0], normal[-1], normal, bright)


def is_tense(view: bh.View) -> bool:
    """Whether a turn has a close score, runners of each speed, threats and one row of cards."""
    you, rival = view.sides
    return (
        view.decision is not None
        and view.decision.kind == "turn"
        and len(view.results) >= 2
        and len({card.type for card in you.hand}) == len(you.hand) == 3
        and sum(card.cost is not None and bool(card.text) for card in you.hand) >= 2
        and max(len(card.text) for card in you.hand) < 66
        and len(rival.threats) >= 2
        and abs(you.runs - rival.runs) == 1
        and set(bh.Speed) <= {*you.bases, *rival.bases}
    )


def find_turn() -> tuple[bh.Game, int]:
    """Let bots play until seat 0 has a tense turn. Also count the events before its last move."""
    for seed in count():
        game, told = bh.new_game("standard", seed=seed), 0
        bot = make_bot("greedy", seed, bh.ruleset())
        while not game.is_over:
            seat = game.to_act[0]
            if seat == 0:
                if is_tense(game.view(0)):
                    return game, told
                told = len(game.events(0))
            game.play(ask(bot, game, seat), seat)
    raise AssertionError("unreachable")


def main() -> None:
    game, told = find_turn()
    view = game.view(0)
    names = [side.name for side in view.sides]
    console = Console(file=io.StringIO(), width=80, record=True, force_terminal=True)
    console.print(page(view, game.events(0), told, names))
    console.print(Text(f"{names[0]}>", "bold"))
    svg = console.export_svg(
        title="bh2045 play", theme=theme(), code_format=TEMPLATE, unique_id="play"
    )
    Path(__file__).with_name("play.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
