"""What variants and clue rules have in common: a frozen value with a versioned id of its own."""

import re
from inspect import getattr_static
from typing import Any, ClassVar

import attrs

from ..clashes import clashes_in
from ..errors import SetupError, warn
from .class_cache import cached_on_class
from .growth import Growable

_ID = re.compile(r"[a-z0-9][a-z0-9._-]{0,63}/[0-9]{1,6}")


class Extension(Growable):
    """A value that a save names by its id and rebuilds from its attrs fields."""

    __slots__ = ()

    id: ClassVar[str]
    """A name and a version, such as ``"classic/1"``. Raise the version when behaviour changes."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # attrs drops whatever has the name of an inherited field, so the names are noted first.
        if "__written_names__" not in vars(cls):
            type.__setattr__(cls, "__written_names__", frozenset(vars(cls)))


@attrs.frozen
class _Frozen:
    """Every frozen class has the ``__setattr__`` that this one has."""


def check_class(cls: type) -> None:
    """Refuse a class whose values would not come back from a save as themselves."""
    for message in _review(cls):
        warn(message)


@cached_on_class
def _review(cls: type) -> list[str]:
    """Raise what is wrong with the class, and return what is only risky."""
    # An inherited id would load as the parent, with the parent's rules.
    own_id = vars(cls).get("id")
    if not (isinstance(own_id, str) and _ID.fullmatch(own_id)):
        raise SetupError(
            "missing_id",
            '{name} needs an id of its own, with a version: write id = "my-name/1", unannotated',
            name=cls.__name__,
        )
    if "__attrs_attrs__" not in vars(cls):
        raise _not_frozen(cls)
    risks = list(clashes_in(cls))
    if getattr_static(cls, "__setattr__") is not getattr_static(_Frozen, "__setattr__"):
        risks.append(
            f"{cls.__name__} can be changed, and so can the games that hold it; "
            "decorate it with @attrs.frozen"
        )
    return risks


def check_extension(value: Extension) -> None:
    """Refuse a value that could not be saved."""
    check_class(type(value))
    try:
        hash(value)
    except (TypeError, AttributeError):  # the second is a parent's cached hash, never set up
        raise _not_frozen(type(value)) from None


def _not_frozen(cls: type) -> SetupError:
    return SetupError(
        "not_frozen",
        "{name} must be a frozen value: decorate it with @attrs.frozen, and use tuples for lists",
        name=cls.__name__,
    )
