"""Ejecting the opponent's card (11.6)."""

import bh2045_core as bh
from bh2045_core import effects


def eject(play: bh.Play, check_for: bh.CardType | None = None) -> None:
    """Eject the opponent's card after a Check, by default for that card's own type."""
    opponent = play.opponent
    if opponent.card is None:
        play.fail(bh.Reason("the opponent has no card In Play", "no-card"))
    elif not opponent.minors:
        play.fail(bh.Reason("the opponent has nobody in its Minors", "no-minors"))
    elif not effects.may_defend(play):
        return
    elif effects.check(play.table, check_for or opponent.card.type):
        effects.remove_card(bh.Play(play.table, opponent.seat))
        play.table.then(CallUp(opponent.seat))
    else:
        play.fail(bh.Reason("the Check failed", "check-failed"))


class CallUp(bh.Decision):
    kind = "call-up"
    prompt = "Your card is ejected. Call up a replacement from your Minors."
    skip_if_forced = True

    def moves(self, table: bh.Table) -> list[bh.Move]:
        return [bh.Move("call-up", (card.id,)) for card in table.sides[self.seat].minors]

    def choose(self, table: bh.Table, move: bh.Move) -> None:
        play = bh.Play(table, self.seat)
        card = next(card for card in play.side.minors if card.id == move.args[0])
        effects.bring_in(play, card, acts=False, threatens=False)
