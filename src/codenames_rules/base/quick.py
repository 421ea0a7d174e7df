"""Cheaper ways to build and read the frozen values that every move needs.

A frozen attrs class pays for a call to ``object.__setattr__`` on each field. The functions made
here fill in a mutable subclass with plain assignments, and then give the value its frozen class.
They run no converter or validator, so they are only for fields that need no check.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, ParamSpec, TypeVar, cast

import attrs

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_CONSTRUCTOR = """
def function({parameters}):
    value = Mutable()
    {assignments}
    value.__class__ = Frozen
    return value
"""
_EVOLVE = """
def function(old, {parameters}):
    if type(old) is not Frozen:
        return evolve(old, {changes})
    value = Mutable()
    {assignments}
    value.__class__ = Frozen
    return value
"""


def quick(constructor: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """A function that builds what the class does."""
    cls: Any = constructor
    function = _generate(cls, _CONSTRUCTOR, [field.alias for field in attrs.fields(cls)])
    defaults = (field.default for field in attrs.fields(cls))
    function.__defaults__ = tuple(default for default in defaults if default is not attrs.NOTHING)
    return cast("Callable[Arguments, Value]", function)


def quick_evolve(cls: type[Value], *changed: str, **fixed: object) -> Callable[..., Value]:
    """Like ``attrs.evolve``, for just these fields: the ``changed`` take new values, in order.

    Subclasses get the real one.
    """
    function = _generate(cls, _EVOLVE, (*changed, *fixed))
    function.__defaults__ = tuple(fixed.values())
    return cast("Callable[..., Value]", function)


def _generate(cls: Any, template: str, given: Sequence[str]) -> Any:
    thawed = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    scope = {
        "Mutable": type(cls.__name__, (cls,), {"__slots__": (), **thawed}),
        "Frozen": cls,
        "evolve": attrs.evolve,
    }
    values = {f.name: f.alias if f.alias in given else f"old.{f.name}" for f in attrs.fields(cls)}
    source = template.format(
        parameters=", ".join(given),
        changes=", ".join(f"{name}={name}" for name in given),
        assignments="; ".join(f"value.{name} = {value}" for name, value in values.items()),
    )
    exec(source, scope)
    return scope["function"]


class kept(Generic[Value]):
    """Like ``cached_property``, whose use of ``__dict__`` would slow each later method call."""

    def __init__(self, method: Callable[[Any], Value]) -> None:
        self._method = method

    def __get__(self, instance: object, cls: type) -> Value:
        if instance is None:
            return cast("Value", self)
        value = self._method(instance)
        object.__setattr__(instance, self._method.__name__, value)
        return value
