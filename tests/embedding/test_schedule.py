"""What a view says of the series and of the games to come."""

from types import SimpleNamespace

import pytest

import bh2045_core as bh
from bh2045_core import stages

VARIANTS = [
    ("standard", {"series": 3}),
    ("expert", {"series": 1, "final_buy": True}),
    ("tournament", {"final": 5}),
    ("hot-pepper", {"opening": "buys"}),
]


def views_of(game, play_on):
    """A spectator's view at each decision, with the number of games that have started."""
    found = []

    def note(game):
        started = sum(event.kind == "mini-game-started" for event in game.events(None))
        found.append((game.view(None), started))

    note(play_on(game, seed=3, until=note))
    return found


def fits(pairing, result):
    return (
        pairing.stage == result.stage
        and set(pairing.seats) in (set(), set(result.seats))
        and (pairing.home is None or pairing.seats == result.seats)
    )


def check_against_what_happens(game, play_on):
    for view, started in views_of(game, play_on):
        assert view.game_number == (
            started if view.stage or view.winner is not None else started + 1
        )
        coming = list(game.results[started:])
        for pairing in view.pairings:
            if coming and fits(pairing, coming[0]) and (pairing.seats or not pairing.if_needed):
                coming.pop(0)
            elif pairing.seats:
                assert pairing.if_needed
        if all(series.seats for series in view.bracket):
            assert coming == []
        assert sum(not each.if_needed for each in view.pairings) <= len(game.results) - started
        assert len(view.pairings) >= len(game.results) - started
    assert view.pairings == ()
    assert view.series.winner == game.winner
    assert max(view.series.wins) == view.series.wins_needed
    assert view.series.game_number == sum(view.series.wins)


def test_every_mode_foretells_its_games(mode, play_on):
    check_against_what_happens(bh.new_game(mode, expansions=["ballparks"], seed=3), play_on)


@pytest.mark.parametrize(("name", "options"), VARIANTS)
def test_so_does_every_variant(name, options, play_on):
    check_against_what_happens(bh.new_game(name, seed=4, options=options), play_on)


def test_a_world_series_is_known_before_its_homes_are(reach):
    view = bh.new_game(seed=1).view(0)
    assert view.series == bh.SeriesView("series", (0, 1), 7, 4, (0, 0), 1, None)
    assert view.pairings == tuple(bh.Pairing("series", (0, 1), None, n > 3) for n in range(7))

    view = reach(
        lambda game: len(game.results) == 2 and game.table.stage and not game.table.sides[0].in_play
    ).view(0)
    first, other = view.results[0].seats[::-1]
    assert (view.game_number, view.series.game_number, view.home) == (3, 3, other)
    assert [pairing.home for pairing in view.pairings] == [other, other, first, first]
    level = view.series.wins == (1, 1)
    assert [pairing.if_needed for pairing in view.pairings] == [False, not level, True, True]


def test_a_tournament_has_a_bracket_whose_tables_take_turns(reach):
    start = bh.new_game("tournament", seed=1).view(None)
    assert [(s.stage, s.seats) for s in start.bracket] == [("semifinal", ())] * 2 + [("final", ())]
    assert len(start.pairings) == 17 + 9

    view = reach(lambda game: game.table.stage == "semifinal", "tournament").view(None)
    here, there, final = view.bracket
    assert view.series == here and final.seats == ()
    tables = [tuple(sorted(pairing.seats)) for pairing in view.pairings]
    assert tables == [there.seats, here.seats, there.seats, here.seats, there.seats, (), (), ()]


def test_a_resignation_leaves_the_series_open_with_nothing_to_come():
    game = bh.new_game("expert", seed=1)
    game.resign(0)
    view = game.view(0)
    assert (view.series.length, view.series.winner, view.pairings) == (11, None, ())


class Decider(bh.Step):
    def run(self, table):
        table.then(stages.Series("cup", (0, 1), (1, 0, 1)))


def plugins_mode(*steps, outline=None):
    mode = bh.Mode("cup", "A cup", 2, lambda _: [*steps, stages.EndMatch()], outline=outline)

    def bh_modes():
        return [mode]

    return bh.new_game("cup", expansions=[SimpleNamespace(name="cup", bh_modes=bh_modes)], seed=1)


def test_the_queued_games_of_a_plugins_mode_are_found():
    friendly = stages.MiniGame("friendly", (1, 0))
    view = plugins_mode(friendly, stages.Series("cup", (0, 1), (1,)), friendly).view(0)
    assert view.pairings == (("cup", (0, 1), 1, False), ("friendly", (1, 0), 0, False))
    assert view.series == bh.SeriesView("cup", (0, 1), 1, 1, (0, 0), 1, None)
    assert plugins_mode(friendly).view(0).series is None


def test_an_outline_tells_of_those_that_are_queued_later(play_on):
    outline = [stages.Planned("friendly", (0, 1)), stages.Planned("cup", best_of=3)]
    game = plugins_mode(stages.MiniGame("friendly", (1, 0)), Decider(), outline=lambda _: outline)
    assert game.view(0).pairings == tuple(("cup", (), None, n == 2) for n in range(3))
    view = play_on(game, until=lambda game: game.table.stage == "cup").view(0)
    assert view.pairings == (("cup", (1, 0), 0, False), ("cup", (0, 1), 1, True))
    assert view.bracket == (bh.SeriesView("cup", (0, 1), 3, 2, (0, 0), 1, None),)
