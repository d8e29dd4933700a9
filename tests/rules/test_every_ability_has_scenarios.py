"""Every keyword, coach and park has a scenario where it works and, if it can fail, one where not.

The proof comes from running the project's scenarios and reading their events.
"""

import re
from pathlib import Path

import pytest

import bh2045_core as bh
from bh2045_core.events import (
    ActionFailed,
    ActionUsed,
    Batted,
    CardPlayed,
    SaveShown,
    ThreatsChanged,
)
from bh2045_core.scenarios import parse_scenarios

ROOT = Path(__file__).parents[2]
FILES = [*ROOT.glob("tests/scenarios/*.toml"), *ROOT.glob("plugins/*/tests/scenarios.toml")]
RULES = bh.ruleset("all")
SPECIAL = RULES.special_cards
COACHES = {card.id for card in SPECIAL.values() if card.kind == "coach"}
PARKS = SPECIAL.keys() - COACHES

# These are silent while they apply, so a scenario shows one at work by failing without it.
SILENT_COACHES = {"base-running", "batting", "bench", "defense"}
UNCONDITIONAL = {"scout", "fan-favorite", "bench", "sold-out"}
# Conditions that a keyword tests in its effect, each with the reason that it gives.
OWN_CONDITIONS = {"bean-ball": "the Check failed", "teamwork-each": "no Natural is already played"}
# Conditions that are tested after the keyword is used, each with the event that shows it held.
LATER_CONDITIONS = {
    "error": lambda e: type(e) is ActionFailed and e.reason == "the fielder makes an error",
    "hero-and": lambda e: type(e) is Batted and e.immediate and all(e.bases[:2]),
    "teamwork-next": lambda e: type(e) is ThreatsChanged and len(e.after) > len(e.before),
}


def run(text):
    [scenario] = parse_scenarios(text)
    game = scenario.start()
    return not scenario.run(game), game.events(bh.REFEREE)


def name(event):
    return event.card_id if event.card_id in SPECIAL else event.keyword


def fails_its_condition(event):
    keyword = RULES.keywords.get(name(event))
    if keyword and keyword.when:
        return event.reason.startswith(f"it works only if {keyword.when.text.partition('{')[0]}")
    return event.reason == OWN_CONDITIONS.get(name(event), "the Check failed")


def judge_events(events):
    """Yield each ability that worked or that failed its condition, with which it was."""
    failures = [event for event in events if type(event) is ActionFailed]
    yield from ((name(event), False) for event in failures if fails_its_condition(event))
    failed = {(event.card_id, event.keyword) for event in failures}
    used = {(e.card_id, e.keyword): name(e) for e in events if type(e) is ActionUsed}
    for ability in [ability for key, ability in used.items() if key not in failed]:
        yield ability, any(map(LATER_CONDITIONS.get(ability, bool), events))
    # A triggered keyword says nothing when its trigger does not come.
    for card in [event.card for event in events if type(event) in (CardPlayed, SaveShown)]:
        for action in card.actions:
            silent = (card.id, action.keyword) not in {*used, *failed}
            if silent and RULES.keywords[action.keyword].timing == "triggered":
                yield action.keyword, False


def judge_coaches(text, events):
    """Do the same for the coaches who give no event: those not offered, and the silent ones."""
    for side, coach in re.findall(r'^(visitor|home) = .*coach = "(.*?)"', text, re.MULTILINE):
        if SPECIAL[coach].action.keyword in SILENT_COACHES:
            passes, _ = run(re.sub(rf'(, )?coach = "{coach}"(, (?=\w))?', r"\2", text))
            seat = ("visitor", "home").index(side)
            if not passes or any(type(e) is CardPlayed and e.seat == seat for e in events):
                yield coach, not passes
        elif re.search(f'illegal = .*"{side}: use-coach"', text) and not events_of(coach, events):
            yield coach, False


def events_of(coach, events):
    return [event for event in events if type(event) is ActionUsed and event.card_id == coach]


def outcomes(files):
    seen = set()
    for file in files:
        for body in file.read_text(encoding="utf-8").split("[[scenario]]")[1:]:
            text = "[[scenario]]" + body
            passes, events = run(text)
            assert passes, text
            seen.update(judge_events(events), judge_coaches(text, events))
    return seen


@pytest.fixture(scope="module")
def seen():
    return outcomes(FILES)


def test_each_has_a_scenario_where_it_works(seen):
    assert (len(COACHES), len(PARKS)) == (15, 10)
    assert [each for each in [*RULES.keywords, *SPECIAL] if (each, True) not in seen] == []


def test_each_with_a_condition_has_a_scenario_where_it_does_not(seen):
    keywords = [k.name for k in RULES.keywords.values() if k.when or k.timing == "triggered"]
    special = [card.id for card in SPECIAL.values() if card.action.keyword not in UNCONDITIONAL]
    conditional = [*keywords, *OWN_CONDITIONS, *LATER_CONDITIONS, *special]
    assert [each for each in conditional if (each, False) not in seen] == []


def test_one_plugins_scenarios_prove_nothing_of_the_others():
    seen = outcomes([ROOT / "plugins/cyborg_pitchers/tests/scenarios.toml"])
    assert seen == {("slider", True), ("slider", False), ("pick-off", True)}
