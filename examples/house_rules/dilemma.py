"""A card that makes the opponent choose between two harms."""

import bh2045_core as bh

repeatable = True

LOSE_THREATS = bh.Move("lose-threats")
CONCEDE = bh.Move("concede")


class ChooseHarm(bh.Decision):
    """`seat` decides, and `rival` played the card. Fields are saved with the game."""

    prompt = "Choose the lesser harm."
    rival: int
    action: bh.Action | None
    hit: bh.Hit

    def moves(self, table: bh.Table) -> list[bh.Move]:
        return [LOSE_THREATS, CONCEDE]  # Solo's automatic team takes the first.

    def label(self, table: bh.Table, move: bh.Move) -> str:
        return "Lose your threats" if move == LOSE_THREATS else f"Give the opponent {self.hit}"

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        play = bh.Play(table, self.rival, self.action)  # The card's action goes on.
        if move == LOSE_THREATS:
            bh.effects.cancel_threats(play)
        else:
            bh.effects.hit(play, self.hit)


def pose_dilemma(play: bh.Play, hit: bh.Hit) -> None:
    play.table.then(ChooseHarm(play.opponent.seat, play.seat, play.action, hit))


DILEMMA = bh.Keyword(
    "dilemma",
    "the opponent chooses: it loses all its threats, or you take {0} at once",
    pose_dilemma,
    takes="HIT",
    when=bh.Condition("the opponent threatens a hit", lambda play: play.opponent.threatens_hit),
)


def bh_keywords() -> list[bh.Keyword]:
    return [DILEMMA]


def bh_cards() -> list[bh.Card]:
    return [bh.Card("DI-1", "Hobson", type="cyborg", cost=5, revenue=1, actions="dilemma 2B")]
