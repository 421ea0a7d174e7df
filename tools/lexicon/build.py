"""Putting the lexicon together from its sources."""

import gzip
import io
from pathlib import Path

from codenames_rules.clues.english.affixes import WORD_PREFIXES, WORD_SUFFIXES
from codenames_rules.clues.english.lexicon import SAME_WORD, Entry, Link, Tie

from .corrections import Corrections, read_corrections
from .parents import Parents
from .sounds import Sounds
from .vocabulary import COMMON, Vocabulary
from .wordnet import WordNet

CORRECTIONS = Path(__file__).with_name("corrections.txt")


def build(wordnet_folder: Path, scowl_folder: Path, cmudict: Path) -> str:
    """The text of the lexicon."""
    corrections = read_corrections(CORRECTIONS)
    wordnet = WordNet(wordnet_folder)
    sounds = Sounds(cmudict)
    vocabulary = Vocabulary(scowl_folder, wordnet, sounds, corrections)
    _check_spellings(corrections, vocabulary)
    parents = Parents(vocabulary, wordnet, sounds)
    spellings = vocabulary.spellings()
    alike = sounds.alike({word for word in spellings if _is_heard(word, vocabulary)})

    lines = []
    for spelling in spellings:
        if spelling in corrections.links:
            links = list(corrections.links[spelling])
        else:
            links = parents.of(spelling) if spelling.isalpha() else []
        links += _affix_links(spelling, links)
        links += [Link(Tie.SOUND, word) for word in sorted(alike.get(spelling, ()))]
        lines.append(to_line(spelling, Entry(vocabulary.kinds(spelling), tuple(links))))
    return "".join(lines)


def to_line(spelling: str, entry: Entry) -> str:
    """An entry as the file holds it. In a link, ``3y`` means: cut three letters and add y."""
    links = []
    for tie, word in entry.links:
        cut = next((n for n in range(10) if word.startswith(spelling[: len(spelling) - n])), None)
        if cut is None or cut >= len(spelling) - 1:
            links.append(tie + word)
        else:
            links.append(f"{tie}{cut}{word[len(spelling) - cut :]}")
    return f"{spelling}\t{entry.kinds}\t{' '.join(links)}\n"


def _affix_links(spelling: str, links: list[Link]) -> list[Link]:
    """A loose link to an affix that is a word too: from subway to sub, and catlike to like."""
    parents = {link.word for link in links if link.tie not in SAME_WORD}
    affixes = {spelling.removesuffix(parent) for parent in parents} & WORD_PREFIXES
    affixes |= {spelling.removeprefix(parent) for parent in parents} & WORD_SUFFIXES
    return [Link(Tie.LOOSE, affix) for affix in sorted(affixes - parents - {spelling})]


def _is_heard(word: str, vocabulary: Vocabulary) -> bool:
    """Whether a player might hear the word in another. Most rare names have a sound-alike."""
    return vocabulary.is_plain(word) or vocabulary.rarity(word) <= COMMON


def _check_spellings(corrections: Corrections, vocabulary: Vocabulary) -> None:
    named = {link.word for links in corrections.links.values() for link in links}
    if unknown := sorted((named | corrections.links.keys()) - set(vocabulary.spellings())):
        raise ValueError(f"the corrections link words that the lexicon lacks: {' '.join(unknown)}")


def compress(text: str) -> bytes:
    # gzip.compress writes a header that differs between Python versions and systems.
    packed = io.BytesIO()
    with gzip.GzipFile(filename="", mode="wb", fileobj=packed, mtime=0) as file:
        file.write(text.encode())
    return packed.getvalue()
