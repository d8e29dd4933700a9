"""Counting what the games have exercised."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from inspect import signature

import bh2045_core as bh
from bh2045.verifier.reports import Report, Uses
from bh2045.verifier.trials import Failure
from bh2045_core import events, hookspecs, testing

BASE = "base"
_TOTALS = ("matches", "mini_games", "moves", "inspections", "extra_innings", "empty_decks")
# What can happen between an action's start and its failure, since it changes nothing in play.
_NO_EFFECT = (events.Checked, events.FreeAgentShown, events.FreeAgentBuried)
_PLAYED = (events.CardPlayed, events.SaveShown, events.CardBroughtIn)


def outcomes(told: Iterable[bh.Event]) -> Iterator[tuple[str, str, bool]]:
    """Yield each action's card id and keyword, and whether it worked.

    One that starts and then fails, with no effect in between, counts once, as failed.
    """
    started: list[tuple[str, str]] = []
    for event in told:
        if isinstance(event, events.ActionUsed):
            started.append((event.card_id, event.keyword))
        elif isinstance(event, events.ActionFailed):
            if (action := (event.card_id, event.keyword)) in started:
                started.remove(action)
            yield *action, False
        elif not isinstance(event, _NO_EFFECT):
            yield from ((*action, True) for action in started)
            started.clear()
    yield from ((*action, True) for action in started)


class Tally:
    """The counts for one ruleset. They are of the plugins' things, or the base game's if alone."""

    def __init__(self, rules: bh.Ruleset, own: Iterable[bh.Plugin]) -> None:
        self._rules, self._under_test = rules, {plugin.name for plugin in own}
        self._owners = {plugin.name for plugin in rules.plugins} or {BASE}
        self._cards = [
            card
            for card in rules.cards.values()
            if self._owns("card", card.id) or self._owns("correction", card.id)
        ]
        on_cards = {keyword for card in self._cards for keyword in self._keywords_on(card)}
        self._keywords = [k for k in rules.keywords if k in on_cards or self._owns("keyword", k)]
        self._through_hooks = set(filter(self._works_through_a_hook, self._keywords))
        self.totals = Counter(dict.fromkeys(_TOTALS, 0))
        self.modes = Counter[str]()
        self._played = Counter[str]()
        self._teams = Counter[str]()
        self._options = defaultdict[str, Counter[str]](Counter)
        self._by_keyword = Counter[tuple[str, bool]]()
        self._by_card = Counter[tuple[str, bool]]()

    def _owns(self, what: str, name: str) -> bool:
        return self._rules.owner(what, name) in self._owners

    def _keywords_on(self, card: bh.Card) -> list[str]:
        return [side.keyword for action in card.actions for side in self._rules.sides(action)]

    def _works_through_a_hook(self, name: str) -> bool:
        """Such a keyword has nothing to resolve, so its use is that its card is played."""
        keyword, owner = self._rules.keywords[name], self._rules.owner("keyword", name)
        if keyword.effect or keyword.timing != "triggered":
            return False
        plugins = [plugin for plugin in self._rules.plugins if plugin.name == owner]
        return not plugins or any(map(_is_of_play, plugins[0].hooks))

    def count(self, game: bh.Game) -> None:
        """Add a match, finished or not."""
        table, told = game.table, game.events(bh.REFEREE)
        self.modes[table.mode] += 1
        self._teams.update(side.name for side in table.sides)
        for name, value in table.options.items():
            self._options[name][str(value).lower()] += 1
        played = [event.card for event in told if isinstance(event, _PLAYED)]
        self._played.update(card.id for card in played)
        reported = list(outcomes(told))
        for name in self._through_hooks - {keyword for _, keyword, _ in reported}:
            self._by_keyword[name, True] += sum(name in self._keywords_on(c) for c in played)
        for card_id, keyword, worked in reported:
            self._by_card[card_id, worked] += 1
            self._by_keyword[keyword, worked] += card_id not in self._rules.special_cards
        self.totals.update(
            matches=1,
            mini_games=sum(isinstance(event, events.MiniGameStarted) for event in told),
            extra_innings=told.count(events.ExtraInningStarted(1)),
            empty_decks=not table.market.deck,
        )

    def neglected(self) -> list[str]:
        """List the cards under test, with those whose actions have worked least first."""

        def use(card: bh.Card) -> tuple[int, int]:
            played = self._played[card.id]
            worked = [self._by_keyword[keyword, True] for keyword in self._keywords_on(card)]
            return min([played, *worked]), played

        owner, owners = self._rules.owner, self._under_test or {BASE}
        cards = [
            c for c in self._cards if (owner("correction", c.id) or owner("card", c.id)) in owners
        ]
        return [card.id for card in sorted(cards, key=use)]

    def gaps(self) -> Iterator[str]:
        """Say what more play might yet exercise."""
        for card in self._cards:
            if not self._played[card.id]:
                yield f"the card {card} was never played"
        for name in filter(self._is_on_a_card, self._keywords):
            if self._rules.owner("keyword", name) not in self._under_test:  # Those must act.
                yield from _doubts(f"the keyword {name}", _uses(self._by_keyword, name))
        for special in self._rules.special_cards.values():
            yield from _doubts(f"the {special.kind} {special}", _uses(self._by_card, special.id))
        for name in self._own_teams():
            if not self._teams[name]:
                yield f"the team {name} never played"
        if not self.totals["extra_innings"] and self._options["ties"].keys() != {"true"}:
            yield "no mini-game went to Extra Innings"

    def _own_teams(self) -> list[str]:
        teams = self._rules.teams
        return [name for name, cards in teams.items() if self._owns("card", cards[0].id)]

    def _is_on_a_card(self, keyword: str) -> bool:
        return any(keyword in self._keywords_on(card) for card in self._rules.cards.values())

    def _warnings(self) -> Iterator[str]:
        yield from self.gaps()
        for name in self._rules.modes:
            if self._rules.owner("mode", name) != BASE and not self.modes[name]:
                yield f"the mode {name} was never played"

    def report(self, failure: Failure | None) -> Report:
        rules = self._rules
        options = [name for name in rules.options if ("." in name) == bool(rules.plugins)]
        return Report(
            plugins=tuple(plugin.name for plugin in rules.plugins),
            invariants=(*testing.INVARIANTS, *rules.invariants),
            failure=failure,
            warnings=() if failure else tuple(self._warnings()),
            totals=dict(self.totals),
            keywords={name: _uses(self._by_keyword, name) for name in self._keywords},
            special_cards={name: _uses(self._by_card, name) for name in rules.special_cards},
            cards={card.id: self._played[card.id] for card in self._cards},
            modes={name: self.modes[name] for name in rules.modes if self.modes[name]},
            options={name: dict(self._options[name].most_common()) for name in options},
            teams={name: self._teams[name] for name in self._own_teams()},
        )


def _is_of_play(hook: str) -> bool:
    return bool(signature(getattr(hookspecs, hook)).parameters)


def _uses(counts: Counter[tuple[str, bool]], name: str) -> Uses:
    return Uses(counts[name, True], counts[name, False])


def _doubts(subject: str, uses: Uses) -> Iterator[str]:
    if not uses.worked:
        yield (
            f"{subject} never worked, in {uses.failed} tries"
            if uses.failed
            else f"{subject} never ran"
        )
