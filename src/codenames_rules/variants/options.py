"""Reading an option whose name a subclass may have used before the option existed."""

from functools import lru_cache
from inspect import isfunction
from typing import Any

from attrs import fields

from ..growth import is_added


def built_in_option(variant: object, name: str, default: Any) -> Any:
    """The option's value, or its default if the field of that name is the subclass's own."""
    cls: type = type(variant)
    return default if name in _own_options(cls) else getattr(variant, name)


@lru_cache(maxsize=256)
def _own_options(variant: type) -> frozenset[str]:
    """The plain fields of classes that have rules of their own to apply them.

    A class without methods can only be changing a default.
    """
    return frozenset(
        field.name
        for cls in variant.__mro__
        if "__attrs_attrs__" in vars(cls) and _has_methods(cls)
        for field in fields(cls)
        if not (field.inherited or is_added(field))
    )


def _has_methods(cls: type) -> bool:
    return any(isfunction(value) and not name.startswith("__") for name, value in vars(cls).items())
