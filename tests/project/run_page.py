"""Runs the examples of one Markdown page in the current folder: `python run_page.py PAGE`.

Blocks run in order, in one namespace. A block with `title="name.ext"` is written to that file
instead. One that starts with `>>>` is a doctest, so what it shows is compared too.
"""

import doctest
import re
import sys
import textwrap
from pathlib import Path
from types import ModuleType

FENCE = re.compile(
    r"^[ \t]*(?P<fence>`{3,}|~{3,})(?P<info>[^\n`]*)\n(?P<body>.*?)^[ \t]*(?P=fence)[ \t]*$",
    re.MULTILINE | re.DOTALL,
)
TITLE = re.compile(r'title="([^"]+)"')
PYTHON = re.compile(r"\s*(py|python3?|pycon)\b", re.IGNORECASE)


def run_page(page, namespace):
    text = page.read_text(encoding="utf-8")
    for block in FENCE.finditer(text):
        body = textwrap.dedent(block["body"])
        line = text.count("\n", 0, block.start("body"))
        if title := TITLE.search(block["info"]):
            file = Path(title[1])
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(body, encoding="utf-8")
        elif PYTHON.match(block["info"]):
            run_block(body, page, line, namespace)


def run_block(body, page, line, namespace):
    if not body.startswith(">>>"):
        # Blank lines in front make a traceback name the line of the page.
        exec(compile("\n" * line + body, page, "exec"), namespace)
        return
    session = doctest.DocTestParser().get_doctest(body, {}, page.name, str(page), line)
    session.globs = namespace
    if doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session, clear_globs=False).failed:
        sys.exit(f"{page}, line {line}: the output is not as shown")


if __name__ == "__main__":
    page = Path(sys.argv.pop())
    sys.path[0] = str(Path.cwd())
    runner, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    run_page(page, vars(sys.modules["__main__"]))
