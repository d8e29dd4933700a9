"""What is installed matters only to the games that name it."""

from importlib.metadata import version

import pytest

import bh2045_core as bh

OFFICIAL = [
    *("ballparks", "big_fly", "coaches", "cyborg_pitchers", "double_trouble"),
    *("errors", "home_cookin", "naturals", "rally_cap", "robot_hitters"),
]
MEDDLER = """
    import bh2045_core as bh

    def bh_cards():
        return [bh.Card("MED-1", "Meddler", cost=1)]

    def bh_gained_hits():
        return [bh.Hit.HOME_RUN]
"""


def test_all_is_the_ten_expansions():
    assert [plugin.name for plugin in bh.ruleset("all").plugins] == OFFICIAL


def test_all_is_what_is_installed_of_them_and_no_house_rule(machine):
    python = machine().install("errors", "coaches").install_source("meddler", MEDDLER)
    assert python.run("print(bh.ruleset('all'))") == "<Ruleset coaches, errors>"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("raise RuntimeError('rained out')", "rained out"),
        ("import no_such_module", "no_such_module"),
        ("def broken(:", "SyntaxError"),
        ("raise SystemExit(3)", "SystemExit"),
    ],
)
def test_a_plugin_that_fails_on_import_harms_only_games_that_name_it(machine, source, reason):
    python = machine().install_source("faulty", source).install("errors")
    finished, refused, *listed = python.run("""
        print(match([]).is_over and match("all").is_over)
        print(error(bh.new_game, expansions=["errors", "faulty"]))
        for plugin in bh.installed_plugins():
            print(plugin.name, plugin.version, plugin.error)
    """).splitlines()
    assert finished == "True"
    assert refused.startswith("PluginError") and "'faulty'" in refused and reason in refused
    assert listed[0] == "errors 1.0 None"
    assert listed[1].startswith("faulty 1.0") and reason in listed[1]


def test_a_broken_expansion_harms_its_borrowers_and_no_card_list_that_does_without_it(machine):
    python = machine().install("big_fly", "rally_cap")
    python.install_source("naturals", "raise RuntimeError('rained out')", official=True)
    (python.folder / "mine.csv").write_text(
        "id,name,type,cost,revenue,speed,pinch_hit,hits,action\n"
        "MY-1,Mine,robot,3,1,slow,no,1B,closer\n"
    )
    finished, *refusals = python.run("""
        print(match([bh.load_plugin("mine.csv")]).is_over)
        print(error(bh.new_game, expansions=["big_fly"]))
        print(error(bh.new_game, expansions="all"))
    """).splitlines()
    assert finished == "True"
    assert refusals == 2 * [
        "PluginError: plugin 'naturals' failed to load: RuntimeError: rained out"
    ]


def test_only_named_plugins_and_their_lenders_are_imported(machine):
    imported = (
        machine()
        .install(*OFFICIAL)
        .run("""
        bh.loads(bh.dumps(match(["big_fly"])))
        print(*sorted(name for name in sys.modules if "bh2045" in name and "." not in name))
    """)
    )
    assert imported == "bh2045_big_fly bh2045_core bh2045_naturals"


def test_installed_but_unnamed_plugins_change_nothing(machine):
    code = "print(bh.dumps(match([])), bh.dumps(match(['errors'])))"
    crowded = machine().install_source("meddler", MEDDLER).install(*OFFICIAL)
    assert crowded.run(code) == machine().install("errors").run(code)


def test_the_order_of_installing_changes_nothing(machine):
    code = "print(bh.dumps(match('all')), bh.dumps(match('all', 'hot-pepper')))"
    assert machine().install(*OFFICIAL).run(code) == machine().install(*OFFICIAL[::-1]).run(code)


def test_a_missing_dependency_names_the_package_to_install(machine):
    python = machine().install("home_cookin", "big_fly", "cyborg_pitchers")
    refused = python.run("print(error(bh.new_game, expansions=['home_cookin']))")
    assert refused.startswith("PluginError")
    assert "'big_fly'" in refused and "bh2045-naturals" in refused


def test_an_expansion_that_is_not_installed_names_its_package(machine):
    refused = machine().run("print(error(bh.new_game, expansions=['rally_cap']))")
    assert refused.startswith("SetupError") and "bh2045-rally-cap" in refused


def test_two_packages_cannot_install_one_name(machine):
    python = machine().install_source("twin", MEDDLER, package="first")
    python.install_source("twin", MEDDLER, package="second")
    refused = python.run("match([]); print(error(bh.new_game, expansions=['twin']))")
    assert refused.startswith("PluginError") and "first" in refused and "second" in refused


def test_a_save_says_which_missing_plugin_it_needs(machine):
    python = machine()
    (python.folder / "save.json").write_text(bh.dumps(bh.new_game(expansions=["errors"])))
    refused = python.run("print(error(bh.loads, open('save.json').read()))")
    assert refused.startswith("PluginError") and "bh2045-errors" in refused


def test_a_damaged_neighbour_hides_nothing(machine):
    python = machine()
    site = python.sites[0]
    (site / "bh2045_errors-0.9.dist-info").mkdir()
    for name, text in (("broken", b"[console_scripts]\nno equals sign"), ("binary", b"\xff\xfe")):
        (site / f"{name}-1.0.dist-info").mkdir()
        (site / f"{name}-1.0.dist-info" / "entry_points.txt").write_bytes(text)
    assert python.install("errors").run("print(bh.ruleset('all'))") == "<Ruleset errors>"


def test_the_group_that_defines_all_spares_a_plugin_nothing(machine):
    source = "def bh_after_turn(table): table.emit('a sentence')"
    python = machine().install_source("member", source, official=True)
    printed = python.run("print(bh.ruleset('all').plugins[0].repeatable, error(match, 'all'))")
    assert printed.startswith("False PluginError") and "takes a bh.Event" in printed


def test_the_expansions_promise_to_repeat_themselves():
    assert all(plugin.repeatable for plugin in bh.ruleset("all").plugins)


def test_the_version_is_the_distributions():
    assert bh.__version__ == version("bh2045-core")


def test_a_plugins_text_is_the_first_line_of_its_docstring(tmp_path):
    assert bh.ruleset(["coaches"]).plugins[0].text.startswith("Coaches")
    (tmp_path / "list.csv").write_text("corrects,cost\nFA-110,9\n")
    assert bh.load_plugin(tmp_path / "list.csv").text == ""
