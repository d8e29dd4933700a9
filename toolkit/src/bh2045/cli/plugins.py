"""`bh2045 plugins`: list what is installed."""

from collections.abc import Iterable
from typing import Any

import bh2045_core as bh
from bh2045.cli import common
from bh2045.cli.tables import print_table


def plugins(with_: common.With = None, as_json: common.Json = False) -> None:
    """List the installed plugins, what each adds, and why any fails to load."""
    named = bh.ruleset(common.expansions(with_))
    found = [_installed(plugin) for plugin in bh.installed_plugins()]
    found += [_describe(p.name, None, False, named) for p in named.plugins if not p.installed]
    if as_json:
        common.print_json({"plugins": found})
        return
    rows = [_row(plugin) for plugin in found if not plugin["error"]]
    headings = ("Plugin", "Version", "Cards", "Keywords", "Also")
    print_table("Plugins", headings, rows, numeric=("Cards",), prose=("Keywords", "Also"))
    for plugin in found:
        if plugin["error"]:
            print(common.printable_lines("FAILED {name} {version}: {error}".format_map(plugin)))


def _installed(plugin: bh.InstalledPlugin) -> dict[str, Any]:
    ruleset = bh.ruleset([] if plugin.error else [plugin.name])
    return _describe(plugin.name, plugin.version, plugin.official, ruleset, plugin.error)


def _describe(
    name: str, version: str | None, official: bool, ruleset: bh.Ruleset, error: str | None = None
) -> dict[str, Any]:
    def own(what: str, names: Iterable[str]) -> list[str]:
        return [each for each in names if ruleset.owner(what, each) == name]

    borrows = [lender for p in ruleset.plugins if p.name == name for lender in p.borrows]
    return {
        "name": name,
        "version": version,
        "official": official,
        "error": error,
        "cards": len(own("card", ruleset.cards)),
        "special_cards": len(own("card", ruleset.special_cards)),
        "keywords": own("keyword", ruleset.keywords),
        "conditions": own("condition", ruleset.conditions),
        "modes": own("mode", ruleset.modes),
        "options": own("option", ruleset.options),
        "bots": own("bot", ruleset.bots),
        "borrows": borrows,
    }


def _row(plugin: dict[str, Any]) -> tuple[object, ...]:
    others = ("conditions", "modes", "options", "bots", "borrows")
    return (
        plugin["name"],
        plugin["version"] or "file",
        plugin["cards"] + plugin["special_cards"],
        ", ".join(plugin["keywords"]),
        "; ".join(f"{what}: {', '.join(plugin[what])}" for what in others if plugin[what]),
    )
