"""A mapping that can sit inside a frozen value."""

from collections.abc import Iterable, Mapping
from typing import Any, NoReturn, Self, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """A hashable, read-only dict, for a field of a table or a state.

    ``counts | {"red": 3}`` gives a changed copy. Being a real dict, ``json.dumps`` takes it.
    """

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type[Self], tuple[dict[K, V]]]:
        return type(self), (dict(self),)

    def __or__(self, other: Mapping[K, V]) -> "FrozenDict[K, V]":  # type: ignore[override]
        return FrozenDict({**self, **other})

    @classmethod
    def fromkeys(cls, keys: Iterable[Any], value: Any = None, /) -> Any:
        return cls(dict.fromkeys(keys, value))

    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("this mapping is read-only")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse
