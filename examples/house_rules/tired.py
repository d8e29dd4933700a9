"""The cards that a side played in its last mini-game sit out its next, if it can spare them."""

import bh2045_core as bh

repeatable = True


def played_last_time(play: bh.Play) -> list[bh.Card]:
    # In a Tournament, the last mini-game may have been the other table's.
    games = [n for n, result in enumerate(play.table.results, 1) if play.seat in result.seats]
    played = play.table.past(bh.events.CardPlayed, max(games, default=0))
    return [e.card for e in played if e.seat == play.seat and e.card in play.side.team]


def bh_before_stage(table: bh.Table, stage: str) -> None:
    for seat in table.seats if stage == "draw" else ():
        play = bh.Play(table, seat)
        bh.effects.bring_back(play)
        bh.effects.set_aside(play, played_last_time(play))
