"""What can be chosen for a match, with titles and help, so that the page need know none of it."""

from collections.abc import Sequence

import bh2045_core as bh
from bh2045 import lessons, seating
from bh2045.bots import bot_names
from bh2045.spelling import squash, titled
from bh2045.web import limits, models
from bh2045.web.refusals import sentence
from bh2045.web.shelf import Shelf, rules_of

_LISTS = {"bh_cards": "A list of new cards", "bh_corrections": "A list of corrections to cards"}
_MODES = ("beginner", "standard", "expert", "exhibition", "solo", "hot-pepper", "tournament")
_BOTS = {
    "random": "Plays any legal move.",
    "greedy": "Plays well, and at once.",
    "search": "Looks ahead. It is the strongest, and takes a moment.",
}


def catalogue(shelf: Shelf, plugins: Sequence[bh.Plugin]) -> models.Catalogue:
    rules = rules_of(plugins)
    return models.Catalogue(
        expansions=[
            expansion_entry(each, each.name in shelf.official, each in plugins)
            for each in shelf.plugins.values()
        ],
        modes=[_mode(mode, rules) for mode in sorted(rules.modes.values(), key=_place)],
        default_mode=seating.DEFAULT_MODE,
        teams=list(rules.teams),
        bots=[
            models.Entry(name=name, title=titled(name), help=_BOTS.get(name, "A plugin's bot."))
            for name in bot_names(rules)
        ],
        default_bot=seating.DEFAULT_BOT,
        keywords=_keywords(shelf, rules),
        conditions=[
            models.Entry(name=name, title=titled(name), help=condition.text)
            for name, condition in rules.conditions.items()
        ],
        limits=models.Limits(
            cards_priced=limits.CARDS_PRICED,
            name_length=seating.LONGEST_NAME,
            upload_bytes=limits.UPLOAD_BYTES,
            lists_in_a_match=limits.LISTS_IN_A_MATCH,
            search_budget=limits.SEARCH_BUDGET,
            matches_listed=limits.MATCHES_LISTED,
        ),
    )


def expansion_entry(plugin: bh.Plugin, official: bool, chosen: bool) -> models.ExpansionEntry:
    """A plugin whose text reads `Title: what it adds` has named itself."""
    title, _, text = plugin.text.partition(": ")
    if not (text and squash(title).startswith(squash(plugin.name))):
        title, text = titled(plugin.name), plugin.text
    usual = next((said for hook, said in _LISTS.items() if hook in plugin.hooks), "A house rule")
    return models.ExpansionEntry(
        name=plugin.name,
        title=title,
        help=sentence(text or usual),
        official=official,
        chosen=chosen,
    )


def _keywords(shelf: Shelf, rules: bh.Ruleset) -> list[models.KeywordEntry]:
    """A list may use any official expansion's keywords, whether that is in the match or not."""
    keywords = {**bh.ruleset(shelf.official).keywords, **rules.keywords}
    return [
        models.KeywordEntry(
            name=name,
            title=" ".join((name, *keyword.takes.split())),
            printed=keyword.title,
            takes=keyword.takes.split(),
            text=lessons.meaning(keyword),
        )
        for name, keyword in sorted(keywords.items())
    ]


def _place(mode: bh.Mode) -> int:
    return _MODES.index(mode.name) if mode.name in _MODES else len(_MODES)


def _mode(mode: bh.Mode, rules: bh.Ruleset) -> models.ModeEntry:
    options = [each for each in rules.options.values() if each.applies_to(mode.name)]
    defaults = _defaults(mode, rules)
    return models.ModeEntry(
        name=mode.name,
        title=titled(mode.name),
        help=sentence(mode.text),
        seats=mode.seats - len(mode.automatic),
        options=[_option(each, defaults.get(each.name, each.default)) for each in options],
    )


def _defaults(mode: bh.Mode, rules: bh.Ruleset) -> dict[str, models.OptionValue]:
    """Plugins may change an option's default, and only a game tells the result."""
    if not any("bh_option_defaults" in plugin.hooks for plugin in rules.plugins):
        return {}
    try:
        return dict(bh.new_game(mode.name, expansions=rules.plugins, seed=0).table.options)
    except bh.Error:
        return {}


def _option(option: bh.Option, default: models.OptionValue) -> models.OptionEntry:
    values = option.values
    entry = models.OptionEntry(
        name=option.name,
        title=": ".join(map(titled, option.name.split("."))),
        help=sentence(option.text),
        type="text",
        default=default,
        choices=[],
        min=None,
        max=None,
    )
    if isinstance(values, range) and values.step == 1:
        entry.type, entry.min, entry.max = "number", values[0], values[-1]
    elif option.name != "ban":
        entry.type = "flag" if all(isinstance(value, bool) for value in values) else "choice"
        entry.choices = list(values)
    return entry
