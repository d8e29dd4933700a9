"""The set positions in which the bots try cards."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import bh2045_core as bh
from bh2045.bots.playouts import finish_turn, plain, play_until

DECKS = 12
_STRIDE = 5  # It has no factor in common with DECKS.
_TURNS = 6
_SPEEDS = {"-": None, "S": bh.Speed.SLOW, "A": bh.Speed.AVERAGE, "F": bh.Speed.FAST}
_GLOVE = (bh.Action("glove"),)


class Situation(NamedTuple):
    """The position before a card is played. By default, it is Home's fourth turn of a tie."""

    seat: int = 1
    turn: int = 4
    lead: int = 0
    bases: str = "A--"
    rival_bases: str = "A--"
    threats: str = "1B 2B"
    played: str = ""  # The type of all the cards already played, if they have one.
    rival_has_glove: bool = False
    extra_inning: int = 0


class Trial(NamedTuple):
    """An exhibition just after a card was tried.

    Attributes:
        game: The exhibition.
        seat: Who played the card.
        rival_card: The card that it met.
        lucky: Whether chance had a say.
    """

    game: bh.Game
    seat: int
    rival_card: bh.Card
    lucky: bool


class TrainingGround:
    """Exhibitions in which the other cards are blank, and no coach or park has a say."""

    def __init__(self, ruleset: bh.Ruleset, options: Mapping[str, Any]) -> None:
        self._ruleset = ruleset
        self._options = {**options, "turns": _TURNS, "hand_size": _TURNS, "ban": ""}
        self.blank = cache(self._blank)
        self._games: dict[tuple[int, int], bh.Game] = {}
        gloves = (card for card in ruleset.cards.values() if card.actions == _GLOVE)
        self.glove = min(gloves, key=lambda c: (c.hits, c.id), default=self.blank("natural", 0))

    def _blank(self, kind: str, number: int) -> bh.Card:
        """Return a card of this type that does nothing."""
        return self._ruleset.cards[f"{kind}-{900_000 + number}"]

    def play(self, card: bh.Card, situation: Situation, rival_type: str, deck: int) -> Trial:
        """Play a card in a situation, against a card of this type, with one of the `DECKS`."""
        seat = situation.seat
        game = self._after(2 * (situation.turn - 1) + seat - 1, deck).copy()
        table = game.table
        table.sides[seat].hand[:1] = [card]  # A move early, since moves are listed in advance.
        play_until(game, lambda _: game.to_act == (seat,), plain)
        rival_card = self.glove if situation.rival_has_glove else self.blank(rival_type, 9)
        self._arrange(table, situation, rival_card)
        top, chance = table.market.deck[:1], game.copy().table.chance
        game.play(bh.Move("play", (card.id,)))
        finish_turn(game, 0)
        return Trial(game, seat, rival_card, (top, chance) != (table.market.deck[:1], table.chance))

    def _arrange(self, table: bh.Table, situation: Situation, rival_card: bh.Card) -> None:
        side, rival = table.sides[situation.seat], table.sides[1 - situation.seat]
        stack = [self.glove, self.blank("cyborg", 1), self.blank("robot", 2)]
        if situation.played:
            stack = [self.blank(situation.played, number) for number in (1, 2, 3)]
        side.in_play[:] = stack[: situation.turn - 1]
        rival.in_play[-1:], rival.hand[-1:] = [rival_card], [self.glove]
        rival.minors[:] = [self.blank("robot", 8)]
        side.runs, rival.runs = max(situation.lead, 0), max(-situation.lead, 0)
        side.bases, rival.bases = _bases(situation.bases), _bases(situation.rival_bases)
        rival.threats = tuple(map(bh.Hit, situation.threats.split()))
        rival.threat_speed = bh.Speed.AVERAGE
        table.extra_inning = situation.extra_inning

    def _after(self, turns: int, deck: int) -> bh.Game:
        if (game := self._games.get((turns, deck))) is None:
            game = self._after(0, deck).copy() if turns else self._opening(deck)
            play_until(game, lambda t: sum([s.cards_played for s in t.sides]) >= turns, plain)
            self._games[turns, deck] = game
        return game

    def _opening(self, deck: int) -> bh.Game:
        plugins = self._ruleset.plugins
        game = bh.new_game("exhibition", expansions=plugins, seed=deck, options=self._options)
        play_until(game, lambda _: game.legal_moves()[0].verb == "play", plain)
        notes, game = game.view(bh.REFEREE).notes, game.copy(quiet=True)
        table = game.table
        for note in notes:
            if any(card in note.text for card in self._ruleset.special_cards):
                table.forget(type(note.value), note.seat)
        for side in table.sides:
            side.hand[1:] = [self.blank("natural", 10 * side.seat + n) for n in range(11, 16)]
        table.sides[1].hand[:1] = [self.blank("natural", 20)]
        agents = sorted(base_agents(self._ruleset), key=lambda c: (c.type, c.cost, c.id))
        # Each deck starts with another of the same cards, which span the types and the prices.
        spread = agents[len(agents) // DECKS // 2 :: len(agents) // DECKS]
        table.market.deck[:] = [spread[(deck + n) * _STRIDE % DECKS] for n in range(DECKS)]
        return game


def base_agents(ruleset: bh.Ruleset) -> list[bh.Card]:
    """List the base game's Free Agents, so that no opinion depends on what else is for sale."""
    return [ruleset.cards[card.id] for card in bh.ruleset().cards.values() if card.cost is not None]


def _bases(letters: str) -> tuple[bh.Speed | None, bh.Speed | None, bh.Speed | None]:
    first, second, third = (_SPEEDS[letter] for letter in letters)
    return first, second, third
