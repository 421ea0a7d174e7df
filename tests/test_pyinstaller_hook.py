"""PyInstaller can find the hook. The install job runs a real build."""

from importlib.metadata import entry_points
from pathlib import Path


def test_the_entry_point_leads_to_the_hook():
    points = entry_points(group="pyinstaller40")
    (point,) = (point for point in points if point.module.startswith("codenames_rules."))
    (folder,) = point.load()()
    assert (Path(folder) / "hook-codenames_rules.py").is_file()
