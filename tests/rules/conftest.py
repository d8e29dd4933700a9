"""Ways to reach a position: a scenario's text, a match with fixed scores, or stacked Lineups."""

import pytest

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios


def _play_on(game, until=lambda game: False):
    while not game.is_over and not until(game):
        moves = game.legal_moves()
        game.play(bh.PASS if bh.PASS in moves else moves[0])
    return game


@pytest.fixture
def play_on():
    """Pass where that is legal and make the first move where not, to the end or `until(game)`."""
    return _play_on


@pytest.fixture
def position():
    """Lay out the body of a scenario, make some moves, and return the game."""

    def position(body, *moves, plugins=()):
        [scenario] = parse_scenarios(f'[[scenario]]\nname = "test"\n{body}', plugins=plugins)
        game = scenario.start()
        for move in moves:
            game.play(move)
        return game

    return position


class FixedScores:
    """Ends each mini-game before its first card, with the runs that `score(table)` gives."""

    score = None

    def bh_before_first_card(self, table):
        for seat in table.seats:
            table.sides[seat].runs = self.score(table).get(seat, 0)
        bh.effects.end_mini_game(table, "the score is fixed")


FIXED_SCORES = FixedScores()


@pytest.fixture
def fixed():
    """Start a match whose scores are fixed: `score(table)` maps seats to runs."""

    def fixed(mode, score, *expansions, seed=0, **options):
        FIXED_SCORES.score = score
        plugins = [FIXED_SCORES, *expansions]
        return bh.new_game(mode, expansions=plugins, seed=seed, options=options)

    return fixed


class Stacker:
    """Adds blank Robots, and puts chosen cards on top of the Lineups and the deck."""

    lineups = deck = ()

    def bh_cards(self):
        return [bh.Card(f"X-{n}", "Blank", type="robot", cost=99) for n in range(45)]

    def bh_anchor(self, table, name):
        if name == "set-up":
            for side, ids in zip(table.sides, self.lineups, strict=True):
                side.lineup.sort(key=lambda card: ids.index(card.id))
            market, cards = table.market, table.ruleset.cards
            top = [cards[card_id] for card_id in self.deck]
            rest = [card for card in market.row + market.deck if card not in top]
            market.row[:], market.deck[:] = rest[:6], top + rest[6:]


STACKER = Stacker()


@pytest.fixture
def stacked():
    """Start a match in which each seat's Lineup begins with these ids. `-` is a blank Robot."""

    def stacked(mode, *lineups, expansions=(), deck=(), **options):
        blanks = (f"X-{n}" for n in range(45))
        padded = [(lineup.split() + ["-"] * 15)[:15] for lineup in lineups]
        STACKER.lineups = [[next(blanks) if c == "-" else c for c in cards] for cards in padded]
        STACKER.deck = deck
        teams = [bh.Team(f"Team {seat}", ids) for seat, ids in enumerate(STACKER.lineups)]
        plugins = [STACKER, *expansions]
        return bh.new_game(mode, expansions=plugins, seed=0, teams=teams, options=options)

    return stacked


@pytest.fixture
def schedule():
    """Write a match as letters: G for a mini-game, B for a Buy Round, O for an opening one."""

    def schedule(game):
        letters, played = "", False
        for event in game.events(None):
            if event.kind == "mini-game-started":
                letters, played = letters + "G", True
            elif event.kind == "revenue-counted" and played is not None:
                letters, played = letters + ("B" if played else "O"), None
            elif event.kind == "in-play-cleared":
                played = False
        return letters

    return schedule
