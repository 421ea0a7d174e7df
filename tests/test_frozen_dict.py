import copy
import json
import operator
import pickle

import pytest

import codenames_rules as cr


@pytest.mark.parametrize(
    "change",
    [
        lambda mapping: operator.setitem(mapping, "red", 0),
        lambda mapping: operator.delitem(mapping, "red"),
        lambda mapping: operator.ior(mapping, {"red": 0}),
        lambda mapping: mapping.clear(),
        lambda mapping: mapping.pop("red"),
        lambda mapping: mapping.popitem(),
        lambda mapping: mapping.setdefault("blue", 8),
        lambda mapping: mapping.update(red=0),
    ],
)
def test_nothing_changes_it(change):
    mapping = cr.FrozenDict(red=9)
    with pytest.raises(TypeError, match=r"^this mapping is read-only$"):
        change(mapping)
    assert mapping == {"red": 9}


def test_its_hash_follows_its_items_in_any_order():
    assert hash(cr.FrozenDict(a=1, b=2)) == hash(cr.FrozenDict(b=2, a=1))
    assert hash(cr.FrozenDict(a=1, b=2)) != hash(cr.FrozenDict(a=2, b=1))


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_copy_is_frozen_too(clone):
    twin = clone(cr.FrozenDict(red=9))
    assert (type(twin), twin) == (cr.FrozenDict, {"red": 9})


def test_json_takes_it_as_an_object():
    assert json.dumps(cr.FrozenDict(red=9)) == '{"red": 9}'


def test_what_is_made_from_it_is_frozen_too():
    counts = cr.FrozenDict.fromkeys(["red", "blue"], 0)
    changed = counts | {"red": 3}
    assert (type(counts), counts) == (cr.FrozenDict, {"red": 0, "blue": 0})
    assert (type(changed), changed) == (cr.FrozenDict, {"red": 3, "blue": 0})
