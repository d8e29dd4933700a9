"""The game for other frameworks: import `adapters.pettingzoo` or `adapters.openspiel`.

Each needs the extra of the same name. Importing this package alone needs neither.
"""

__all__: list[str] = []
