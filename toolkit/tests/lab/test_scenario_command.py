def scenario(name, runs=1, extra=""):
    return f"""
        [[scenario]]
        name = "{name}"
        {extra}
        turn = "home 1"
        visitor = {{ threats = ["HR"] }}
        home = {{ hand = ["robot-1"] }}
        moves = ["home: play robot-1"]
        expect.visitor.runs = {runs}
    """


def test_passing_scenarios(cli, write):
    write("a.toml", scenario("One") + scenario("Two"))
    assert cli("scenario a.toml")[:2] == (0, "2 passed, 0 failed\n")


def test_a_failure_shows_expected_and_actual(cli, write):
    write("a.toml", scenario("Right") + scenario("Wrong", runs=5))
    run = cli("scenario a.toml")
    assert run.status == 1
    assert "FAILED a.toml: Wrong\n  visitor.runs: expected 5, actual 1\n" in run.out
    run = cli("scenario a.toml --json")
    assert (run.status, run.json["passed"], run.json["failed"]) == (1, 1, ["Wrong"])
    assert run.json["failures"][0]["mismatches"] == [
        {"key": "visitor.runs", "expected": 5, "actual": 1}
    ]


def test_a_folder_is_searched_but_not_its_tools_files(cli, write):
    for name in ("rules/a.toml", "rules/deep/B.TOML"):
        write(name, scenario(name))
    for name in ("pyproject.toml", ".git/x.toml", "env/pyvenv.cfg", "env/x.toml"):
        write(f"rules/{name}", "x = 1")
    assert cli("scenario rules rules/a.toml --json").json["passed"] == 2


def test_the_mistakes_of_all_files_are_listed_at_once(cli, write):
    write("a.toml", scenario("First", extra="expect.winer = 'home'"))
    write("b.toml", scenario("Second", extra="buy_row = ['FA-999']"))
    run = cli("scenario .")
    assert (run.status, run.out) == (2, "")
    assert all(word in run.err for word in ("a.toml", "First", "winer", "b.toml", "FA-999"))


def test_with_lets_a_scenario_name_a_plugin_that_is_not_installed(cli, write, planted):
    write("a.toml", scenario("Mine", extra="expansions = ['my']"))
    assert cli("scenario a.toml").status == 2
    assert cli("scenario a.toml --with my.csv").status == 0
