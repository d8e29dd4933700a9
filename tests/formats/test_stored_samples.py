"""Files that earlier releases wrote. If one fails, fix the code: never change the file."""

import json
import lzma
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

import bh2045_core as bh

DATA = Path(__file__).parents[1] / "data"
RECORDS = sorted(DATA.glob("records-*/*.txt"))
ARCHIVES = sorted(DATA.glob("saves-*.jsonl.xz"))
TODAYS_HEADER = bh.dumps(bh.new_game()).partition('"checksum"')[0]
VERBS = {
    *("on-deck", "pass", "play", "pinch-hit", "use-coach", "cancel", "remove", "action", "clone"),
    *("call-up", "save", "keep", "discard", "buy-first", "buy-second", "buy", "demote"),
    *("draft", "coach", "steal", "ballpark"),
}
IN_A_FRESH_PROCESS = """
import hashlib, sys, bh2045_core as bh
games = [bh.loads(sys.stdin.read()), *(bh.replay(bh.read_text(file)) for file in sys.argv[1:])]
for game in games:
    print(hashlib.sha256((bh.dumps(game) + bh.dumps(game.sample(0, 1))).encode()).hexdigest())
"""


@pytest.fixture(scope="module", params=ARCHIVES, ids=lambda file: file.name)
def samples(request):
    return [json.loads(line) for line in lzma.decompress(request.param.read_bytes()).splitlines()]


def without_additions(new, old):
    """Later releases may add fields to a view, and reword its text."""
    if isinstance(new, dict) and isinstance(old, dict):
        words = ("text", "title")
        return {k: old[k] if k in words else without_additions(new.get(k), old[k]) for k in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


def later_options(sample):
    return bh.ruleset().options.keys() - dict(sample["view"]["options"])


def test_todays_formats_have_their_samples():
    game = bh.new_game()
    assert DATA / f"saves-{json.loads(bh.dumps(game))['version']}.jsonl.xz" in ARCHIVES
    assert DATA / f"records-{game.record().split()[2]}" / "standard.txt" in RECORDS


def test_the_saves_cover_every_kind_of_move_and_every_mode(samples):
    moves = [move for sample in samples for legal in sample["legal"] for move in legal]
    assert {move.split()[0] for move in moves} >= VERBS
    assert len({sample["view"]["mode"] for sample in samples}) >= 7
    assert any("commitment after a secret move" in sample["name"] for sample in samples)


def test_each_save_opens_whole_and_plays_to_the_end(samples):
    for sample in samples:
        game = bh.loads(sample["save"])
        view = bh.unstructure(game.view(bh.REFEREE))
        view["options"] = [each for each in view["options"] if each[0] not in later_options(sample)]
        assert without_additions(view, sample["view"]) == sample["view"], sample["name"]
        legal = [set(map(str, game.legal_moves(seat))) for seat in game.to_act]
        assert legal == list(map(set, sample["legal"])), sample["name"]
        if sample["save"].startswith(TODAYS_HEADER):
            assert bh.dumps(game) == sample["save"], "the format has changed: raise its version"
        while not game.is_over:
            game.play(game.legal_moves()[0])


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_one_seed_still_gives_the_recorded_match(file):
    note, _, record = file.read_text(encoding="utf-8").partition("\n")
    view = (game := bh.replay(record)).view(bh.REFEREE)
    assert game.is_over
    assert record.count("score: ") == len(game.results)
    piles = [view.deck_bottom, *(side.lineup for side in view.sides)]
    order = " ".join(card.id for pile in piles for card in pile)
    assert note.endswith(sha256(order.encode()).hexdigest())


@pytest.mark.slow
def test_matches_saves_and_samples_are_the_same_under_any_hash_seed():
    games = [bh.replay(file.read_bytes()) for file in RECORDS]
    unfinished = games[0].copy()
    for _ in range(100):
        unfinished.undo()
    texts = [bh.dumps(game) + bh.dumps(game.sample(0, 1)) for game in (unfinished, *games)]
    for hash_seed in ("0", "1", "2045"):
        run = subprocess.run(
            [sys.executable, "-c", IN_A_FRESH_PROCESS, *RECORDS],
            input=bh.dumps(unfinished),
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            capture_output=True,
            text=True,
        )
        assert run.stdout.split() == [sha256(t.encode()).hexdigest() for t in texts], run.stderr


def test_saves_undo_to_their_first_move(samples):
    for sample in samples[::6]:
        game, moves = bh.loads(sample["save"]), json.loads(sample["save"])["match"]["history"]
        for _ in moves[1:]:
            game.undo()
        with pytest.raises(bh.IllegalMove, match="no move to undo"):
            game.undo()
