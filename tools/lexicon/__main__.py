"""Rebuild the English lexicon, or check that the committed file is up to date."""

import argparse
import gzip
import sys
from pathlib import Path

from codenames_rules.clues.english.lexicon import FILE_NAME

from .build import build, compress
from .sounds import installed_cmudict

TARGET = Path(__file__).parents[2] / "src/codenames_rules/clues/english" / FILE_NAME


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.lexicon", description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--cmudict", type=Path, help="default: the cmudict package's data file")
    options = parser.parse_args()

    text = build(options.wordnet, options.scowl, options.cmudict or installed_cmudict())
    packed = compress(text)
    if not options.check:
        # Written aside first, so that no reader meets half a file.
        draft = TARGET.with_suffix(".tmp")
        draft.write_bytes(packed)
        draft.replace(TARGET)
        print(f"wrote {len(text.splitlines()):,} entries in {len(packed):,} bytes")
    elif TARGET.read_bytes() == packed:
        print("the lexicon is up to date, byte for byte")
    elif gzip.decompress(TARGET.read_bytes()).decode() == text:
        print("the lexicon is up to date, though this zlib packs it differently")
    else:
        sys.exit("the lexicon differs from its sources; run python -m tools.lexicon")


if __name__ == "__main__":
    main()
