import random

import pytest

import bh2045_core as bh


@pytest.fixture(scope="session")
def played():
    """Make a game after some random moves."""

    def play(mode="standard", moves=10_000, seed=1, **arguments):
        game, dice = bh.new_game(mode, seed=seed, **arguments), random.Random(seed)
        for _ in range(moves):
            if not game.is_over:
                game.play(dice.choice(game.legal_moves()))
        return game

    return play


SAVINGS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be with a mark": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16-le without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("windows-1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: f"\n{text}\n".replace("\n", "\n\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "dos end mark": lambda text: f"{text}\x1a".encode(),
    "markdown fence": lambda text: f"```text\n{text}\n```\n".encode(),
}


@pytest.fixture(params=SAVINGS)
def saved_oddly(request, tmp_path):
    """Write text to a file in each of the ways in which editors save it."""

    def save(text, name):
        (tmp_path / name).write_bytes(SAVINGS[request.param](text))
        return tmp_path / name

    return save
