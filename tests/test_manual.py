"""What the manual states is checked against the code."""

import inspect
import re
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import pytest

import codenames_rules as cr
import codenames_rules.pydantic
import codenames_rules.testing
import codenames_rules.twists
from docs._ext import codes
from tests.helpers import BAD_CLUE, CLUE, everyone, game_on

ROOT = Path(__file__).parent.parent
CODES = {use.code for use in codes.uses()}
PUBLIC = (cr, codenames_rules.pydantic, codenames_rules.testing, codenames_rules.twists)


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_turn_diagram_has_exactly_the_engines_arrows():
    drawn = {
        (arrow.get("data-from"), action, arrow.get("data-to"))
        for arrow in ElementTree.fromstring(read("docs/images/turn.svg"))
        if arrow.get("data-from")
        for action in "".join(arrow.itertext()).split(", ")
    }
    variant = cr.Classic(agents=(2, 2), bystanders=1, grid=cr.Grid(3, 2))
    games = [game_on(variant, variant.key_plans()[0], enforcement="penalize")]
    seen, arrows = set(), set()
    while games:
        game = games.pop()
        actions = [action for seat in everyone(game) for action in game.view(seat).legal_actions()]
        for action in [*actions, CLUE, cr.Clue("two words", 1), cr.Propose(BAD_CLUE.word, 1)]:
            if game.check(action) is None:  # resigning, which needs a seat, is left out
                after = game.play(action)
                arrows.add((game.table.phase, action.type, after.table.phase))
                if (after.table, after.covered) not in seen:
                    seen.add((after.table, after.covered))
                    games.append(after)
    assert arrows == drawn


def test_a_code_always_has_the_same_params_and_its_message_names_only_those():
    params = defaultdict(set)
    for use in codes.uses():
        params[use.code].add(use.params)
        assert set(re.findall(r"\{(\w+)", use.message)) <= set(use.params), use
    assert len(params) > 60
    assert {code: found for code, found in params.items() if len(found) > 1} == {}


def test_the_api_reference_has_every_public_name():
    documented = re.findall(r"^\.\. (?:auto\w+|data):: (\w+)", read("docs/api.md"), re.MULTILINE)
    assert sorted(documented) == sorted(name for module in PUBLIC for name in module.__all__)


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*nox$", read("README.md"), re.MULTILINE)
    assert command in read(".ci/run")


def public_functions():
    for module in PUBLIC:
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isfunction(value):
                yield pytest.param(value, id=name)
            elif isinstance(value, type) and not issubclass(value, dict | str):
                for member in vars(value):
                    method = getattr(value, member, None)
                    if not member.startswith("_") and inspect.isroutine(method):
                        yield pytest.param(method, id=f"{name}.{member}")


@pytest.mark.parametrize("function", list(public_functions()))
def test_a_public_function_explains_its_arguments_and_result_and_names_real_codes(function):
    text, signature = inspect.getdoc(function), inspect.signature(function)
    arguments = [name for name in signature.parameters if name != "self"]
    assert sorted(re.findall(r"^:param (\w+):", text, re.MULTILINE)) == sorted(arguments)
    assert (":returns:" in text) == (signature.return_annotation is not None)
    raised = " ".join(re.findall(r"^:raises .*(?:\n    .*)*", text, re.MULTILINE))
    named = set(re.findall(r"``([a-z]+(?:_[a-z]+)+)``", raised)) - set(arguments)
    assert named <= CODES
