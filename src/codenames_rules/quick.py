"""A cheaper way to build the frozen values that every move makes."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import attrs

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_BUILDER = """
def build({names}):
    value = new(Mutable)
    {assignments}
    value.__class__ = Frozen
    return value
"""


def quick(constructor: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """Build values of a frozen class from fields that need no check, at a fraction of the cost.

    A frozen class pays for a call to ``object.__setattr__`` on each field. This fills in a mutable
    subclass with plain assignments, and then gives the value its frozen class.
    """
    cls: Any = constructor
    fields = attrs.fields(cls)
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope = {"new": object.__new__, "Mutable": type(cls.__name__, (cls,), thawed), "Frozen": cls}
    source = _BUILDER.format(
        names=", ".join(field.alias for field in fields),
        assignments="; ".join(f"value.{field.name} = {field.alias}" for field in fields),
    )
    exec(source, scope)
    build: Any = scope["build"]
    build.__defaults__ = tuple(f.default for f in fields if f.default is not attrs.NOTHING)
    return cast("Callable[Arguments, Value]", build)
