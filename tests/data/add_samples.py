"""Add the stored samples that a new format needs, and bring docs/schema.json up to date.

    scripts/python tests/data/add_samples.py

Samples that exist are never changed: they stand for the files that people already have.
"""

import json
import lzma
import random
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

DATA = Path(__file__).parent
SEEDS = range(30)
PINNED = {"standard": (), "hot-pepper": "all", "solo": "all", "tournament": "all"}
COACH_IN_EXTRA_INNINGS = """
[[scenario]]
name = "Too rare to wait for in random play"
expansions = ["coaches"]
turn = "extra"
home = { coach = "CO-122", bases = "S--" }
"""


def decisions(game: bh.Game, seed: int) -> Iterator[bh.Game]:
    """Play at random, eager to buy and to announce coaches. Pause at each decision and the end."""
    dice = random.Random(seed)
    while not game.is_over:
        yield game
        seat = dice.choice(game.to_act)
        legal = game.legal_moves(seat)
        eager = [move for move in legal if move.verb in ("coach", "buy")]
        game.play(dice.choice(eager if eager and dice.random() < 0.8 else legal), seat)
    yield game


def features(game: bh.Game) -> set[str]:
    """What makes a save worth keeping: its decision, and the classes that are stored in it."""
    table = game.table
    found = {f"mode {table.mode}", *(f"move {move.verb}" for move in game.legal_moves())}
    when = " after a secret move" if table.agenda.sealed else ""
    found.update(question.decision.kind + when for question in table.agenda.pending)
    found.update(f"step {step.kind}" for step in table.agenda.steps)
    found.update(f"memory {memory.kind}" for _, memory in table.memories.listed())
    if game.is_over:
        found.update(f"event {event.kind}" for event in game.events(bh.REFEREE))
    return found


def interesting_games() -> Iterator[tuple[str, bh.Game]]:
    """Yield a game whenever it has a feature that none had before."""
    seen: set[str] = set()
    for seed in SEEDS:
        for mode in bh.ruleset().modes:
            for game in decisions(bh.new_game(mode, expansions="all", seed=seed), seed):
                if new := features(game) - seen:
                    yield f"{mode}: {', '.join(sorted(new))}", game.copy()
                    seen |= new


def unusual_games() -> Iterator[tuple[str, bh.Game]]:
    yield "a scenario: use-coach", parse_scenarios(COACH_IN_EXTRA_INNINGS)[0].start()
    cards = [card.id for card in bh.cards().values() if card.cost is not None]
    teams: list[str | bh.Team] = [bh.Team("Montréal #1", cards[:15], cards[15:17]), "Boston"]
    game = bh.new_game("expert", seed=-(2**100), teams=teams, options={"final_buy": True})
    sample = game.sample(0, 1)
    for each in (game, game, game, sample, sample):
        each.play(each.legal_moves()[0])
    yield "the base game, with a custom team and an option", game.copy()
    yield "a sample that has been played on", sample
    game.resign(1)
    yield "a resignation", game
    dealt = bh.new_game("solo", expansions="all", dealer=True)
    for moves, name in (3, "sets up"), (60, "deals"), (1, "deals on"):
        for _ in range(moves):
            dealt.play(dealt.legal_moves()[0])
        yield f"a dealer who {name}", dealt.copy()


def describe(name: str, game: bh.Game) -> str:
    """A save, with what any later release must find in it."""
    expected = {
        "view": bh.unstructure(game.view(bh.REFEREE)),
        "legal": [[str(move) for move in game.legal_moves(seat)] for seat in game.to_act],
    }
    return json.dumps({"name": name, "save": bh.dumps(game), **expected}) + "\n"


def add_saves() -> None:
    file = DATA / f"saves-{json.loads(bh.dumps(bh.new_game()))['version']}.jsonl.xz"
    if not file.exists():
        lines = [describe(*each) for each in (*interesting_games(), *unusual_games())]
        file.write_bytes(lzma.compress("".join(lines).encode()))
        print(f"Wrote {len(lines)} saves to {file}")


def add_records() -> None:
    for mode, expansions in PINNED.items():
        *_, game = decisions(bh.new_game(mode, expansions=expansions, seed=2045), 2045)
        version = game.record().split()[2]
        file = DATA / f"records-{version}" / f"{mode}.txt"
        if not file.exists():
            file.parent.mkdir(exist_ok=True)
            view = game.view(bh.REFEREE)
            piles = [view.deck_bottom, *(side.lineup for side in view.sides)]
            order = " ".join(card.id for pile in piles for card in pile if card)
            note = (
                f"# The final order of the deck and Lineups: {sha256(order.encode()).hexdigest()}"
            )
            file.write_text(f"{note}\n{game.record()}", encoding="utf-8")
            print(f"Wrote {file}")


if __name__ == "__main__":
    add_saves()
    add_records()
    schema = json.dumps(bh.json_schema("all"), indent=1)
    (DATA.parents[1] / "docs" / "schema.json").write_text(f"{schema}\n", encoding="utf-8")
