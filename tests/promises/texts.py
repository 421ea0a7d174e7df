"""Typed clues, replies and word lists, put together from parts.

Each table maps a trait to its parts. The trait "" is for parts that no correction may excuse.
"""

import json
from itertools import product
from random import Random

from tests.helpers import WORDS

CARDS = (*WORDS[:20], "LAMB", "PASS", "NEW YORK", "CAFÉ", "X-RAY")

CLUE_WORDS = {
    "": [
        "ocean", "sea", "OK", "Über", "x-ray", "o'clock", "007", "B2", "C++", "AT&T", "U.S.A.",
        "New York", "pass", "no", "two", "clue", "океан", "海", "trick or treat", "ST. LOUIS",
        "Mission: Impossible", "Back to the future", "The 3 Musketeers", "Clue Game", "Catch-22",
    ],
}  # fmt: skip
NUMBERS = {"": ["2", "0", "12", "two", "unlimited", "∞", "２"]}
JOINTS = {
    "": ["{} {}", "{}, {}", "{}: {}", "{} - {}", "{} ({})", "  {}\t{}\n", '"{}" {}', "{} {}."],
    "wrapped": [
        "**{}** {}", "({}, {})", "('{}', {})", "`{} {}`", "Clue: {} {}", "{} for {}",
        "My clue is {} {}", "Clue: {}\nNumber: {}", "```\n{} {}\n```", "<clue>{} {}</clue>",
        '{{"clue": "{}", "number": "{}"}}', "<think>hm</think>\n{} {}",
    ],
    "lead-in or full stop": ["{}. {}", "OK {} {}"],
    "not an answer": ["> {} {}", "{} {} - no", "<think>{} {}"],
}  # fmt: skip

GUESSED = {"": ["LAMB", "lamb", "ice cream", "New York", "cafe", "x-ray", "C2"], "PASS": ["pass"]}
GUESSES = {
    "": [
        "{}", "{}!", "I guess {}.", "guess {}", "/guess {}", "Guess: {}", "**{}**", '"{}"',
        "I'll go with {}", "{} - it fits", "It fits the clue.\nGuess: {}", "<answer>{}</answer>",
        '{{"guess": "{}"}}', '{{"type": "guess", "card": "{}"}}', "Ich rate {}", "Je choisis {}",
        '```json\n{{"reasoning": "hm", "card": "{}"}}\n```', "<think>TULIP?</think>{}",
    ],
    "not an answer": ["> I guess {}", "<think>{}", '{{"card": "{}", "guess": false}}'],
}  # fmt: skip
COMMANDS = {
    "": [
        "stop", "Stop.", "end turn", "I pass", "we're done", "/stop", '{"type": "stop"}', "yes",
        "No.", "allow", "reject", "valid", "invalid", '{"type": "ruling", "valid": true}', "ja",
        "non", "resign", "I give up", "challenge", "propose ocean 2", "aufhören", "paso",
    ],
    "PASS": ['{"action": "pass"}', "Action: pass", "/pass"],
    "not an answer": ["no, it's fine", "Yes. It breaks the rules.", "ok - let me think"],
}  # fmt: skip

ENTRIES = {
    "": [
        "otter", "Ice cream", "café", "Mission: Impossible", "[Adult Swim]", "E = mc2", "R2-D2",
        "1984", "o'clock", "Unit 4 vocabulary", "nouns_clean", "AC/DC", "Mr. Bean", "кит",
    ],
}  # fmt: skip
LAYOUTS = {
    "": [
        "\n".join,
        "\r\n".join,
        ", ".join,
        ";".join,
        "\t".join,
        json.dumps,
        repr,
        lambda words: json.dumps({"words": words}),
        lambda words: "\ufeff" + "\n\n".join(words) + "\n",
        lambda words: "word\n" + "\n".join(words),
        lambda words: "Animals\nword\n" + "\n".join(words),
        lambda words: "# My list\n" + "\n".join(words),
        lambda words: "\n".join(f'"{word}",' for word in words),
        lambda words: "\n".join(f"{n}. {word}" for n, word in enumerate(words, 1)),
        lambda words: "\n".join(f"- {word}" for word in words),
        lambda words: "id,word\n" + "\n".join(f"{n},{word}" for n, word in enumerate(words)),
    ],
    "source code": [
        lambda words: f"export default {json.dumps(words, indent=2)};",
        lambda words: f"words = {words!r}",
    ],
}


def parts(table):
    return [(part, trait) for trait, members in table.items() for part in members]


def combined(*tables):
    for chosen in product(*map(parts, tables)):
        yield [part for part, _ in chosen], frozenset(trait for _, trait in chosen if trait)


def clues():
    for (joint, word, number), traits in combined(JOINTS, CLUE_WORDS, NUMBERS):
        yield joint.format(word, number), traits


def replies(moment):
    yield from ((text, traits) for (text,), traits in combined(COMMANDS))
    if moment == "clue":
        yield from Random(0).sample(list(clues()), 1000)
    if moment == "guess":
        for (guess, card), traits in combined(GUESSES, GUESSED):
            yield guess.format(card), traits


def word_lists():
    words = [word.lower() for word in WORDS if " " not in word]
    for ((layout, entry), traits), place in product(combined(LAYOUTS, ENTRIES), (0, 9, 30)):
        yield layout([*words[:place], entry, *words[place:]]), traits
