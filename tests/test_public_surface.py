"""Every public name, code, wording key and deck, so that no change to one goes unseen.

`python -m tests.test_public_surface` writes the record again. A line that goes needs its row in
the changelog, and a deck's line never changes.
"""

import hashlib
import inspect
import re
from pathlib import Path
from types import UnionType
from typing import get_args

import attrs

import codenames_rules as cr
import codenames_rules.pydantic
import codenames_rules.testing
import codenames_rules.twists
from codenames_rules.board.builtin import builtin_ids
from docs._ext import codes

RECORD = Path(__file__).with_name("public_surface.txt")


def arguments(name, function):
    """A line for each argument, so that adding an optional one changes no other line."""
    parameters = inspect.signature(function).parameters.values()
    required = [
        p.name for p in parameters if p.default is p.empty and p.name not in ("self", "cls")
    ]
    yield f"{name} requires ({', '.join(required)})"
    for place, parameter in enumerate(parameters):
        where = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else f"argument {place}"
        default = "" if parameter.default is parameter.empty else f" = {show(parameter.default)}"
        yield f"{name} {where} {parameter.name}{default}"


def show(value):
    if inspect.isfunction(value) or value in (cr.HouseRules(), cr.Classic()):
        return type(value).__name__
    return re.sub(" at 0x[0-9a-f]+", "", repr(value))


def members(name, cls):
    public_bases = [base.__name__ for base in cls.__mro__[1:] if base.__name__ in cr.__all__]
    yield from (f"{name} is a {base}" for base in public_bases)
    if attrs.has(cls) and cls not in (cr.Game, cr.View, cr.Scene):  # only the library makes these
        yield from (line for line in arguments(name, cls) if "seat_implied" not in line)
    for owner in cls.__mro__:
        if owner.__module__.startswith("codenames_rules"):
            for member in {*vars(owner), *inspect.get_annotations(owner)}:
                if not member.startswith("_"):
                    yield from describe_member(f"{name}.{member}", getattr(cls, member, None))
    yield f"{name} leaves abstract {sorted(getattr(cls, '__abstractmethods__', ()))}"


def describe_member(name, value):
    if inspect.isfunction(value) or inspect.ismethod(value):
        yield from arguments(name, value)
    elif attrs.has(value) and isinstance(value, type):  # a part of a scene
        yield from (f"{name}.{field}" for field in attrs.fields_dict(value))
    else:
        yield f"{name} = {value!r}" if isinstance(value, str | bool) else name


def surface():
    for module, prefix in ((cr, ""), (cr.testing, "testing."), (cr.twists, "twists.")):
        for name in module.__all__:
            value = getattr(module, name)
            if isinstance(value, type):
                yield from members(prefix + name, value)
            elif callable(value):
                yield from arguments(prefix + name, value)
            elif isinstance(value, UnionType):
                yield from (f"{name} holds {member.__name__}" for member in get_args(value))
            else:
                yield f"{name} = {value!r}"
    yield from arguments("pydantic.Wire", codenames_rules.pydantic.Wire)
    for use in codes.uses():
        yield f"code {use.code} ({', '.join(use.params)})"
    yield from (f"wording {key}" for key in cr.wording("en"))
    for id in builtin_ids():
        words = "\n".join(cr.builtin_deck(id).words)
        yield f"deck {id} {hashlib.sha256(words.encode()).hexdigest()}"


def recorded():
    return set(RECORD.read_text(encoding="utf-8").splitlines())


def test_the_public_surface_is_as_recorded():
    assert set(surface()) == recorded()


def test_the_package_lists_its_public_names_and_no_others():
    assert dir(cr) == sorted(cr.__all__)
    assert not hasattr(cr, "generate_duck")


if __name__ == "__main__":
    RECORD.write_text("\n".join(sorted(set(surface()))) + "\n", encoding="utf-8")
