"""Writing a scenario's keys as TOML."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

_EMPTY: tuple[object, ...] = ("", [], {}, None)
_WIDTH = 100


def scenario_text(keys: Mapping[str, Any]) -> str:
    """Write one scenario, less what is empty. An expectation is written even if it is."""
    lines = list(_assignments({key: value for key, value in keys.items() if key != "expect"}))
    for path, value in keys.get("expect", {}).items():
        line = f"expect.{path} = {_toml(value)}"
        if len(line) > _WIDTH and isinstance(value, list):
            line = "".join([f"expect.{path} = [\n", *(f"    {_toml(v)},\n" for v in value), "]"])
        lines.append(line)
    return "\n".join(["[[scenario]]", *lines, ""])


def _assignments(keys: Mapping[str, Any]) -> Iterator[str]:
    for key, value in keys.items():
        if value not in _EMPTY and (text := _toml(value)) != "{}":
            yield f"{key if re.fullmatch(r'[A-Za-z0-9_-]+', key) else _toml(key)} = {text}"


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{ {inner} }}" if (inner := ", ".join(_assignments(value))) else "{}"
    return json.dumps(value, ensure_ascii=False)
