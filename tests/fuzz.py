"""Coverage-guided fuzzing of the readers: `nox -s fuzz`. Only a CodenamesError may escape.

An input that is slow to read is a finding too.
"""

import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["codenames_rules"]):
    import codenames_rules as cr

    for name in cr.__all__:
        getattr(cr, name)

SAVES = Path(__file__).parent / "released" / "format_1"
SCRATCH = TemporaryDirectory()
MAX_SECONDS = 3  # of processor time, in code that the fuzzer has made several times slower


def loads(data):
    for cls in (cr.Game, cr.Room, cr.View, cr.Action, cr.Event, cr.Board, cr.Deck, cr.Verdict):
        try:
            value = cr.loads(data, cls)
        except cr.DecodeError:
            continue
        assert cr.loads(cr.dumps(value), cls) == value
        if cls in (cr.Game, cr.Room, cr.View):
            view = value if cls is cr.View else value.view()
            view.legal_actions(), view.check_clue("ocean"), cr.to_text(view), cr.to_svg(view)


LIST_OPTIONS = [
    *({}, {}, {}, {"header": True}, {"column": 1}, {"column": "all", "header": False}),
    *({"separator": " - ", "column": 0}, {"separator": " "}, {"separator": "\n"}),
    *({"case_sensitive": True}, {"encoding": "cp1252"}),
]


def read_deck(data):
    path = Path(SCRATCH.name, "words.txt")
    path.write_bytes(data)
    with suppress(cr.CodenamesError):
        options = LIST_OPTIONS[len(data) % len(LIST_OPTIONS)]
        deck = cr.read_deck(path, language=(None, "tr", "ru")[len(data) % 3], **options)
        assert cr.Deck(deck.words, deck.language, case_sensitive=deck.case_sensitive) == deck


def parse_clue(data):
    with suppress(cr.DecodeError):
        text, language = data.decode(errors="surrogateescape"), ("en", "zh", "he")[len(data) % 3]
        clue = cr.parse_clue(text, language=language, strict=len(data) % 2 == 0)
        cr.check_clue(clue.word, ["HORSESHOE", "ICE CREAM"], number=clue.number)


def views():
    """A view for each kind of prompt, on boards whose cards look like commands and each other."""
    cards = ["PASS", "C2", "ICE CREAM", "LÖWE", "C++", "RESIGN", "CAR", "PET", "CARPET", "7"]
    for variant, language in (cr.Classic(), "de"), (cr.Duet(), "fr"), (cr.Pictures(), "ja"):
        key = cr.generate_board(variant, seed=1).key
        words = [*cards, *cr.builtin_deck().without(cards).words][: key.grid.cells]
        rules = cr.HouseRules(enforcement="penalize")
        game = cr.new_game(variant, board=cr.Board(words, key, language), house_rules=rules)
        actions = cr.Clue("ocean", 2), cr.Clue("pass", 2), cr.Propose("ocean", 2)
        for position in (game, *(game.play(action, by=game.to_act[0]) for action in actions)):
            yield position.view(position.to_act[0])


VIEWS = list(views())


def marked_room():
    room = cr.Room(cr.new_game(seed=1)).join("a", name="Ann").join("b").join("c").leave("b")
    return room.play(cr.Clue("ocean", 2), by="a").toggle_candidate(7, by="c")


def parse_action(data):
    view = VIEWS[len(data) % len(VIEWS)]
    with suppress(cr.DecodeError):
        text, strict = data.decode(errors="surrogateescape"), len(data) % 5 < 2
        action = cr.parse_action(text, view, strict=strict)
        assert action.type in view.prompt
        assert isinstance(action, cr.Clue | cr.Propose) or action in view.legal_actions()


def parse_cards(data):
    view = VIEWS[len(data) % len(VIEWS)]
    with suppress(cr.DecodeError):
        cells = cr.parse_cards(data.decode(errors="surrogateescape"), view)
        assert len(set(cells) & set(range(len(view.words)))) == len(cells)


def timed(target, data):
    start = time.process_time()
    target(data)
    assert time.process_time() - start < MAX_SECONDS, "a slow input"


REPLIES = [
    b'{"explanation": "", "action": {"guess": "7"}}',
    b'{"explanation": "", "action": {"clue": "tree", "number": 2, "targets": ["PET"]}}',
    "> Clue: x 1\n提示：水果２个\nTargets:\n- car\n- С2".encode(),
    b'Sure!\n```json\n{"clue": "tree", "number": 2, "targets": ["PET"]}\n```',
    b"<think>no</think>**Clue:** ('tree', 2)\nReasoning: it fits, because of CAR.",
]
SEEDS = {
    loads: [
        *(path.read_bytes() for path in sorted(SAVES.iterdir())),
        *(
            cr.dumps(value).encode()
            for value in (
                cr.new_game(cr.Duet(), seed=1).view(cr.Seat("a", "player")),
                marked_room(),
                cr.generate_board(seed=1),
                cr.Clue("ocean", cr.UNLIMITED),
                cr.Deck(["a", "b"]),
                cr.check_clue("mice", ["MOUSE"]),
            )
        ),
    ],
    read_deck: [
        b'My list\nno;word\n1;"ice cream"\n2;cafe\n',
        b"Word,Count\ncat,1\ndog,2\nhen,3\nWord,Count\ncow,1\n#N/A,2\nTotal,9\n",
        b"PETS\ncat\ndog\nhen\n1\n\fcow\n\nFood\n  pie - a dish\nPage 2\n",
        b"import os\nwords = ['cat', 'dog']  # pets\n",
        b'{"words": ["a", "b"], "more": {"de": [{"word": "c"}]}}',
        b"Pets:\n1. **cat**\n2. 'dog'\n3. cow # farm\n",
        b"| n | Word |\n|-|-|\n| 1 | cat |\n| 2 | dog |\n",
        "# note\r\nkaş, kas\tYILDIZ".encode(),
    ],
    parse_clue: [b"tree: two", "tree (∞)".encode(), b"007 1", b"unhorsed, unlimited", *REPLIES],
    parse_action: [
        *(b"I guess **Loewe** (D1).", b"{'guess': ['pass']}", b"end turn", b"cover c2", b"allow"),
        *(b"propose tree for 2", b"I resign", *REPLIES),
    ],
    parse_cards: [b"Guesses: car pet, 7 and c2", b"1. Loewe (D1)\n2. **ice-cream**", *REPLIES],
}

if __name__ == "__main__":
    target, corpus = globals()[sys.argv.pop(1)], Path(sys.argv[1])
    for number, seed in enumerate(SEEDS[target]):
        (corpus / f"seed-{number}").write_bytes(seed)
    atheris.Setup([*sys.argv, "-timeout=10", f"-artifact_prefix={corpus}/"], partial(timed, target))
    atheris.Fuzz()
