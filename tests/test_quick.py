"""Values that are built the cheap way are the same values."""

import attrs
import pytest

from codenames_rules.quick import quick


@attrs.frozen
class Point:
    x: int
    y: int = 2
    _z: int = 3


@pytest.mark.parametrize("more", [{}, {"y": 5}, {"z": 7}])
def test_it_equals_what_the_class_builds(more):
    point = quick(Point)(1, **more)
    assert type(point) is Point
    assert point == Point(1, **more)


def test_it_is_frozen():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        quick(Point)(1).x = 2
