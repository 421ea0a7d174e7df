import sys
from itertools import product
from string import ascii_lowercase

import pytest

from codenames_rules.languages.folders import built_in

# Tags for private use. A language is read once, so each test needs one of its own.
_TAGS = map("".join, product("q", ascii_lowercase[:20], ascii_lowercase))


@pytest.fixture
def add_language(tmp_path_factory, monkeypatch):
    """Put a folder on ``sys.path``, and return its tag. ``like`` lends it a built-in grammar."""
    monkeypatch.setattr(sys, "path", list(sys.path))

    def add(files, tag=None, like=None):
        root = tmp_path_factory.mktemp("path")
        folder = root / "codenames_languages" / (tag or next(_TAGS))
        folder.mkdir(parents=True)
        if like:
            files = {"grammar.toml": built_in(like, "grammar.toml").text(), **files}
        for name, text in files.items():
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        sys.path.insert(0, str(root))
        return folder.name

    return add
