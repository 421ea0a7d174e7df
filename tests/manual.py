"""Running the ``python`` and ``pycon`` blocks of a manual, page by page."""

import doctest
import json
import re
import sys
import traceback
import types
from pathlib import Path

BLOCK = re.compile(r"^```(python|pycon)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def pages(root):
    every = [root / "README.md", *sorted((root / "docs").glob("*.md"))]
    return [page for page in every if BLOCK.search(page.read_text(encoding="utf-8"))]


def failures(page):
    """The source of each example that raises, or that does not give what the page shows."""
    text, module = page.read_text(encoding="utf-8"), types.ModuleType("page")
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    failed = []
    sys.modules["page"] = module  # where the annotations of its classes are resolved
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(2))
        if block[1] == "pycon":
            for example in doctest.DocTestParser().get_examples(block[2]):
                test = doctest.DocTest([example], {}, page.name, str(page), line, None)
                test.globs = vars(module)
                if runner.run(test, clear_globs=False).failed:
                    failed.append(example.source)
            continue
        try:
            exec(compile("\n" * line + block[2], str(page), "exec"), vars(module))
        except Exception:
            traceback.print_exc()
            failed.append(block[2])
    return failed


if __name__ == "__main__":
    found = [source for page in pages(Path.cwd()) for source in failures(page)]
    Path(sys.argv[1]).write_text(json.dumps(found), encoding="utf-8")
