"""What a frozen program needs, and PyInstaller cannot see from import statements."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, is_package

# The library never imports these itself, and a build should not get pydantic or Hypothesis unasked.
_ON_REQUEST = ("codenames_rules.__", "codenames_rules.pydantic", "codenames_rules.testing")

datas = collect_data_files("codenames_rules")
if is_package("codenames_languages"):  # the application's own, from anywhere on the path
    datas += collect_data_files("codenames_languages")
hiddenimports = collect_submodules("codenames_rules", lambda name: not name.startswith(_ON_REQUEST))
