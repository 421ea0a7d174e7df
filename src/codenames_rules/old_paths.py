"""The modules in which 1.0 kept what has since moved. Its pickles still name them."""

import sys
from importlib import import_module
from types import ModuleType

_PACKAGE = "codenames_rules"
_OLD_MODULES = (
    "board.word_list",
    "board.word_list.reader",
    "defaults",
    "engine.typed_clue",
    "formats",
    "formats.svg",
    "formats.text",
    "formats.wire",
)


class _OldModule(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name == "Svg":
            return getattr(import_module(".render.svg", _PACKAGE), name)
        package = import_module(_PACKAGE)
        return getattr(package, name) if name in package.__all__ else super().__getattribute__(name)


def keep_old_paths() -> None:
    for name in _OLD_MODULES:
        sys.modules[f"{_PACKAGE}.{name}"] = _OldModule(f"{_PACKAGE}.{name}")
