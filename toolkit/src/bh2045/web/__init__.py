"""The table in a browser, behind `bh2045 serve`. Its routes are public; these modules are not."""

__all__: list[str] = []
