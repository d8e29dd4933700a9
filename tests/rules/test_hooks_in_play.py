"""The order in which the pipeline calls its hooks, and what it hands them."""

import pytest

import bh2045_core as bh


class Spy:
    def __init__(self):
        self.calls = []

    def note(self, *words):
        self.calls.append(" ".join(map(str, words)))

    def bh_before_first_card(self, table):
        self.note("first", table.home)

    def bh_before_actions(self, play):
        self.note("actions", play.card.id)

    def bh_before_glove(self, play, glove):
        self.note("glove", play.card.id, glove.count)

    def bh_stop_defense(self, play):
        self.note("defense", play.action)

    def bh_after_glove(self, play, cancelled):
        self.note("gloved", play.action, *cancelled)

    def bh_gained_hits(self, play):
        self.note("gain", *play.side.threats)

    def bh_threats_placed(self, play):
        self.note("placed", play.card.id, play.action)

    def bh_after_turn(self, table):
        self.note("turn", *(side.runs for side in table.sides))

    def bh_before_extra_inning(self, table):
        self.note("extra", table.extra_inning, len(table.sides[0].hand))

    def bh_revenue_counted(self, table, seat):
        self.note("revenue", seat, table.sides[seat].revenue)

    def bh_before_buying(self, table, seat):
        self.note("buying", seat, table.sides[seat].revenue)

    def bh_after_buying(self, table, seat):
        self.note("bought", seat, table.sides[seat].revenue)


class Listener:
    """Answers each card played with an announcement, and keeps all that it hears."""

    def __init__(self):
        self.heard = []

    def bh_event(self, table, event):
        self.heard.append(event)
        if event.kind == "card-played":
            table.emit(bh.events.Announced("The crowd roars."))


SPY, LISTENER = Spy(), Listener()


@pytest.fixture
def calls(position):
    def calls(body, *moves):
        SPY.calls.clear()
        position(f'expansions = ["Spy", "errors"]\n{body}', *moves, plugins=[SPY])
        return SPY.calls

    return calls


def test_the_first_card_follows_the_on_deck_choices(calls):
    assert calls('turn = "start"', "pass") == []
    assert calls('turn = "start"', "pass", "pass") == ["first 1"]


def test_from_the_last_turn_to_the_end_of_the_buy_round(calls):
    body = """
        turn = "home 6"
        visitor = { in_play = ["FA-069"], threats = ["HR", "2B", "HR"] }
        home = { hand = ["ST-013"] }
    """
    assert calls(body, "play ST-013", "cancel 2", "pass", "buy-first") == [
        *("actions ST-013", "glove ST-013 1", "defense glove", "gloved glove 2B"),
        *("gain 1B", "placed ST-013 None", "turn 2 0", "turn 2 0"),
        *("revenue 0 3", "revenue 1 2", "buying 1 2", "bought 1 2", "buying 0 3", "bought 0 3"),
    ]


def test_an_extra_inning(calls):
    body = 'turn = "extra"\nvisitor = { lineup = ["ER-189"] }\nhome = { lineup = ["ST-005"] }'
    assert calls(body, "play ER-189", "play ST-005") == [
        *("extra 1 3", "gain", "placed ST-005 None", "gain 3B", "placed ER-189 None"),
        *("actions ST-005", "glove ST-005 1", "defense glove", "gloved glove", "actions ER-189"),
        *("turn 0 0", "extra 2 2"),
    ]


def test_a_listener_hears_each_event_once_and_in_order(play_on):
    LISTENER.heard.clear()
    game = play_on(bh.new_game("exhibition", expansions=[LISTENER], seed=1))
    events = game.events(bh.REFEREE)
    assert tuple(LISTENER.heard) == events
    assert "announced" in [event.kind for event in events]


def test_a_listener_hears_of_a_card_before_it_acts(position):
    body = 'expansions = ["Listener"]\nvisitor = { hand = ["FA-116"] }'
    game = position(body, "play FA-116", plugins=[LISTENER])
    kinds = [event.kind for event in game.events(None)]
    assert kinds == ["card-played", "announced", "action-used", "batted", "threats-placed"]


class BrokenModes:
    def bh_modes(self):
        def mode(name, *steps):
            return bh.Mode(name, "A mistake", 2, lambda table: steps)

        return [
            mode("endless"),
            bh.Mode(
                "short",
                "A mistake",
                2,
                lambda _: [bh.stages.EndMatch()],
                standings=lambda _: ((0,),),
            ),
            mode("lonely", bh.stages.MiniGame("season", (0,))),
            mode("mirror", bh.stages.MiniGame("season", (0, 0))),
        ]


BROKEN_MODES = BrokenModes()


@pytest.mark.parametrize(
    ("mode", "message"),
    [
        ("endless", "the mode 'endless' ran out of steps without ending the match"),
        ("short", "a ranking needs every seat once"),
        ("lonely", "a mini-game needs two or three different seats"),
        ("mirror", "a mini-game needs two or three different seats"),
    ],
)
def test_a_schedule_that_cannot_be_played_is_an_error(mode, message):
    with pytest.raises(bh.PluginError, match=message):
        bh.new_game(mode, expansions=[BROKEN_MODES])
