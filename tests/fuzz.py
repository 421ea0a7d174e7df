"""Coverage-guided fuzzing of the readers: `nox -s fuzz`. Only a CodenamesError may escape."""

import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["codenames_rules"]):
    import codenames_rules as cr

    for name in cr.__all__:
        getattr(cr, name)

SAVES = Path(__file__).parent / "released" / "format_1"
SCRATCH = TemporaryDirectory()


def loads(data):
    for cls in (cr.Game, cr.View, cr.Action, cr.Event, cr.Board, cr.Deck, cr.Verdict):
        try:
            value = cr.loads(data, cls)
        except cr.DecodeError:
            continue
        assert cr.loads(cr.dumps(value), cls) == value
        if cls in (cr.Game, cr.View):
            view = value if cls is cr.View else value.view()
            view.legal_actions(), view.check_clue("ocean"), cr.to_text(view), cr.to_svg(view)


def read_deck(data):
    path = Path(SCRATCH.name, "words.txt")
    path.write_bytes(data)
    with suppress(cr.CodenamesError):
        deck = cr.read_deck(path, language=("en", "tr", "ru")[len(data) % 3])
        assert cr.Deck(deck.words, deck.language) == deck


def parse_clue(data):
    with suppress(cr.DecodeError):
        clue = cr.parse_clue(data.decode(errors="surrogateescape"))
        cr.check_clue(clue.word, ["HORSESHOE", "ICE CREAM"], number=clue.number)


SEEDS = {
    loads: [
        *(path.read_bytes() for path in sorted(SAVES.iterdir())),
        *(
            cr.dumps(value).encode()
            for value in (
                cr.new_game(cr.Duet(), seed=1).view(cr.Seat("a", "player")),
                cr.generate_board(seed=1),
                cr.Clue("ocean", cr.UNLIMITED),
                cr.Deck(["a", "b"]),
                cr.check_clue("mice", ["MOUSE"]),
            )
        ),
    ],
    read_deck: [
        b'My list\nno;word\n1;"ice cream"\n2;caf\xe9\n',
        b'{"words": ["a", "b"]}',
        "# note\r\nkaş, kas\tYILDIZ".encode("utf-16"),
    ],
    parse_clue: [b"tree: two", "tree (∞)".encode(), b"007 1", b"unhorsed, unlimited"],
}

if __name__ == "__main__":
    target, corpus = globals()[sys.argv.pop(1)], Path(sys.argv[1])
    for number, seed in enumerate(SEEDS[target]):
        (corpus / f"seed-{number}").write_bytes(seed)
    atheris.Setup([*sys.argv, "-timeout=10", f"-artifact_prefix={corpus}/"], target)
    atheris.Fuzz()
