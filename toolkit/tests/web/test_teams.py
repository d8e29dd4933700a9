"""Team files, teams that share names or cards, and matches that several seats win."""

import pytest
from bh2045.web.names import seat_names
from bh2045.web.offers import offers

import bh2045_core as bh

TWELVE = [f"ST-{number:03}" for number in range(1, 13)]


def upload(person, text, name="owls.team"):
    return person.ok("POST", "teams", params={"name": name}, content=text)


def test_a_team_goes_from_a_file_through_a_match_and_back_to_a_file(ann, stranger):
    slugger = next(iter(bh.ruleset("big_fly").cards.keys() - bh.ruleset(()).cards.keys()))
    text = f"Name: Совы <b>\r\nCards: {', '.join(TWELVE).lower()}\r\nMinors: {slugger}\r\n"
    read = upload(ann, text.encode("utf-16"))
    assert read["expansions"] == ["big_fly"]
    seat = {"kind": "me", "team": read["team"]}
    state = ann.start(seat, seat, expansions=read["expansions"], options={"team_size": 12})
    assert [player["name"] for player in state["players"]] == ["#1 Совы <b>", "#2 Совы <b>"]

    teams = f"matches/{state['id']}/teams"
    assert "409 not-now" in ann.refused("GET", f"{teams}/0")
    ann.post(state, "/resignation")
    reply = stranger.send("GET", f"{teams}/1")
    assert bh.parse_team(reply.content) == bh.Team("Совы <b>", TWELVE, [slugger])
    assert reply.headers["content-disposition"].endswith("''2-%D0%A1%D0%BE%D0%B2%D1%8B-b.team")
    for seat in (2, -1):
        assert "404 not-found" in ann.refused("GET", f"{teams}/{seat}")
    assert ann.post(state, "/rematch")["view"]["sides"][0]["name"] == "Совы <b>"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dear diary", "owls.team: this is not a bh2045 team"),
        ("cards: ST-001", "owls.team has 1 card, but a team has 12 to 24"),
        ("cards:\n<b>", "owls.team, line 2: '<b>' is no card id"),
        ("#" * 100_001, "100,000"),
    ],
    ids=["no team", "too small", "no id", "too long"],
)
def test_a_file_that_holds_no_team_is_refused(ann, text, words):
    refusal = ann.refused("POST", "teams", params={"name": r"C:\owls.team"}, content=text)
    assert refusal.startswith("422 bad-input")
    assert words in refusal


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ([*TWELVE, "ST-013"], "Team 'owls' has 13 cards, not 12"),
        ([*TWELVE[1:], "XX-1"], "Team 'owls' has an unknown card 'XX-1'"),
    ],
)
def test_a_team_that_does_not_fit_the_match_is_refused(ann, cards, words):
    seat = {"kind": "me", "team": upload(ann, f"cards: {' '.join(cards)}")["team"]}
    new = {"seats": [seat], "expansions": [], "options": {"team_size": 12}}
    assert words in ann.refused("POST", "matches", json=new)


def test_a_name_that_is_no_text_is_spelt_out(ann):
    text = f"name: %ED%A0%80%1B\ncards: {' '.join(TWELVE)}"
    assert upload(ann, text)["team"]["name"] == r"\ud800\x1b"


def test_joint_winners_and_a_brought_team_are_stored(ann):
    team = {"name": "Owls", "cards": TWELVE}
    seats = {"kind": "me", "team": team}, *["friend"] * 3
    state = ann.start(*seats, mode="partners", expansions=["partners"], options={"team_size": 12})
    assert [each["winners"] for each in ann.ok("GET", "matches")] == [[]]
    ann.post(state, "/resignation")
    [listed] = ann.ok("GET", "matches")  # The list is read from the database alone.
    assert (listed["status"], listed["winner"], listed["winners"]) == ("over", None, [1, 3])


def test_ties_are_offered_wherever_they_apply(ann):
    modes = ann.ok("POST", "catalogue", json={"expansions": ["partners"]})["modes"]
    options = {mode["name"]: {each["name"] for each in mode["options"]} for mode in modes}
    assert [mode for mode in options if "ties" not in options[mode]] == ["hot-pepper"]
    assert all("team_size" in names for names in options.values())


def test_no_two_seats_are_called_alike():
    cards = bh.new_game(teams=["Boston", "Boston"]).team(0).cards
    teams = ["Boston", bh.Team("boston", cards), "New York", "New York"]
    game = bh.new_game("tournament", teams=teams)
    names = seat_names(["", "", "#1 Boston", ""], game)
    assert names == ["#1 #1 Boston", "#2 boston", "#1 Boston", "New York"]


def test_a_card_that_both_teams_hold_is_offered_as_ones_own():
    game = bh.new_game("exhibition", teams=["Boston", "Boston"], seed=0)
    for seat in (0, 1):
        found = offers(game.view(seat), game.table.ruleset)
        assert {target.seat for offer in found for target in offer.targets} == {seat}
        game.play("pass", seat)
