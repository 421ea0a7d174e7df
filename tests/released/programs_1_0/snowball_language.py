"""A language of your own, for any language that snowballstemmer knows."""

from typing import Literal

import attrs
import snowballstemmer

import codenames_rules as cr


@attrs.frozen
class Snowball(cr.Language):
    id = "snowball/1"

    tag: str  # the boards to judge, such as "de"
    algorithm: str = attrs.field(validator=attrs.validators.in_(snowballstemmer.algorithms()))

    def compare(self, word: str, card_word: str) -> Literal["valid", "doubtful", "invalid"]:
        # A stemmer keeps state while it works, so threads must not share one. They are cheap.
        stemmer = snowballstemmer.stemmer(self.algorithm)
        short, long = sorted(stemmer.stemWords([word, card_word]), key=len)
        if short == long:
            return "invalid"
        return "doubtful" if len(short) >= 4 and short in long else "valid"
