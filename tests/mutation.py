"""Mutation testing: `nox -s mutants`. mutmut writes the mutants, and this runs them.

mutmut's own runner starts pytest for each one, which takes hours. Here the tests are collected
once, and each mutant is a fork that tries first the tests that caught its neighbours.
"""

import json
import os
import pickle
import re
import resource
import shutil
import signal
import subprocess
import sys
import time
import traceback
from collections import Counter, defaultdict
from fnmatch import fnmatch
from multiprocessing import get_context
from pathlib import Path

import pytest
from mutmut import __main__ as mutmut
from mutmut.mutation import mutators, trampoline

# English messages may be reworded, so a string with a space between two words is not mutated.
MESSAGE = re.compile(r"[\w}],? [\w{]")
# Property tests are left out, so a mutant must die by a test that names its rule.
TESTS = [
    *(f"tests/{name}" for name in ("rules", "engine", "clues", "variants", "room", "sampling")),
    *(f"tests/released/test_{name}.py" for name in ("clashes", "format_1", "properties_kept")),
    *(f"tests/render/test_{name}.py" for name in ("narration", "scene")),
    *("--ignore-glob=*state_machine.py", "--ignore-glob=*test_secrets.py", "-m=not hypothesis"),
    "--deselect=tests/engine/test_rematch.py::TestWhichDeck::test_the_warning_points_at_the_caller",
    *("-qq", "-x", "--tb=no", "--assert=plain", "-pno:cacheprovider", "-pno:unraisableexception"),
]
HINTS = Path("mutants/caught_by.json").absolute()  # only an order: every run tries every mutant
MAX_SECONDS = 20  # of processor time for one test, which only an endless loop needs
ITEMS = {}


def write_mutants():
    """The names of the mutants, which are left in a copy of the project."""
    mutate_string = mutators._operator_string
    mutators._operator_string = lambda node, mutate: (
        () if MESSAGE.search(getattr(node, "value", "")) else mutate_string(node, mutate)
    )
    for folder in ("src", "tests", "docs"):
        shutil.rmtree(f"mutants/{folder}", ignore_errors=True)
    mutmut.copy_src_dir()
    mutmut.copy_also_copy_files()
    mutmut.create_mutants(os.cpu_count())
    metas = (json.loads(path.read_text()) for path in sorted(Path("mutants").rglob("*.py.meta")))
    return [name for meta in metas for name in meta["exit_code_by_key"]]


def forget():
    """Empty the caches, which would hide a call. Only the dictionaries are too slow to reload."""
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("codenames_rules.") else ():
            if isinstance(value, type):
                vars(value).get("__codenames_caches__", {}).clear()
            elif hasattr(value, "cache_clear") and value.__name__ != "_read_dictionary":
                value.cache_clear()


def in_a_fork(work, *arguments):
    """What the work returns, or None if it kills its process."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.write(writing, pickle.dumps(work(*arguments)))
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        result = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(result) if result else None


def fails(test):
    if "lexicon" in test:
        sys.modules["codenames_rules.clues.english.lexicon"]._loaded = None
    signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)
    ITEMS[test].ihook.pytest_runtest_protocol(item=ITEMS[test], nextitem=None)
    return bool(ITEMS[test].session.testsfailed)


def find_callers():
    """For each function, the tests that call it, the quickest first."""
    callers, seconds = defaultdict(set), {}
    trampoline.record_trampoline_hit = lambda function, caller: callers[function].add(test)
    trampoline.set_mutant_under_test("stats")
    for test in ITEMS:
        forget()
        began = time.process_time()
        assert not fails(test), f"{test} fails without a mutant"
        seconds[test] = time.process_time() - began
    return {function: sorted(tests, key=seconds.get) for function, tests in callers.items()}


def first_to_fail(mutant, tests):
    resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
    trampoline.set_mutant_under_test(mutant)
    if not tests:  # it runs only on import, or in another process
        command = [sys.executable, "-m", "pytest", *TESTS]
        return "import" if subprocess.run(command, capture_output=True).returncode else ""
    return next(filter(fails, tests), "")


def try_mutants(job):
    """For each mutant of one function, the test that caught it, or nothing."""
    hints, tests = job
    results = {}
    for mutant, hint in hints.items():
        likely = Counter([*hints.values(), *results.values()])
        order = sorted(tests, key=lambda test: (test != hint, -likely[test]))
        caught_by = in_a_fork(first_to_fail, mutant, order)
        results[mutant] = "crash" if caught_by is None else caught_by
    return results


class Runner:
    def __init__(self, mutants):
        self.mutants = mutants
        self.results = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session):
        from codenames_rules.clues import word_forms
        from codenames_rules.clues.english import lexicon
        from codenames_rules.languages import languages_with
        from codenames_rules.languages.grammar import grammar_of

        session.config.pluginmanager.unregister(name="terminalreporter")
        ITEMS.update({item.nodeid: item for item in session.items})
        languages = (tag for tag in languages_with("deck.txt") if grammar_of(tag).infinitives)
        lexicon.load(), [word_forms._load(language) for language in languages]
        callers, jobs = in_a_fork(find_callers), defaultdict(dict)
        hints = json.loads(HINTS.read_text()) if HINTS.exists() else {}
        for mutant in self.mutants:
            jobs[mutant.rpartition("__mutmut_")[0]][mutant] = hints.get(mutant)
        forget()
        with get_context("fork").Pool() as pool:
            work = ((each, callers.get(function, [])) for function, each in jobs.items())
            for results in pool.imap_unordered(try_mutants, work):
                self.results |= results
                HINTS.write_text(json.dumps(hints | self.results))
                print(*(f"survived: {m}\n" for m in results if not results[m]), sep="", end="")
        return True


def main(pattern="*"):
    runner = Runner([mutant for mutant in write_mutants() if fnmatch(mutant, pattern)])
    os.chdir("mutants")
    os.environ["PYTHONPATH"] = str(Path("src").absolute())
    sys.path[:1] = os.environ["PYTHONPATH"], str(Path.cwd())
    del sys.modules["tests"]  # so that the copy's is imported
    pytest.main(TESTS, [runner])
    caught = sum(map(bool, runner.results.values()))
    print(f"caught {caught} of {len(runner.mutants)}; `mutmut show NAME` prints a survivor")
    return caught < 0.98 * len(runner.mutants)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
