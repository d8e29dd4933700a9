"""From bytes to text. Only Unicode can be told for certain, so any other reading has a warning."""

import codecs
import re
from collections.abc import Callable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = {"windows-1252": "Windows-1252", "mac-roman": "Mac Roman"}
_SAMPLE = 100_000
_STRAY = re.compile("[\udc80-\udcff]")
_BEYOND_ASCII = re.compile("[^\0-\x7f]")
_LOWER, _UPPER = "a-z\xdf-\xf6\xf8-\xff\u0153", "A-Z\xc0-\xd6\xd8-\xde"
# What a name in a Western language seldom has, and a wrong reading often does.
_ODD = re.compile(
    f"[^\0-\x7f{_LOWER}{_UPPER}\xa0\u2013\u2014\u2018\u2019\u201c\u201d\u2026]"
    f"|(?<=[{_LOWER}])[\xc0-\xde]|[\xdf-\xff](?=[A-Z])|(?<!\\w)[\xdf-\xff](?!\\w)"
    "|(?<=[a-z])(?:[\u2013\u2014\u201c\u201d](?=[a-z])|\u2019(?=[a-ce-kn-qu]))"
)


def to_text(data: bytes, warn: Callable[[str], None]) -> str:
    """Decode a file, or raise `UnicodeDecodeError` if it is damaged UTF-16 or UTF-32."""
    if wide := _wide_encoding(data):
        return data.decode(wide)
    text = data.decode("utf-8", "surrogateescape")
    if not (stray := _STRAY.search(text)):
        return text
    strays = len(_STRAY.findall(text, 0, _SAMPLE))
    if len(_BEYOND_ASCII.findall(text, 0, _SAMPLE)) >= max(2 * strays, 1):
        warn(f"line {_line(text, stray.start())} has a byte that is not UTF-8, and may be garbled")
        return text.translate(
            {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}
        )
    # The Macs that wrote Mac Roman also ended their lines with CR alone.
    likely = list(_LEGACY)[:: -1 if b"\r" in data and b"\n" not in data else 1]
    encoding = min(likely, key=lambda e: len(_ODD.findall(data[:_SAMPLE].decode(e, "replace"))))
    warn(
        f"its encoding is not UTF-8, and is taken to be {_LEGACY[encoding]}: "
        f"check the accents, as on line {_line(text, stray.start())}, or save it as UTF-8"
    )
    return data.decode(encoding, "replace")


def _line(text: str, place: int) -> int:
    return max(text.count("\n", 0, place), text.count("\r", 0, place)) + 1


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if start[offset::2].count(0) > len(start) / 3:
            return encoding
    return None
