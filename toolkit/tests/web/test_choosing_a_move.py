"""Targets, previews and piles, in positions that are laid out for the purpose."""

import random

from bh2045.web.offers import offers
from bh2045.web.previews import previews
from bh2045.web.reference import piles
from bh2045.web.stored import Position

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

GLOVE = """
turn = "home 3"
visitor = { in_play = ["FA-067"], threats = ["1B", "HR"] }
home = { hand = ["ST-001"] }
"""


def position(text):
    return parse_scenarios(f'[[scenario]]\nname = "A position"\n{text}')[0].start()


def targets(game):
    found = offers(game.view(game.to_act[0]), game.table.ruleset)
    return {o.move: [(t.kind, t.seat, t.id or t.place) for t in o.targets] for o in found}


def previewed(game, seat=None):
    seat = game.to_act[0] if seat is None else seat
    names = ["Ann", "Bob"]
    found = previews(Position(game.table.ruleset.plugins, bh.dumps(game)), seat, names)
    return {preview.move: preview for preview in found.previews}


def reach(kind, verb=None, mode="standard"):
    """Play at random, with all expansions, up to a decision of this kind."""
    for seed in range(200):
        game, chance = bh.new_game(mode, expansions="all", seed=seed), random.Random(seed)
        while not game.is_over:
            moves = game.legal_moves()
            if game.pending().kind == kind and (not verb or verb in [m.verb for m in moves]):
                return game
            game.play(chance.choice(moves))
    raise AssertionError(f"no match has a decision of the kind {kind}")


def test_a_move_names_its_card_and_then_its_threat():
    game = position(GLOVE)
    visitor = game.view(None).seats[0]
    assert targets(game)["play ST-001"] == [("card", game.to_act[0], "ST-001")]
    game.play("play ST-001")
    assert targets(game) == {f"cancel {n}": [("threat", visitor, n)] for n in (1, 2)}


def test_a_pinch_hit_names_its_card_and_its_pile():
    game = reach("turn", "pinch-hit")
    card, pile = next(move.args for move in game.legal_moves() if move.verb == "pinch-hit")
    expected = [("card", game.to_act[0], card), ("pile", game.to_act[0], pile)]
    assert targets(game)[f"pinch-hit {card} {pile}"] == expected


def test_a_runner_is_named_on_the_right_diamond():
    for kind, is_own in {"remove": False, "steal": True}.items():
        game = reach(kind, kind)
        for _, seat, base in (each for named in targets(game).values() for each in named):
            assert (seat == game.to_act[0]) == is_own
            assert game.table.sides[seat].bases[base - 1]


def test_a_coach_is_named_and_a_pass_names_nothing():
    game = reach("use-coach")
    found = targets(game)
    [(kind, _, card)] = found["use-coach"]
    assert (kind, game.table.ruleset.special_cards[card].kind) == ("card", "coach")
    assert found["pass"] == []


def test_a_preview_tells_what_is_certain():
    game = position(GLOVE)
    glove = previewed(game)["play ST-001"]
    assert (glove.uncertain, glove.then) == (False, "Choose which threats to cancel.")
    game.play("play ST-001")
    visitor, both = game.view(None).seats[0], previewed(game)
    assert [both[f"cancel {n}"].after[visitor].runs for n in (1, 2)] == [1, 0]
    assert both["cancel 2"].after[visitor].bases[0] is not None
    assert any(["Ann", "Bob"][visitor] in line for line in both["cancel 2"].sentences)


def test_a_preview_says_when_it_depends_on_something_unseen():
    game = reach("save")
    blind = previewed(game)["save lineup"]
    assert (blind.uncertain, blind.after) == (True, None)
    assert len(blind.outcomes) > 1
    assert 0 < sum(outcome.share for outcome in blind.outcomes) <= 1


def test_a_secret_choice_is_uncertain_for_the_first_and_the_last_to_choose():
    game = reach("commitment")
    assert all(preview.uncertain for preview in previewed(game).values())
    game.play(game.legal_moves()[0])
    assert all(preview.uncertain for preview in previewed(game).values())


def test_a_preview_stops_before_the_automatic_teams_turn():
    game = reach("turn", mode="solo")
    for move, preview in previewed(game).items():
        if move.startswith("play"):
            assert not any(line.startswith("Bob plays") for line in preview.sentences)


def test_piles_hold_what_a_seat_can_know():
    game = bh.new_game("exhibition", seed=1)
    found = {(pile.seat, pile.code): pile for pile in piles(game, 0)}

    def ids(*place):
        return [card["id"] for card in found[place].cards]

    own, other = game.table.sides
    assert ids(0, "lineup") == sorted(card.id for card in own.lineup)
    assert not found[0, "lineup"].ordered
    assert (ids(1, "hand"), found[1, "hand"].size, ids(1, "lineup")) == ([], 6, [])
    assert ids(1, "face-down") == sorted(card.id for card in other.team)
    assert (ids(None, "deck"), found[None, "deck"].size) == ([], len(game.table.market.deck))


def test_the_server_gives_a_preview_of_every_move_and_draws_every_card(ann, stranger):
    state = ann.wait(ann.start(expansions=["coaches"], mode="standard"))
    moves = [offer["move"] for offer in state["offers"]]
    assert [each["move"] for each in ann.get(state, "/previews")["previews"]] == moves
    reference = stranger.get(state, "/reference")
    assert "Glove" in [keyword["title"] for keyword in reference["keywords"]]
    for card in (reference["cards"][0], reference["special_cards"][0]):
        drawing = stranger.send("GET", f"matches/{state['id']}/cards/{card['id']}.svg")
        assert drawing.headers["content-type"] == "image/svg+xml"
        assert drawing.text.startswith("<svg")
    assert stranger.refused("GET", f"matches/{state['id']}/cards/none.svg").startswith("404")


def test_a_note_names_its_special_cards(ann):
    states = ann.play_out(ann.start("me", "me", expansions=["ballparks"], mode="standard"), most=3)
    named = zip(states[-1]["view"]["notes"], states[-1]["note_cards"], strict=True)
    parks = [(note["value"]["park"], ids) for note, ids in named if note["kind"] == "ballpark"]
    assert parks
    assert all(ids == [park] for park, ids in parks)
