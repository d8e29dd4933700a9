"""What `help`, `rules` and `team` show."""

from collections.abc import Iterator, Mapping, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

import bh2045_core as bh
from bh2045 import lessons
from bh2045.piles import somewhere_face_down
from bh2045.spelling import nearest, squash
from bh2045.terminal import cards

_MOST_MATCHES = 8


def glossary(entries: Mapping[str, str]) -> Table:
    grid = Table.grid(padding=(0, 2, 0, 0))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    for term, meaning in entries.items():
        grid.add_row(Text(term), Text(meaning))
    return grid


def _keyword(keyword: bh.Keyword) -> Text:
    title = f"{keyword.title} ({' '.join((keyword.name, *keyword.takes.split()))})"
    return Text.assemble((f"{title}: ", "bold"), lessons.meaning(keyword))


def _entries(ruleset: bh.Ruleset) -> Iterator[tuple[str, Text]]:
    """Everything that can be looked up, under each of its names."""
    for keyword in ruleset.keywords.values():
        yield keyword.name, _keyword(keyword)
        if squash(keyword.title) != squash(keyword.name):
            yield keyword.title, _keyword(keyword)
    for name, topic in ({topic: topic for topic in lessons.TOPICS} | lessons.ALIASES).items():
        yield name, Text.assemble((f"{topic}: ", "bold"), lessons.TOPICS[topic])
    for option in ruleset.options.values():
        yield option.name, Text.assemble((f"{option.name}, an option: ", "bold"), f"{option.text}.")
    for mode in ruleset.modes.values():
        yield mode.name, Text.assemble((f"{mode.name}: ", "bold"), f"{mode.text}.")
    for special in ruleset.special_cards.values():
        entry = Text.assemble((f"{special}, {special.kind}: ", "bold"), special.text)
        yield from ((name, entry) for name in (special.id, special.name, special.action.keyword))
    for card in ruleset.cards.values():
        yield from (
            (name, cards.summary(card)) for name in filter(None, (card.id, card.name, card.title))
        )


def rules(subject: str, ruleset: bh.Ruleset) -> RenderableType:
    """Explain a keyword, topic or card; or, with no subject, list what there is."""
    wanted = squash(subject)
    if not wanted:
        index = {"Keywords": sorted(ruleset.keywords), "Topics": list(lessons.TOPICS)}
        listing = glossary({title: ", ".join(names) for title, names in index.items()})
        return Group(listing, Text("Type rules and one of these, or a card's name or id."))
    entries = list(_entries(ruleset))
    found = [entry for name, entry in entries if squash(name) == wanted]
    found = found or [entry for name, entry in entries if squash(name).startswith(wanted)]
    if len(found) > _MOST_MATCHES:
        return Text(f"{len(found)} entries start like that. Type more, or a card's id.")
    if found:
        return Group(*found)
    guess = nearest(wanted, {squash(name): name for name, _ in entries})
    advice = f"Did you mean {guess!r}?" if guess else "Type rules for a list."
    return Text(f"This match has nothing called {subject[:40]!r}. {advice}")


def _piles(piles: Mapping[str, Sequence[bh.Card]]) -> list[RenderableType]:
    return [
        part
        for title, pile in piles.items()
        if pile
        for part in (Text(title, "bold"), cards.Cards(pile))
    ]


def team(view: bh.View, names: Sequence[str]) -> RenderableType:
    """Show where each of a seat's cards is, and what it knows of the others'."""
    assert isinstance(view.seat, int)
    side = view.sides[view.seat]
    piles = {
        "Your hand": side.hand,
        "On Deck": [side.on_deck] if side.on_deck else [],
        "In Play": side.in_play,
        "Your Save card": [side.save_card] if side.save_card else [],
        "Dugout": side.dugout,
        "Set aside": side.aside,
        "Known to be in your Lineup, from the top": [card for card in side.lineup if card],
    }
    piles["In your Lineup, in an unknown order"] = somewhere_face_down(side, view)
    piles["Minors"] = side.minors
    piles["Seen near the top of the Free Agent deck"] = [card for card in view.deck_top if card]
    parts = [*_piles(piles), Text(f"Your Lineup holds {len(side.lineup)}."), *others(view, names)]
    for note in view.notes:
        owner = "" if note.seat is None else f"{names[note.seat]} - "
        parts += [Text(owner + note.text, "magenta")] if note.text else []
    return Group(*parts)


def others(view: bh.View, names: Sequence[str]) -> Iterator[RenderableType]:
    """Show what a seat may know of the sides that it faces, or between games of all."""
    seats = view.seats if view.seat in view.seats else range(len(view.sides))
    for side in (view.sides[seat] for seat in seats if seat != view.seat):
        name, held = names[side.seat], [*side.hand, *side.hand_or_on_deck, side.on_deck]
        yield from _piles(
            {
                f"Known to be held by {name}": [card for card in held if card],
                f"Known to be in the Lineup of {name}": [card for card in side.lineup if card],
                f"In Play for {name}": side.in_play,
                f"The Dugout of {name}": side.dugout,
                f"Set aside by {name}": side.aside,
            }
        )
        if not side.dugout:
            yield Text(f"The Dugout of {name} is empty.")
