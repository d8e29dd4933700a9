"""The source of chance while a move is made from a script."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import TypeVar

from bh2045_core.engine.chance import Chance, Pool, Showing, Unseen
from bh2045_core.engine.table import Table
from bh2045_core.match.dealer.scripts import CardNeeded, ItemNeeded, Place, Script
from bh2045_core.pieces.cards import Card, by_id

T = TypeVar("T")


class Scripted(Chance):
    """Takes a table's chance over for one move, and raises when the script has no answer.

    Cards are laid in their places before any rule can read the pile, so one that does so and then
    calls a verb has the real cards in hand.
    """

    def __init__(self, table: Table, script: Script) -> None:
        assert table.unseen is not None
        self._table, self._script, self._picks = table, script, iter(script.picks)
        self._stand_in, table.chance = table.chance, self
        self._pools = [(owner, set(cards)) for owner, cards in table.unseen.pools]
        self._in_deck = table.unseen.in_deck
        self._shuffles = Counter[int | None]()
        self._laid: dict[int | None, list[Card]] = {}
        for owner in (None, *range(len(table.sides))):
            self._lay(owner)

    def hand_back(self) -> None:
        """Leave the table with what is still unseen, once the move is made."""
        table = self._table
        pools = [Pool(o, frozenset(cards & {*face_down(table, o)})) for o, cards in self._pools]
        table.chance = self._stand_in
        table.unseen = Unseen(tuple([pool for pool in pools if pool.cards]), self._in_deck)

    def is_asking(self, to: int | None) -> bool:
        """Whether what this seat is about to see, or everybody, must have an answer."""
        return True

    def copy(self) -> Chance:
        return self._stand_in.copy()

    def shuffled(self, items: Sequence[T], purpose: str) -> list[T]:
        return self.some(items, len(items), purpose)

    def choice(self, items: Sequence[T], purpose: str) -> T:
        return self.some(items, 1, purpose)[0]

    def some(self, items: Sequence[T], count: int, purpose: str) -> list[T]:
        if not self.is_asking(None):
            return self._stand_in.some(items, count, purpose)
        left, wanted = list(items), min(abs(count), len(items))
        return [left.pop(self._pick(left, purpose, drawn, wanted)) for drawn in range(wanted)]

    def _pick(self, items: list[T], purpose: str, drawn: int, wanted: int) -> int:
        first = _identity(items[0])
        if all(_identity(item) == first for item in items):
            return 0
        if (pick := next(self._picks, None)) is not None:
            return pick if isinstance(pick, int) else list[object](items).index(pick)
        firsts: dict[object, int] = {}
        copies = Counter(firsts.setdefault(_identity(item), n) for n, item in enumerate(items))
        odds = {index: Fraction(count, len(items)) for index, count in copies.items()}
        raise ItemNeeded(purpose, drawn + (wanted > 1), wanted - drawn, list(items), odds)

    def shuffle_pile(self, pile: list[Card], owner: int | None, purpose: str) -> None:
        self._stand_in.shuffle_pile(pile, owner, purpose)
        cards = set(pile)
        if owner is None:
            unseen = {card for each, pool in self._pools if each is None for card in pool}
            on_teams = unseen.intersection(face_down(self._table, None)) - cards
            self._in_deck = self._in_deck.union(cards - unseen) if on_teams else frozenset()
            cards |= on_teams
        for each, pool in self._pools:
            if each in (owner, None):
                pool -= cards
        self._pools.append((owner, cards))
        self._shuffles[owner] += 1
        self._lay(owner)

    def _lay(self, owner: int | None) -> None:
        """Swap the script's cards into their places."""
        self._laid[owner] = cards = face_down(self._table, owner)
        now, script = (owner, self._shuffles[owner]), self._script
        for place, card in script.placed + script.moved:
            if place[:2] == now:
                self._swap(owner, cards[place.depth], card)
                if (place, card) not in script.moved:
                    self._pool_of(card, owner)[1].discard(card)

    def _swap(self, owner: int | None, one: Card, other: Card) -> None:
        table, cards = self._table, self._laid[owner]
        if one in self._in_deck and other not in table.market.deck:
            pool = self._pool_of(one, None)[1] - self._in_deck
            spare = next(card for card in table.market.deck if card in pool)
            self._swap(None, spare, other)  # So that no team gets a card that is in the deck.
        for pile in (cards, *_piles(table, owner)):
            pile[:] = [other if card is one else one if card is other else card for card in pile]
        if owner is not None:
            side = table.sides[owner]
            side.on_deck = (
                other if side.on_deck is one else one if side.on_deck is other else side.on_deck
            )
            side.tracker.swap(one, other)

    def _pool_of(self, card: Card, owner: int | None) -> tuple[int | None, set[Card]]:
        pools = (each for each in self._pools if card in each[1] and each[0] in (owner, None))
        return max(pools, key=lambda each: each[0] == owner, default=(owner, set()))

    def turn_up(
        self, cards: Sequence[Card], owner: int | None, showing: Showing, to: int | None = None
    ) -> None:
        for card in cards if self.is_asking(to) else ():
            pool_owner, pool = self._pool_of(card, owner)
            present = [each for each in face_down(self._table, pool_owner) if each in pool]
            is_named = showing is Showing.MOVE and (pool_owner, card) in self._script.named
            if card in present and not is_named and len(odds := self._odds(card, present)) > 1:
                pile = next((p for p in _piles(self._table, owner) if card in p), [card])
                top = next(each for each in pile if each in pool)
                raise CardNeeded(
                    showing,
                    _prompt(self._table, showing, owner, pile, card),
                    {self.place(each, pool_owner): each for each in cards if each in pool},
                    _prompt(self._table, Showing.LOOK, owner, pile, top),
                    self.place(top, pool_owner),
                    odds,
                )
            pool.discard(card)

    def place(self, card: Card, owner: int | None) -> Place:
        return Place(owner, self._shuffles[owner], self._laid[owner].index(card))

    def _odds(self, stand_in: Card, pool: list[Card]) -> dict[Card, Fraction]:
        """All are equally likely, unless a team may hold some of them and not others."""
        deck = set(self._table.market.deck)
        sure = self._in_deck.intersection(pool, deck)
        here = len(deck.intersection(pool)) if stand_in in deck else 0
        if not sure:
            return dict.fromkeys(sorted(pool, key=by_id), Fraction(1, len(pool)))
        each = Fraction(1, here) if here else Fraction(0)
        other = (1 - each * len(sure)) / max(len(pool) - len(sure), 1)
        odds = {card: each if card in sure else other for card in sorted(pool, key=by_id)}
        return {card: chance for card, chance in odds.items() if chance}


def _piles(table: Table, owner: int | None) -> list[list[Card]]:
    if owner is None:
        return [table.market.deck, *(side.lineup for side in table.sides if side.automatic)]
    return [table.sides[owner].lineup, table.sides[owner].hand]


def face_down(table: Table, owner: int | None) -> list[Card]:
    """List the cards at all the places that an owner's pools may have."""
    if owner is None:
        return [card for pile in _piles(table, None) for card in pile]
    return table.sides[owner].face_down


def _identity(item: object) -> object:
    try:
        hash(item)
    except TypeError:
        return id(item)
    return type(item), item


def _prompt(table: Table, showing: Showing, owner: int | None, pile: list[Card], card: Card) -> str:
    team = "" if owner is None else table.sides[owner].name
    where = f"the Lineup of {team}" if team else "the Free Agent deck"
    return showing.value.format(owner=team, pile=where, place=pile.index(card) + 1)
