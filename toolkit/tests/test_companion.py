"""The companion follows a real table from what one seat can see."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from bh2045.companion.following import Ambiguous, Companion
from bh2045.companion.notes import read_notes
from bh2045.companion.rule_numbers import KEYWORD_RULES

import bh2045_core as bh

ROOT = Path(__file__).parents[2]
SHORT = {
    "exhibition": {},
    "beginner": {"series": 1, "turns": 3},
    "standard": {"series": 1},
    "expert": {"series": 3},
    "solo": {"series": 3, "opening_buys": 1},
    "hot-pepper": {"turns": 2},
    "tournament": {"turns": 1, "final": 3},
}


def follow(witness):
    companion = witness.tell_all()
    witness.check(companion.game)
    witness.check(bh.replay(companion.record(), witness.rules.plugins))
    return companion


@pytest.mark.parametrize("mode", SHORT)
def test_what_one_seat_saw_gives_the_same_match(witness, mode):
    follow(witness(mode, 0, 1, expansions="all", options=SHORT[mode]))


@pytest.mark.slow
@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("mode", SHORT)
def test_so_it_does_at_full_length(witness, mode, seat):
    follow(witness(mode, seat, 2, expansions="all"))


def test_an_umpire_follows_twin_teams_and_is_asked_for_no_hand(witness):
    companion = follow(witness("expert", None, 4, teams=["Boston"] * 2, options={"series": 3}))
    turns = sum(move.verb in ("play", "pinch-hit") for _, move in companion.game.moves)
    assert len(companion.entries) < 3 * turns
    while companion := companion.before:
        assert "draws" not in companion.prompt.text
        assert not companion.may_hint


def test_either_of_two_alike_cards_may_have_been_the_one_on_deck(witness):
    """Just six cards are left before a shuffle, so the seventh cannot have been put On Deck."""
    companion = follow(witness("expert", None, 6, options={"series": 3, "team_size": 13}))
    needed = []
    while before := companion.before:
        extra = before.choices[len(before.prompt.choices) :]
        needed += [choice for choice in extra if choice.entry == companion.entries[-1]]
        companion = before
    assert needed


def test_a_house_rule_with_a_secret_order_is_followed(witness):
    rule = bh.load_plugin(ROOT / "examples" / "house_rules" / "batting_order.py")
    team = bh.Team("Testers", ["BO-1", *(card.id for card in bh.ruleset().teams["Boston"][1:])])
    watched = witness("exhibition", 1, 3, expansions=[rule], teams=[team, "New York"])
    assert any(move.verb == "order" for _, move in watched.real.moves)
    follow(watched)


class Rain(bh.Memory):
    runs: int


class SecretRoll:
    """A die is rolled under a cup, and lifted when the first card has been played."""

    name = "rain"

    def bh_before_first_card(self, table):
        table.remember(Rain(table.chance.choice([1, 2, 3], "the rain")))

    def bh_after_turn(self, table):
        if rain := table.recall(Rain):
            table.forget(Rain)
            bh.effects.add_runs(bh.Play(table, 0), rain.runs)


@pytest.fixture(scope="module")
def at_first_turn():
    def at_first_turn(*plugins):
        teams, options = ["Boston", "New York"], {"buy_row": 1}
        game = bh.new_game(
            "exhibition", expansions=plugins, dealer=True, teams=teams, options=options
        )
        hand = [card.id for card in bh.ruleset().teams["Boston"][9:]]
        return Companion.start(game, 0, ["FA-067", *hand, "pass", "on-deck ?"])

    return at_first_turn


def test_a_secret_roll_is_asked_for_when_it_shows(at_first_turn):
    companion = at_first_turn(SecretRoll())
    assert companion.prompt.text == "Boston: Play a card."
    while companion.prompt.mover == 0:
        companion = companion.told(companion.prompt.choices[0].entry)
    assert companion.prompt.text == "Which comes up for the rain?"
    assert companion.told("3").game.table.sides[0].runs >= 3


class Boast(bh.Decision):
    def moves(self, table):
        hand = table.sides[self.seat].hand
        return [*(bh.Move("boast", (card.id,)) for card in hand if card.name == "Veteran"), bh.PASS]

    def choose(self, table, move):
        bh.effects.show(bh.Play(table, self.seat), map(table.ruleset.cards.get, move.args))


def test_a_card_may_be_shown_that_no_guess_was_good_for(at_first_turn):
    rule = SimpleNamespace(name="boast", bh_before_first_card=lambda table: table.then(Boast(1)))
    companion = at_first_turn(rule).told("vet 3b")
    assert companion.events[-1].cards[0].hits == ("3B",)


def test_alike_cards_are_one_choice_and_a_few_letters_find_one(at_first_turn):
    companion = at_first_turn()
    while companion.prompt.mover == 0:
        companion = companion.told(companion.prompt.choices[0].entry)
    choices = companion.prompt.choices
    assert len(choices) < sum(len(choice.cards) for choice in choices) == 15
    with pytest.raises(Ambiguous) as doubt:
        companion.told("VET")
    assert {choice.label for choice in doubt.value.choices} == {"Veteran"}
    robot = next(choice for choice in doubt.value.choices if "Robot" in choice.detail)
    assert companion.told(f"vet {robot.detail}").entries[-1] == robot.entry


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("FA-067", r"\(FA-067\) cannot be there: it is in the Buy Row"),
        (bh.cards()["FA-110"].name, r"\(FA-110\) cannot be there: it belongs to another pile"),
        ("zzz", "no card of this match and no choice here is found by 'zzz'"),
        ("", "no card of this match"),
    ],
)
def test_a_card_that_cannot_be_there_is_refused_with_the_reason(at_first_turn, typed, reason):
    with pytest.raises(bh.IllegalMove, match=reason):
        at_first_turn().told(typed)


def test_a_record_holds_the_entries_whatever_mail_does_to_it(at_first_turn):
    companion = at_first_turn()
    quoted = "".join(f"> {line}\r\n" for line in companion.record().splitlines())
    assert read_notes(quoted) == (0, list(companion.entries))
    assert bh.replay(quoted).table == companion.game.table


def test_each_keyword_has_the_number_of_its_rule():
    rules, text = bh.ruleset("all"), (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    special = {card.action.keyword for card in rules.special_cards.values()}
    assert KEYWORD_RULES.keys() == rules.keywords.keys() | special
    for keyword, number in KEYWORD_RULES.items():
        assert re.search(
            rf"^(\| |- \*\*){re.escape(number)}\b[^`]*(`[^`]*`, )*`{keyword}\b", text, re.M
        )
