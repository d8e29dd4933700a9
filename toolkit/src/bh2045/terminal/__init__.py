"""The game in a terminal, behind `bh2045 play`. The command is public; these modules are not."""

__all__: list[str] = []
