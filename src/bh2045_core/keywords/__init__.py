"""The base game's keywords (section 6). They use what any plugin can use, and no more."""

from bh2045_core.keywords import defensive, offensive

KEYWORDS = (*defensive.KEYWORDS, *offensive.KEYWORDS)
