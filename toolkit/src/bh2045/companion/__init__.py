"""A companion for a match with real cards. The commands are public; these modules are not."""

__all__: list[str] = []
