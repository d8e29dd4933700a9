"""The rule in `docs/rules.md` by which something has happened."""

import bh2045_core as bh
from bh2045_core import events as told

# For each section, its keywords from the first rule on. Those of one rule are joined by commas.
_SECTIONS = {
    6: "glove fastball,curve,spit-ball knuckleball walk double-play pick-off leadoff quick-eye "
    "clutch stolen-base",
    8: "closer,hold rally rally-remaining rally-next teamwork-next",
    9: "magna-glove teamwork-each teamwork-after - slider",
    10: "cloning gambler replace",
    11: "wild-pitch contact error bean-ball cyborg-out",
    12: "hit-and-run pinch-runner - sinkerball",
    13: "home-cookin hero hero-and robot-ai rally-relief sacrifice-bunt screwball second-glove",
    14: "- - small-park large-park robot-chargers-fail high-grass windy-park super-astro-turf "
    "real-grass high-mound low-mound sold-out",
    15: "- - - brawl double-steal triple-play bullpen steal-signs base-running bench batting "
    "defense scout fan-favorite",
}
KEYWORD_RULES = {
    keyword: f"{section}.{number}"
    for section, rules in _SECTIONS.items()
    for number, keywords in enumerate(rules.split(), 1)
    for keyword in keywords.split(",")
    if keyword != "-"
}
_EVENT_RULES: dict[type[bh.Event], str] = {
    told.Checked: "1.5",
    told.PinchHit: "3.3",
    told.SaveShown: "3.6",
    told.ExtraInningStarted: "4.1",
    told.RevenueCounted: "5.1",
}


def rule_number(event: bh.Event) -> str | None:
    if isinstance(event, told.ActionUsed | told.ActionFailed):
        return KEYWORD_RULES.get(event.keyword)
    if isinstance(event, told.Batted):
        return "2.4" if event.hit == bh.Hit.WALK else "2.1"
    return _EVENT_RULES.get(type(event))
