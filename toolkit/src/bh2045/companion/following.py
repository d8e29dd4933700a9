"""Following a match with real cards, one entry at a time."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import attrs

import bh2045_core as bh
from bh2045.bots import Advice, advise
from bh2045.companion import sightings
from bh2045.companion.cards import AnyCard, facts, how_it_plays, is_found_by, whereabouts
from bh2045.companion.decisions import decision_prompt
from bh2045.companion.forks import find_forks, fork_prompt
from bh2045.companion.notes import Notes
from bh2045.companion.prompts import Choice, Progress, Prompt
from bh2045.companion.rule_numbers import rule_number
from bh2045.companion.story import Story
from bh2045.seating import seat_names
from bh2045.sentences import is_routine, sentences

_LONGEST_ENTRY = 200


class Told(NamedTuple):
    """A sentence of the play-by-play, with the number of its rule if it has one."""

    text: str
    rule: str | None


class Ambiguous(bh.IllegalMove):
    """What was typed fits several choices."""

    def __init__(self, typed: str, choices: list[Choice]) -> None:
        super().__init__(f"{typed!r} fits {len(choices)} choices")
        self.choices = choices


@attrs.frozen(eq=False, repr=False)
class Companion:
    """A match as far as it has been entered. Each entry makes a new one.

    Attributes:
        prompt: What it asks next, until the match is over.
        entries: All that it has been told.
        before: The companion as it was before the last entry.
    """

    _progress: Progress
    prompt: Prompt | None
    entries: tuple[str, ...] = ()
    before: "Companion | None" = None
    _rival: "Companion | None" = None  # The same, had an alike card of this mini-game been played.

    @classmethod
    def start(cls, game: bh.Game, seat: int | None, entries: Iterable[str] = ()) -> "Companion":
        """Follow a new game that has a dealer, with one seat's hand or as the umpire."""
        people = [side.seat for side in game.table.sides if not side.automatic]
        if seat is not None and seat not in people:
            raise bh.SetupError(f"no person sits in seat {seat}: they are 0 to {people[-1]}")
        companion = Companion(*_next_prompt(Progress(Story((), game).dealt(), seat)))
        for entry in entries:
            companion = companion.told(entry)
        return companion

    @property
    def seat(self) -> int | None:
        return self._progress.seat

    @property
    def game(self) -> bh.Game:
        """The match after the last move of which all that can be seen has been entered."""
        progress, story = self._progress, self._progress.story
        is_whole = progress.agreed == len(progress.events())
        return story.game if is_whole else story.lines[story.last_move].before

    @property
    def names(self) -> list[str]:
        return seat_names([], self._progress.story.game)

    @property
    def events(self) -> tuple[bh.Event, ...]:
        """What has been seen, into the move that is still being entered."""
        return self._progress.events()[: self._progress.agreed]

    @property
    def choices(self) -> list[Choice]:
        """The answers that are possible."""
        own = self.prompt.choices if self.prompt else []
        known = {how_it_plays(choice.cards[0]) for choice in own if choice.cards}
        others = self._rival.choices if self._rival else []
        return own + [c for c in others if c.cards and how_it_plays(c.cards[0]) not in known]

    @property
    def may_hint(self) -> bool:
        return bool(self.prompt and self.seat is not None and self.prompt.mover == self.seat)

    def hint(self) -> Advice:
        """Give the best move, with enough of its card to tell it from the others in a hand."""
        if self.seat is None or not self.may_hint:
            raise bh.IllegalMove("hints are only for the decisions of a seat whose hand is entered")
        best, rules = advise(self.game, self.seat)[0], self._progress.ruleset
        for card in filter(None, map(rules.cards.get, best.move.args)):
            best = attrs.evolve(
                best, label=best.label.replace(str(card), f"{card} [{facts(card)}]")
            )
        return best

    def log(self, since: int = 0) -> list[Told]:
        """Tell the events after the first `since`, less the shuffling and dealing."""
        told = sentences(self.events, self.names, self.game.table.mode, since)
        return [Told(text, rule_number(event)) for event, text in told if not is_routine(event)]

    def record(self) -> str:
        return self.game.record() + "\n" + Notes(self.seat, self.entries).text()

    def told(self, typed: str) -> "Companion":
        """Take a choice's entry, or a few letters that find one.

        Raises:
            IllegalMove: It fits no choice, or several, with the reason.
        """
        if self.prompt is None:
            raise bh.IllegalMove("the match is over")
        typed = typed.strip()[:_LONGEST_ENTRY]
        for choice, entry in self._meant(typed, self.choices):
            rival = self._after(choice.rival) if choice.rival else None
            rival = _told_if_possible(self._rival, entry) or rival
            if after := self._after(entry) or rival:
                is_in_step = rival and len(rival.events) == len(after.events) and rival is not after
                rival = rival if is_in_step and after.game.results == self.game.results else None
                return attrs.evolve(after, entries=(*self.entries, entry), before=self, rival=rival)
        raise bh.IllegalMove(self._why_not(typed))

    def _after(self, entry: str) -> "Companion | None":
        progress = self.prompt and self.prompt.answer(entry)
        return Companion(*_next_prompt(progress)) if progress else None

    def _meant(self, typed: str, choices: list[Choice]) -> list[tuple[Choice, str]]:
        """List the entries to try. A card that is not there may play like one that is."""
        named = self._cards_named(typed)
        alike = [
            c for c in choices if c.cards and how_it_plays(c.cards[0]) in map(how_it_plays, named)
        ]
        found = [each for each in choices if each.entry.casefold() == typed.casefold()]
        if not found and any(card.id.casefold() == typed.casefold() for card in named):
            found = alike
        elif not found:
            found = [each for each in choices if each.label.casefold() == typed.casefold()]
            found = found or [each for each in choices if is_found_by(typed, each.label)] or alike
            found = found or [each for each in choices if is_found_by(typed, each.text)]
        if found[1:]:
            raise Ambiguous(typed, found)
        cards = sorted(
            [card for each in found for card in each.cards], key=lambda c: c not in named
        )
        return [(each, entry) for each in found for entry in [c.id for c in cards] or [each.entry]]

    def _cards_named(self, typed: str) -> list[AnyCard]:
        rules = self._progress.ruleset
        cards: list[AnyCard] = [*rules.cards.values(), *rules.special_cards.values()]
        by_id = [card for card in cards if card.id.casefold() == typed.casefold()]
        return by_id or [card for card in cards if is_found_by(typed, card.name)]

    def _why_not(self, typed: str) -> str:
        if not (found := self._cards_named(typed)):
            return f"no card of this match and no choice here is found by {typed!r}"
        card, *others = found
        if others:
            return f"no card that {typed!r} finds can be there"
        progress = self._progress
        lately = [
            event.tell(self.names) for event in self.events[len(self.game.events(self.seat)) :]
        ]
        if card.id in progress.named or any(card.id in sentence for sentence in lately):
            return f"{card} cannot be there: it has just been entered"
        place = whereabouts(card, self.game.view(self.seat), self.names)
        return f"{card} cannot be there: it {place or 'belongs to another pile'}"


def _told_if_possible(companion: Companion | None, entry: str) -> Companion | None:
    with suppress(bh.IllegalMove):
        return companion and companion.told(entry)
    return None


def _next_prompt(progress: Progress) -> tuple[Progress, Prompt | None]:
    """Go on until there is something to ask."""
    while True:
        progress, forks = find_forks(progress)
        events, names = progress.events(), seat_names([], progress.story.game)
        while True:
            event = next(iter(events[progress.agreed :]), None)
            if event and progress.doubts is None:
                progress = progress._replace(doubts=sightings.doubts_about(progress, event))
            prompt = event and sightings.card_prompt(progress, event, names)
            for fork in (fork for fork in forks if fork.place == progress.agreed):
                # Where only the card would differ, the card is asked for.
                if not (progress.doubts and type(fork.event) is type(event)):
                    return progress, fork_prompt(progress, fork.line, event, names)
            if prompt:
                return progress, prompt
            if event is None:
                break
            progress = sightings.agreed(progress, event)
        if progress.story.game.is_over:
            return progress, None
        prompt = decision_prompt(progress, names)
        first, *others = prompt.choices
        if others or first.cards or not (after := prompt.answer(first.entry)):
            return progress, prompt
        progress = after
