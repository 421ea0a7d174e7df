"""A pytest plugin for the runs that mutmut makes: one to see who calls what, then one a mutant."""

import os
import sys
from collections import defaultdict

import pytest

from codenames_rules import class_cache
from codenames_rules.clues.english import lexicon

MUTATED = tuple(
    f"codenames_rules.{package}." for package in ("engine", "variants", "clues", "room")
)


def is_testing_a_mutant():
    return "__mutmut_" in os.environ["MUTANT_UNDER_TEST"]


def pytest_runtest_setup(item):
    """A mutant meets only the tests seen to call its function, and a cache would hide the call."""
    if is_testing_a_mutant():
        return  # this process began with every cache empty
    if "lexicon" in item.path.name:
        lexicon._loaded = None
    for module in [module for name, module in sys.modules.items() if name.startswith(MUTATED)]:
        for value in vars(module).values():
            if hasattr(value, "cache_clear"):
                value.cache_clear()
            elif isinstance(value, type):
                vars(value).get(class_cache._NAME, {}).clear()


@pytest.hookimpl(tryfirst=True)
def pytest_collection():
    return True if is_testing_a_mutant() else None


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session):
    """Collect a file at a time, since most mutants die in the first, and collecting is slow."""
    if not is_testing_a_mutant():
        return None
    by_file = defaultdict(list)
    for test in session.config.args:
        by_file[test.partition("::")[0]].append(test)
    for tests in by_file.values():
        try:
            items = session.perform_collect(tests)
        except pytest.UsageError:
            # The mutant broke the file's import, which mutmut would take for a wrong command.
            if not session.testsfailed:
                raise
            return True
        for item, following in zip(items, [*items[1:], None], strict=False):
            session.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
            if session.testsfailed:
                return True
    return True
