"""Run the same cases under each release and under this code, and open what the releases stored.

Where a release gave an answer and we refuse or differ, the case must be of a corrected kind.
"""

import argparse
import os
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.promises import stored
from tests.promises.cases import Refusal
from tests.promises.corrections import correction_for

ROOT = Path(__file__).parents[2]
RELEASES = {"1.0": "a7d2588", "1.1": "70e6f9f"}


def install(release):
    folder = ROOT / ".nox" / "releases" / release
    if not folder.exists():
        source = f"git+{ROOT.as_uri()}@{RELEASES[release]}"
        command = ["-m", "pip", "install", "-qq", "--no-deps", "--target", folder, source]
        subprocess.run([sys.executable, *command], check=True)
    return folder


def under(library, module):
    """What the module's `record` returns, in a process that imports the library from there."""
    code = (
        f"import pickle, sys, codenames_rules, {module} as module;"
        f"assert codenames_rules.__file__.startswith({str(library)!r});"
        "pickle.dump(module.record(), sys.stdout.buffer)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (library, ROOT)))}
    command = [sys.executable, "-W", "ignore", "-c", code]
    return pickle.loads(subprocess.check_output(command, env=environment, cwd=ROOT))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corrected", action="store_true", help="print the corrected cases too")
    show_corrected = parser.parse_args().corrected
    ours, tally = under(ROOT / "src", "tests.promises.cases"), Counter()
    for release in RELEASES:
        library = install(release)
        for case, old in under(library, "tests.promises.cases").items():
            if isinstance(old, Refusal):
                continue
            new = ours[case]
            verdict = "passed" if is_kept(old, new) else correction_for(release, case, old, new)
            tally[verdict or "failed"] += 1
            if not verdict or (show_corrected and verdict != "passed"):
                print(f"{verdict or 'BROKEN'}: {case.function} {case.given!r}")
                print(f"  {release}: {old!s:.300}\n  now: {new!s:.300}")
        for name, entry in under(library, "tests.promises.stored").items():
            problem = stored.problem_with(entry)
            tally["failed" if problem else "passed"] += 1
            if problem:
                print(f"BROKEN: {name}, stored by {release}: {problem}")
    passed, failed = tally.pop("passed"), tally.pop("failed", 0)
    for kind, count in tally.most_common():
        print(f"{count:6} corrected: {kind}")
    print(f"{passed + tally.total()} passed, {failed} failed")
    return bool(failed)


def is_kept(old, new):
    """A set holds the uses that worked, and more may work now."""
    return old <= new if isinstance(old, set) and isinstance(new, set) else old == new


if __name__ == "__main__":
    sys.exit(main())
