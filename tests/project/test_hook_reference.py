"""The hook reference says what the engine does."""

import inspect
import re
from pathlib import Path
from types import SimpleNamespace

import bh2045_core as bh
from bh2045_core import hookspecs
from bh2045_core.files.stored_names import stored_classes
from bh2045_core.scenarios import parse_scenarios

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "hooks.md").read_text(encoding="utf-8")
SECTIONS = dict(section.split("\n", 1) for section in PAGE.split("\n## ")[1:])
CONTRIBUTIONS = re.findall(r"^\| `(bh_\w+)`", SECTIONS["Contributions"], re.MULTILINE)
PIPELINE = re.findall(r"^ +(bh_\w+)", SECTIONS["The order of the pipeline"], re.MULTILINE)
HOOKS = {name for name in vars(hookspecs) if name.startswith("bh_")}


def test_it_places_every_hook_and_names_no_other():
    assert {*CONTRIBUTIONS, *PIPELINE} == HOOKS
    assert set(re.findall(r"\bbh_\w+", PAGE)) == HOOKS


def test_hooks_are_first_called_in_the_order_shown():
    calls = []
    any_time = (*PIPELINE[PIPELINE.index("bh_before_stage") :], "bh_between_games")
    ordered = [hook for hook in PIPELINE if hook not in any_time]
    spy = SimpleNamespace(name="spy", **{hook: _recorder(calls, hook) for hook in ordered})
    game = bh.new_game("exhibition", expansions=[spy], seed=1)
    game.play("pass")
    game.play("pass")
    [scenario] = parse_scenarios(
        """
        [[scenario]]
        name = "A Glove, a Save, an extra inning and a Buy Round"
        expansions = ["spy"]
        turn = "home 6"
        buy_row = ["FA-062"]
        visitor = { threats = ["HR"], lineup = ["FA-110"] }
        home = { hand = ["ST-001"], lineup = ["robot-1"] }
        moves = [
            "home: play ST-001", "visitor: pass",
            "visitor: play FA-110", "home: play robot-1", "home: buy-first",
        ]
        expect = { winner = "visitor" }
        """,
        plugins=[spy],
    )
    assert scenario.run() == []
    assert list(dict.fromkeys(calls)) == list(dict.fromkeys(ordered))


def _recorder(calls, hook):
    return lambda: calls.append(hook)


def test_one_table_lists_the_kinds_of_decision():
    table = (DOCS / "embedding.md").read_text(encoding="utf-8").split("### Kinds of decision")[1]
    listed = re.findall(r"^\| `([\w-]+)`", table.partition("\n#")[0], re.MULTILINE)
    classes = stored_classes(bh.ruleset("all")).values()
    asked = [c for c in classes if issubclass(c, bh.Decision) and c.prompt != bh.Decision.prompt]
    assert sorted(listed) == sorted(decision.kind for decision in asked)


def test_one_table_lists_the_codes():
    table = (
        (DOCS / "formats.md").read_text(encoding="utf-8").split("### Codes")[1].partition("\n#")[0]
    )
    sources = [*DOCS.parent.glob("src/**/*.py"), *DOCS.parent.glob("plugins/*/src/**/*.py")]
    text = "".join(file.read_text(encoding="utf-8") for file in sources if file.stem != "reasons")
    codes = set(re.findall(r'(?:Reason|[Pp]assed)\([^()]+, "([a-z-]+)"\)', text))
    assert len(codes) > 20
    assert codes <= set(re.findall(r"`([a-z-]+)`", table))


def bare(name, function):
    parameters = inspect.signature(function).parameters.values()
    return name, [each.name for each in parameters]


def calls_in(page):
    calls = re.findall(r"\b(\w+)\(([^`\n]*)\)", page)
    return [(name, re.findall(r"(?:^|, )\*?([a-z_]+)", arguments)) for name, arguments in calls]


def test_the_manual_gives_every_verb_and_hook_with_its_arguments():
    verbs = calls_in((DOCS / "api.md").read_text(encoding="utf-8"))
    assert not [n for n in bh.effects.__all__ if bare(n, getattr(bh.effects, n)) not in verbs]
    assert not [n for n in PIPELINE if bare(n, getattr(hookspecs, n)) not in calls_in(PAGE)]
