"""Plays whole matches with whatever is installed, for the packaging checks to run elsewhere.

It prints JSON: the installed plugins, and each mode's record with a save from the middle.
"""

import json
import platform
from importlib.metadata import version

import bh2045_core as bh


def play(mode: str) -> dict[str, str]:
    game = bh.new_game(mode, expansions="all", seed=2045)
    turns = 0
    while not game.is_over:
        moves = game.legal_moves()
        game.play(moves[turns % len(moves)])
        turns += 1
        if turns == 50:
            save = bh.dumps(game)
            game = bh.loads(save)
    record = game.record()
    assert bh.replay(record).results == game.results
    return {"record": record, "save": save, "final_save": bh.dumps(game)}


def main() -> None:
    libraries = ", ".join(
        f"{name} {version(name)}" for name in ("attrs", "cattrs", "chardet", "pluggy")
    )
    report = {
        "versions": f"Python {platform.python_version()}, {libraries}",
        "core": bh.__file__,
        "plugins": [plugin.name for plugin in bh.installed_plugins()],
        "matches": {mode: play(mode) for mode in ("standard", "hot-pepper")},
    }
    print(json.dumps(report))


if __name__ == "__main__":
    main()
