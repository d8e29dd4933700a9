"""Measures the moves a second of `bh2045 serve` beside those of `examples/server`.

Usage: python benchmarks/tables.py [--tables 100] [--moves 40] [--rounds 8]

Each server holds the same number of Standard matches with all expansions, between two people who
make random moves, all at once and as fast as they are answered. A person fetches the match when the
turn passes to them. Both servers put each move on the disk before they answer. They take turns, so
that both meet the same machine.
"""

import argparse
import asyncio
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Any

import h11

ROOT = Path(__file__).resolve().parents[1]
MATCH = {"mode": "standard", "expansions": ["all"]}


class Table:
    """Two people at one match. They speak bare HTTP, to leave the processor to the server."""

    def __init__(self, port: int, seed: int) -> None:
        self.port, self.dice = port, random.Random(seed)
        self.path, self.keys = "", [token_hex(16), token_hex(16)]
        self.view: Any = None

    async def start(self) -> None:
        raise NotImplementedError

    async def ask(self, seat: int, part: str = "", body: object = None) -> Any:
        """Make a request about the match, and return the seat's view."""
        raise NotImplementedError

    async def play(self, moves: int) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.http = h11.Connection(h11.CLIENT)
        for _ in range(moves):
            if not (self.view and self.view["to_act"]):
                await self.start()
                self.view = await self.ask(0)
            if not self.view["decision"]:
                self.view = await self.ask(self.view["to_act"][0])
            decision = self.view["decision"]
            move = {"move": self.dice.choice(decision["moves"])["text"], "decision": decision["id"]}
            self.view = await self.ask(self.view["seat"], "/moves", move)
        self.writer.close()

    async def send(self, seat: int, target: str, body: object) -> Any:
        data = b"" if body is None else json.dumps(body).encode()
        headers = {
            "host": "127.0.0.1",
            "authorization": f"Bearer {self.keys[seat]}",
            "content-type": "application/json",
            "content-length": str(len(data)),
        }
        head = h11.Request(
            method="POST" if data else "GET", target=target, headers=[*headers.items()]
        )
        parts = [head, h11.Data(data), h11.EndOfMessage()]
        self.writer.write(b"".join(self.http.send(part) or b"" for part in parts))
        status, reply = 0, bytearray()
        while not isinstance(event := self.http.next_event(), h11.EndOfMessage):
            if event is h11.NEED_DATA:
                self.http.receive_data(await self.reader.read(1 << 16))
            elif isinstance(event, h11.Response):
                status = event.status_code
            elif isinstance(event, h11.Data):
                reply += event.data
        self.http.start_next_cycle()
        if status not in (200, 201):
            raise RuntimeError(f"{status}: {reply.decode()}")
        return json.loads(reply)


class AtTheExample(Table):
    async def start(self) -> None:
        made = await self.send(0, "/matches", MATCH)
        self.path, self.keys = f"/matches/{made['match']}", made["tokens"]

    async def ask(self, seat: int, part: str = "", body: object = None) -> Any:
        return await self.send(seat, self.path + part, body)


class AtTheTable(Table):
    async def start(self) -> None:
        seats = [{"kind": "me"}, {"kind": "friend"}]
        made = await self.send(0, "/api/matches", {**MATCH, "seats": seats})
        self.path, self.cursors = f"/api/matches/{made['id']}", ["", ""]
        await self.ask(1, "/join", {"invitation": made["players"][1]["invitation"]})

    async def ask(self, seat: int, part: str = "", body: object = None) -> Any:
        state = await self.send(seat, f"{self.path}{part}?cursor={self.cursors[seat]}", body)
        self.cursors[seat] = state["cursor"]
        return state["view"]


@contextmanager
def running(*command: object) -> Iterator[int]:
    """Start a server, and yield its port."""
    words = [sys.executable, *map(str, command), "--port=0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield int(re.findall(r":(\d+)", process.stdout.readline())[0])
        finally:
            process.kill()


async def seconds(tables: list[Table], moves: int) -> float:
    start = time.perf_counter()
    await asyncio.gather(*(table.play(moves) for table in tables))
    return time.perf_counter() - start


async def compare(example: list[Table], ours: list[Table], moves: int, rounds: int) -> None:
    for tables in (example, ours):
        await seconds(tables, 1)  # This starts the matches.
    each = max(1, moves // rounds)
    times = [(await seconds(example, each), await seconds(ours, each)) for _ in range(rounds)]
    slow, quick = (len(ours) * each * rounds / sum(column) for column in zip(*times, strict=True))
    ratios = [theirs / mine for theirs, mine in times]
    print(f"{len(ours)} tables at once, {each * rounds} moves at each")
    print(f"examples/server  {slow:6.0f} moves a second")
    print(f"bh2045 serve     {quick:6.0f} moves a second")
    print(
        f"ratio            {quick / slow:6.1f} (by round: {min(ratios):.1f} to {max(ratios):.1f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"tables": 100, "moves": 40, "rounds": 8}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    wanted = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        running(ROOT / "examples/server/server.py", f"--database={folder}/a.sqlite") as theirs,
        running("-m", "bh2045", "serve", f"--data={folder}") as mine,
    ):
        example: list[Table] = [AtTheExample(theirs, seed) for seed in range(wanted.tables)]
        ours: list[Table] = [AtTheTable(mine, seed) for seed in range(wanted.tables)]
        asyncio.run(compare(example, ours, wanted.moves, wanted.rounds))


if __name__ == "__main__":
    main()
