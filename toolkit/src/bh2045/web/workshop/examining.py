"""Trying an uploaded list of cards or corrections. It is done in a worker."""

import re
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from zipfile import BadZipFile, ZipFile

import bh2045_core as bh
from bh2045.drawing import card_svg
from bh2045.web import limits
from bh2045.web.lists import read_list, tidied, without_folders
from bh2045.web.models import CardList, DrawnCard, Remark
from bh2045.web.refusals import gathering_doubts, sentence
from bh2045.web.shelf import Shelf, rules_if_any

_SUPPLYING = frozenset({"bh_cards", "bh_conditions", "bh_keywords"})
_FOR_PROGRAMMERS = re.compile(r" \(card \S+ of plugin '\w+'\)| \(If it is spelt right, a plugin.*")
_COUNT = re.compile(r"\d+ mistakes:")


def examine(
    name: str, data: bytes, shelf: Shelf, own: Mapping[str, bh.Plugin], only: str | None = None
) -> tuple[CardList, bytes]:
    """Return a list's cards, drawn, with the text to store; or else its mistakes.

    Args:
        name: The list's name.
        data: Its file.
        shelf: The plugins that it may use.
        own: By id, the lists whose cards it may correct.
        only: The id of the one card to draw.
    """
    shelf.shut_out_others()
    text = b""
    found = CardList(
        id=None, name=name, kind="cards", cards=[], mistakes=[], warnings=[], expansions=[]
    )
    with gathering_doubts() as doubts:
        try:
            _check_length(data)
            plugin = read_list(name, data)
            corrected = corrected_lists(plugin, own)
            _fill_in(found, plugin, shelf, list(corrected.values()), only)
            found.lists, text = list(corrected), tidied(name, data)
            found.id = sha256(name.encode() + b"\0" + text).hexdigest()[:32]
        except bh.Error as error:
            lines = [line.strip() for line in str(error).splitlines()]
            found.mistakes = [_remark(each, name) for each in lines if not _COUNT.fullmatch(each)]
    found.warnings = [_remark(line, name) for line in dict.fromkeys(map(without_folders, doubts))]
    return found, text


def _check_length(data: bytes) -> None:
    """Refuse a very long list unread, since finding all its mistakes would take long."""
    try:
        with ZipFile(BytesIO(data)) as book:
            size = sum(part.file_size for part in book.infolist())
        most, unit = limits.UNPACKED_BYTES, "bytes when it is unpacked"
    except (BadZipFile, NotImplementedError, ValueError):
        size = sum(1 for line in data.splitlines() if re.search(rb"\w", line))
        most, unit = limits.LINES_IN_A_LIST, "lines"
    if size > most:
        raise bh.FormatError(f"the list has more than the limit of {most:,} {unit}")


def _fill_in(
    found: CardList, plugin: bh.Plugin, shelf: Shelf, corrected: list[bh.Plugin], only: str | None
) -> None:
    house_rules = needed_by([*corrected, plugin], shelf)
    needed = [*house_rules, *corrected]
    rules = bh.ruleset([*needed, plugin])
    cards: dict[bh.Card, bh.Card | None] = {
        card: None for card in rules.cards.values() if rules.owner("card", card.id) == plugin.name
    }
    if "bh_corrections" in plugin.hooks:
        found.kind = "corrections"
        cards |= _corrected(plugin, needed)
        for expansion in shelf.plugins.values():
            more = _corrected(plugin, [*needed, expansion])
            if {card.id for card in more} - {card.id for card in cards}:
                cards |= more
                found.expansions.append(expansion.name)
    if len(cards) > limits.CARDS_IN_A_LIST:
        raise bh.FormatError(f"the list has more than the limit of {limits.CARDS_IN_A_LIST} cards")
    found.expansions += [each.name for each in house_rules]
    found.cards = [
        DrawnCard(card=bh.unstructure(card), svg=card_svg(card), before=bh.unstructure(before))
        for card, before in cards.items()
        if only in (None, card.id)
    ]


def corrected_lists(plugin: bh.Plugin, own: Mapping[str, bh.Plugin]) -> dict[str, bh.Plugin]:
    """Find the lists whose cards a list corrects. Of two with one card, the first counts."""
    wanted = {*map(str.upper, plugin.fingerprints)} if "bh_corrections" in plugin.hooks else set()
    found = {}
    for list_id, other in own.items():
        held = {*map(str.upper, other.fingerprints)}
        if "bh_cards" in other.hooks and other.name != plugin.name and wanted & held:
            found[list_id], wanted = other, wanted - held
    return found


def needed_by(lists: list[bh.Plugin], shelf: Shelf) -> list[bh.Plugin]:
    """Find the house rules whose keywords or cards some lists cannot do without."""
    given = [shelf.plugins[name] for name in shelf.given]
    needed = [each for each in given if _SUPPLYING.intersection(each.hooks)]
    for fewer in ([], *([each] for each in needed)):
        if fewer == needed or rules_if_any([*fewer, *lists]):
            return fewer
    return needed if rules_if_any(needed) else []


def _corrected(plugin: bh.Plugin, others: list[bh.Plugin]) -> dict[bh.Card, bh.Card]:
    """Map each card that a list corrects, in a game with these others, to the card as it was."""
    rules, printed = rules_if_any([*others, plugin]), rules_if_any(others)
    if not (rules and printed):
        return {}
    ids = [id for id in rules.cards if rules.owner("correction", id) == plugin.name]
    return {rules.cards[id]: printed.cards[id] for id in ids}


def _remark(line: str, name: str) -> Remark:
    text = _FOR_PROGRAMMERS.sub("", without_folders(line))
    if place := re.match(rf"{name}\.csv(?:, (sheet (['\"]).*?\2))?(?:, row (\d+))?([,:] )", text):
        sheet, _, row, mark = place.groups()
        message = f"{sheet}{mark}" * bool(sheet) + text[place.end() :]
        return Remark(row=int(row) if row else None, message=sentence(message))
    return Remark(row=None, message=sentence(text))
