"""What one view or sample has worked out, kept for the next."""

from typing import Any, TypeAlias

Memos: TypeAlias = dict[object, Any]
"""For each purpose, a result beside all that it was worked out from.

An entry is used only while those things are unchanged, and is replaced whole, so a game's copies
can start with its entries. They hold secrets, so a sample gets none but the `SCHEDULE`.
"""

SCHEDULE = "schedule"
