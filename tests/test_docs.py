"""Every ``python`` and ``pycon`` block in the README and the manual runs, page by page."""

from pathlib import Path

import pytest

from tests import manual


@pytest.mark.parametrize("page", manual.pages(Path(__file__).parent.parent), ids=lambda p: p.name)
def test_the_examples_on_the_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert manual.failures(page) == []
