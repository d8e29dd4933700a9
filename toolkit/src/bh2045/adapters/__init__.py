"""The game for other frameworks: `adapters.pettingzoo`, `adapters.openspiel` and their `encoder`.

Each needs the extra of the same name. Importing this package alone needs none.
"""

__all__: list[str] = []
