"""What a browser may ask of the server. `docs/serving.md` states each of these."""

from collections import Counter
from time import monotonic

from bh2045.web.refusals import Refusal

BODY_BYTES = 16_000
UPLOAD_BYTES = 1_000_000
SECONDS_FOR_A_BODY = 30
CARDS_IN_A_LIST = 500
LINES_IN_A_LIST = 1_000
UNPACKED_BYTES = 3_000_000
LISTS_IN_A_MATCH = 8
MOVES_IN_A_RECORD = 5_000
SEARCH_BUDGET = 2_000
STREAMS = 500
STREAMS_OF_A_MATCH = 50
MATCHES_A_MINUTE = 300
UPLOADS_A_MINUTE = 120
MATCHES_LISTED = 200
WAITING_JOBS = 100
SHORTEST_CLOCK = 60
LONGEST_CLOCK = 1_209_600
SECONDS_AWAY = 300
HANDOVERS = 20
KEPT_LISTS = 30
KEPT_LISTS_IN_ALL = 10_000
LIST_NAME = 40
CELL = 200
LOOKS_A_MINUTE = 1_200
CARDS_PRICED = 50
WAITING_PRICINGS = 10


class Allowance:
    """How often each address may do something within a minute."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what = most, what
        self._used = Counter[str]()
        self._since = monotonic()

    def spend(self, address: str) -> None:
        if monotonic() - self._since > 60:
            self._used, self._since = Counter(), monotonic()
        if self._used[address] >= self._most:
            limit = f"{self._most} {self._what} a minute"
            raise Refusal("too-many", f"The limit is {limit}. Try again shortly.")
        self._used[address] += 1
