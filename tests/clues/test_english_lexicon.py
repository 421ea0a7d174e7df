"""The data file and its loading."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest

import codenames_rules as cr
from codenames_rules.clues.english import lexicon, reading
from codenames_rules.clues.english.affixes import WORD_PREFIXES, WORD_SUFFIXES
from codenames_rules.clues.english.lexicon import Entry, Lexicon, Link, Tie
from tools.lexicon.build import CORRECTIONS, to_line
from tools.lexicon.corrections import read_corrections
from tools.lexicon.vocabulary import to_spelling
from tools.measure_clues import read_pairs, read_turns

PACKAGE = files("codenames_rules.clues.english")


def test_the_file_is_small_and_ships_with_the_notices_of_its_sources():
    assert len((PACKAGE / lexicon.FILE_NAME).read_bytes()) <= 1_500_000
    notices = (PACKAGE / "NOTICES.txt").read_text("utf-8")
    for owner in ("Princeton University", "Carnegie Mellon", "Kevin Atkinson", "J Ross Beresford"):
        assert owner in notices


def test_the_file_is_sorted_and_its_links_lead_to_entries():
    spellings = [line.partition("\t")[0] for line in lexicon.read_file().splitlines()]
    assert spellings == sorted(set(spellings))
    english = lexicon.load()
    for spelling in [*spellings[::23], spellings[-1]]:
        entry = english.get(spelling)
        assert entry.kinds
        assert all(english.get(link.word) for link in entry.links)


def test_the_file_holds_every_correction():
    english, corrections = lexicon.load(), read_corrections(CORRECTIONS)
    for word, links in corrections.links.items():
        assert english.get(word).links[: len(links)] == links
        assert all(
            link.tie == Tie.SOUND or link.word in WORD_PREFIXES | WORD_SUFFIXES
            for link in english.get(word).links[len(links) :]
        )
    for text in corrections.words + corrections.names + corrections.abbreviations:
        assert english.get(to_spelling(text))


def test_an_entry_is_read_back_as_it_was_written():
    entries = {
        "horseshoe": Entry("w", (Link("+", "horse"), Link("+", "shoe"))),
        "new york": Entry("n", ()),
        "tried": Entry("wc", (Link("=", "try"), Link("~", "triede"))),
        "zoologicalgarden": Entry("w", (Link("+", "zoo"),)),
    }
    small = Lexicon("".join(to_line(*item) for item in entries.items()))
    assert {spelling: small.get(spelling) for spelling in entries} == entries
    assert [small.get(spelling) for spelling in ("", "horse", "york", "zz")] == [None] * 4


def test_only_an_english_clue_loads_the_lexicon():
    program = """
import codenames_rules as cr
from codenames_rules.clues.english import lexicon
cr.new_game()
cr.check_clue("Baum", ["HAUS"], language="de")
assert lexicon._loaded is None
cr.check_clue("tree")
assert lexicon._loaded is not None
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_threads_that_start_together_read_the_file_once(monkeypatch):
    reads, read_file, start = [], lexicon.read_file, threading.Barrier(8)
    monkeypatch.setattr(lexicon, "_loaded", None)
    monkeypatch.setattr(lexicon, "read_file", lambda: reads.append(1) or read_file())
    reading.read_clue.cache_clear()

    def check(_):
        start.wait()
        return cr.check_clue("mice", ["MOUSE"]).status

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(check, range(8))) == {"invalid"}
    assert reads == [1]


def test_a_verdict_does_not_depend_on_the_board_checked_before():
    boards = [("MOUSE", "ARM"), ("ARM",), ("MOUSE", "ARM"), ("OBOE",), ("OBOE", "MOUSE"), ()]
    statuses = [cr.check_clue("mice", cards).status for cards in boards]
    assert statuses == ["invalid", "valid", "invalid", "valid", "invalid", "valid"]


def test_the_words_late_in_a_long_card_still_count_as_they_are_spelled():
    card = "one two three four five six seven eight nine horse"
    assert cr.check_clue("horses", [card]).status == "invalid"


@pytest.mark.parametrize(
    ("related", "wrong", "most"), [(True, "valid", 0.01), (False, "invalid", 0.01)]
)
def test_held_out_pairs_are_seldom_judged_wrongly(outside_data, related, wrong, most):
    pairs = [p for p in read_pairs(outside_data / "clue_pairs_en.tsv") if p.is_held_out]
    statuses = [cr.check_clue(p.clue, [p.card]).status for p in pairs if p.related == related]
    assert statuses.count(wrong) <= most * len(statuses)
    assert statuses.count("doubtful") <= 0.045 * len(statuses)


def test_clues_from_real_play_are_seldom_doubted(outside_data):
    statuses = [cr.check_clue(*turn).status for turn in read_turns(outside_data / "games.jsonl")]
    assert statuses.count("doubtful") <= 0.017 * len(statuses)
