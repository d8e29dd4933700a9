"""A real Chromium, and visitors who use the page in it as people would."""

import os
import random
import re
import shutil
from pathlib import Path
from secrets import token_hex

import pytest
from playwright.sync_api import expect, sync_playwright

import bh2045_core as bh

AXE = Path(__file__).parents[4] / "node_modules" / "axe-core" / "axe.min.js"
WIDTHS = {"phone": {"width": 390, "height": 844}, "desktop": {"width": 1280, "height": 800}}
PATIENCE_MS = 120_000  # Only a test that has hung waits so long.
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=PATIENCE_MS)


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(
        f"{what} is missing: run scripts/test toolkit/tests/web/browser"
    )


class Visitor:
    """One person's browser."""

    def __init__(self, context):
        self.page = context.new_page()
        self.dock = self.page.locator(".dock")
        self.dialog = self.page.get_by_role("dialog")
        self.log = self.page.get_by_role("log")
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on("console", self._hear)

    def _hear(self, message):
        # A refusal or a stopped server is logged too, and some tests mean to cause those.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.faults.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def heading(self, name):
        return self.page.get_by_role("heading", name=name)

    def piece(self, key):
        """A card, threat or runner that can be picked, as in `card ST-001` or `threat 0 2`."""
        return self.page.locator(f'.target[data-key="{key}"]')

    @property
    def decision(self):
        return self.dock.get_attribute("data-decision")

    def choose_file(self, label, file):
        self.page.get_by_label(label).set_input_files(file)

    def is_asked(self):
        """Wait for a decision or the end of the match, and say whether it is a decision."""
        asking = self.page.locator('.dock[data-decision]:not([data-decision=""])')
        result = self.button("Continue")
        while True:
            asking.or_(result).or_(self.link("Review the match")).wait_for()
            if not result.count():
                break
            result.click()
        return asking.count() > 0

    def commit(self, button=None):
        """Press the button that makes a move, and wait until the table has taken it."""
        answered = self.decision
        with self.page.expect_response(re.compile("/moves")) as sent:
            (button or self.dock.locator(".primary")).click()
        assert sent.value.ok, sent.value.text()
        self.page.locator(f'.dock:not([data-decision="{answered}"])').wait_for()
        return sent.value.request.post_data_json["move"]

    def make_any_move(self):
        """Click on pieces, or failing that on a move's label, until one button makes a move."""
        while not self.dock.locator(".primary").count():
            pieces = self.page.locator('.target[aria-pressed="false"]')
            choice = (pieces if pieces.count() else self.dock.locator("[data-move]")).first
            if choice.get_attribute("data-move") == "pass":
                return self.commit(choice)
            choice.click()
        return self.commit()

    def check_access(self):
        """At both widths, axe finds nothing and the page does not scroll sideways."""
        if not AXE.exists():
            missing("axe-core")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        own = self.page.viewport_size
        for size in sorted(WIDTHS.values(), key=lambda size: size == own):
            self.page.set_viewport_size(size)
            found = self.page.evaluate(
                """async () => (await axe.run({resultTypes: ["violations"]})).violations.map(
                    ({id, nodes}) => [id, nodes[0].html, nodes[0].failureSummary])"""
            )
            assert found == []
            assert self.page.evaluate("document.documentElement.scrollWidth") <= size["width"]


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, which must not outlast these tests."""
    if not (path := os.environ.get("BH2045_BROWSER") or shutil.which("chromium")):
        missing("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*OFFLINE, "--disable-gpu"])


@pytest.fixture
def visit(browser):
    """Open an address in a new browser. Any error in its scripts fails the test."""
    visitors = []

    def visit(url, *, key=None, width="desktop", motion="reduce"):
        context = browser.new_context(viewport=WIDTHS[width], reduced_motion=motion)
        context.set_default_timeout(PATIENCE_MS)
        if key:
            context.add_init_script(f"localStorage.setItem('bh2045.key', '{key}')")
        visitors.append(Visitor(context))
        visitors[-1].page.goto(url)
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def positions():
    """Yield a game at each decision of the first seat, in seeded matches of random moves."""

    def positions(mode="exhibition", **settings):
        for seed in range(1000):
            game, chance = bh.new_game(mode, seed=seed, **settings), random.Random(seed)
            while game.to_act:
                seat = game.to_act[0]
                if seat == 0:
                    yield game
                game.play(chance.choice(game.legal_moves(seat)), seat)

    return positions


@pytest.fixture
def sit(serve, plant, visit, tmp_path):
    """Serve these games, and yield a visitor at each in turn, holding the first seat.

    The other seats are held by the `rival` bot, or else by a person who never moves.
    """

    def sit(games, *words, rival=None, **settings):
        key, data = token_hex(16), tmp_path / "data"
        matches = []
        for game in games:
            others = sum(not side.automatic for side in game.table.sides) - 1
            matches.append(plant(data, game, [key, *[rival or token_hex(16)] * others]))
        url = serve(*words).url
        visitor = visit(url, key=key, **settings)
        for match in matches:
            visitor.page.goto(f"{url}/#/")
            visitor.heading("Your matches").wait_for()
            visitor.page.locator(f'a[href$="{match}"]').click()
            visitor.is_asked()
            yield visitor

    return sit
