"""How a stored class gains a field, while all that was stored without it still loads."""

from typing import Any, TypeVar

import attrs

V = TypeVar("V")

_ADDED = "codenames_rules.added"


def added_field(default: V, **options: Any) -> V:
    """Declare a field that earlier saves and pickles of its class do not have.

    The field is keyword-only. It is written only when it differs from ``default``, is read as
    ``default`` when it is missing, and is optional in the schema.

    :param default: A frozen value that gives the behaviour from before the field existed.
    :param options: Further arguments for ``attrs.field``, such as ``converter``.
    :returns: The field, to assign to an annotated name in an attrs class.
    """
    metadata = {**options.pop("metadata", {}), _ADDED: True}
    field: V = attrs.field(default=default, metadata=metadata, **{"kw_only": True, **options})
    return field


def is_added(field: "attrs.Attribute[Any]") -> bool:
    return _ADDED in field.metadata


class Growable:
    """A base for pickled classes: an added field that a pickle lacks takes its default."""

    __slots__ = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        added = [field for field in vars(cls).get("__attrs_attrs__", ()) if is_added(field)]
        if not (added and (set_fields := vars(cls).get("__setstate__"))):
            return

        def set_state(value: object, state: object) -> None:
            for field in added:
                object.__setattr__(value, field.name, field.default)
            set_fields(value, state)

        type.__setattr__(cls, "__setstate__", set_state)
