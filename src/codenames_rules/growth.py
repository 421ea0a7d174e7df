"""How a stored class gains a field, while all that was stored without it still loads."""

from typing import TYPE_CHECKING, Any, TypeVar

import attrs

V = TypeVar("V")

_ADDED = "codenames_rules.added"


def added_field(default: V, **options: Any) -> V:
    """Declare a field that earlier saves and pickles of its class do not have.

    Declare it after the other fields, and pass it by keyword. It is written only when it differs
    from ``default``, is read as ``default`` when it is missing, and is optional in the schema.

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
    """A base for pickled classes: an added field that an old pickle left unset has its default."""

    __slots__ = ()

    if TYPE_CHECKING:  # which would take any misspelt name for a field
        pass
    else:

        def __getattr__(self, name: str) -> Any:
            for field in getattr(type(self), "__attrs_attrs__", ()):
                if field.name == name and is_added(field):
                    return field.default
            return object.__getattribute__(self, name)  # raises the usual error
