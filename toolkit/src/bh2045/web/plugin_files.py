"""The plugins' files as they were when the server started, whatever is done to them later.

A plugin reads its card list again for each new set of rules, and a new worker imports its code
again. Both are given copies. The copies stand in under the files' own paths, since a plugin may
find its files by any path, and may write beside them.
"""

import builtins
import io
import os
import shutil
import site
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType
from typing import Any

from bh2045.web.database import FILE_NAME

_OPEN = io.open
_INSTALLED = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
_OUR_PACKAGES = ("bh2045", "bh2045_core")


class PluginFiles:
    """Copies of files and modules, in a folder that is theirs alone. It can be sent to a worker."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._modules: dict[str, Path] = {}
        self._met: set[Path] | None = None

    def use(self) -> None:
        """From now on, give this process the copy of each file that has one."""
        builtins.open = io.open = self._open
        sys.meta_path.insert(0, self)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        shutil.rmtree(self._folder, ignore_errors=True)  # A server that was killed leaves it.
        self.use()
        try:
            yield
        finally:
            builtins.open = io.open = _OPEN
            sys.meta_path.remove(self)
            shutil.rmtree(self._folder, ignore_errors=True)

    @contextmanager
    def copying(self) -> Iterator[set[Path]]:
        """Copy all that is read or imported meanwhile, and gather those files in the set."""
        known, self._met = set(sys.modules), set()
        try:
            yield self._met
            for name in sys.modules.keys() - known:
                file = getattr(sys.modules[name], "__file__", None)
                if file and name.partition(".")[0] not in _OUR_PACKAGES:
                    self._keep_module(name, Path(file))
        finally:
            self._met = None

    def _keep_module(self, name: str, file: Path) -> None:
        """A package is kept whole, since it may import or read the rest of itself later."""
        if not (self._keep(file) and file.suffix == ".py"):
            return
        self._modules[name] = file
        for part in file.parent.rglob("*") if file.stem == "__init__" else ():
            steps = part.relative_to(file.parent).with_suffix("").parts
            is_own = not any(step.startswith((".", "__pycache__")) for step in steps)
            if is_own and self._keep(part) and part.suffix == ".py":
                self._modules[".".join([name, *steps]).removesuffix(".__init__")] = part

    def _keep(self, file: Path) -> bool:
        file = file.resolve()
        if self._met is None or not self._is_plugins(file):
            return False
        if not (copy := self._copy_of(file)).exists():
            self._folder.mkdir(mode=0o700, exist_ok=True)
            with _OPEN(file, "rb") as original, _OPEN(copy, "wb") as new:
                shutil.copyfileobj(original, new)
        self._met.add(file)
        return True

    def _is_plugins(self, file: Path) -> bool:
        """The data folder may lie among a plugin's files, and to read the database unlocks it."""
        is_others = any(
            file.is_relative_to(Path(f).resolve()) for f in (*_INSTALLED, str(self._folder))
        )
        is_readable = os.access(file, os.R_OK) and file.is_file()
        return is_readable and not (is_others or file.name.startswith(FILE_NAME))

    def _copy_of(self, file: Path) -> Path:
        return self._folder / sha256(bytes(file.resolve())).hexdigest()

    def _open(self, file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        if not isinstance(file, int):
            copy = self._copy_of(path := Path(os.fsdecode(file)))
            if set(mode) & set("wax+"):
                copy.unlink(missing_ok=True)  # A plugin must read back what it writes.
            elif copy.exists() or self._keep(path):
                file = copy
        return _OPEN(file, mode, *rest, **named)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not (file := self._modules.get(name)):
            return None
        return spec_from_file_location(name, file, loader=_Loader(name, str(file)))


class _Loader(SourceFileLoader):
    """Reads a module through `open`, and never from bytecode, which may be of a later edit."""

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(Path(self.path).read_bytes(), self.path)
