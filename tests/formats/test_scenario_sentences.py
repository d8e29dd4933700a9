"""A scenario can expect the game's own sentences, and can start where a record ends."""

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

BUYING = """
[[scenario]]
name = "Prices"
turn = "buy"
buy_row = ["FA-071"]
visitor = { revenue = 5 }
"""
PRICE = "Joe Mays (FA-071) costs Home 5."
REVENUE = ["Visitor has 5 revenue.", "Home has 0 revenue."]


@pytest.mark.parametrize(
    ("key", "value", "actual"),
    [
        ("told", REVENUE, None),
        ("told", REVENUE[:1], REVENUE[1]),
        ("told", [*REVENUE, "More."], "nothing more"),
        ("shown", [PRICE, "Home may: Buy first."], None),
        ("shown", [PRICE.replace("5.", "4.")], PRICE),
        ("not_shown", [PRICE.replace("5.", "4.")], None),
        ("not_shown", [PRICE], PRICE),
    ],
)
def test_sentences_are_compared(key, value, actual):
    [scenario] = parse_scenarios(f"{BUYING}expect.{key} = {value}")
    assert [mismatch.actual for mismatch in scenario.run()] == [actual] * bool(actual)


def from_record(folder, record, more):
    (folder / "game.txt").write_text(record)
    text = f'[[scenario]]\nname = "Later"\nrecord = "game.txt"\n{more}'
    return parse_scenarios(text, folder / "scenarios.toml")[0]


def test_a_record_is_replayed_and_fails_if_it_no_longer_fits(tmp_path):
    game = bh.new_game("hot-pepper", seed=1)
    names = [side.name for side in game.table.sides]
    told = f"expect.told = {[event.tell(names) for event in game.play('pass')]}"
    assert from_record(tmp_path, game.record(), told).run() == []
    [mismatch] = from_record(tmp_path, f"{game.record()}0: buy FA-061", told).run()
    assert "has sent the match another way" in mismatch.actual


@pytest.mark.parametrize("more", ['turn = "home 1"', "expect.home.runs = 1"])
def test_a_record_has_no_position_and_no_sides(tmp_path, more):
    with pytest.raises(bh.FormatError, match="unknown key"):
        from_record(tmp_path, bh.new_game(seed=1).record(), more)
