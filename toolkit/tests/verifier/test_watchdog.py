import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from bh2045.verifier.watchdog import Hung, Watchdog, place_of


def stubborn_loop():
    with Watchdog(0.02):
        while True:
            with suppress(Exception):
                sum(range(1000))


def test_it_stops_a_loop_that_catches_exceptions_in_any_thread():
    threads = threading.active_count()
    with ThreadPoolExecutor(1) as pool, pytest.raises(Hung) as caught:
        pool.submit(stubborn_loop).result()
    assert "test_watchdog.py, line" in place_of(caught.value)
    assert threading.active_count() == threads
