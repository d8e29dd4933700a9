"""Asking what a seat does, as far as that can be seen."""

from collections.abc import Sequence
from functools import partial

import bh2045_core as bh
from bh2045 import lessons
from bh2045.companion.cards import ids_in
from bh2045.companion.prompts import Choice, Progress, Prompt, card_choices, card_of
from bh2045.companion.story import Line, after_swaps, ways_to_change

_SOMEBODY = "?"
_OTHER_HANDS = 50


def decision_prompt(progress: Progress, names: Sequence[str]) -> Prompt:
    """A move about a card is entered as that card, and then as what is done with it."""
    game, ruleset = progress.story.game, progress.ruleset
    mover = progress.seat if progress.seat in game.to_act else game.to_act[0]
    assert mover is not None
    decision = game.pending(mover)
    labels = dict(zip(decision.moves, decision.labels, strict=True))
    if progress.named:
        moves = [move for move in labels if _subject(move, ruleset) == progress.named[0]]
        choices = [Choice(str(move), labels[move]) for move in moves]
        entered = {str(move): [move] for move in moves}
        text = f"{names[mover]}: what is done with it?"
        return Prompt(text, choices, partial(_answered, progress, mover, entered, []), mover)
    shown, alike = _as_seen(progress, mover)
    choices = _cards_to_show(progress, mover, shown)
    for entry, (first, *_) in alike.items():
        label, card = labels[first], _subject(first, ruleset)
        if _SOMEBODY in entry.split():
            label = label.partition(":")[0].replace(str(card_of(ruleset, card)), "a card")
        choices.append(Choice(entry, label))
    is_rival = progress.seat not in (None, mover)
    text = f"What does {names[mover]} do?" if is_rival else f"{names[mover]}:"
    text += f" {decision.prompt}"
    return Prompt(text, choices, partial(_answered, progress, mover, alike, shown), mover)


def _cards_to_show(progress: Progress, mover: int, guessed: list[str]) -> list[Choice]:
    """Of two alike cards, it matters which is played if just one can have been put On Deck."""
    if mover == progress.seat:
        return card_choices(progress, guessed)
    story, numbers = progress.story, _guesses_of(progress, mover)
    secrets = [story.lines[n].cards for n in numbers if story.lines[n].move.verb == "on-deck"]
    early, late = set[str](), set[str]()
    for card in guessed:
        possible = early if any(card in cards for cards in secrets[-1:]) else late
        possible |= {card, *(way[-1].other for way in ways_to_change(story, card, numbers))}
    return [
        each._replace(rival=next((c.id for c in each.cards if c.id not in early), ""))
        if each.entry in early
        else each
        for each in card_choices(progress, early | late)
    ]


def _subject(move: bh.Move, ruleset: bh.Ruleset) -> str:
    return next(ids_in(move.args, ruleset), "")


def _guesses_of(progress: Progress, mover: int) -> list[int]:
    return [number for number, line in progress.story.guesses() if line.concerns(mover)]


def _as_seen(progress: Progress, mover: int) -> tuple[list[str], dict[str, list[bh.Move]]]:
    """List the cards that moves would show, and group the other moves by how they look."""
    game, ruleset = progress.story.game, progress.ruleset
    sample, shown, looks = game.sample(mover, 0), [], list[tuple[str, object]]()
    alike: dict[str, list[bh.Move]] = {}
    piles = [(*side.in_play, *side.dugout, *side.minors, *side.aside) for side in game.table.sides]
    face_up = {card.id for pile in (*piles, game.table.market.row) for card in pile}
    face_up -= {card.id for card in game.table.sides[mover].hand}  # Another team may have it too.
    for move in game.legal_moves(mover):
        card, entry = _subject(move, ruleset), str(move)
        look = _look(sample, mover, move, progress.seat)
        if card and (mover == progress.seat or card in ids_in(look[0], ruleset)):
            shown.append(card)
            continue
        if card and card not in face_up:
            entry = entry.replace(card, _SOMEBODY)
        elif mover != progress.seat or move.verb == "cancel":
            looks.append((entry, look))
            entry = next(first for first, same in looks if same == look)
        alike.setdefault(entry, []).append(move)
    if mover != progress.seat and not shown and _rests_on_hand(progress, mover):
        shown = [card.id for card in game.table.sides[mover].hand]
    return list(dict.fromkeys(shown)), alike


def _rests_on_hand(progress: Progress, mover: int) -> bool:
    """Whether a house rule would let other hands show a card, though the guessed one has none."""
    game = progress.story.game
    has_card = any(_subject(move, progress.ruleset) for move in game.legal_moves(mover))
    if has_card or game.pending(mover).kind in lessons.DECISIONS:
        return False
    samples = (game.sample(progress.seat, seed) for seed in range(_OTHER_HANDS))
    return any(
        card.id in move.args
        for sample in samples
        for move in sample.legal_moves(mover)
        for card in sample.table.sides[mover].hand
    )


def _look(
    sample: bh.Game, mover: int, move: bh.Move, seat: int | None
) -> tuple[tuple[bh.Event, ...], bh.View, str]:
    """Try a move, and any other secret ones that it waits for."""
    trial = sample.copy()
    for each in sample.to_act:
        trial.play(move if each == mover else trial.legal_moves(each)[0], each)
    then = "" if trial.is_over else trial.pending().kind
    return trial.events(seat, len(sample.events(seat))), trial.view(seat), then


def _answered(
    progress: Progress, mover: int, alike: dict[str, list[bh.Move]], shown: list[str], entry: str
) -> Progress | None:
    if entry in alike:
        return _played(progress, mover, alike[entry], is_hidden=_SOMEBODY in entry.split())
    story, guesses = progress.story, _guesses_of(progress, mover)
    # The latest guess goes first, which leaves the earlier ones free to have been put On Deck.
    for card in reversed(shown):
        ways = [way for way in ways_to_change(story, card, guesses) if way[-1].other == entry]
        for way in [()] if card == entry else ways if mover != progress.seat else []:
            changed = after_swaps(story, way)
            if not changed or not progress.allows(changed):
                continue
            legal = changed.game.legal_moves(mover)
            if moves := [move for move in legal if _subject(move, progress.ruleset) == entry]:
                changed = changed.seen(entry, len(changed.lines), mover)
                progress = progress._replace(story=changed, named=(entry,))
                return progress if moves[1:] else _played(progress, mover, moves)
    return None


def _played(
    progress: Progress, mover: int, moves: list[bh.Move], is_hidden: bool = False
) -> Progress:
    """Make the move, or a guess at which of several it is."""
    story, ruleset = progress.story, progress.ruleset
    line = Line(story.game, mover, moves[0])
    if is_hidden:
        cards = frozenset(_subject(move, ruleset) for move in moves)
        line = line._replace(cards=cards, owner=mover if cards <= ruleset.cards.keys() else None)
    elif moves[1:]:
        line = line._replace(moves=tuple(moves))
    return Progress(story.then(line), progress.seat, progress.agreed)
