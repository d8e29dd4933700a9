"""Letting the bots move, for as long as it is their turn or a clock has run out."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import bh2045_core as bh
from bh2045.seating import DEFAULT_BOT, bot_move
from bh2045.web.match import Match
from bh2045.web.refusals import Refusal, refusal_for
from bh2045.web.stored import Position
from bh2045.web.workers import QUICK_BOTS, SLOW_BOTS, Workers

_QUICK = ("random", "greedy")


class BotTurns:
    """One task for each match in which a bot has to move, and a timer for each running clock.

    A timer gives `on_time` the match's id, so that a clock of days keeps no match in memory.
    """

    def __init__(self, workers: Workers, on_time: Callable[[str], None]) -> None:
        self._workers, self._on_time = workers, on_time
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._is_closed = False

    def wake(self, match: Match) -> None:
        """Start the bots, or give one that has failed another try."""
        if timer := self._timers.pop(match.id, None):
            timer.cancel()
        if match.id in self._tasks or self._is_closed or match.is_gone:
            return
        if match.bots_to_move:
            match.problem = None
            self._tasks[match.id] = asyncio.create_task(self._play(match))
        elif deadlines := match.deadlines.values():
            delay, loop = min(deadlines) - time.time(), asyncio.get_running_loop()
            self._timers[match.id] = loop.call_later(delay, self._on_time, match.id)

    async def close(self) -> None:
        """Wait for the moves that are being written. The workers must be closed too."""
        self._is_closed = True
        for timer in self._timers.values():
            timer.cancel()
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
        if not match.problem:
            self.wake(match)

    async def _move(self, match: Match, seat: int) -> None:
        bot = match.setup.seats[seat].bot or DEFAULT_BOT
        job = partial(_choose, bot, match.position, seat, match.setup.bot_seed)
        move, decision = await self._workers.run(QUICK_BOTS if bot in _QUICK else SLOW_BOTS, job)
        with suppress(bh.StaleMove):  # Somebody has moved, undone or resigned meanwhile.
            await match.play(move, seat, decision, by_bot=True)


def _choose(bot: str, position: Position, seat: int, seed: int) -> tuple[str, int]:
    game = position.game()
    return str(bot_move(bot, game, seat, seed)), game.pending(seat).id
