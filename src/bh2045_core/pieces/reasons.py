"""Words for the play-by-play that also have a name for programs."""

from typing import Self


class Reason(str):
    """Text with a stable code, for wherever a rule gives a reason, a source or a purpose.

    It is a `str`, and plain text does as well: its event then has the code `""`.

    >>> Reason("the ball is lost in the sun", "sun").code
    'sun'

    Attributes:
        code: The name that the event carries beside the text.
    """

    code: str

    def __new__(cls, text: str, code: str = "") -> Self:
        reason = super().__new__(cls, text)
        reason.code = str(code)
        return reason


def text_and_code(reason: object) -> tuple[str, str]:
    return str(reason), reason.code if isinstance(reason, Reason) else ""
