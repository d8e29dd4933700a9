"""The errors that the engine raises on purpose."""

import warnings
from collections.abc import Iterable

from bh2045_core.events.base import Event
from bh2045_core.pieces.moves import Move


class Error(Exception):
    """The base of every error that the engine raises on purpose."""


class IllegalMove(Error):
    """A move was refused, and the game is as it was.

    Attributes:
        legal: The moves that the same seat could have made.
    """

    def __init__(self, message: str, legal: Iterable[Move] = ()) -> None:
        super().__init__(message)
        self.legal = tuple(legal)


class StaleMove(IllegalMove):
    """A move answered a decision that is no longer pending, as a resent request does."""


class NoOdds(Error):
    """A move's outcomes are too many to list, or rest on another seat's secret.

    Attributes:
        certain: The events that the seat is sure to see first.
    """

    def __init__(self, message: str, certain: Iterable[Event] = ()) -> None:
        super().__init__(message)
        self.certain = tuple(certain)


class SetupError(Error):
    """A mode, option, team, expansion, seat or seed is not valid."""


class PluginError(Error):
    """A plugin is missing, clashes with another or has failed."""


class PluginNotGiven(PluginError):
    """A save or record needs a plugin that is not installed, and that the caller did not pass.

    Attributes:
        name: The plugin's name.
    """

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name


class FormatError(Error):
    """A save, record, scenario or card list cannot be read."""


class FormatWarning(UserWarning):
    """A file has been read, but a part of it was left out or had to be guessed."""


def warn(message: str) -> None:
    warnings.warn(message, FormatWarning, stacklevel=2)
