"""A second opinion on rule 1.6, which shares no code with the engine's views and samples.

A notebook follows one observer's events, as a careful player would. Whatever it cannot tell apart
is then rearranged by editing a save.
"""

import json
import random
import re
from collections import defaultdict

import pytest

import bh2045_core as bh
from bh2045_core.files.saves.envelope import seal

ID = re.compile(r"\b[A-Z]{2}-[0-9]{3}\b")


def ids_in(value):
    return set(ID.findall(json.dumps(bh.unstructure(value))))


def renamed(data, names):
    return json.loads(ID.sub(lambda match: names.get(match[0], match[0]), json.dumps(data)))


class Notebook:
    """For each card, which others it has been shuffled with since the observer lost track of it."""

    def __init__(self, game, observer):
        self.observer, self.table = observer, game.table
        self.shuffle_of = {}
        self.first_shuffle = {}  # For the cards that have not been seen since.
        self.located = set()
        self.bought = set()  # And not shuffled since.
        self.mentioned, self.mentioned_since_deck_shuffle = set(), set()
        self.in_play, self.dugout = defaultdict(set), defaultdict(set)
        self.own_on_deck = None
        self.sightings = defaultdict(list)  # When each special card passed through its hands.
        for time, event in enumerate(game.events(observer)):
            self.mentioned |= (named := ids_in(event))
            self.mentioned_since_deck_shuffle |= named
            for card in named & self.table.ruleset.special_cards.keys():
                self.sightings[card].append(time)
            self.follow(time, event, named)

    def follow(self, time, event, named):
        seat = getattr(event, "seat", None)
        match event.kind, getattr(event, "pile", None):
            case ("card-played" | "card-brought-in", _) | ("cards-moved", "In Play stack"):
                self.in_play[seat] |= named
            case ("pinch-hit" | "save-shown", _) | ("cards-moved", "Dugout" | "Lineup"):
                self.in_play[seat] -= named
                self.dugout[seat] |= named
            case "demoted" | "card-removed", _:
                self.in_play[seat] -= named
            case "in-play-cleared", _:
                for each, cards in self.in_play.items():
                    self.dugout[each] |= cards
                self.in_play.clear()
            case "lineup-shuffled", _:
                cards = self.dugout.pop(seat, set())
                if event.size > len(cards):  # The whole team.
                    self.first_shuffle[seat] = time
                    cards |= {card.id for card in self.table.sides[seat].cards}
                self.shuffle_of |= dict.fromkeys(cards, time)
                self.located -= cards
                self.bought -= cards
            case "bought", _:
                self.shuffle_of[event.card.id] = time
                self.bought.add(event.card.id)
            case "put-on-deck", _:
                self.own_on_deck = event.card.id
            case "kept-on-deck", _ if seat == self.observer:
                self.located.add(self.own_on_deck)
            case "saw-hand" | "parks-dealt", _:
                self.located |= named
            case "deck-shuffled", _:
                self.mentioned_since_deck_shuffle = set()

    def group(self, card, seat):
        """Cards of one group could change places without the observer knowing."""
        if card in self.located:
            return card
        return self.shuffle_of.get(card, self.first_shuffle.get(seat, "never seen"))

    def face_down_groups(self):
        groups = defaultdict(list)
        for side in self.table.sides:
            held = [*side.hand, side.on_deck] if side.seat != self.observer else []
            for card in filter(None, [*side.lineup, *held]):
                groups[self.group(card.id, side.seat)].append(card.id)
        groups["never seen"] += [c.id for c in self.table.market.deck if c.id not in self.mentioned]
        return list(groups.values())

    def special_groups(self):
        groups = defaultdict(list)
        for card in self.table.ruleset.special_cards.values():
            if card.id not in self.located:
                groups[card.kind, tuple(self.sightings[card.id])].append(card.id)
        return list(groups.values())

    def unknown_deck(self):
        deck = self.table.market.deck
        return [c.id for c in deck if c.id not in self.mentioned_since_deck_shuffle]


def mixed(groups, dice):
    return {a: b for ids in groups for a, b in zip(ids, dice.sample(ids, len(ids)), strict=True)}


def rearranged(game, observer, seed):
    """Return a game that differs from this one in all that the observer cannot know."""
    notebook, dice = Notebook(game, observer), random.Random(seed)
    match = json.loads(bh.dumps(game))["match"]
    table = match["table"]
    for side in table["sides"]:
        if side["seat"] != observer:
            choose_another_on_deck(side, game, notebook, dice)
            dice.shuffle(side["hand"])
    table["market"]["deck"] = renamed(
        table["market"]["deck"], mixed([notebook.unknown_deck()], dice)
    )
    names = mixed(notebook.face_down_groups() + notebook.special_groups(), dice)
    table["market"]["deck"] = renamed(table["market"]["deck"], names)
    for side in table["sides"]:
        side |= {key: renamed(side[key], names) for key in ("lineup", "hand", "on_deck", "trail")}
    table["memory"] = renamed(table["memory"], names)
    choose_other_secret_moves(table, observer, dice)
    table["chance"]["key"] = f"{dice.getrandbits(128):032x}"
    match["setup"]["seed"] = str(dice.getrandbits(128))
    secret = iter([isinstance(event, bh.SecretEvent) for event in game.events(bh.REFEREE)])
    for entry in match["history"]:
        entry["events"] = [
            renamed(event, names) if next(secret) and event["seat"] != observer else event
            for event in entry["events"]
        ]
    return bh.loads(seal(match), game.table.ruleset.plugins)


def choose_another_on_deck(side, game, notebook, dice):
    """Any of the first six cards that is still unseen could be the one On Deck."""
    if side["on_deck"]:
        own = [e for e in game.events(side["seat"]) if getattr(e, "seat", None) == side["seat"]]
        chosen = max(place for place, event in enumerate(own) if event.kind == "put-on-deck")
        first_six = next(event for event in own[chosen::-1] if event.kind == "drew")
        for card in sorted(ids_in(first_six).intersection(side["hand"]) - notebook.located):
            if dice.random() < 0.5:
                side["hand"][side["hand"].index(card)], side["on_deck"] = side["on_deck"], card


def choose_other_secret_moves(table, observer, dice):
    memories = {each["value"]["$type"].split("/")[-1]: each["value"] for each in table["memory"]}
    for packs in memories.get("coach-draft", {}).get("seen", ()):
        packs[:] = map(sorted, packs)
    for key, move in table["sealed"].items():
        seat, verb = int(key), move.split()[0]
        if seat == observer:
            continue
        if verb == "draft":
            choices = memories["coach-draft"]["seen"][seat][-1]
        elif verb == "ballpark":
            choices = memories["ballpark-offers"]["parks"][seat]
        else:
            verb, choices = "play", table["sides"][seat]["hand"] or ["lineup"]
        table["sealed"][key] = f"{verb} {dice.choice(choices)}"


@pytest.fixture(scope="session")
def rearrange():
    return rearranged


@pytest.fixture(scope="session")
def notebook():
    return Notebook


@pytest.fixture(scope="session")
def card_ids():
    """The ids of all the cards that a view or event mentions, in its text too."""
    return ids_in
