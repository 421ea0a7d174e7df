"""SVG elements. None has a class, or an id that could clash, so drawings can share a page."""

import re
from typing import TypeAlias

from ...base.spelling import base_language
from ..lettering import printable

Value: TypeAlias = str | float | None

INK = "#1f242c"
FAINT_INK = "#5f6672"
PAPER = "#f4f1ea"
WHITE = "#ffffff"

_FONTS = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def escape(text: str) -> str:
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return printable(text.replace('"', "&quot;").replace("\n", " "))


def element(name: str, /, *children: str, **attributes: Value) -> str:
    """Children are markup. Attributes are escaped, and ``stroke_width`` is ``stroke-width``."""
    pairs = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else short(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{pairs}>{''.join(children)}</{name}>" if children else f"<{name}{pairs}/>"


def short(number: float) -> str:
    return f"{number:.3f}".rstrip("0").rstrip(".")


def frame(x: float, y: float, width: float, height: float, corner: float, fill: str) -> str:
    return element("rect", x=x, y=y, width=width, height=height, rx=corner, fill=fill)


def in_language(language: str, text: str, fill: str) -> str:
    """The language chooses among the forms of a letter, as between Chinese and Japanese."""
    return element("g", text, fill=fill, **{"xml:lang": standard_tag(language)})


def standard_tag(language: str) -> str:
    """The language with its script and region, as BCP 47 spells them: ``zh-TW`` for ``cn_tw``."""
    base, *rest = base_language(language), *re.split("[-_]", language)[1:]
    if base == "x":
        return "-".join([base, *rest])
    script = [rest.pop(0).title()] if rest and re.fullmatch("[A-Za-z]{4}", rest[0]) else []
    region = [rest[0].upper()] if rest and re.fullmatch("[A-Za-z]{2}|[0-9]{3}", rest[0]) else []
    return "-".join([base, *script, *region])


def moved(x: float, y: float, *children: str, scale: float = 1) -> str:
    if (x, y, scale) == (0, 0, 1):
        return "".join(children)
    zoom = "" if scale == 1 else f" scale({short(scale)})"
    return element("g", *children, transform=f"translate({short(x)} {short(y)}){zoom}")


def turned(width: float, height: float, *children: str) -> str:
    """Upside down, in the same box."""
    return element("g", *children, transform=f"rotate(180 {short(width / 2)} {short(height / 2)})")


def labelled(label: str, *children: str, role: str = "img") -> str:
    """A part that a screen reader announces, and that shows its label under the pointer."""
    title = element("title", escape(label))
    return element("g", title, *children, role=role, aria_label=label) + "\n"


def document(
    title: str, language: str | None, width: float, height: float, *children: str, unit: str = ""
) -> str:
    return element(
        "svg",
        element("title", escape(title)) + "\n",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=short(width) + unit,
        height=short(height) + unit,
        viewBox=f"0 0 {short(width)} {short(height)}",
        role="group",
        aria_label=title,
        font_family=_FONTS,
        font_weight="bold",
        direction="ltr",
        **{"xml:lang": language and standard_tag(language)},
    )
