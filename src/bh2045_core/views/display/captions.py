"""The words that the text board and the picture of a view share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bh2045_core.words import listed, titled

if TYPE_CHECKING:
    from bh2045_core.views.view import SideView, View


def seat_names(view: View) -> list[str]:
    """Call each seat by its team, and by its number too where two teams have one name."""
    names = [side.name for side in view.sides]
    return [f"{name} (seat {n})" if names.count(name) > 1 else name for n, name in enumerate(names)]


def heading(view: View) -> str:
    mode = view.mode.replace("-", " ").title()
    if view.winners:
        names = listed(seat_names(view)[seat] for seat in view.winners)
        return f"{mode}: {names} {'share' if view.winner is None else 'wins'} the match"
    if view.stage is None:
        return f"{mode}: {'opening Buy Round' if view.seats else 'before the next game'}"
    stage = mode if view.stage == view.mode else f"{mode}: {view.stage}"
    return f"{stage}, extra inning {view.extra_inning}" if view.extra_inning else stage


def score_after_name(view: View, side: SideView) -> str:
    """What follows a team's name. Runs are left out between games, since they are an old game's."""
    home = " (Home)" if side.seat == view.home else ""
    return f"{home}: {side.runs}" if view.stage or view.winners else home


def sides_in_view(view: View) -> list[SideView]:
    """The sides at the table in use, or at the last one once the match is over."""
    last = view.results[-1].seats if view.results and view.winners else ()
    return [view.sides[seat] for seat in view.seats or last] or list(view.sides)


def threat_list(side: SideView) -> str:
    protected = [f"number {place} protected" for place in side.protected]
    riders = [" ".join((titled(each.keyword), *each.args)) for each in side.riders]
    details = ", ".join(map(str, [side.threat_speed, *riders, *protected]))
    return f"{' '.join(side.threats)} ({details})" if side.threats else ""
