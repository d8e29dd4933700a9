"""Nothing that a seat is given depends on what it cannot know."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bh2045_core as bh

MODES = list(bh.ruleset().modes)
EXPANSIONS = [plugin.name for plugin in bh.installed_plugins() if plugin.official]
SEED = 271828182845904523536028747135266249775
FROM_THE_DECK = ("checked", "free-agent-shown", "free-agent-buried", "deck-shuffled")


def observers(game):
    return [None, *(side.seat for side in game.table.sides if not side.automatic)]


def assert_alike(one, other, observer):
    assert one.events(observer) == other.events(observer), "events"
    assert one.legal_moves(observer) == other.legal_moves(observer), "moves"
    assert one.view(observer) == other.view(observer), "view"
    assert bh.dumps(one.sample(observer, 5)) == bh.dumps(other.sample(observer, 5)), "sample"


def assert_choice_is_hidden(game):
    """Whichever card goes On Deck, or is committed in secret, the others see the same."""
    for seat in game.to_act:
        moves = [m for m in game.legal_moves(seat) if m.verb == "on-deck" or game.to_act[1:]]
        games = [game.copy() for _ in moves]
        for each, move in zip(games, moves, strict=True):
            each.play(move, seat)
        others = [observer for observer in observers(game) if observer != seat]
        for each in games[1:]:
            assert_alike(games[0], each, others[-1])


def face_down(game, observer):
    """The ids in each pile that this observer cannot look through."""
    piles = {"deck": {card.id for card in game.table.market.deck}}
    for side in game.table.sides:
        held = [*side.hand, side.on_deck] if side.seat != observer else []
        piles[side.seat] = {card.id for card in [*side.lineup, *held] if card}
    return piles


@pytest.fixture(scope="session")
def assert_events_keep_secrets(play_on, card_ids):
    def check(game, observer):
        """No event names a card that lay face down both before and after the move."""
        while not game.is_over:
            before, count = face_down(game, observer), len(game.events(observer))
            news = play_on(game, 1, seed=count).events(observer, count)
            after = face_down(game, observer)
            shuffled = {event.seat for event in news if event.kind == "lineup-shuffled"}
            if any(event.kind in FROM_THE_DECK for event in news):
                before["deck"] -= card_ids([e for e in news if e.kind in FROM_THE_DECK])
            hidden = {c for pile in before.keys() - shuffled for c in before[pile] & after[pile]}
            assert not hidden & card_ids([e for e in news if e.kind != "saw-hand"]), "events"

    return check


def test_rearranging_changes_nothing_at_any_sort_of_decision(landmarks, rearrange):
    for number, game in enumerate(landmarks):
        everyone = observers(game)
        observer = (
            game.to_act[0] if game.to_act and number % 2 else everyone[number % len(everyone)]
        )
        twin = rearrange(game, observer, number)
        unknown = game.view(observer).deck_size - len(game.view(observer).deck_bottom)
        assert twin.table.market.deck != game.table.market.deck or unknown < 8
        assert_alike(game, twin, observer)


@settings(max_examples=18)
@given(
    st.sampled_from(MODES),
    st.sets(st.sampled_from(EXPANSIONS)),
    st.integers(0, 2**128),
    st.integers(0, 250),
)
def test_rearranging_changes_nothing(play_on, rearrange, mode, expansions, seed, moves):
    game = play_on(bh.new_game(mode, expansions=expansions, seed=seed), moves, seed=seed)
    for observer in observers(game)[-2:]:
        assert_alike(game, rearrange(game, observer, seed), observer)


def test_rearranging_changes_nothing_after_steal_signs(reach, rearrange):
    def just_saw(game):
        return game.events(bh.REFEREE)[-1].kind == "saw-hand"

    game = reach(just_saw, "tournament", ["coaches"])
    for observer in observers(game):
        assert_alike(game, rearrange(game, observer, 1), observer)


def test_a_secret_choice_shows_in_nothing(landmarks):
    for game in landmarks:
        assert_choice_is_hidden(game)


def test_no_event_names_a_card_that_stays_face_down(mode, assert_events_keep_secrets):
    assert_events_keep_secrets(bh.new_game(mode, expansions="all", seed=4), 0)


def test_the_seed_appears_nowhere(mode, play_on):
    game = play_on(bh.new_game(mode, expansions="all", seed=SEED), 40)
    key = json.loads(bh.dumps(game))["match"]["table"]["chance"]["key"]
    things = [game, game.table, game.table.chance, game.legal_moves(), bh.dumps(game.sample(0, 1))]
    for observer in (0, None, bh.REFEREE):
        seen = [game.view(observer), *game.events(observer)]
        things += [*seen, bh.unstructure(seen), seen[0]._repr_svg_()]
    save, record = bh.dumps(game), game.record()
    for mistake in (
        lambda: game.play("nonsense"),
        lambda: game.play("pass", decision=-1),
        lambda: game.view(9),
        lambda: bh.new_game("nonsense", seed=SEED),
        lambda: bh.new_game(seed=str(SEED)),
        lambda: bh.loads(save[:-9]),
        lambda: bh.loads(record),
        lambda: bh.replay(save),
        lambda: bh.replay(record.replace("seed:", "seed")),
        lambda: bh.replay(record.replace("seed:", "sead")),
        lambda: bh.replay(record + "0: nonsense"),
        lambda: bh.read_text(record),
    ):
        with pytest.raises(bh.Error) as caught:
            mistake()
        things.append(caught.value)
    text = "".join(f"{thing} {thing!r}" for thing in things)
    for secret in (str(SEED)[:12], f"{SEED:x}"[:12], key):
        assert secret not in text


def test_without_a_seed_each_match_has_a_long_one_of_its_own():
    seeds = {int(bh.new_game().record().split("seed: ")[1].split()[0]) for _ in range(4)}
    assert len(seeds) == 4
    assert 100 < max(seeds).bit_length() <= 128


# Planted leaks: each of the checks above must be able to fail.


class Peeked(bh.Memory):
    public = True
    cards: tuple[bh.Card, ...]


class Nothing(bh.Step):
    def run(self, table):
        pass


class HandInPublicMemory:
    def bh_after_turn(self, table):
        table.remember(Peeked(tuple(table.sides[1].hand)))


class MoveNamesTheTopFreeAgent:
    def bh_extra_moves(self, table, decision):
        return [bh.ExtraMove(bh.Move("peek", (table.market.deck[0].id,)), "Peek", Nothing())]


class EventOnlyForARobotOnDeck:
    def bh_event(self, table, event):
        if event.kind == "put-on-deck" and event.card.type == "robot":
            table.emit(bh.events.Announced("Something whirs."))


class HandInPublicEvent:
    def bh_after_turn(self, table):
        table.emit(bh.events.Announced(" ".join(map(str, table.sides[1].hand))))


@pytest.mark.parametrize(
    ("plugin", "leak"), [(HandInPublicMemory(), "view"), (MoveNamesTheTopFreeAgent(), "moves")]
)
def test_a_planted_leak_fails_the_rearranging(plugin, leak, rearrange):
    game = bh.new_game("exhibition", expansions=[plugin], seed=1)
    for _ in range(4):
        game.play(game.legal_moves()[0])
    with pytest.raises(AssertionError, match=f"^{leak}"):
        assert_alike(game, rearrange(game, 0, 1), 0)


@pytest.mark.parametrize("kept", ["hand", "lineup", "on_deck", "deck", "chance"])
def test_a_sampler_that_keeps_a_secret_fails_the_rearranging(kept, rearrange, monkeypatch):
    honest = bh.Game.sample

    def leaky(game, seat, seed):
        sample = honest(game, seat, seed)
        real, fake = (
            {"deck": table.market, "chance": table}.get(kept, table.sides[1])
            for table in (game.table, sample.table)
        )
        setattr(fake, kept, getattr(real, kept))
        return sample

    game = bh.new_game("exhibition", seed=1)
    for _ in range(2):
        game.play(game.legal_moves()[0])
    monkeypatch.setattr(bh.Game, "sample", leaky)
    with pytest.raises(AssertionError, match=r"^sample"):
        for seed in range(3):
            assert_alike(game, rearrange(game, 0, seed), 0)


def test_a_planted_leak_in_the_number_of_events_is_found():
    game = bh.new_game("exhibition", expansions=[EventOnlyForARobotOnDeck()], seed=1)
    with pytest.raises(AssertionError, match=r"^events"):
        assert_choice_is_hidden(game)


def test_a_hand_in_a_public_event_is_found(assert_events_keep_secrets):
    game = bh.new_game("exhibition", expansions=[HandInPublicEvent()], seed=1)
    with pytest.raises(AssertionError, match=r"^events"):
        assert_events_keep_secrets(game, 0)
