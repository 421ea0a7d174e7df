import pytest

FILES = {
    "deck.txt": "MUSO\n" + "".join(f"KARTO{number}\n" for number in range(60)),
    "families.txt": "MUSO\n  compounds: muskaptilo\n",
    "sentences.json": '{"team.blue": "blua"}',
}


@pytest.fixture
def own_language():
    """Write an application's language under a folder."""

    def write(root):
        (folder := root / "codenames_languages" / "eo").mkdir(parents=True)
        for name, text in FILES.items():
            (folder / name).write_text(text, encoding="utf-8")

    return write
