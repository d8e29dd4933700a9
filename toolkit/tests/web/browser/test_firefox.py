"""The main path in Firefox. Playwright drives only its own build of that, so Selenium does."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.ui import WebDriverWait

PATIENCE = 120  # Only a test that has hung waits so long.
# In the order in which a player would take them: go on, confirm, pick a piece, press a move.
# The link to the review is primary too, and the match may end between two looks at the page.
NEXT_STEPS = [".dock button.primary", '.target[aria-pressed="false"]', ".dock [data-move]"]


@pytest.fixture
def firefox():
    folder = os.environ.get("BH2045_FIREFOX")
    if not (driver := shutil.which("geckodriver", path=folder)):
        pytest.skip("Firefox is missing: run scripts/test -k firefox")
    options = webdriver.FirefoxOptions()
    # conda-forge puts the program here. Any other is left for geckodriver to find.
    if (program := Path(driver).with_name("FirefoxApp") / "firefox").exists():
        options.binary_location = str(program)
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1280, 900)
        yield browser


@pytest.mark.slow
def test_a_card_is_made_tried_to_the_end_of_its_game_and_reviewed(plain_server, firefox):
    def until(condition):
        return WebDriverWait(firefox, PATIENCE, 0.1, [StaleElementReferenceException]).until(
            condition
        )

    def find(selector):
        return firefox.find_elements("css selector", selector)

    def press(words):
        path = f'//*[self::a or self::button][normalize-space()="{words}"]'
        until(lambda _: firefox.find_element("xpath", path).click() or True)

    def step(_):
        """Click once, and say whether the match is over."""
        if find(".pennant"):
            return True
        if not find('.sending, .dock[data-decision=""]:not(:has(.primary))'):
            for element in [each for selector in NEXT_STEPS for each in find(selector)][:1]:
                element.click()
        return False

    firefox.get(plain_server.url)
    firefox.execute_script(
        """window.faults = [];
        addEventListener("error", ({ message }) => faults.push(message));
        console.error = (error) => faults.push(String(error));
        window.print = () => (window.isPrinted = true);"""
    )
    press("Workshop")
    press("New card")
    until(lambda _: find(".editor input"))[0].send_keys("Foxy")
    until(lambda _: find('.drawn img[alt^="Foxy"]'))
    press("Save the card")
    press("Print")
    until(lambda _: firefox.execute_script("return window.isPrinted"))
    assert find(".sheets img")[0].get_property("naturalWidth") > 0
    press("Try it")
    until(lambda _: find('.racks img[alt^="Foxy"]'))
    until(step)
    assert "Final score" in find(".log")[0].get_property("textContent")
    press("Review the match")
    until(lambda _: find(".graph .course"))
    press("Watch the replay")
    press("Next")
    until(lambda _: "Move 1 of" in find(".dock")[0].text)
    assert firefox.execute_script("return faults") == []
