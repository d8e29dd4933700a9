"""The aids of the table: previews, piles, hints, undo, tips, animation and the keyboard."""

import re
from pathlib import Path

import pytest
from bh2045 import lessons
from playwright.sync_api import expect

import bh2045_core as bh


@pytest.fixture
def scoring(positions):
    """A game in which the first move of the first seat lets a run in, and that move's events."""
    for game in positions():
        move = game.legal_moves(0)[0]
        hand = game.view(0).sides[0].hand
        if move.verb == "play" and len(hand) > 2 and any(card.pinch_hit for card in hand[1:]):
            after = game.copy()
            events = after.play(move, 0)
            if after.to_act == (1,) and after.view(0).sides[1].runs > game.view(0).sides[1].runs:
                return game, events
    raise AssertionError("no such game")


def pick_first_move(visitor, game):
    visitor.piece(f"card {game.legal_moves(0)[0].args[0]}").click()


@pytest.mark.slow
def test_a_preview_tells_what_will_happen_and_its_move_outlasts_a_lost_connection(scoring, sit):
    game, events = scoring
    [ann] = sit([game])
    preview = ann.page.get_by_role("group", name="Preview")
    pick_first_move(ann, game)
    names = [side.name for side in game.view(0).sides]
    hits = [event.tell(names) for event in events if isinstance(event, bh.events.Batted)]
    for hit in hits:
        expect(preview).to_contain_text(hit)
    expect(preview).to_contain_text(re.compile("runner scores from|home run"))
    expect(preview).not_to_contain_text("cannot see")
    ann.check_access()

    blind = next(m for m in reversed(game.legal_moves(0)) if m.args[-1] == "lineup")
    ann.piece(f"card {blind.args[0]}").click()
    ann.dock.locator(f'[data-move="{blind}"]').click()
    expect(preview).to_contain_text("depends on something that you cannot see")
    expect(preview.locator(".card-text")).to_have_count(0)

    # A move that cannot be sent is kept for another try.
    ann.page.context.set_offline(True)
    ann.dock.locator(".primary").click()
    expect(ann.page.get_by_role("alert")).to_contain_text("The server cannot be reached.")
    ann.page.context.set_offline(False)
    assert ann.commit() == str(blind)


@pytest.mark.slow
def test_tips_piles_and_the_menu(scoring, sit):
    game, _ = scoring
    mine, theirs = game.view(0).sides
    [ann] = sit([game])
    expect(ann.dock).to_contain_text(lessons.DECISIONS["turn"])
    ann.button("Got it").click()
    ann.page.reload()
    ann.is_asked()
    expect(ann.dock).not_to_contain_text("Tip")

    ann.page.locator(".last-card").first.click()
    names = [re.compile(f"^{card.name},") for card in mine.in_play]
    expect(ann.dialog.get_by_role("img")).to_have_count(len(names))
    for picture, name in zip(ann.dialog.get_by_role("img").all(), names, strict=True):
        expect(picture).to_have_attribute("alt", name)
    ann.check_access()
    ann.button("Close").click()
    ann.button(f"{theirs.hand_size} Hand").last.click()
    expect(ann.dialog).to_contain_text("You do not know which they are.")
    ann.button("Close").click()
    for name, words in [("Rules", "Aim"), ("Box score", "Runs"), ("Settings", "Animation")]:
        ann.button(name).click()
        expect(ann.dialog).to_contain_text(words)
        ann.check_access()
        ann.page.keyboard.press("Escape")


@pytest.mark.slow
def test_a_hint_is_played_once_by_a_double_click_and_undone(scoring, sit):
    game, _ = scoring
    [ann] = sit([game], rival="greedy")
    before, hand, sent = ann.log.inner_text(), ann.page.locator(".target").count(), []
    ann.page.on("request", lambda request: "/moves" in request.url and sent.append(request))
    ann.button("Hint").click()
    expect(ann.dock).to_contain_text(re.compile(r"Best move: \d+% to win the game\. \w+"))
    answered = ann.decision
    ann.dock.locator(".primary").dblclick()
    expect(ann.dock).not_to_have_attribute("data-decision", answered)
    ann.is_asked()
    ann.button("Undo").click()
    expect(ann.log).to_have_text(before, use_inner_text=True)
    expect(ann.page.locator(".target")).to_have_count(hand)
    assert len(sent) == 1


# Holds the first runner in mid-stride, so that the test does not race him.
WATCH_ANIMATIONS = """() => {
    window.paths = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        const animation = animate.call(this, frames, timing);
        paths.push(this.matches(".runner") ? frames.length : 0);
        if (this.matches(".runner")) animation.pause();
        return animation;
    };
}"""


@pytest.mark.slow
def test_runners_run_until_they_are_skipped_unless_motion_is_reduced(scoring, sit):
    game, events = scoring
    hits = [event for event in events if isinstance(event, bh.events.Batted)]
    runs = game.view(0).sides[1].runs + sum(hit.runs for hit in hits if hit.seat == 1)
    for ann, motion in zip(sit([game, game]), ("reduce", "no-preference"), strict=True):
        ann.page.emulate_media(reduced_motion=motion)
        if motion == "reduce":  # The page is not loaded again, so once is enough.
            ann.page.evaluate(WATCH_ANIMATIONS)
        pick_first_move(ann, game)
        ann.dock.locator(".primary").click()
        if motion != "reduce":
            ann.page.locator(".runner > svg").first.wait_for()
            ann.button("Skip").click()
        expect(ann.heading("Waiting for")).to_be_visible()
        expect(ann.page.locator(".runs").last).to_contain_text(str(runs))
        lengths = [path.end - path.start + 1 for path in hits[0].paths]
        seen = ann.page.evaluate("paths")
        assert seen == [] if motion == "reduce" else [n for n in seen if n] == lengths


@pytest.mark.slow
def test_a_game_is_played_by_keyboard_alone(positions, sit):
    [ann] = sit([next(positions(options={"turns": 3}))], rival="greedy", width="phone")
    press, focused = ann.page.keyboard.press, ann.page.locator(":focus")
    press("ArrowRight")
    press("ArrowRight")
    press("Enter")
    expect(ann.page.locator(".target").nth(1)).to_have_attribute("aria-pressed", "true")
    press("Escape")
    expect(ann.page.locator('[aria-pressed="true"]')).to_have_count(0)
    while ann.is_asked():
        answered = ann.decision
        # A tap on a piece makes an obvious move at once, so go to its button.
        wanted = ".primary" if ann.dock.locator(".primary").count() else ".target, [data-move]"
        while not focused.evaluate("(each, wanted) => each.matches(wanted)", wanted):
            press("Tab")
        while not (move := focused.get_attribute("data-move")):
            press("Enter")
            if not focused.get_attribute("data-move"):
                press("ArrowRight")
        if move != "pass" and "primary" not in (focused.get_attribute("class") or ""):
            press("Enter")
        press("Enter")
        expect(ann.dock).not_to_have_attribute("data-decision", answered)
    expect(ann.log).to_contain_text("Final score")


@pytest.mark.slow
def test_the_worst_move_is_marked_and_leads_to_its_place_in_the_replay(positions, sit):
    game = next(positions("standard", options={"series": 3, "turns": 3}))
    while game.to_act:
        game.play(game.legal_moves(game.to_act[0])[0], game.to_act[0])
    [ann] = sit([game])
    with ann.page.expect_response(re.compile("/review")) as judged:
        ann.link("Review the match").click()
    mine = [move for move in judged.value.json()["moves"] if move["seat"] == 0]
    worst = max(mine, key=lambda move: move["loss"])
    expect(ann.page.locator(".graph .course")).to_have_count(sum(m["in_game"] for m in mine))
    expect(ann.page.locator(".mistakes li").first).to_contain_text(worst["best"]["label"])
    pictures = ann.page.locator(".mistakes img").all()
    drawn = {Path(picture.get_attribute("src")).stem for picture in pictures}
    labels = [move[key]["label"] for move in mine if move["worst"] for key in ("played", "best")]
    assert drawn == {id for label in labels for id in re.findall(r"\((\S+)\)", label)[:1]} != set()
    ann.page.get_by_role("link", name="Mistake 1:").press("Enter")
    expect(ann.heading(f"Move {worst['number']} of")).to_be_visible()
    expect(ann.dock).to_contain_text(worst["best"]["label"])
    past = bh.new_game("standard", seed=0, options={"series": 3, "turns": 3})
    for seat, move in game.moves[: worst["number"]]:
        past.play(move, seat)
    theirs = past.view(0).sides[1]
    size, pile = max((len(theirs.lineup), "lineup"), (len(theirs.dugout), "dugout"))
    ann.page.locator(f'[data-key="{pile} 1"]').click()
    expect(ann.dialog).to_contain_text(re.compile(f"Close{size} card"))
    ann.button("Close").click()
    ann.button("Next").click()
    expect(ann.dock).to_contain_text(re.sub(r" \(\S+\)", "", worst["played"]["label"]))
