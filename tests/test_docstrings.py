"""The examples in docstrings run, with the package imported as ``cr``."""

import doctest
import importlib
from pathlib import Path

import pytest

import codenames_rules as cr

PACKAGE = Path(cr.__file__).parent
MODULES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("name", MODULES)
def test_the_examples_in_the_module_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    results = doctest.testmod(importlib.import_module(name), globs={"cr": cr}, optionflags=flags)
    assert results.attempted > 0
    assert results.failed == 0
