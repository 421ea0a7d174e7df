"""How a stored class gains a field, while all that was stored without it still loads."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import attrs

V = TypeVar("V")

_ADDED = "codenames_rules.added"
ADDED = {_ADDED: True}  # the metadata, for a field whose converter type checkers must see
_FIELD_TYPES: tuple[Any, ...] = (attrs.Attribute, type(attrs.field()))


def added_field(default: V, **options: Any) -> V:
    """Declare a field that earlier saves and pickles of its class do not have.

    Declare it after the other fields, and pass it by keyword. It is written only when it differs
    from ``default``, is read as ``default`` when it is missing, and is optional in the schema.

    :param default: A frozen value that gives the behaviour from before the field existed.
    :param options: Further arguments for ``attrs.field``, such as ``converter``.
    :returns: The field, to assign to an annotated name in an attrs class.
    """
    metadata = {**options.pop("metadata", {}), **ADDED}
    field: V = attrs.field(default=default, metadata=metadata, **{"kw_only": True, **options})
    return field


def is_added(field: "attrs.Attribute[Any]") -> bool:
    return _ADDED in field.metadata


class Growable:
    """A base for pickled classes: an added field that an old pickle lacks gets its default."""

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # This runs as the class is defined, and again if attrs makes a copy of it with slots.
        own, kind = vars(cls), cast("Any", cls)
        fields = (*getattr(cls, "__attrs_attrs__", ()), *own.values())
        if not any(isinstance(field, _FIELD_TYPES) and is_added(field) for field in fields):
            return
        if "__attrs_attrs__" in own and "__setstate__" in own:
            kind.__setstate__ = _with_defaults(own["__setstate__"])
            if own.get("__getattr__") is _default and not all(map(is_added, attrs.fields(kind))):
                del kind.__getattr__  # which slows every attribute
        elif not hasattr(cls, "__getattr__"):
            kind.__getattr__ = _default  # without slots or fields, a pickle has no state to set


def _with_defaults(set_state: Callable[[Any, Any], None]) -> Callable[[Any, Any], None]:
    def __setstate__(self: Any, state: Any) -> None:
        for field in filter(is_added, attrs.fields(type(self))):
            object.__setattr__(self, field.name, field.default)
        set_state(self, state)

    return __setstate__


def _default(value: Any, name: str) -> Any:
    for field in getattr(type(value), "__attrs_attrs__", ()):
        if field.name == name and is_added(field):
            return field.default
    return object.__getattribute__(value, name)  # raises the usual error
