"""A club of ten people plays for three weeks, and each keeps a team in a file.

Usage: python examples/club/club.py FOLDER

A member who has no file yet starts with a starter team. Bots stand in for the people.
"""

import sys
from collections import Counter
from pathlib import Path

from bh2045.bots import ask, make_bot

import bh2045_core as bh

MEMBERS = [f"Member {letter}" for letter in "ABCDEFGHIJ"]
WEEKS = 3
OPTIONS = {"series": 3, "ties": True}


def team_of(member: str, folder: Path) -> bh.Team:
    if (file := folder / f"{member}.team").exists():
        return bh.read_team(file)
    starters = list(bh.ruleset().teams.values())
    return bh.Team(member, [card.id for card in starters[MEMBERS.index(member) % len(starters)]])


def play(pair: tuple[str, str], folder: Path, seed: int) -> bh.Game:
    teams = [team_of(member, folder) for member in pair]
    game = bh.new_game("expert", teams=teams, options=OPTIONS, seed=seed)
    bots = [make_bot("greedy", seed, game.table.ruleset) for _ in pair]
    while not game.is_over:
        seat = game.to_act[0]
        game.play(ask(bots[seat], game, seat), seat)
    for seat, member in enumerate(pair):
        bh.write_text(folder / f"{member}.team", bh.team_text(game.team(seat)))
    return game


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    wins, runs, circle = Counter[str](), Counter[str](), list(MEMBERS)
    for week in range(WEEKS):
        for table, pair in enumerate(zip(circle[:5], circle[:4:-1], strict=True)):
            game = play(pair, folder, seed=5 * week + table)
            wins.update(pair[seat] for seat in game.ranking[0])
            for result in game.results:
                runs.update({pair[s]: n for s, n in zip(result.seats, result.runs, strict=True)})
        circle.insert(1, circle.pop())  # All but the first move round, so nobody meets twice.
    print(f"{'':10} Wins  Runs")
    for member in sorted(MEMBERS, key=lambda member: (-wins[member], -runs[member])):
        print(f"{member:10} {wins[member]:4} {runs[member]:5}")


if __name__ == "__main__":
    main(Path(sys.argv[1])) if sys.argv[1:] else sys.exit(__doc__)
