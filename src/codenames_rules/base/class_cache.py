"""Caches that a class holds itself, so that a class made at run time can be freed with them."""

from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import count
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

_NAME = "__codenames_caches__"
_NUMBERS = count()


class _Caches(dict[Any, Any]):
    def __init__(self) -> None:
        self.number = next(_NUMBERS)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Caches, ()  # cloudpickle copies a class with all that it holds


def cached_on_class(function: Function) -> Function:
    """Like ``lru_cache``, with a cache for each class that the first argument is or belongs to."""

    @wraps(function)
    def cached(*arguments: Any) -> Any:
        cls = first if isinstance(first := arguments[0], type) else type(first)
        try:
            call = cls.__dict__[_NAME][function]
        except KeyError:
            call = _caches_of(cls)[function] = lru_cache(maxsize=256)(function)
        return call(*arguments)

    return cast("Function", cached)


def newest(classes: list[type]) -> type:
    """The class that was first seen last, and so is the likeliest to be dropped first."""
    return max(classes, key=lambda cls: _caches_of(cls).number)


def _caches_of(cls: type) -> _Caches:
    if _NAME not in vars(cls):
        type.__setattr__(cls, _NAME, _Caches())
    return cast("_Caches", vars(cls)[_NAME])
