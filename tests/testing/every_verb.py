"""A correct house rule that uses every public verb, and much that only looks like a fault."""

from operator import attrgetter

import bh2045_core as bh
from bh2045_core import effects

by_id = attrgetter("id")
_lengths = {}  # A cache is a global that changes, and harms nothing.


class Hero(bh.Memory):
    """Names a card in public for long after it has gone face down again."""

    public = True
    card: bh.Card

    def __str__(self):
        return f"The crowd loves {self.card.name}"


class Sign(bh.Memory):
    """A secret that samples must deal afresh."""

    hit: bh.Hit

    @classmethod
    def deal_afresh(cls, known, table, seat):
        return cls(table.chance.choice([bh.Hit.SINGLE, bh.Hit.DOUBLE], "sign"))


class Peeked(bh.SecretEvent):
    template = "{seat} sees {card} on top of its Lineup."
    card: bh.Card


class Bench(bh.Decision):
    """Chooses among cards that the chooser has just been shown."""

    def moves(self, table):
        hand = sorted(bh.Play(table, self.seat).opponent.hand, key=by_id)
        return [*(bh.Move("bench", (card.id,)) for card in hand), bh.PASS]

    def choose(self, table, move):
        if move != bh.PASS:
            victim = bh.Play(table, table.sides[self.seat].opponent)
            effects.move_cards(victim, [table.ruleset.find_card(move.args[0])], "dugout")
            effects.draw(victim)


def bench(play):
    effects.look_at_hand(play)
    if play.opponent.hand:
        play.table.then(Bench(play.seat))


def recall(play, pile):
    if not play.side.automatic:
        effects.move_cards(play, play.side.dugout[-1:], pile)


def show_top_card(play):
    effects.move_cards(play, play.side.lineup[:1], "lineup")


def peek(play):
    if play.side.lineup:
        play.table.emit(Peeked(play.seat, play.side.lineup[0]))


def cheer(play):
    if hero := play.table.recall(Hero):
        play.table.emit(bh.events.Announced(f"The crowd chants for {hero.card}."))
    play.table.remember(Hero(play.card))


def read_sign(play):
    effects.hit(play, play.table.recall(Sign).hit)


def trade(play):
    if card := effects.take_free_agent(play.table):
        effects.replace_card(play, card)


def churn(play):
    effects.check(play.table, bh.CardType.ROBOT)
    effects.replace_in_row(play.table, play.table.market.row[:2])
    effects.shuffle_free_agents(play.table)


def flip_top(play):
    top = play.side.lineup[:3]
    effects.look_at_cards(play, top)
    effects.reorder_cards(play, sorted(top, key=by_id))


def stack_deck(play):
    top = play.table.market.deck[:3]
    effects.look_at_cards(play, top)
    effects.reorder_cards(play, sorted(top, key=by_id))


def boast(play):
    effects.show(play, play.side.hand[:1])
    effects.show(play, f"{sum(card.pinch_hit for card in play.side.hand)} pinch hitters are left")


def hire(play):
    if play.table.market.row:
        effects.sign(play, play.table.market.row[0])


def shield(play):
    if play.side.threats:
        effects.protect(play, 1)


def cached(play):
    length = _lengths.setdefault(play.card.id, len(play.card.name) % 2 + 1)
    effects.move_runners(play, (1, 3), length)


EFFECTS = {
    "draw": lambda play: effects.draw(play, 2),
    "to-hand": lambda play: recall(play, "hand"),
    "to-lineup": lambda play: recall(play, "lineup"),
    "show-top": show_top_card,
    "bench": bench,
    "peek": peek,
    "cheer": cheer,
    "read-sign": read_sign,
    "trade": trade,
    "churn": churn,
    "cached": cached,
    "flip-top": flip_top,
    "stack-deck": stack_deck,
    "boast": boast,
    "hire": hire,
    "leave": lambda play: effects.discard(play, play.card),
    "tip": lambda play: effects.add_revenue(play.table, play.seat, 2, "a tip"),
    "bonus-run": effects.add_runs,
    "on-second": lambda play: effects.place_runner(play, 2, bh.Speed.FAST),
    "rain": lambda play: effects.end_mini_game(play.table, "it rains"),
    "grow": lambda play: effects.change_threats(play, lambda _: bh.Hit.TRIPLE),
    "clear": lambda play: effects.remove_runners(play, None),
    "mimic": lambda play: effects.perform(play, bh.Action("glove")),
}
RIDERS = {
    "shield": shield,
    "pile-on": lambda play: effects.threaten(play, bh.Hit.WALK, bh.Hit.SINGLE),
    "amble": lambda play: effects.set_pace(play, bh.Speed.SLOW),
}


def bh_keywords():
    return [
        *(bh.Keyword(name, "do it", effect) for name, effect in EFFECTS.items()),
        *(bh.Keyword(name, "do it", effect, timing="rider") for name, effect in RIDERS.items()),
    ]


def bh_cards():
    return [
        bh.Card(f"EV-{number}", name.title(), cost=3, revenue=2, hits="1B", actions=name)
        for number, name in enumerate([*EFFECTS, *RIDERS], 1)
    ]


def bh_anchor(table, name):
    if name == bh.stages.SET_UP.name:
        table.remember(Sign.deal_afresh(None, table, None))


def bh_before_buying(table, seat):
    effects.reserve_free_agents(table, 1)
    effects.add_revenue(table, seat, -min(table.sides[seat].revenue, 1), "a tax")
