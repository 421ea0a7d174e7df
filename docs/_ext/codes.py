"""The tables of error and finding codes, read from the calls in the library's source."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from codenames_rules.engine.seat import seat_params

SOURCE = Path(__file__).resolve().parents[2] / "src" / "codenames_rules"
MAKERS = ("IllegalActionError", "SetupError", "DecodeError", "invalid", "doubtful")


class Use(NamedTuple):
    code: str
    maker: str
    params: tuple[str, ...]
    message: str


def uses() -> Iterator[Use]:
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name(maker), [ast.Constant(code), message]) if maker in MAKERS:
                    params = tuple(
                        sorted(name for each in node.keywords for name in names_of(each))
                    )
                    yield Use(str(code), maker, params, ast.literal_eval(message))


def names_of(keyword: ast.keyword) -> list[str]:
    match keyword:
        case ast.keyword(None, ast.Call(ast.Name("seat_params"))):
            return list(seat_params(()))
    return [str(keyword.arg)]


def table(maker: str) -> str:
    first_uses: dict[str, Use] = {}
    for use in uses():
        if use.maker == maker:
            first_uses.setdefault(use.code, use)
    rows = ["| Code | Params | Message |", "|---|---|---|"]
    for code, use in sorted(first_uses.items()):
        params = ", ".join(f"`{param}`" for param in use.params)
        message = "".join(f"\\{char}" if char in "|*_`<[\\" else char for char in use.message)
        rows.append(f"| `{code}` | {params} | {message.replace('!r}', '}')} |")
    return "\n".join(rows)


def fill_in_tables(app: Any, page: str, source: list[str]) -> None:
    for maker in MAKERS:
        if (marker := f"% codes: {maker}\n") in source[0]:
            source[0] = source[0].replace(marker, table(maker) + "\n")


def setup(app: Any) -> dict[str, bool]:
    app.connect("source-read", fill_in_tables)
    return {"parallel_read_safe": True}
