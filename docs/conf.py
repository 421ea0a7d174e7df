import re
import sys
from importlib.metadata import version as installed_version
from pathlib import Path

from docutils import nodes

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "codenames_rules"
release = installed_version("codenames-rules")
copyright = "The codenames_rules maintainers"

extensions = ["myst_parser", "sphinx.ext.autodoc", "codes"]
exclude_patterns = ["_build", "examples"]
myst_heading_anchors = 3
smartquotes = False

autodoc_member_order = "bysource"
autodoc_default_options = {"members": True, "exclude-members": "type"}
add_module_names = False
python_maximum_signature_line_length = 88
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"{project} {release}"

# Signatures show what a private default stands for.
PLAINER = {
    r" \| \S*Omitted = [^,)]+": " = ...",
    ", seat_implied: bool = False": "",
}


def plainer_signature(app, what, name, obj, options, signature, returns):
    for private, plain in PLAINER.items():
        signature = signature and re.sub(private, plain, signature)
    return signature, returns


def shorter_defaults(app, doctree):
    """Done on the finished page, since autodoc has no hook for the signatures of overloads."""
    for node in doctree.findall(nodes.inline):
        name = node.astext().partition("(")[0]
        if "default_value" in node["classes"] and name in ("Classic", "HouseRules"):
            node[:] = [nodes.Text(f"{name}()")]


def setup(app):
    app.connect("doctree-read", shorter_defaults)
    app.connect("autodoc-process-signature", plainer_signature)
