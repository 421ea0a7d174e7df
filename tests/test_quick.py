"""Values that are built the cheap way are the same values."""

import attrs
import pytest

from codenames_rules.base.quick import kept, quick, quick_evolve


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


@attrs.frozen
class Labelled(Point):
    label: str = "a"


@pytest.mark.parametrize("point", [Point(1), Labelled(1, label="b")])
def test_a_changed_copy_equals_what_attrs_makes_also_for_a_subclass(point):
    assert quick_evolve(Point, "y", z=7)(point, None) == attrs.evolve(point, y=None, z=7)


def test_a_kept_value_is_worked_out_once_and_its_class_can_be_inspected():
    @attrs.frozen(slots=False)
    class Holder:
        @kept
        def token(self):
            return object()

    holder = Holder()
    assert holder.token is holder.token is not Holder().token
    assert isinstance(Holder.token, kept)
