"""Opening a record, and stepping through a match that is over."""

from collections.abc import Sequence
from functools import lru_cache

import bh2045_core as bh
from bh2045.companion.notes import real_hands_in
from bh2045.web import limits
from bh2045.web.labels import labels
from bh2045.web.lists import without_folders
from bh2045.web.models import LastMove
from bh2045.web.refusals import Refusal, gathering_doubts, sentence
from bh2045.web.shelf import Shelf
from bh2045.web.stored import Position, Seat, Setup, digest_of

_RESIGN = bh.Move("resign")


def opened(
    record: bytes, shelf: Shelf, lists: dict[str, bh.Plugin], host: str
) -> tuple[Setup, str]:
    """Replay a record with the plugins on offer, and return its set-up and save."""
    shelf.shut_out_others()
    try:
        with gathering_doubts() as doubts:
            game = bh.replay(record, [*shelf.plugins.values(), *lists.values()], installed=False)
    except bh.PluginNotGiven as error:
        advice = "If it is a card list, upload it first. Any other needs --with on the server."
        name = error.name[:60]
        raise Refusal("bad-input", f"This record needs {name!r}. {advice}", name) from None
    except bh.Error as error:
        raise Refusal("bad-input", sentence(without_folders(error))) from None
    if len(game.moves) > limits.MOVES_IN_A_RECORD:
        raise Refusal("too-large", f"A record may have {limits.MOVES_IN_A_RECORD:,} moves.")
    used = [plugin.name for plugin in game.table.ruleset.plugins]
    uploads = {plugin.name: list_id for list_id, plugin in lists.items()}
    expansions = [name for name in used if name not in uploads]
    real = real_hands_in(record.decode(errors="replace").replace("\0", ""), game)
    setup = Setup(
        mode=game.table.mode,
        expansions=expansions,
        lists=[uploads[name] for name in used if name in uploads],
        seats=[Seat(kind="person") for side in game.table.sides if not side.automatic],
        host=host,
        is_record=True,
        made_up=[
            side.seat for side in game.table.sides if not (side.automatic or side.seat in real)
        ],
        fingerprints=shelf.fingerprints_of(expansions),
        changes=[sentence(without_folders(doubt)) for doubt in doubts],
    )
    return setup, bh.dumps(game)


@lru_cache(maxsize=8)
def every_game(position: Position) -> Sequence[bh.Game]:
    """Return the game before the first move, and after each."""
    end = position.game()
    header = end.record().partition("\n\n")[0]
    games = [bh.replay(header, end.table.ruleset.plugins)]
    try:
        for seat, move in end.moves:
            games.append(game := games[-1].copy())
            if move == _RESIGN:
                game.resign(seat)
            else:
                game.play(move, seat)
    except bh.IllegalMove:
        games = []
    if not games or (games[-1].results, digest_of(games[-1])) != (end.results, digest_of(end)):
        raise Refusal("unplayable", "Under today's rules, this match's moves lead elsewhere.")
    return games


def last_move(before: bh.Game, after: bh.Game, names: Sequence[str]) -> LastMove:
    seat, move = after.moves[-1]
    if move == _RESIGN:
        return LastMove(seat=seat, label="Resign")
    label = labels(before.pending(seat), before.table.ruleset, names)[str(move)]
    return LastMove(seat=None if seat == bh.DEALER else seat, label=label)
