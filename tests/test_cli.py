"""The command line: in this process where that will do, and as a real one for pipes and signals."""

import io
import os
import re
import runpy
import shlex
import signal
import subprocess
import sys
import threading
from importlib import metadata
from pathlib import Path

import pytest
from attrs import fields

import codenames_rules as cr
from codenames_rules.cli import arguments, commands, main, terminal

COMMAND = [sys.executable, "-m", "codenames_rules"]
MANUAL = (Path(__file__).parents[1] / "docs" / "cli.md").read_text(encoding="utf-8")
WORDS = [f"wört{number}" for number in range(30)]
GAME = cr.new_game(seed=1).rematch(seed=2).play(cr.Clue("xylophones", 1)).play(cr.Guess(3))


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("\n".join(WORDS), encoding="utf-8")
    Path("game.json").write_text(cr.dumps(GAME), encoding="utf-8")


@pytest.fixture
def run(capsys):
    def run(line, status=0):
        assert main(shlex.split(line)) == status
        output, errors = capsys.readouterr()
        assert errors == ""
        return output

    return run


@pytest.fixture
def pipe_in(monkeypatch):
    return lambda text: monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode()))
    )


def as_lines(values):
    return "".join(cr.dumps(value) + "\n" for value in values)


def test_the_module_prints_a_board_and_its_key(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["codenames_rules", "deal", "--seed", "1"])
    runpy.run_module("codenames_rules")
    assert capsys.readouterr().out == ""
    with pytest.raises(SystemExit) as caught:
        runpy.run_module("codenames_rules", run_name="__main__")
    assert caught.value.code == 0
    assert capsys.readouterr().out == cr.to_text(cr.generate_board(seed=1), show_key=True) + "\n"


def test_the_version_is_the_newest_in_the_changelog(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    changelog = (Path(__file__).parents[1] / "CHANGELOG.md").read_text(encoding="utf-8")
    assert capsys.readouterr().out.strip() == re.search(r"^## (\d\S+)", changelog, re.M)[1]


def test_a_copy_that_is_not_installed_knows_its_version(monkeypatch, capsys):
    monkeypatch.setattr(metadata.Distribution, "discover", lambda **_: iter(()))
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == cr.__version__ + "\n"


def test_deal_passes_on_the_count_start_and_limits(run):
    boards = cr.generate_boards(
        count=3, start=10**9, seed="a b", first="blue", max_cluster=3, max_run=2
    )
    flags = "--count 3 --start 1000000000 --seed 'a b' --first blue --max-cluster 3 --max-run 2"
    assert run(f"deal {flags} --format jsonl") == as_lines(boards)


def test_deal_parts_boards_by_a_blank_line_and_can_hide_the_key(run):
    first, second = cr.generate_boards(count=2, seed=1)
    assert (
        run("deal --seed 1 --count 2 --hide-key")
        == f"{cr.to_text(first)}\n\n{cr.to_text(second)}\n"
    )
    assert run("deal --seed 1 --format svg") == cr.to_svg(first, show_key=True) + "\n"
    assert run("deal --seed 1 --format svg --hide-key") == cr.to_svg(first) + "\n"
    assert run("deal --count 0") == ""
    assert run("deal") != run("deal")


@pytest.mark.parametrize(
    ("flags", "variant"),
    [
        ("--variant two-player", cr.TwoPlayer()),
        ("--variant three-player", cr.ThreePlayer()),
        ("--variant pictures", cr.Pictures()),
        ("--variant duet", cr.Duet()),
        (
            "--teams 'a, b,c' --agents 3,2,2 --bystanders 5 --assassins 0 --grid 3X4",
            cr.Classic(
                teams=("a", "b", "c"),
                agents=(3, 2, 2),
                bystanders=5,
                assassins=0,
                grid=cr.Grid(3, 4),
            ),
        ),
    ],
)
def test_deal_and_key_take_any_variant(run, flags, variant):
    board = cr.generate_board(variant, seed=1)
    assert run(f"deal --seed 1 --format jsonl {flags}") == as_lines([board])
    assert run(f"key --seed 1 {flags}") == cr.to_text(board.key) + "\n"


def test_decks_combine_from_files_and_standard_input_and_leave_words_out(run, pipe_in):
    pipe_in("eins\nzwei\nWÖRT3")
    deck = cr.Deck([*WORDS[1:], "zwei"], "de")
    flags = "--deck words.txt --deck - --language de --without EINS --without wört0"
    assert run(f"deal {flags} --seed 1 --format jsonl") == as_lines(
        [cr.generate_board(deck=deck, seed=1)]
    )


@pytest.mark.parametrize("column", ["1", "ru"])
def test_flags_settle_an_ambiguous_list(run, column):
    words = [f"слово, {number}" for number in range(25)]
    rows = "".join(f"word{number}\t{word}\n" for number, word in enumerate(words))
    Path("two.tsv").write_text("en\tru\n" + rows, encoding="cp1251")
    flags = rf"--encoding cp1251 --separator '\t' --header --column {column}"
    board = cr.loads(run(f"deal --deck two.tsv {flags} --format jsonl"), cr.Board)
    assert set(board.words) == set(words)


@pytest.mark.parametrize(
    ("data", "flag"),
    [
        (b"[a]\n[b]", "--separator"),
        (b"en,de\ncat,Katze\ndog,Hund", "--column"),
        (b"WORD\nCAT\nDOG", "--no-header"),
        (b"a b c d e f", "--separator"),
        ("кот\nпёс".encode("cp1251"), "--encoding"),
        (b"\xef\xbb\xbf\xff", "--encoding"),
    ],
)
def test_a_refused_list_names_the_flag_and_not_the_argument(capsys, data, flag):
    Path("list.txt").write_bytes(data)
    assert main(["deal", "--deck", "list.txt"]) == 2
    complaint = capsys.readouterr().err
    assert flag in complaint.partition(", or pass ")[2]
    assert "=" not in complaint


def test_deal_includes_words_and_a_sample_of_a_list(run):
    deal = "deal --seed 1 --count 2 --format jsonl --include quokka"
    pack = cr.Deck(WORDS).sample(5, seed=1)
    for flags, more in [("", ()), ("--include-from words.txt --include-count 5 --no-header", pack)]:
        boards = cr.generate_boards(count=2, seed=1, include=["quokka", *more])
        assert run(f"{deal} {flags}") == as_lines(boards)
    Path("pack.txt").write_text("otter\nheron")
    assert {"otter", "heron"} <= set(run("deal --hide-key --include-from pack.txt").split())


def test_related_lists_pairs_and_cards_prints_sheets(run):
    Path("pack.txt").write_text("snow\nfarm\narm\nsnowman\nmouse\nmice")
    assert run("related --deck pack.txt") == "snow\tsnowman\nmouse\tmice\n"
    assert run("related --deck pack.txt --without mice --format jsonl") == '["snow","snowman"]\n'
    assert run("related --deck pack.txt --without mice --without snow") == ""
    assert run("cards --deck words.txt") == cr.to_svg(cr.Deck(WORDS)) + "\n"


def test_check_can_use_word_forms_and_allow_phrases(run):
    assert run("check Läuse LAUS --language de").startswith("doubtful")
    assert run("check Läuse LAUS --language de --word-forms", status=1).startswith("invalid")
    assert run("check 'lunar squid' --max-words 2") == "valid\n"


def test_picture_ids_keep_their_case(run):
    ids = [f"{letter}{number}.png" for letter in "aA" for number in range(10)]
    Path("ids.txt").write_text("\n".join(ids), encoding="utf-8")
    board = cr.loads(run("deal --variant pictures --deck ids.txt --format jsonl"), cr.Board)
    assert set(board.words) == set(ids)


@pytest.mark.parametrize("flags", ["", "--start 7 --max-cluster 3", "--variant duet"])
def test_key_gives_the_keys_of_deal(run, flags):
    flags += " --seed 1 --count 30 --format jsonl"
    boards = [cr.loads(line, cr.Board) for line in run(f"deal {flags}").splitlines()]
    assert len(boards) == 30
    assert run(f"key {flags}") == as_lines(board.key for board in boards)


def test_key_makes_a_picture_of_one_or_sheets_of_several(run):
    keys = [board.key for board in cr.generate_boards(count=13, seed=1, max_run=3)]
    assert run("key --seed 1 --max-run 3 --count 13 --format svg") == cr.to_svg(keys) + "\n"
    assert run("key --seed 1 --max-run 3 --count 1 --format svg") == cr.to_svg(keys[:1]) + "\n"
    assert run("key --seed 1 --max-run 3 --format svg") == cr.to_svg(keys[0]) + "\n"


def test_key_makes_a_box(run):
    box = cr.generate_keys(seed=1, max_run=3)
    assert run("key --box --seed 1 --max-run 3 --count 13 --format jsonl") == as_lines(box[:13])
    assert run("key --box --seed 1 --max-run 3 --format svg") == cr.to_svg(box) + "\n"


def test_check_prints_the_verdict_and_fails_only_for_an_invalid_clue(run):
    verdict = cr.check_clue("broken", ["BREAK", "TREE"], number=2)
    reason = f"- {verdict.findings[0].message} ({verdict.findings[0].code})"
    assert run("check broken BREAK TREE", 1) == f"invalid\n{reason}\n"
    assert run("check broken TREE --number 2 BREAK --format jsonl", 1) == as_lines([verdict])
    assert run("check ocean") == "valid\n"
    assert run("check knight NIGHT").startswith("doubtful\n")
    assert run("check --language tr -- YILDIZ -x yıldız", 1).startswith("invalid\n")


@pytest.mark.parametrize(
    ("clue", "flags"),
    [
        ("Paris", "--no-proper-nouns"),
        ("CIA", "--abbreviations"),
        ("'New York'", "--multiword-names"),
        ("'pack rat'", "--open-compounds"),
        ("knight NIGHT", "--sound-alikes"),
        ("ocean --number 0", "--no-zero-clues"),
        ("ocean --number unlimited", "--no-unlimited-clues"),
        ("zorblat", "--known-word zorblat"),
        ("Zorblat", "--known-name Zorblat"),
    ],
)
def test_each_house_rule_changes_the_verdict(capsys, clue, flags):
    verdicts = []
    for line in (f"check {clue}", f"check {clue} {flags}"):
        main(shlex.split(line))
        verdicts.append(capsys.readouterr().out)
    assert verdicts.count("valid\n") == 1


def test_every_house_rule_about_clues_has_a_flag():
    switches = {field.name for field in fields(cr.HouseRules) if field.type is bool}
    assert set(arguments.SWITCHES) == switches - {"disputes", "high_numbers"}  # these need a game


def test_replay_reads_a_file_or_standard_input(run, pipe_in):
    expected = cr.to_text(GAME.view()) + "\n"
    assert run("replay game.json") == expected
    for line in ("replay", "replay -"):
        pipe_in(cr.dumps(GAME))
        assert run(line) == expected


def test_replay_shows_any_seat_any_position(run):
    seat, opening = cr.Seat("red", "spymaster"), cr.new_game(seed=1).rematch(seed=2)
    games = [opening, opening.play(GAME.moves[0].action), GAME]
    flags = "game.json --seat red:spymaster --format"
    assert run(f"replay {flags} jsonl --every-move") == as_lines(game.view(seat) for game in games)
    for moves, game in enumerate(games):
        assert run(f"replay {flags} svg --after {moves}") == cr.to_svg(game.view(seat)) + "\n"
    assert run("replay game.json --seat host").startswith("The host's view")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required: COMMAND; see 'codenames-rules --help'"),
        ("shuffle", "invalid choice"),
        ("deal --cou 2", "unrecognized arguments: --cou 2; see 'codenames-rules deal --help'"),
        ("deal '\x1b[2J\nx'", "unrecognized arguments: \ufffd[2J x"),
        ("deal --deck=--", "'--' cannot be the value of a flag"),
        ("deal --count many", "invalid int value"),
        ("deal --count -1", "count must be from 0"),
        ("deal --count 0 --format svg", "boards to print must be from 1 to 1200, not 0"),
        ("deal --hide-key --format jsonl", "always holds its key"),
        ("deal --deck missing.txt", "cannot read 'missing.txt'"),
        ("deal --deck .", "cannot read '.'"),
        ("deal --deck words.txt --encoding nonsense", "words.txt: "),
        ("deal --deck -", "standard input: "),
        ("deal --language fi", "no built-in deck in 'fi'"),
        ("deal --language de --header", "--header describes a word list"),
        ("deal --variant pictures --deck .", "holds no file that ends in .avif"),
        ("schema new_game", "there is no schema 'new_game'"),
        ("deal --deck words.txt --agents 20,8 --grid 6x6", "the deck has 30 different words"),
        ("deal --seed \udcff", "a seed must be plain text"),
        ("key --grid 5", "'5' is not a size such as 5x4"),
        ("key --grid 4x4", "the grid has 16 cells"),
        ("key --agents 9,x", "not a list of numbers"),
        ("key --variant duet --assassins 0", "leave out --assassins"),
        ("key --no-must-guess", "unrecognized arguments: --no-must-guess"),
        ("key --variant duet --clues-in-a-row 2", "unrecognized arguments: --clues-in-a-row"),
        ("deal --max-turns 9 --extra-guesses 0", "arguments: --max-turns 9 --extra-guesses 0"),
        ("key --box --start 1", "not allowed with"),
        ("deal --include-count 2", "give one with --include-from"),
        ("deal --include-from words.txt --without wört1 --include-count 30", "from 0 to 29"),
        ("check ocean --word-forms", "must be one of 'cs'"),
        ("key --first green", "'green' cannot start"),
        ("key --agents 20,1 --bystanders 3 --max-run 1", "raise max_cluster or max_run"),
        ("key --count 100000 --format svg", "from 1 to 1200"),
        ("check", "required: CLUE;"),
        ("check ocean --number few", "not a whole number or 'unlimited'"),
        ("check ocean --language ?", "not a language tag"),
        ("check ocean --format svg", "invalid choice"),
        ("replay", "JSON"),
        ("replay words.txt", "JSON"),
        ("replay game.json --seat red", "one of red:spymaster, red:operative,"),
        ("replay game.json --after 3", "--after must be from 0 to 2"),
        ("replay game.json --after 1 --every-move", "not allowed with"),
        ("replay game.json --every-move --format svg", "an SVG holds one picture, not 3"),
    ],
    ids=ascii,
)
def test_bad_input_gets_one_line_and_status_2(capsys, monkeypatch, line, message):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(shlex.split(line)) == 2
    output, errors = capsys.readouterr()
    assert output == ""
    assert re.fullmatch("codenames-rules: error: .*\n", errors)
    assert message in errors


def test_a_save_past_the_limit_is_refused_unread(capsys, pipe_in):
    pipe_in(" " * 5 * 2**20)
    assert main(["replay"]) == 2
    assert str(4 * 2**20) in capsys.readouterr().err.replace(",", "")
    assert len(sys.stdin.buffer.read()) == 2**20 - 1


@pytest.mark.parametrize("command", ["deal", "key", "related", "check", "replay"])
def test_the_manual_names_every_flag_in_the_help(capsys, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "500")
    with pytest.raises(SystemExit) as caught:
        main([command, "--help"])
    flags = set(re.findall(r"--(?!no-)[a-z-]+", capsys.readouterr().out))
    assert caught.value.code == 0
    assert "--format" in flags
    assert flags <= set(re.findall("--[a-z-]+", MANUAL))


@pytest.mark.parametrize("line", re.findall("^codenames-rules ([^>|#\n]*)", MANUAL, re.MULTILINE))
def test_the_manuals_commands_run(capsys, line):
    assert main(shlex.split(line)) in (0, 1)
    assert capsys.readouterr().out


@pytest.mark.parametrize(
    ("format", "word"), [("text", rb"w\xf6rt"), ("svg", "wört".encode()), ("jsonl", b"rt1")]
)
def test_a_terminal_that_lacks_a_letter_gets_an_escape_and_data_stays_utf_8(
    monkeypatch, format, word
):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    assert main(["deal", "--deck", "words.txt", "--format", format]) == 0
    output = sys.stdout.buffer.getvalue()
    assert word in output
    assert format != "jsonl" or set(cr.loads(output, cr.Board).words) < set(WORDS)


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.ticked = threading.Event()

    def isatty(self):
        return True

    def flush(self):
        self.ticked.set()


@pytest.mark.parametrize("output", [io.StringIO, Terminal])
def test_a_long_job_shows_progress_on_a_terminal_and_wipes_it(monkeypatch, output):
    def slow_keys(*args, **kwargs):
        assert sys.stderr.ticked.wait(60)
        return cr.generate_keys(*args, **kwargs)

    monkeypatch.setattr(sys, "stdout", output())
    monkeypatch.setattr(sys, "stderr", Terminal())
    monkeypatch.setattr(terminal, "_TICK_SECONDS", 0.001)
    monkeypatch.setattr(commands, "generate_keys", slow_keys)
    assert main(["key", "--box", "--count", "3", "--seed", "1", "--format", "jsonl"]) == 0
    assert re.fullmatch(
        r"\r0 of 3 keys, \d+ s(\r\d of 3 keys, \d+ s)*\r {16,}\r", sys.stderr.getvalue()
    )
    assert sys.stdout.getvalue() == as_lines(cr.generate_keys(count=3, seed=1))


def test_a_short_job_shows_no_progress(monkeypatch):
    monkeypatch.setattr(sys, "stderr", Terminal())
    monkeypatch.setattr(terminal, "_TICK_SECONDS", 600)
    assert main(["key"]) == 0
    assert sys.stderr.getvalue() == ""


def test_ctrl_c_is_quiet(run, monkeypatch):
    def interrupt(*args, **kwargs):
        raise KeyboardInterrupt

    monkeypatch.setattr(commands, "generate_keys", interrupt)
    assert run("key --box", 130) == ""


@pytest.mark.skipif(os.name != "posix", reason="POSIX pipes")
@pytest.mark.parametrize("line", ["key", "--help"])
def test_a_pipe_that_is_already_closed_is_quiet(capsys, monkeypatch, line):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert main([line]) == 141
    assert capsys.readouterr().err == ""


def test_output_that_cannot_be_written_gets_one_line(capsys, monkeypatch):
    with os.fdopen(os.open("words.txt", os.O_RDONLY), "w") as file, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", file)
        assert main(["key"]) == 2
    assert re.fullmatch(".*cannot write the output .*\n", capsys.readouterr().err)


@pytest.mark.skipif(os.name != "posix", reason="POSIX pipes and signals")
@pytest.mark.parametrize("status", [141, 130], ids=["closed pipe", "interrupt"])
def test_a_real_process_stops_quietly(status):
    with subprocess.Popen(
        [*COMMAND, "deal", "--count", "1000000000"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline().startswith(b"+--")
        if status == 141:
            process.stdout.close()
        else:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", status)
