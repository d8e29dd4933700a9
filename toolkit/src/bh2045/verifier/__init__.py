"""Searching for a game that breaks an invariant, as `bh2045 verify` does."""

from bh2045.verifier.reports import Report, Uses
from bh2045.verifier.trials import Failure, recheck
from bh2045.verifier.verifying import verify

__all__ = ["Failure", "Report", "Uses", "recheck", "verify"]
