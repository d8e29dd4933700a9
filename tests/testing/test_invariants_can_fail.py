"""Each invariant is broken on purpose, and must be the one to say so."""

import pickle
import random
import re
from pathlib import Path
from typing import Any

import pytest

import bh2045_core as bh
from bh2045_core import testing

FAST, SLOW = bh.Speed.FAST, bh.Speed.SLOW
POSITION = {
    "turn": "home 2",
    "free_agents": ["FA-061", "FA-062"],
    "visitor": {"hand": ["ST-001"], "dugout": ["ST-002"], "runs": 2, "threats": ["2B"]},
    "home": {"hand": ["XX-1"], "on_deck": "ST-003", "lineup": ["FA-063"], "bases": "FS-"},
}


class Trick:
    """A plugin with one card, which does whatever the test says."""

    def __init__(self, effect, invariants=()):
        self.effect, self.invariants = effect, invariants
        self.notes = []

    def bh_keywords(self):
        return [bh.Keyword("trick", "do it", self.effect)]

    def bh_cards(self):
        return [bh.Card("XX-1", "Trickster", cost=1, actions="trick")]

    def bh_invariants(self):
        return self.invariants


class Ask(bh.Decision):
    offers: tuple[str, ...] = ("fine", "also-fine")

    def moves(self, table):
        return [bh.Move(verb) for verb in self.offers]

    def choose(self, table, move):
        if move.verb == "again":
            table.then(self)
        assert move.verb != "crash", "this move does not work"


class CountForEver(bh.Decision):
    count: int

    def moves(self, table):
        return [bh.PASS]

    def choose(self, table, move):
        table.then(CountForEver(self.seat, self.count + 1))


class Again(bh.Step):
    def run(self, table):
        table.then(self)


class PickFromHand(Ask):
    owner: int = 0

    def moves(self, table):
        return [bh.Move("pick", (card.id,)) for card in table.sides[self.owner].hand]


class AskedIfHeld(Ask):
    skip_if_forced = True

    def moves(self, table):
        return super().moves(table)[: 1 + (table.sides[self.seat].on_deck.id == "ST-003")]


class LabelByLot(Ask):
    def label(self, table, move):
        return table.chance.choice(["this", "that"], "label")


class NeedsSecret(Ask):
    def choose(self, table, move):
        table.emit(bh.events.Announced(table.recall(Secret).value))


class Misspelt(bh.Event):
    def tell(self, names=()):
        return self.nmae


class Secret(bh.Memory):
    value: str


class Shown(bh.Memory):
    public = True
    card: bh.Card


class Untyped(bh.Memory):
    public = True
    value: Any


def assign(whose, **values):
    return lambda play: [setattr(getattr(play, whose), *item) for item in values.items()]


def then(*things):
    """Make an effect that queues these steps and remembers these memories."""
    return lambda play: [
        play.table.remember(each) if isinstance(each, bh.Memory) else play.table.then(each)
        for each in things
    ]


def announce(text):
    return lambda play: play.table.emit(bh.events.Announced(text(play)))


def swap_for_a_made_up_card(play):
    play.table.market.deck[0] = bh.Card("XX-2", "Nobody")


def crowd_first_base(play):
    play.side.bases = ((FAST, SLOW), None, None)


def go_back(play):
    bh.effects.move_runners(play)
    play.side.bases = (FAST, SLOW, None)


def overspend(play):
    play.table.emit(bh.events.Bought(play.seat, play.card, 3))


FAULTS = [
    ("results-follow-play", "seeding", lambda play: setattr(play.table, "seeding", (0, 1))),
    ("no-global-random", "table.chance", lambda play: random.random()),
    ("cards-conserved", "in two places", lambda play: play.side.dugout.append(play.card)),
    ("cards-conserved", r"FA-061\) is in no pile", lambda p: bh.effects.take_free_agent(p.table)),
    ("cards-conserved", "is in no pile", swap_for_a_made_up_card),
    ("cards-conserved", "from nowhere", lambda p: p.side.minors.append(bh.Card("XX-2", "New"))),
    ("teams-hold-15", "14 cards", lambda p: p.side.minors.append(p.side.lineup.pop())),
    ("one-runner-to-a-base", "three speeds", crowd_first_base),
    ("runs-never-fall", "from 2 to 1", assign("opponent", runs=1)),
    ("runners-never-pass", "passed another", assign("side", bases=(None, SLOW, FAST))),
    ("runners-never-pass", "backwards", go_back),
    ("batters-accounted-for", "vanished", assign("side", bases=(FAST, None, None))),
    ("batters-accounted-for", "from nowhere", assign("side", bases=(FAST, SLOW, SLOW))),
    ("batters-accounted-for", "FS- to F-S", assign("side", bases=(FAST, None, SLOW))),
    ("batters-accounted-for", "threats of seat 0", assign("opponent", threats=())),
    ("batters-accounted-for", "1 run, but 0", assign("side", runs=1)),
    ("nobody-overspends", "earned only 0", assign("side", revenue=4)),
    ("nobody-overspends", "2 more than", assign("side", revenue=-2)),
    ("nobody-overspends", "paid 3", overspend),
    ("a-move-exists", "no legal move", then(Ask(1, ()))),
    ("match-ends", "step limit", then(Again())),
    ("match-ends", "same position", then(Ask(1, ("again",)))),
    ("offered-moves-work", "ZeroDivisionError", lambda play: 1 / 0),
    ("offered-moves-work", "does not work", then(Ask(1, ("fine", "crash")))),
    ("all-can-be-shown", "Misspelt", lambda play: play.table.emit(Misspelt())),
    ("all-can-be-shown", "changed it", then(LabelByLot(1))),
    ("saves-agree", "save", then(Untyped((1, 2)))),
    ("samples-work", "NoneType", then(Secret("word"), NeedsSecret(1))),
    ("secrets-kept", "ST-001", announce(lambda play: play.opponent.hand[0].id)),
    ("secrets-kept", "ST-003", announce(lambda play: f"Next: {play.side.on_deck.name}!")),
    ("secrets-kept", "FA-061", announce(lambda play: str(play.table.market.deck[0]))),
    ("secrets-kept", "memory Shown", lambda p: p.table.remember(Shown(p.opponent.hand[0]))),
    ("secrets-kept", "view of seat 1", then(PickFromHand(1))),
    ("secrets-kept", "skip_if_forced|is told nothing more", then(AskedIfHeld(1))),
]


def umpire_after(plugin, invariants=None):
    umpire = testing.Umpire(testing.Position([plugin], POSITION), invariants)
    umpire.inspect()
    umpire.play("play XX-1")
    umpire.inspect()
    return umpire


@pytest.mark.parametrize(("invariant", "words", "effect"), FAULTS, ids=[f[1] for f in FAULTS])
def test_a_fault_breaks_its_invariant(invariant, words, effect):
    with pytest.raises(testing.Violation) as caught:
        umpire_after(Trick(effect))
    assert caught.value.invariant == invariant
    assert re.search(words, caught.value.problem)
    assert "home: play XX-1" in caught.value.__notes__[0]


def test_the_position_itself_is_sound():
    assert umpire_after(Trick(then(Ask(1)))).moves == [(1, bh.Move("play", ("XX-1",)))]


def test_every_invariant_has_a_test_that_breaks_it():
    elsewhere_in_this_file = {"other-moves-refused", "copies-agree", "replays-agree"}
    assert {fault[0] for fault in FAULTS} | elsewhere_in_this_file == set(testing.INVARIANTS)


def test_an_engine_that_takes_a_move_that_it_did_not_offer(monkeypatch):
    game, play = bh.new_game("exhibition", seed=1), bh.Game.play

    def lenient(self, move, seat):
        return play(self, bh.PASS if move.verb == "demote" else move, seat)

    monkeypatch.setattr(bh.Game, "play", lenient)
    with pytest.raises(testing.Violation, match=r"^other-moves-refused: .* not offered 'demote"):
        testing.check(game, "other-moves-refused")


def test_an_engine_whose_refusal_changes_the_game(monkeypatch):
    def careless(self, move, seat):
        self.table.sides[0].runs += 1
        raise bh.IllegalMove("no")

    monkeypatch.setattr(bh.Game, "play", careless)
    with pytest.raises(testing.Violation, match=r"a refused move changed .*sides\[0\].runs"):
        testing.check(bh.new_game("exhibition", seed=1), "other-moves-refused")


def test_state_on_the_plugin_makes_copies_disagree_and_is_named():
    def once(play):
        if not plugin.notes:
            plugin.notes.append("used")
            bh.effects.add_runs(play)

    plugin = Trick(once)
    with pytest.raises(testing.Violation, match=r"^copies-agree: .*Trick\.notes has changed"):
        umpire = testing.Umpire(testing.Position([plugin], POSITION))
        umpire.play("play XX-1")


def test_a_table_changed_by_hand_no_longer_replays():
    game = bh.new_game("exhibition", seed=1)
    testing.check(game)
    game.table.sides[0].lineup.reverse()
    with pytest.raises(testing.Violation, match=r"^replays-agree: .*sides\[0\].lineup"):
        testing.check(game)


def test_a_game_that_is_short_of_a_card_already():
    game = bh.new_game(seed=1)
    game.table.market.deck.pop()
    with pytest.raises(testing.Violation, match=r"^cards-conserved"):
        testing.check(game)


def test_a_leak_before_the_first_move():
    class Spoiler:
        def bh_anchor(self, table):
            table.emit(bh.events.Announced(f"Coming soon: {table.market.deck[0]}"))

    with pytest.raises(testing.Violation, match=r"^secrets-kept: .*Coming soon"):
        testing.check(bh.new_game(expansions=[Spoiler()], seed=1))


def test_a_mini_game_that_never_ends():
    umpire = umpire_after(Trick(then(CountForEver(1, 0))), ["match-ends"])
    with pytest.raises(testing.Violation, match=r"^match-ends: 2,000 moves"):
        for _ in range(2_000):
            umpire.play(bh.PASS)


class Rematch(bh.Step):
    def run(self, table):
        table.then(bh.stages.MiniGame("season", (0, 1), buy_round=False), self)


def test_a_match_that_never_ends():
    class Endless:
        def bh_modes(self):
            return [bh.Mode("endless", "For ever", 2, lambda table: [Rematch()])]

    umpire = testing.Umpire(testing.Setup("endless", [Endless()]), ["match-ends"])
    with pytest.raises(testing.Violation, match=r"^match-ends: 200 mini-games"):
        for _ in range(10_000):
            umpire.play(umpire.game.legal_moves()[0])


def test_a_plugins_own_invariant():
    def level(table):
        assert table.sides[1].runs == 0, "Home has scored"

    plugin = Trick(bh.effects.add_runs, [bh.Invariant("shut-out", level)])
    with pytest.raises(testing.Violation) as caught:
        umpire_after(plugin, invariants=())
    assert str(pickle.loads(pickle.dumps(caught.value))) == "shut-out: Home has scored"


def test_only_the_named_invariants_are_checked():
    assert umpire_after(Trick(assign("opponent", runs=1)), ["teams-hold-15"]).moves


def test_the_callers_mistakes_are_not_violations():
    game = bh.new_game(seed=1)
    with pytest.raises(bh.SetupError, match="cards-conserved"):
        testing.check(game, "card-conserved")
    with pytest.raises(bh.IllegalMove, match="legal moves are"):
        testing.Umpire(game).play("play ST-999")
    with pytest.raises(bh.SetupError, match="standard"):
        testing.Umpire(testing.Setup("standart"))


def test_the_manual_lists_every_invariant():
    page = (Path(__file__).parents[2] / "docs" / "verification.md").read_text()
    for check in testing.INVARIANTS.values():
        assert f"| `{check.name}` | {check.text} |{' yes' * check.cheap} |" in page
