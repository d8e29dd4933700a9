"""`bh2045 new-plugin`."""

from pathlib import Path
from typing import Annotated

import typer


def new_plugin(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="Letters, digits and hyphens, such as moon-shot.")
    ],
) -> None:
    """Write a working plugin project, in a new folder called NAME."""
    from bh2045.scaffold import write_project

    for file in write_project(name, Path()):
        print(f"wrote {file}")
    print(f"\nTry it, with nothing to install ({Path(name, 'README.md')} says more):")
    print(f"  bh2045 diff --with ./{name}")
    print(f"  bh2045 scenario ./{name}/tests/scenarios.toml")
    print(f"  bh2045 verify --with ./{name}")
    print(f"  bh2045 play --with ./{name}")
