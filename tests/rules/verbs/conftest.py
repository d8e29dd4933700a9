"""A card whose effect each test supplies."""

import pytest

import bh2045_core as bh


class Trick:
    """A card for each timing, whose effect each test supplies."""

    effect = None

    def bh_keywords(self):
        def effect(play):
            return self.effect(play)

        return [
            bh.Keyword("trick", "do something", effect, defensive=True),
            bh.Keyword("ride", "do something", effect, timing="rider"),
        ]

    def bh_cards(self):
        actions = {"T": "trick", "R": "ride"}
        conditional = {"AHEAD": "ahead", "BEHIND": "behind", "CHECK": "robot-check"}
        return [
            *(
                bh.Card(i, "Trick", cost=1, hits=["1B"], actions=[bh.Action(a)])
                for i, a in actions.items()
            ),
            *(
                bh.Card(i, "Trick", cost=1, actions=[bh.Action("trick", (), c)])
                for i, c in conditional.items()
            ),
        ]


TRICK = Trick()


@pytest.fixture
def trickster():
    return TRICK


@pytest.fixture
def trick(position):
    """Play a card with this effect on Home's second turn, and return the game."""

    def trick(effect, home="", visitor="", more="", card="T"):
        TRICK.effect = effect
        body = f"""
            expansions = ["Trick"]
            turn = "home 2"
            visitor = {{ {visitor} }}
            home = {{ hand = ["{card}"]{", " if home else ""}{home} }}
            {more}
        """
        return position(body, f"play {card}", plugins=[TRICK])

    return trick


@pytest.fixture
def told():
    """Return the play-by-play of the effect alone."""

    def told(game):
        lines = [str(event) for event in game.events(bh.REFEREE)][1:]
        return [line for line in lines if line not in ("Trick uses Trick.", "Seat 1 threatens 1B.")]

    return told
