"""PyInstaller can find the hook. The install job runs a real build."""

import runpy
from importlib.metadata import entry_points
from pathlib import Path


def test_the_entry_point_leads_to_a_hook_that_names_the_data_and_the_lazy_modules():
    points = entry_points(group="pyinstaller40")
    (point,) = (point for point in points if point.module.startswith("codenames_rules."))
    (folder,) = point.load()()
    hook = runpy.run_path(f"{folder}/hook-codenames_rules.py", run_name=f"{point.module}.hook")
    assert {"lexicon.txt.gz", "sentences.json", "tags.txt"} <= {
        Path(source).name for source, _ in hook["datas"]
    }
    assert "codenames_rules.render.narration" in hook["hiddenimports"]
    assert "codenames_rules.pydantic" not in hook["hiddenimports"]


def test_the_hook_bundles_an_applications_own_languages(tmp_path, monkeypatch):
    folder = tmp_path / "codenames_languages" / "eo"
    folder.mkdir(parents=True)
    (folder / "deck.txt").write_text("MUSO\n", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    (point,) = entry_points(group="pyinstaller40", module="codenames_rules.__pyinstaller")
    path = f"{point.load()()[0]}/hook-codenames_rules.py"
    hook = runpy.run_path(path, run_name=f"{point.module}.hook")
    assert str(folder / "deck.txt") in {source for source, _ in hook["datas"]}
