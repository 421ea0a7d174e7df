"""What a release stored opens whole, and is written again byte for byte."""

import base64
import copy
import json
import pickle

import pytest

import codenames_rules as cr
from tests.released.corpus import EXTENSIONS, FOLDER, stored, values

RELEASES = sorted(path.stem for path in FOLDER.glob("*.jsonl"))
VALUES = {release: values(release) for release in RELEASES}
each_entry = pytest.mark.parametrize(
    ("entry", "value"),
    [
        pytest.param(entry, VALUES[release][name], id=f"{release}-{name}")
        for release in RELEASES
        for name, entry in stored(release).items()
    ],
)


def written_now(entry, value):
    """The stored JSON, with the ids that a deck lost in it before 2.0."""
    data = json.loads(entry["json"])
    if isinstance(value, cr.Deck) and value.repeats and "ids" not in data:
        data["ids"] = value.words + value.repeats
        return json.dumps(data, ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    return entry["json"]


@each_entry
def test_the_same_program_writes_the_same_json(entry, value):
    assert cr.dumps(value) == written_now(entry, value)


@each_entry
def test_the_json_loads_whole(entry, value):
    loaded = cr.loads(entry["json"], getattr(cr, entry["class"]), extensions=EXTENSIONS)
    assert (loaded, cr.dumps(loaded)) == (value, entry["json"])


@each_entry
def test_the_pickle_loads_whole(entry, value):
    loaded = pickle.loads(base64.b64decode(entry["pickle"]))
    assert (loaded, hash(loaded), repr(loaded)) == (value, hash(value), repr(value))
    assert cr.dumps(loaded) == written_now(entry, value)
    assert pickle.loads(pickle.dumps(loaded)) == copy.deepcopy(loaded) == value


def test_a_pickled_game_plays_on_with_its_deck():
    game = pickle.loads(base64.b64decode(stored("1.0")["own_deck.game"]["pickle"]))
    assert game.play(cr.Guess(0)).undo().moves == game.moves
    assert all(word in VALUES["1.0"]["deck"] for word in game.rematch().board.words)
