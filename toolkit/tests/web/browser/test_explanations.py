"""The table explains itself, and is quick to play."""

import re

import pytest
from playwright.sync_api import expect

import bh2045_core as bh

IS_UNCOVERED = """(card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const seen = (down) => document.elementFromPoint(x + width / 2, y + height * down);
    return card === seen(0.2) && card === seen(0.95);
}"""


def first(games, kind, test=lambda game: True):
    return next(game for game in games if game.pending(0).kind == kind and test(game))


def expect_hand_in_sight(visitor):
    cards = visitor.page.locator(".rack", has_text="Your hand").locator("img").all()
    assert cards
    assert all(card.evaluate(IS_UNCOVERED) for card in cards)


@pytest.mark.slow
def test_a_game_ends_on_its_result_and_the_next_shows_what_is_in_force(positions, sit):
    def is_last(game):
        """Seat 0 has one plain card left, the last of the game, and is too far behind to tie."""
        own, other = game.table.sides
        is_plain = len(game.legal_moves(0)) == 1 and own.hand and not own.hand[0].actions
        return is_plain and len(other.in_play) == 6 and other.runs > own.runs + 5

    def has_bought(game):
        events = game.events(0)
        return any(isinstance(each, bh.events.Bought) and each.seat for each in events[-6:])

    def has_coach(game):
        return (
            len(game.table.sides[0].hand) > 4
            and game.results
            and "use-coach" in map(str, game.legal_moves(0))
        )

    ending = first(positions("beginner"), "turn", is_last)
    buying = first(positions("beginner"), "buy", has_bought)
    coached = first(positions("expert", expansions=["coaches", "ballparks"]), "turn", has_coach)
    tables = sit([ending, buying, coached], rival="random", width="phone")

    ann = next(tables)
    ann.commit(ann.page.locator(".target"))  # The last card takes one tap.
    expect(ann.heading("Final score")).to_be_visible()
    expect(ann.page.locator(".racks img")).to_have_count(12)
    expect(ann.page).to_have_title(re.compile("^Your move"))
    ann.log.get_by_role("button", name="runner").last.click()
    expect(ann.dialog).to_contain_text("scores from second on a single")
    expect(ann.dialog.get_by_role("img")).to_have_count(1)
    ann.button("Close").click()
    ann.button("Continue").click()
    expect(ann.page.get_by_role("region", name="Scoreboard")).to_contain_text("Buy Round")

    ann = next(tables)
    bought = next(e for e in reversed(buying.events(0)) if e.kind == "bought" and e.seat).card
    expect(ann.page.locator(".strip img").last).to_have_attribute("src", re.compile(bought.id))

    ann, view = next(tables), coached.view(0)
    notes = {(note.kind, note.seat): note.value for note in view.notes}
    park, coach = notes["ballpark", view.home].card, notes["coach", 0].card
    for card in (park, coach):
        expect(ann.page.locator(".in-force")).to_contain_text(card.name)
        expect(ann.button(f"{card.name} in force")).to_be_attached()
    for piece in ann.page.locator(".rack .target").all()[-2:]:
        piece.click()
        expect_hand_in_sight(ann)
    ann.check_access()

    ann.button("Settings").click()
    ann.page.get_by_label("Confirm moves").uncheck()
    ann.page.get_by_label("Animation").select_option("Fast")
    ann.button("Close").click()
    ann.button("Back").click()
    plain = next(card for card in view.sides[0].hand if not card.pinch_hit)
    assert ann.commit(ann.piece(f"card {plain.id}")) == f"play {plain.id}"
    speed = "async () => (await import('./static/js/table/action.js')).paced(100)"
    assert ann.page.evaluate(speed) < 100


@pytest.mark.slow
def test_a_crowd_has_standings_a_schedule_and_a_log_of_your_own(positions, sit):
    options = {"turns": 2}
    final = first(
        positions("tournament", options=options), "turn", lambda g: g.table.stage == "final"
    )
    pepper = first(positions("hot-pepper", options=options), "turn", lambda g: len(g.results) == 4)
    tables = sit([final, pepper])

    ann = next(tables)
    expect(ann.page.get_by_role("group", name="Standings").get_by_text("Out")).to_have_count(2)
    endings = ann.log.get_by_text("Final score")
    expect(endings).to_have_count(sum(0 in result.seats for result in final.results))
    ann.page.get_by_label("Tell the other games too").check()
    expect(endings).to_have_count(len(final.results))
    ann.button("Schedule").click()
    expect(ann.dialog.get_by_role("row", name="Now")).to_contain_text("Final, game 1")
    ann.check_access()

    ann, view = next(tables), pepper.view(0)
    row = ann.page.get_by_role("group", name="Standings").get_by_role(
        "row", name=view.sides[0].name
    )
    points = [sum(worth.points[0] for worth in some) for some in (view.worths[:3], view.worths[3:])]
    expect(row.get_by_role("cell")).to_have_text([*map(str, points)])
    expect(ann.page.locator(".occasion")).to_have_text("Game 2Hot Pepper · Season")
    expect(ann.log.locator('[data-kind="mini-game-started"]').last).to_contain_text(
        "Season, game 2"
    )


@pytest.mark.slow
def test_a_pinch_hit_is_previewed_by_the_card_that_will_play(positions, sit):
    def can_pinch_hit(game):
        on_deck = game.table.sides[0].on_deck
        return on_deck and on_deck.text and any("on-deck" in m.args for m in game.legal_moves(0))

    game = first(positions(), "turn", can_pinch_hit)
    [ann], move = sit([game]), next(m for m in game.legal_moves(0) if "on-deck" in m.args)
    ann.piece(f"card {move.args[0]}").click()
    ann.dock.locator(f'[data-move="{move}"]').click()
    on_deck = game.table.sides[0].on_deck
    expect(ann.dock.locator(".card-text")).to_have_text(f"{on_deck.name}. {on_deck.text}")
