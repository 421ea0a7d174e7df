"""The project's jobs. Plain `nox` runs those that every change needs."""

import os
import shutil
import subprocess
from pathlib import Path

import nox

nox.needs_version = ">=2025.2.9"
nox.options.sessions = ["lint", "types", "docs", "tests"]

PROJECT = nox.project.load_toml("pyproject.toml")
SUPPORTED = nox.project.python_versions(PROJECT)


def is_present(version: str) -> bool:
    # A version manager's shim can be on the path without a Python behind it.
    python = shutil.which(f"python{version}")
    return bool(python) and not subprocess.run([python, "-V"], capture_output=True).returncode


def group(name: str) -> tuple[str, ...]:
    return nox.project.dependency_groups(PROJECT, name)


PRESENT = [version for version in SUPPORTED if is_present(version)]


@nox.session(python=PRESENT or None)
def tests(session: nox.Session) -> None:
    """Run the tests. Measuring is slow, so only CI's newest Python checks branch coverage."""
    session.install("-e", ".", *group("test"))
    command = "pytest", "-q", *(session.posargs or ["-n", "auto"])
    if os.environ.get("CI") and session.python not in PRESENT[:-1]:
        session.run(*command, "-m", "not slow", "--cov")
        session.run(*command, "-m", "slow")
    else:
        session.run(*command)


@nox.session
def lowest(session: nox.Session) -> None:
    """Run the tests on the oldest dependencies that pyproject.toml allows."""
    project = PROJECT["project"]
    floors = [*project["dependencies"], *project["optional-dependencies"]["testing"]]
    session.install("-e", ".", *group("test"), *(floor.replace(">=", "==") for floor in floors))
    session.run("pytest", "-q", "-n", "auto", *session.posargs)


@nox.session
def install(session: nox.Session) -> None:
    """Play a game from a built wheel, from a git URL and in a PyInstaller build."""
    session.install("-e", ".", "pytest", "hypothesis", "pyinstaller")
    session.run("pytest", "-q", "tests/install")


@nox.session
def web(session: nox.Session) -> None:
    """Test the web room example in Chromium, which must be installed."""
    session.install("-e", ".", *group("browser"))
    session.run("pytest", "-q", "tests/web_room", *session.posargs)


@nox.session
def lint(session: nox.Session) -> None:
    """Check style, and the order of imports between layers."""
    session.install("-e", ".", *group("lint"))
    session.run("ruff", "check", ".")
    session.run("ruff", "format", "--check", ".")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """Run mypy --strict on the library, the tools and the examples."""
    session.install("--no-compile", "-e", ".", *group("types"))  # mypy only reads them
    session.run("mypy")


@nox.session
def docs(session: nox.Session) -> None:
    """Build the manual into docs/_build, with warnings as errors."""
    session.install("-e", ".", *group("docs"))
    session.run("sphinx-build", "-q", "-W", "-E", "docs", "docs/_build")


@nox.session
def lexicon(session: nox.Session) -> None:
    """Rebuild the English lexicon. Needs Debian's wordnet-base and scowl."""
    session.install("-e", ".", *group("lexicon"))
    session.run("python", "-m", "tools.lexicon", *session.posargs)


@nox.session(python="3.12")
def bench(session: nox.Session) -> None:
    """Measure speed beside the `codenames` package and 1.2. Needs Debian's scowl."""
    session.install(".", "codenames==5.5.5", "simplemma", "wordfreq")
    release = session.create_tmp()
    session.install("--no-deps", "--target", release, f"git+{Path.cwd().as_uri()}@d829845")
    session.run("python", "-m", "tools.bench", release, *session.posargs)


@nox.session
@nox.parametrize("target", ["loads", "read_deck", "parse_clue", "parse_action", "parse_cards"])
def fuzz(session: nox.Session, target: str) -> None:
    """Fuzz one reader with atheris, for ten minutes."""
    session.install("-e", ".", "atheris")
    corpus = Path(session.create_tmp())
    options = session.posargs or ["-max_total_time=600"]
    session.run("python", "-m", "tests.fuzz", target, str(corpus), *options)


@nox.session
def planted(session: nox.Session) -> None:
    """Plant twenty rule bugs, one at a time, for the state machine to find."""
    session.install("-e", ".", "pytest", "hypothesis")
    session.run("python", "-m", "tests.planted_bugs")


@nox.session
def mutants(session: nox.Session) -> None:
    """Mutate the engine, variants, clue rules and rooms with mutmut, and list the survivors."""
    session.install("-e", ".", *group("mutants"))
    session.run("python", "-m", "tests.mutation", *session.posargs)
