"""A cheaper way to build the frozen values that every move makes."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


def quick(constructor: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """Build the same values as a frozen class that has no converters, in half the time.

    A frozen class pays for a call to ``object.__setattr__`` on each field. This fills in a mutable
    subclass with plain assignments, and then gives the value its frozen class.
    """
    cls: Any = constructor

    def freeze(value: Any) -> None:
        value.__class__ = cls

    fields = {field.name: attrs.field(default=field.default) for field in attrs.fields(cls)}
    methods = {"__attrs_post_init__": freeze}
    plain: Any = attrs.make_class("Plain", fields, class_body=methods, eq=False, repr=False)
    mutable = {
        "__slots__": (),
        "__init__": plain.__init__,
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    return type(cls.__name__, (cls,), mutable | methods)
