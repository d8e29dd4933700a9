"""What a player can look up: the piles, the box scores, and the words and cards of the match."""

from collections.abc import Iterable, Iterator, Mapping

import bh2045_core as bh
from bh2045 import lessons
from bh2045.piles import somewhere_face_down
from bh2045.spelling import titled
from bh2045.web.models import BoxScores, Pile, Reference, Topic

_TITLES = {"BB": "Walk"}


def reference(game: bh.Game) -> Reference:
    view, ruleset = game.view(None), game.table.ruleset
    keywords = sorted(ruleset.keywords.values(), key=lambda keyword: keyword.title)
    return Reference(
        welcome=lessons.welcome(view),
        how_to_play=_topics(lessons.how_to_play(view)),
        topics=[
            Topic(key=f"topic {name}", title=_TITLES.get(name, titled(name)), text=text)
            for name, text in lessons.TOPICS.items()
            if name != "difficulty"  # It is about the command line.
        ],
        keywords=[
            Topic(key=f"keyword {each.name}", title=each.title, text=lessons.meaning(each))
            for each in keywords
        ],
        cards=bh.unstructure(list(ruleset.cards.values())),
        special_cards=bh.unstructure(list(ruleset.special_cards.values())),
    )


def _topics(texts: Mapping[str, str]) -> list[Topic]:
    return [Topic(title=title, text=text) for title, text in texts.items()]


def box_scores(game: bh.Game) -> BoxScores:
    events = game.events(None)
    started = sum(isinstance(event, bh.events.MiniGameStarted) for event in events)
    scores = [bh.box_score(events, number) for number in range(1, started + 1)]
    return BoxScores(match=bh.unstructure(bh.box_score(events)), games=bh.unstructure(scores))


def piles(game: bh.Game, seat: int | None) -> Iterator[Pile]:
    view = game.view(seat)
    for side in view.sides:
        lineup, unplaced, at = list(side.lineup), somewhere_face_down(side, view), side.seat
        if len(unplaced) == lineup.count(None):  # None of them can be in the hand or On Deck.
            lineup, unplaced = lineup + unplaced, []
        yield _pile(at, "hand", "Hand", side.hand, side.hand_size)
        yield _pile(at, "on-deck", "On Deck", [side.on_deck], int(side.has_on_deck))
        if side.hand_or_on_deck:
            yield _pile(at, "hand-or-on-deck", "In hand or On Deck", side.hand_or_on_deck)
        yield _pile(at, "lineup", "Lineup", lineup, len(side.lineup), ordered=all(side.lineup))
        if unplaced:
            yield _pile(at, "face-down", "Somewhere face down", unplaced)
        yield _pile(at, "in-play", "In Play", side.in_play, ordered=True)
        yield _pile(at, "dugout", "Dugout", side.dugout)
        yield _pile(at, "minors", "Minors", side.minors)
        if side.aside:
            yield _pile(at, "aside", "Set aside", side.aside)
    yield _pile(None, "buy-row", "Buy Row", [*view.buy_row, *view.reserved], ordered=True)
    deck = [*view.deck_top, *view.deck_bottom]
    yield _pile(None, "deck", "Free Agent deck", deck, view.deck_size)
    yield _pile(None, "box", "Out of the game", view.box)


def _pile(
    seat: int | None,
    code: str,
    title: str,
    places: Iterable[bh.Card | None],
    size: int | None = None,
    *,
    ordered: bool = False,
) -> Pile:
    cards = [bh.unstructure(card) for card in places if card]
    size = len(cards) if size is None else size
    return Pile(seat=seat, code=code, title=title, size=size, cards=cards, ordered=ordered)
