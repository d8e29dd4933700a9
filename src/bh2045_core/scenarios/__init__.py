"""Rule tests without Python: a position, some moves, and what must then be true."""

from bh2045_core.scenarios.files import Scenario, parse_scenarios, read_scenarios
from bh2045_core.scenarios.judging import Mismatch
from bh2045_core.scenarios.sayings import sentences

__all__ = ["Mismatch", "Scenario", "parse_scenarios", "read_scenarios", "sentences"]
