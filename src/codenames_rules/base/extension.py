"""What variants and clue rules have in common: a frozen value with a versioned id of its own."""

import re
from inspect import getattr_static
from typing import Any, ClassVar

import attrs

from ..errors import SetupError
from .class_cache import cached_on_class
from .growth import Growable

_ID = re.compile(r"[a-z0-9][a-z0-9._-]{0,63}/[0-9]{1,6}")


class Extension(Growable):
    """A value that a save names by its id and rebuilds from its attrs fields."""

    __slots__ = ()

    id: ClassVar[str]
    """A name and a version, such as ``"classic/1"``. Raise the version when behaviour changes."""


@attrs.frozen
class _Frozen:
    """Every frozen class has the ``__setattr__`` that this one has."""


def is_built_in(cls: Any) -> bool:
    module: str = getattr(cls, "__module__", "")
    return module.startswith("codenames_rules.")


@cached_on_class
def check_class(cls: type) -> None:
    """Refuse a class whose values would not come back from a save as themselves."""
    # An inherited id would load as the parent, with the parent's rules.
    own_id = vars(cls).get("id")
    if not (isinstance(own_id, str) and _ID.fullmatch(own_id)):
        raise SetupError(
            "missing_id",
            '{name} needs an id of its own, with a version: write id = "my-name/1", unannotated',
            name=cls.__name__,
        )
    # A value that can change would change the games that hold it, and their saves.
    can_change = getattr_static(cls, "__setattr__") is not getattr_static(_Frozen, "__setattr__")
    if can_change or "__attrs_attrs__" not in vars(cls):
        raise _not_frozen(cls)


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
