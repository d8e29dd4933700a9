"""`web` still imports these from here. Delete this file once it uses `bh2045.spelling`."""

from bh2045.spelling import counted, squash, titled

__all__ = ["counted", "squash", "titled"]
