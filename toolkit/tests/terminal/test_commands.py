import re
from pathlib import Path

import pytest
from bh2045.bots import advise
from bh2045.terminal import starting
from bh2045.terminal.saves import SaveFolder
from bh2045.terminal.typed import Unclear, exact_move, loose_move

import bh2045_core as bh

QUICK = "--mode exhibition --seed 1 --seats human,random --save m.json"
SHARED = "--mode exhibition --seed 1 --seats human:Ann,human:Bob --save m.json"


def moves_made(game):
    return re.findall(r"^\d: .*", game.record(), re.MULTILINE)


def words(text):
    return " ".join(text.split())


def test_with_no_arguments_a_person_faces_a_bot_and_is_taught(play, saves, load):
    shown = words(play("", "help"))
    assert "(you)" in shown
    assert "(greedy bot)" in shown
    assert "Win the series" in shown
    [save] = saves.glob("*.json")
    assert load(save).view(0).mode == "beginner"


def test_each_kind_of_decision_is_explained_once(play):
    lesson = "Your card's action happens now"
    assert words(play(QUICK, *"1111")).count(lesson) == 1
    assert lesson not in words(play("--resume --no-tips"))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("rules GLOVE", "Cancel one threat of your choice. It works in a Save too."),
        ("rules spit ball", "If the opponent's card is a Cyborg, cancel all threats."),
        ("rules pinch", "discard one marked PH"),
        ("rules fa-067", "(FA-067): "),
        ("rules glvoe", "Did you mean 'glove'?"),
        ("rules", "knuckleball"),
        ("rules eject", "An ejected card leaves the game"),
        ("rules coach", "may announce one before a game"),
        ("rules ballpark", "each seat keeps one park"),
        ("rules minors", "It is then off the team"),
        ("rules PH", "discard one marked PH"),
        ("rules bb", "A walk."),
        ("rules difficulty", "opening_buys"),
        ("dugout", "The Dugout of"),
        ("team", "In your Lineup, in an unknown order"),
        ("row", "Cost "),
        ("team", "Your Lineup holds 9."),
        ("score", "No game has been finished yet."),
        ("log", "Game 1 (exhibition)"),
        ("save", "Saved to m.json"),
        ("save lineup", "'save lineup' is not a legal move now."),
        ("undo", "There is no move of yours to undo."),
        ("hlep", "Did you mean 'help'?"),
        ("0", "Type a number from 1 to 7"),
        ("", "Type a number from 1 to 7"),
        ("pas", "Did you mean 'pass'?"),
        pytest.param("9" * 5000, "Type a number from 1 to 7", id="a long line"),
    ],
)
def test_commands_and_mistakes_answer_and_ask_again(play, load, line, reply):
    _, answer, _ = play(QUICK, line).split("> ")
    assert reply in words(answer)
    assert not moves_made(load("m.json"))


def test_a_hint_names_a_move_without_playing_it(play, load):
    shown = play(QUICK, "1", "hint")
    number, card = re.search(r"Hint: (\d+) - \w+ .*\((.*)\)", shown).groups()
    best = advise(load("m.json"), 0)[0]
    assert card in best.move.args
    said = f"{best.reason} Your chance of winning the game is then {best.chance:.0%}."
    assert said in " ".join(shown.split())
    assert not load("m.json").view(0).sides[0].in_play
    play("--resume", number)
    assert moves_made(load("m.json"))[2].split()[2] == card


def test_cards_are_numbered_first_and_pinch_hits_after_them(play, load):
    shown = play(f"{QUICK} --teams ,Boston", "pass").rpartition("Your hand")[2]
    assert re.findall(r"╭─ (\d+) ", shown) == list("123456")
    place = int(re.search(r"the Lineup: 7 swaps card (\d)", shown)[1])
    card = load("m.json").view(0).sides[0].hand[place - 1]
    play("--resume", "7")
    assert f"0: pinch-hit {card.id} lineup" in moves_made(load("m.json"))


def test_undo_goes_back_past_the_bots_reply_and_is_saved(play, load):
    play(QUICK, "1")
    before = load("m.json").record()
    play("--resume", "1")
    after = load("m.json").record()
    assert "The move is taken back." in play("--resume", "undo")
    assert load("m.json").record() == before
    play("--resume", "1")
    assert load("m.json").record() == after


@pytest.mark.parametrize(("reply", "moves_left"), [("yes", 0), ("no", 2), ("", 2)])
def test_undo_among_people_needs_the_others_consent(play, load, reply, moves_left):
    assert "Bob, do you agree?" in play(SHARED, "", "1", "", "1", "", "undo", reply)
    assert len(moves_made(load("m.json"))) == moves_left


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (1, 2, 0)])
def test_undo_finds_a_seats_own_move_in_a_secret_round(saves, order):
    game = bh.new_game("hot-pepper", expansions=["ballparks"], seed=1)
    match = starting.start(game, starting.Request(SaveFolder(saves)))
    for seat in order:
        match.play(match.game.legal_moves(seat)[0], seat)
    for place, seat in enumerate(order):
        assert len(moves_made(match.before_last_move(seat))) == place


def test_resigning_asks_first(play, load):
    play(QUICK, "resign", "no", "quit", "1")
    assert not moves_made(load("m.json"))
    play("--resume", "resign", "yes")
    assert load("m.json").winner == 1


def test_a_pipe_that_never_moves_is_stopped(play, monkeypatch):
    monkeypatch.setattr("bh2045.terminal.session.PIPED_LINES_WITHOUT_A_MOVE", 5)
    with pytest.raises(bh.FormatError, match="held no move"):
        play(QUICK, *"y" * 10)


def test_a_bot_that_fails_is_named_and_the_match_is_kept(play, load):
    Path("bad.py").write_text(
        "class Bad:\n"
        "    def __init__(self, seed): pass\n"
        "    def choose(self, view, moves, sample): return 1 / 0\n"
        "def bh_bots(): return {'bad': Bad}\n"
    )
    with pytest.raises(bh.PluginError, match="bad"):
        play("--mode exhibition --with bad.py --seats human,bad --save m.json", "1")
    assert len(moves_made(load("m.json", bh.load_plugin("bad.py")))) == 1


def decision(*texts):
    moves = tuple(bh.Move(verb, tuple(args)) for verb, *args in map(str.split, texts))
    return bh.DecisionView(0, "turn", "", moves, texts)


def understood(line, asked):
    return str(exact_move(line, asked) or loose_move(line, asked, bh.ruleset()))


TURN = decision("play ST-049", "play ST-048", "play FA-081", "pinch-hit FA-081 lineup")


@pytest.mark.parametrize(
    ("line", "asked", "move"),
    [
        ("2", TURN, "play ST-048"),
        ("  PLAY   st-048 ", TURN, "play ST-048"),
        ("st-048", TURN, "play ST-048"),
        ("play 2", TURN, "play ST-048"),
        ("troy jeter", TURN, "play FA-081"),
        ("play Jeter", TURN, "play FA-081"),
        ("pinch-hit jeter", TURN, "pinch-hit FA-081 lineup"),
        ("pinch hit FA-081 lineup", TURN, "pinch-hit FA-081 lineup"),
        ("buy first", decision("buy-first", "buy-second"), "buy-first"),
        ("cancel 2", decision("cancel 2", "cancel 3"), "cancel 2"),
        ("lineup", decision("save on-deck", "save lineup", "pass"), "save lineup"),
        ("", decision("play ST-049"), "play ST-049"),
    ],
)
def test_a_move_can_be_typed_in_short(line, asked, move):
    assert understood(line, asked) == move


@pytest.mark.parametrize(
    ("line", "asked"),
    [
        ("rookie", TURN),
        ("play ST-047", TURN),
        ("play 4", TURN),
        ("3", decision("cancel 2", "cancel 3")),
    ],
)
def test_a_doubtful_line_is_never_played(line, asked):
    with pytest.raises(Unclear):
        understood(line, asked)
