"""Letting the bots move, for as long as it is their turn."""

import asyncio
from contextlib import suppress
from functools import partial

import bh2045_core as bh
from bh2045.seating import bot_move
from bh2045.web.match import Match
from bh2045.web.refusals import Refusal, refusal_for
from bh2045.web.stored import Position
from bh2045.web.workers import QUICK_BOTS, SLOW_BOTS, Workers

_QUICK = ("random", "greedy")


class BotTurns:
    """One task for each match in which a bot has to move."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._is_closed = False

    def wake(self, match: Match) -> None:
        """Start the bots, or give one that has failed another try."""
        if match.bots_to_move and match.id not in self._tasks and not self._is_closed:
            match.problem = None
            self._tasks[match.id] = asyncio.create_task(self._play(match))

    async def close(self) -> None:
        """Wait for the moves that are being written. The workers must be closed too."""
        self._is_closed = True
        await asyncio.gather(*self._tasks.values())

    async def _play(self, match: Match) -> None:
        try:
            while match.bots_to_move and not self._is_closed:
                await self._move(match, match.bots_to_move[0])
        except Exception as error:
            if not self._is_closed:
                refusal = refusal_for(error)
                advice = "" if refusal.code == "illegal" else " Reload the page to try again."
                match.problem = f"A bot cannot move. {refusal.message}{advice}"
                with suppress(Refusal):
                    async with match.changing:
                        await match.commit()  # A new version makes the pages look.
        finally:
            del self._tasks[match.id]

    async def _move(self, match: Match, seat: int) -> None:
        bot = str(match.setup.seats[seat].bot)
        job = partial(_choose, bot, match.position, seat, match.setup.bot_seed)
        move, decision = await self._workers.run(QUICK_BOTS if bot in _QUICK else SLOW_BOTS, job)
        with suppress(bh.StaleMove):  # Somebody has undone a move or resigned meanwhile.
            await match.play(move, seat, decision)


def _choose(bot: str, position: Position, seat: int, seed: int) -> tuple[str, int]:
    game = position.game()
    return str(bot_move(bot, game, seat, seed)), game.pending(seat).id
