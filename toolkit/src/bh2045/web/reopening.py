"""Getting a stored match back as it was acknowledged, or saying why that cannot be done."""

from collections.abc import Sequence
from contextlib import suppress

import bh2045_core as bh
from bh2045.spelling import counted
from bh2045.web.changes import changes
from bh2045.web.refusals import Refusal, log, whereabouts
from bh2045.web.shelf import Shelf
from bh2045.web.stored import Position, Progress, Setup, digest_of

_KEPT = "Nothing is lost: it opens again if the server is started with {} as it was."


def reopen(
    shelf: Shelf, setup: Setup, progress: Progress, position: Position
) -> tuple[Setup, Progress, Position, bh.Game]:
    """Return a match's parts, with what its players should be told among the set-up's `changes`.

    Raises:
        Refusal: It cannot come back as it was.
    """
    fingerprints = shelf.fingerprints_of(setup.expansions)
    changed = changes(setup.fingerprints, fingerprints)
    try:
        game, misread = position.saved()
        made = _replay(game, position.moves)
    except bh.Error as error:
        log.error("a match cannot be opened: %s", whereabouts(error))
        names = " or ".join(map(repr, fingerprints))
        doubt = f"It is damaged, or the plugin {names} has changed." if names else "It is damaged."
        raise _unplayable(changed or [doubt], "that plugin" if names else None) from None

    count, is_doubtful = len(position.moves), bool(misread or fingerprints)
    last = f"Its last {counted(count, 'move')} had to be made again"
    if count and (made < count or not _agrees(game, progress)):
        # A list that an earlier release misread cannot be put back, so that match must go on.
        if changed or not misread:
            cause = f"{last}, and the rules now give another position."
            raise _unplayable([*changed, cause], "bh2045 and each plugin")
        changed.append(f"{last} with today's cards, and {made} could be. The position may differ.")
        version = progress.version + 1
        now = {"version": version, "told_since": version, "to_act": game.to_act}
        progress = progress.model_copy(update=now)
        position = Position(position.plugins, position.save, position.moves[:made])
    elif count and is_doubtful and progress.digest is None:
        changed.append(f"{last}. If a plugin or card has changed, the position may differ.")
    else:
        progress = progress.model_copy(update={"digest": digest_of(game)})
    # The engine warns of a list at every opening, in other words after the first.
    told = list(dict.fromkeys([*(setup.changes or misread), *changed]))
    setup = setup.model_copy(update={"fingerprints": fingerprints, "changes": told})
    return setup, progress, position, game


def _replay(game: bh.Game, moves: Sequence[tuple[int, str]]) -> int:
    """Make moves for as long as they are legal, and count them."""
    made = 0
    with suppress(bh.IllegalMove):
        for seat, move in moves:
            game.play(move, seat)
            made += 1
    return made


def _agrees(game: bh.Game, progress: Progress) -> bool:
    """Version 1 of the database has no digest."""
    is_as_far = (game.to_act, len(game.results)) == (progress.to_act, progress.games)
    return is_as_far and progress.digest in (None, digest_of(game))


def _unplayable(causes: Sequence[str], to_put_back: str | None) -> Refusal:
    remedy = [_KEPT.format(to_put_back)] if to_put_back else []
    return Refusal("unplayable", " ".join(["This match cannot be opened.", *causes, *remedy]))
