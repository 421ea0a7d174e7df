"""Reading an option whose name a subclass may have used before the option existed."""

from types import SimpleNamespace
from typing import Any, Self, cast

from ..base.class_cache import cached_on_class
from ..base.growth import is_added
from ..base.quick import kept
from ..clashes import clashes_in, is_built_in, is_own_option
from ..errors import warn


class WithOptions:
    """Not an attrs class, so that it adds no field to a variant."""

    __slots__ = ()

    @kept
    def _added_options(self) -> Self:
        """Each added option's value, or its default if that field is the subclass's own."""
        defaults, left_alone = _added_options_of(type(self))
        values = {name: getattr(self, name) for name in defaults if name not in left_alone}
        return cast("Self", SimpleNamespace(**defaults | values))


@cached_on_class  # every load makes a new variant, and this is a tenth of a short one
def _added_options_of(variant: Any) -> tuple[dict[str, object], set[str]]:
    base: Any = next(filter(is_built_in, variant.__mro__))
    defaults = {field.name: field.default for field in base.__attrs_attrs__ if is_added(field)}
    return defaults, {name for name in defaults if is_own_option(variant, name)}


def warn_of_clashes(variant: WithOptions) -> None:
    """For an option that is refused: it may be a subclass's own field, meant otherwise."""
    for message in clashes_in(type(variant)):
        warn(message)
