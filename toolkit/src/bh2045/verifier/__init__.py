"""Searching for what a rule breaks and for what it does, as `bh2045 verify` and `diff` do."""

from bh2045.verifier.diffing import diff
from bh2045.verifier.reports import Report, Uses
from bh2045.verifier.trials import Failure, recheck
from bh2045.verifier.verifying import verify

__all__ = ["Failure", "Report", "Uses", "diff", "recheck", "verify"]
