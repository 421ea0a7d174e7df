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
