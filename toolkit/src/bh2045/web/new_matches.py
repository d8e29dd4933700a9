"""From what a browser asks for to a match's set-up and its game."""

import secrets
from collections.abc import Sequence

import bh2045_core as bh
from bh2045.bots import bot_names, make_bot
from bh2045.seating import check_names
from bh2045.spelling import counted, squash
from bh2045.web import limits
from bh2045.web.lists import without_folders
from bh2045.web.refusals import Refusal, sentence
from bh2045.web.requests import NewMatch, NewSeat, OwnTeam
from bh2045.web.seats import for_a_new_match
from bh2045.web.shelf import rules_of
from bh2045.web.stored import Seat, Setup

_MOST_DEALS = 100


def requested(
    new: NewMatch, host: str, expansions: Sequence[bh.Plugin], lists: Sequence[bh.Plugin]
) -> Setup:
    rules = rules_of([*expansions, *lists])
    mode = next((m for m in rules.modes.values() if squash(m.name) == squash(new.mode)), None)
    if mode is None:
        modes = ", ".join(rules.modes)
        raise Refusal("bad-input", f"There is no mode {new.mode[:60]!r}. There are {modes}.")
    count, wanted = mode.seats - len(mode.automatic), new.seats or [NewSeat(kind="me")]
    if len(wanted) > count:
        raise Refusal("bad-input", f"That mode has {counted(count, 'seat')}, not {len(wanted)}.")
    wanted = [*wanted, *[NewSeat(kind="bot")] * (count - len(wanted))]
    seats = [_seat(each, host, rules) for each in wanted]
    if new.trying is not None:
        seats[0] = seats[0].model_copy(update={"team": _team_with(new.trying, rules)})
    check_names([seat.name for seat in seats])
    return Setup(
        mode=mode.name,
        expansions=[plugin.name for plugin in expansions],
        lists=new.lists,
        options=new.options,
        seats=seats,
        host=host,
        clock=new.clock,
        trying=new.trying,
    )


def _team_with(card_id: str, rules: bh.Ruleset) -> str | OwnTeam:
    """Give a starter's own team, or any team with a Free Agent in the place of a rookie."""
    if not (card := rules.cards.get(card_id)):
        raise Refusal("bad-input", f"This match would have no card {card_id[:60]!r}.")
    if card.cost is None:
        return card.team
    name = secrets.choice(list(bh.ruleset().teams))
    return OwnTeam(name=name, cards=[card.id, *(each.id for each in rules.teams[name][1:])])


def _seat(new: NewSeat, host: str, rules: bh.Ruleset) -> Seat:
    return Seat(
        kind="bot" if new.kind == "bot" else "person",
        name=new.name.strip(),
        team=new.team or None,
        bot=_checked_bot(new.bot, rules) if new.kind == "bot" else None,
        person=host if new.kind == "me" else None,
    )


def _checked_bot(typed: str, rules: bh.Ruleset) -> str:
    wanted = typed.strip().casefold()
    for name in bot_names(rules):
        if name.casefold() == wanted:
            return name
    make_bot(wanted, 0, rules)  # It refuses all else but `search:N`, and imports nothing.
    budget = int(wanted.partition(":")[2])
    if budget > limits.SEARCH_BUDGET:
        raise Refusal("bad-input", f"A bot's budget here is at most {limits.SEARCH_BUDGET:,}.")
    return f"search:{budget}"


def with_new_secrets(setup: Setup) -> Setup:
    """Give the bots a seed, and each empty seat an invitation."""
    seats = [*map(for_a_new_match, setup.seats)]
    return setup.model_copy(update={"seats": seats, "bot_seed": secrets.randbits(62)})


def _team(team: str | OwnTeam | None) -> str | bh.Team | None:
    return bh.Team(team.name, team.cards, team.minors) if isinstance(team, OwnTeam) else team


def _first_hand(game: bh.Game) -> list[str]:
    side, options = game.table.sides[0], game.table.options
    return [
        card.id for card in side.hand or side.lineup[: options["hand_size"] or options["turns"]]
    ]


def deal(setup: Setup, plugins: Sequence[bh.Plugin]) -> tuple[bh.Game, str]:
    """Return a new game and its save. An error can tell all, since that game is never played."""
    teams = [_team(seat.team) for seat in setup.seats]
    try:
        # Dealing again, and not stacking the cards, leaves a record that replays like any other.
        for _ in range(_MOST_DEALS):
            game = bh.new_game(setup.mode, expansions=plugins, teams=teams, options=setup.options)
            if setup.trying is None or setup.trying in _first_hand(game):
                break
        return game, bh.dumps(game)
    except bh.Error as error:
        raise Refusal("bad-input", sentence(without_folders(error))) from None
