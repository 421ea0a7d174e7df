"""Sample cards, and short ways to read a word list."""

import json
from pathlib import Path

import pytest

import codenames_rules as cr

WORDS = ("otter", "ice cream", "lantern", "o'clock", "meadow", "pebble", "walnut", "café")
LINES, TOP, REST = "\n".join(WORDS), "\n".join(WORDS[:4]), "\n".join(WORDS[4:])


def each(template, cards=WORDS):
    return "".join(template.format(n=n, w=w) + "\n" for n, w in enumerate(cards, 1))


def halves(template):
    return each(template, WORDS[:4]), each(template, WORDS[4:])


def words(text, **options):
    return cr.parse_deck(text, **options).words


def refusal(text, **options):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_deck(text, **options)
    return caught.value


def cases(name):
    return json.loads(Path(__file__).with_name(name).read_text("utf-8"))
