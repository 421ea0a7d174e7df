import operator

import pytest

import codenames_rules as cr


@pytest.mark.parametrize("number", [0, -1, 10**30, 2.5])
def test_unlimited_compares_above_every_number(number):
    top = cr.UNLIMITED
    assert (top > number, top >= number, top < number, top <= number) == (True, True, False, False)
    assert (number < top, min(top, number), max(number, top)) == (True, number, top)


def test_unlimited_equals_itself_and_compares_with_nothing_else():
    top = cr.UNLIMITED
    assert (top > top, top >= top, top < top, top <= top) == (False, True, False, True)
    with pytest.raises(TypeError):
        operator.gt(top, None)
