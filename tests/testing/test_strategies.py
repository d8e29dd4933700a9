"""The strategies, the state machine and the one-line property test."""

from pathlib import Path

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis.stateful import invariant, run_state_machine_as_test

import bh2045_core as bh
from bh2045_core import testing

HOUSE_RULES = Path(__file__).parents[2] / "examples" / "house_rules"
MERCY = bh.load_plugin(HOUSE_RULES / "mercy_rule.py")


def drawn(strategy, examples):
    values = []

    @settings(max_examples=examples)
    @given(strategy)
    def collect(value):
        values.append(value)

    collect()
    return values


def reaches(strategy, wanted, feature):
    """Draw until each wanted feature has come up, since a fixed number of draws may miss one."""
    missing = set(wanted)

    def none_is_missing(value):
        missing.discard(feature(value))
        return not missing

    find(strategy, none_is_missing, settings=settings(max_examples=1000, phases=[Phase.generate]))
    return not missing


def test_setups_cover_the_modes_options_teams_and_cards_of_the_plugins():
    files = ("round_robin.py", "fifth_team.csv", "triple_glove.py")
    plugins = [MERCY, *(bh.load_plugin(HOUSE_RULES / name) for name in files)]
    rules = bh.ruleset(plugins)
    games = [setup.start() for setup in drawn(testing.setups(plugins), 80)]
    assert reaches(testing.setups(plugins), rules.modes, lambda setup: setup.mode)
    assert len({game.table.options["mercy_rule.lead"] for game in games}) > 3
    assert {side.name for game in games for side in game.table.sides} >= set(rules.teams)
    holding = [g for g in games if any(rules.cards["TG-1"] in s.team for s in g.table.sides)]
    assert len(holding) > len(games) / 2


def test_setups_keep_to_what_is_fixed():
    strategy = testing.setups(
        "errors", some_of=["coaches"], modes=["solo", "expert"], options={"opening_buys": 1}
    )
    setups = drawn(strategy, 25)
    assert {(each.mode, each.options.get("opening_buys")) for each in setups} == {
        ("solo", 1),
        ("expert", None),
    }
    names = {tuple(plugin.name for plugin in each.expansions) for each in setups}
    assert names == {("errors",), ("coaches", "errors")}


@pytest.mark.parametrize("strategy", [testing.setups, testing.positions, testing.matches])
def test_a_property_may_count_on_the_printed_shape_of_a_match_unless_it_asks(strategy):
    def shapes(**settings):
        starts = drawn(strategy(**settings), 40)
        games = [each if isinstance(each, bh.Game) else each.start() for each in starts]
        names = "turns", "hand_size", "series", "pinch_hits", "ban"
        return {tuple(map(game.table.options.get, names)) for game in games}

    assert shapes() == {(6, None, None, True, "")}
    assert len(shapes(reshape=True)) > 1


def test_positions_are_sound_and_varied():
    positions = drawn(testing.positions("all", reshape=True), 60)
    for position in positions:
        testing.play_out(position, invariants=["batters-accounted-for", "teams-hold-15"])
    assert len({each.keys["turn"] for each in positions}) > 8
    assert any(each.keys["turn"] == "extra" for each in drawn(testing.positions(), 150))
    assert any("ballpark" in each.keys and "coach" in each.keys["home"] for each in positions)


def test_matches_are_in_progress_at_many_kinds_of_decision():
    games = testing.matches(some_of="all", max_moves=100)
    assert reaches(games, {"turn", "buy", "on-deck"}, lambda game: game.pending().kind)


def test_a_position_taken_from_a_game_is_that_game():
    game, player = bh.new_game("exhibition", expansions="all", seed=3), testing.Player()
    compared = 0
    while not game.is_over:
        if (position := testing.Position.of(game)) and position.keys["turn"][-1].isdigit():
            real, lifted = game.view(bh.REFEREE), position.start().view(bh.REFEREE)
            for field in ("hand", "lineup", "in_play", "on_deck", "runs", "bases", "threats"):
                assert [getattr(s, field) for s in real.sides] == [
                    getattr(s, field) for s in lifted.sides
                ]
            assert position.keys["ballpark"].startswith("BP-")
            compared += 1
        seat, move = player.choose(game)
        game.play(move, seat)
    assert compared >= 12


def test_a_case_is_read_back_as_it_was_written(tmp_path):
    umpire = testing.Umpire(setup := testing.Setup("expert", [MERCY, "coaches"], seed=5))
    for _ in range(30):
        umpire.play(umpire.game.legal_moves()[-1])
    text = testing.Case(setup, tuple(umpire.moves)).text()
    assert bh.replay(text, [MERCY]).record() == umpire.game.record()
    (tmp_path / "match.txt").write_text(umpire.game.record(), encoding="utf-16")
    [case] = testing.Case.read(tmp_path / "match.txt", [MERCY])
    assert list(case.moves) == umpire.moves
    assert case.start.start().table == setup.start().table


class Spendthrift:
    def bh_before_buying(self, table, seat):
        table.sides[seat].revenue += 20


def test_check_plugin_passes_a_good_rule():
    testing.check_plugin(MERCY, modes=["exhibition"], examples=4)


def test_check_plugin_fails_a_bad_rule_with_a_record():
    plugin = Spendthrift()
    with pytest.raises(testing.Violation, match="nobody-overspends") as caught:
        testing.check_plugin([plugin], modes="standard", examples=3)
    [record] = [note for note in caught.value.__notes__ if note.startswith("format:")]
    assert max(side.revenue for side in bh.replay(record, [plugin]).table.sides) >= 20


def test_the_machine_runs_a_subclass_with_its_own_invariant():
    seen = set()

    class Machine(testing.MatchMachine):
        starts = testing.setups(some_of="all", reshape=True) | testing.positions(some_of="all")

        @invariant()
        def look(self):
            seen.add(len(self.game.results))

    run_state_machine_as_test(Machine, settings=settings(max_examples=12, stateful_step_count=12))
    assert max(seen) >= 1


def test_the_machine_finds_a_fault():
    class Machine(testing.MatchMachine):
        starts = testing.setups([Spendthrift()], modes=["standard"])

    with pytest.raises(testing.Violation, match="nobody-overspends"):
        run_state_machine_as_test(Machine, settings=settings(phases=[Phase.generate]))
