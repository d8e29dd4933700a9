import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise
from pathlib import Path

import pytest
from bh2045.bots import ask

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

pytest.importorskip("pettingzoo")

import numpy as np
from bh2045.adapters.encoder import Encoder
from bh2045.adapters.pettingzoo import env

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"


class Witness:
    """A plain bot, which plays through an encoder and keeps what that last gave it."""

    def __init__(self, encoder):
        self.encoder, self.lots = encoder, random.Random(1)

    def choose(self, view, moves, sample):
        self.observation, self.mask = self.encoder.observation(view), self.encoder.mask(moves)
        self.action = self.lots.choice(np.flatnonzero(self.mask))
        return self.encoder.move(self.action, moves)


def marked(encoder, observation, part):
    return [encoder.card_ids[at] for at in np.flatnonzero(observation[encoder.parts[part]])]


def named(encoder, features):
    return {
        n: round(float(v), 2) for n, v in zip(encoder.feature_names, features, strict=True) if v
    }


def assert_slots_hold(encoder, view, part, cards):
    rows = encoder.observation(view)[encoder.parts[part]].reshape(9, -1)
    assert np.array_equal(rows[: len(cards)], [encoder.features(card) for card in cards])
    assert not rows[len(cards) :].any()


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("mode", "expansions"),
    [("standard", "all"), ("solo", "all"), ("expert", [bh.load_plugin(EXAMPLES / "fresh_row.py")])],
)
def test_a_bot_gets_what_the_environment_gives(mode, expansions, version):
    set_up = {"expansions": expansions, "observation_version": version}
    environment, bot = env(mode, **set_up), Witness(Encoder(mode, **set_up))
    environment.reset(seed=3)
    game = environment.game
    while not game.is_over:
        given = environment.last()[0]
        move = ask(bot, game, game.to_act[0])
        assert environment.observation_space(environment.agent_selection).contains(given)
        assert np.array_equal(given["observation"], bot.observation)
        assert np.array_equal(given["action_mask"], bot.mask)
        assert bot.encoder.action(move, game.legal_moves()) == bot.action
        assert bot.encoder.describe(bot.action, game.legal_moves()) == str(move)
        environment.step(bot.action)


def positions(mode, expansions, seed):
    game, lots = bh.new_game(mode, expansions=expansions, seed=seed), random.Random(seed)
    while not game.is_over:
        game.play(lots.choice(game.legal_moves()))
        yield game.copy(), lots.randrange(len(game.table.sides))


@pytest.mark.parametrize("mode", ["standard", "solo", "hot-pepper", "tournament"])
@pytest.mark.slow
def test_an_observation_owes_nothing_to_earlier_ones_or_to_other_threads(mode):
    cases = [each for seed in (1, 2) for each in islice(positions(mode, "all", seed), 300)]
    in_turn, shuffled = (Encoder(mode, expansions="all", observation_version=2) for _ in range(2))
    expected = [(game, seat, in_turn.observe(game, seat)) for game, seat in cases]
    random.Random(1).shuffle(expected)

    def agrees(game, seat, observation):
        from_view, from_game = shuffled.observation(game.view(seat)), shuffled.observe(game, seat)
        return np.array_equal(from_view, observation) and np.array_equal(from_game, observation)

    with ThreadPoolExecutor(3) as threads:
        assert all(threads.map(agrees, *zip(*expected, strict=True)))


@pytest.mark.parametrize("version", [1, 2])
def test_the_parts_cover_the_observation_and_start_from_the_observer(version):
    encoder = Encoder("tournament", observation_version=version)
    parts = list(encoder.parts.values())
    assert (parts[0].start, parts[-1].stop) == (0, encoder.observation_size)
    assert all(one.stop == other.start for one, other in pairwise(parts))
    game = bh.new_game("tournament", seed=1)
    seat = game.to_act[0]
    observation = encoder.observation(game.view(seat))
    hand = sorted(card.id for card in game.table.sides[seat].hand)
    assert marked(encoder, observation, "side0.hand") == hand != []
    for distance in range(1, 4):
        team = marked(encoder, observation, f"side{distance}.team")
        assert team == list(game.team((seat + distance) % 4).cards)
        assert marked(encoder, observation, f"side{distance}.hand") == []


def test_version_2_adds_what_is_printed_on_the_cards():
    [scenario] = parse_scenarios("""
        [[scenario]]
        name = "A Robot to answer"
        turn = "home 3"
        visitor = { in_play = ["natural-1", "robot-1"] }
        home = { hand = ["FA-067", "ST-001"] }
    """)
    view, encoder = scenario.start().view(1), Encoder("exhibition", observation_version=2)
    observation, first = encoder.observation(view), Encoder("exhibition").observation(view)
    assert np.array_equal(observation[: len(first)], first)
    faced = named(encoder, observation[encoder.parts["opponent_card"]])
    assert faced == {"present": 1, "type.robot": 1, "speed.average": 1}
    assert_slots_hold(encoder, view, "hand_cards", view.sides[1].hand)


def test_a_card_that_no_set_has_is_described_by_its_values():
    card = bh.Card(
        *("X-1", "New", "", "cyborg", 7, 2, "fast", True),
        hits="1B 1B HR",
        actions="glove or leadoff 2B; walk if home",
    )
    encoder = Encoder()
    assert named(encoder, encoder.features(card)) == {
        **dict.fromkeys(["present", "type.cyborg", "speed.fast", "pinch_hit"], 1),
        "cost": 0.35,
        "revenue": 0.1,
        "hits.1B": 0.5,
        "hits.HR": 0.25,
        "action_hits.2B": 0.25,
        **dict.fromkeys(["defensive", "glove", "conditional"], 1),
        **dict.fromkeys(["keyword.glove", "keyword.leadoff", "keyword.walk"], 1),
    }


def test_prices_are_what_the_seat_must_pay(tmp_path):
    (path := tmp_path / "sale.py").write_text(
        "def bh_price(table, seat, card, price): return price - 1\n"
    )
    game = bh.new_game(expansions=[bh.load_plugin(path)], seed=1)
    while "buy" not in {move.verb for move in game.legal_moves()}:
        game.play(game.legal_moves()[0])
    view, encoder = game.view(game.to_act[0]), Encoder(observation_version=2)
    assert_slots_hold(encoder, view, "cards_for_sale", view.buy_row)
    assert_slots_hold(encoder, view, "in_play_cards", view.sides[view.seat].in_play)
    prices = encoder.observation(view)[encoder.parts["prices"]] * 20
    assert prices.round().tolist() == [*(card.cost - 1 for card in view.buy_row), 0, 0, 0]


def test_a_pickled_encoder_gives_the_same():
    encoder = Encoder("solo", expansions="all", observation_version=2)
    view = bh.new_game("solo", expansions="all", seed=1).view(0)
    copy = pickle.loads(pickle.dumps(encoder))
    assert np.array_equal(copy.observation(view), encoder.observation(view))


def test_bad_input_is_refused():
    game, encoder = bh.new_game(seed=1), Encoder()
    for version in (0, 3, "2", None):
        with pytest.raises(bh.SetupError, match="valid: 1, 2"):
            Encoder(observation_version=version)
    for view in (game.view(None), game.view(bh.REFEREE), game):
        with pytest.raises(bh.SetupError, match="one seat's view"):
            encoder.observation(view)
    with pytest.raises(bh.SetupError, match="2 seats, and this tournament match has 4"):
        encoder.observation(bh.new_game("tournament").view(0))
    for seat in (2, -1, None, bh.REFEREE):
        with pytest.raises(bh.SetupError, match="the seats are 0 to 1"):
            encoder.observe(game, seat)
    with pytest.raises(bh.IllegalMove, match="legal actions are"):
        encoder.move(1, game.legal_moves())
    with pytest.raises(bh.IllegalMove, match="'keep' is not a legal move"):
        encoder.action("keep", game.legal_moves())
