"""The name that an action, event or state goes by in JSON."""

import re
from typing import ClassVar

from ..base.growth import Growable
from ..errors import wrong_type


class Tagged(Growable):
    __slots__ = ()

    type: ClassVar[str]
    """The name in JSON: the class's name in snake case, unless the class sets one."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "type" not in vars(cls):
            cls.type = re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", cls.__name__).lower()


def expect_kind(kind: object, base: type) -> None:
    """Refuse a ``kind`` that is not a subclass of ``base``, such as an instance of one."""
    if not (isinstance(kind, type) and issubclass(kind, base)):
        raise wrong_type(kind, "kind", f"a subclass of {base.__name__}")
