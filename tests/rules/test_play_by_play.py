"""Events and their sentences."""

import random

import pytest

import bh2045_core as bh


def story(game, seat=None):
    return [event.tell(["Reds", "Blues"]) for event in game.events(seat)]


def test_the_draw_and_on_deck(position):
    lineup = [f"ST-00{number}" for number in range(1, 8)]
    game = position(f'turn = "start"\nvisitor = {{ lineup = {lineup} }}', "on-deck ST-003", "pass")
    assert story(game) == [
        "Reds draws 6 cards.",
        "Blues draws 6 cards.",
        "Reds puts a card On Deck.",
        "Reds draws 1 card.",
        "Blues puts nobody On Deck.",
    ]
    assert story(game, 0)[2:4] == [
        "Reds puts Rookie (ST-003) On Deck.",
        "Reds draws Rookie (ST-007).",
    ]


def test_turns(position):
    body = """
        turn = "visitor 2"
        visitor = { hand = ["FA-067", "ST-005", "FA-075"], on_deck = "FA-070", bases = "S--" }
        home = { hand = ["FA-082", "FA-074"], bases = "S-A" }
    """
    moves = ("play FA-067", "play FA-082", "cancel 1", "pinch-hit ST-005 on-deck", "remove 1")
    assert story(position(body, *moves, "play FA-074", "play FA-075")) == [
        "Reds plays Mickey Maris (FA-067).",
        "Mickey Maris's Glove does nothing: no hit is threatened.",
        "Reds threatens 1B and HR.",
        "Blues plays Willie McGwire (FA-082).",
        "Willie McGwire uses Glove.",
        "Reds threatened 1B and HR, and now threatens HR.",
        "Reds hits a home run: 2 runs in, bases empty.",
        "Blues threatens 1B and 2B.",
        "Reds discards Rookie (ST-005) to pinch hit from On Deck.",
        "Reds plays Derek Belanger (FA-070).",
        "Derek Belanger uses Double Play.",
        "Blues loses its runner on first.",
        "Blues singles: 1 run in, first occupied.",
        "Blues doubles: 1 run in, second occupied.",
        "Blues plays Josh Lynn (FA-074).",
        "Josh Lynn's Leadoff does nothing: it works only if this is your first card "
        "of the mini-game.",
        "Reds plays Ozzie Foxx (FA-075).",
        "Ozzie Foxx's Double Play does nothing: there is no runner that it can remove.",
        "Reds threatens 1B.",
    ]


def test_the_save_and_the_buy_round(position):
    body = """
        turn = "home 6"
        buy_row = ["FA-062"]
        free_agents = ["FA-083"]
        visitor = { runs = 1, on_deck = "ST-001", lineup = ["FA-080"], in_play = ["FA-070"] }
        home = { hand = ["FA-073"], on_deck = "ST-002" }
    """
    moves = ("play FA-073", "save lineup", "keep", "discard", "buy-first", "buy FA-062")
    assert story(position(body, *moves, "demote FA-070"))[2:] == [
        "Reds goes for the Save with Ty Terry (FA-080).",
        "Ty Terry's Clutch does nothing: only defensive actions work in a Save.",
        "Blues triples: third occupied.",
        "Final score: Reds 1, Blues 0. The game goes to Reds.",
        "Reds puts its On Deck card on top of its Lineup.",
        "Blues moves Rookie (ST-002) to its Dugout.",
        "Reds has 4 revenue.",
        "Blues has 3 revenue.",
        "It is the turn of Blues to buy.",
        "Blues buys nothing.",
        "It is the turn of Reds to buy.",
        "Reds buys Peewee Rizzuto (FA-062) for 4.",
        "Barry Sosa (FA-083) joins the Buy Row.",
        "Reds stops buying.",
        "Reds sends Derek Belanger (FA-070) to its Minors.",
        "The cards In Play go to the Dugouts.",
        "Reds wins the match.",
    ]


def test_declining_and_an_extra_inning(position):
    body = """
        turn = "home 6"
        visitor = { bases = "S--", lineup = ["ST-005", "ST-003", "ST-004", "FA-107"] }
        home = { hand = ["FA-070"], lineup = ["robot-1"] }
    """
    moves = ("play FA-070", "pass", "pass", "pinch-hit ST-005 lineup", "play robot-1")
    assert story(position(body, *moves))[2:14] == [
        "Blues removes no runner.",
        "Reds declines the Save.",
        "The score is tied: extra inning 1.",
        "Reds draws 3 cards.",
        "Blues draws 3 cards.",
        "Blues plays Blank Robot (robot-1).",
        "Reds discards Rookie (ST-005) to pinch hit from the top of the Lineup.",
        "Reds plays Bat 100 L (FA-107).",
        "Reds threatens HR.",
        "Reds hits a home run: 2 runs in, bases empty.",
        "Final score: Reds 2, Blues 0. The game goes to Reds.",
        "Reds moves Rookie (ST-003) and Rookie (ST-004) to its Dugout.",
    ]


def test_the_start_of_a_match(stacked, play_on):
    game = play_on(stacked("standard", "ST-003", ""), lambda game: game.table.stage)
    lines, (visitor, home) = story(game), (["Reds", "Blues"][seat] for seat in game.table.seats)
    assert lines[:2] == ["Seat 0 plays as Team 0.", "Reds shuffles a new Lineup of 15."]
    assert f"The lot for Home gives the order {home} and {visitor}." in lines
    assert f"Game 1 (series): {visitor} at {home}." in lines
    opening = next(line for line in lines if line.startswith("Reds moves Rookie (ST-003), "))
    assert opening.endswith(" to its In Play stack.")


class Follower:
    """Keeps up with a match from its public events alone."""

    def __init__(self, seats):
        self.rows, self.box, self.games = [set(), set()], [], 0
        self.sides = [
            {"runs": 0, "bases": (None,) * 3, "threats": (), "in_play": (), "minors": ()}
            for _ in range(seats)
        ]

    def hear(self, event):
        side = self.sides[event.seat] if hasattr(event, "seat") else None
        match event.kind:
            case "mini-game-started":
                self.games += 1
                assert event.number == self.games
                for seat in event.seats:
                    self.sides[seat]["runs"] = 0
            case "mini-game-ended":
                for seat, runs in zip(event.result.seats, event.result.runs, strict=True):
                    assert self.sides[seat]["runs"] == runs
                    self.sides[seat]["bases"] = (None,) * 3
            case "threats-placed":
                side["threats"] = event.threats
            case "threats-changed":
                assert side["threats"] == event.before
                side["threats"] = event.after
            case "batted" | "runners-moved":
                side.update(runs=side["runs"] + event.runs, bases=event.bases)
                if event.kind == "batted":
                    assert event.speed in event.bases or event.hit == "HR"
                if event.kind == "batted" and not event.immediate:
                    assert side["threats"][0] == event.hit
                    side["threats"] = side["threats"][1:]
            case "runner-removed" | "runner-placed":
                runners = dict(enumerate(side["bases"], 1))
                runners[event.base] = getattr(event, "speed", None)
                side["bases"] = tuple(runners.values())
            case _:
                self.follow_cards(event, side)

    def follow_cards(self, event, side):
        def without(pile, *cards):
            side[pile] = tuple(card for card in side[pile] if card not in cards)

        match event.kind:
            case "card-played" | "card-brought-in":
                side["in_play"] += (event.card,)
                without("minors", event.card)
            case "cards-moved" if event.pile == "In Play stack":
                side["in_play"] += event.cards
            case "cards-moved":
                without("in_play", *event.cards)
            case "card-removed":
                without("in_play", event.card)
                self.box.append(event.card)
            case "demoted":
                without("in_play", event.card)
                side["minors"] += (event.card,)
            case "in-play-cleared":
                for each in self.sides:
                    each["in_play"] = ()
            case "buy-row-filled":
                self.rows[event.row].add(event.card)
            case "bought":
                self.rows = [row - {event.card} for row in self.rows]


@pytest.mark.parametrize("mode", ["standard", "solo", "hot-pepper", "tournament"])
def test_the_public_events_are_enough_to_follow_a_match(mode):
    game, chance = bh.new_game(mode, expansions="all", seed=1), random.Random(1)
    table, follower, events = game.table, Follower(len(game.table.sides)), game.events(None)
    while True:
        for event in events:
            follower.hear(event)
        for side, followed in zip(table.sides, follower.sides, strict=True):
            piles = {"in_play": tuple(side.in_play), "minors": tuple(side.minors)}
            assert followed == {
                "runs": side.runs,
                "bases": side.bases,
                "threats": side.threats,
                **piles,
            }
        assert follower.rows[: len(table.market.rows)] == [set(row) for row in table.market.rows]
        assert tuple(follower.box) == table.box
        if game.is_over:
            break
        events = game.play(chance.choice(game.legal_moves()))
    for sentence in map(str, set(game.events(bh.REFEREE))):
        assert sentence.endswith(".")
        assert not any(sign in sentence for sign in ("None", "{", "<"))
