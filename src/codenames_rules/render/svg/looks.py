"""A colour and a symbol for each identity. The symbol alone tells it from the others."""

from collections.abc import Mapping, Sequence
from itertools import chain, count, cycle
from typing import NamedTuple, TypeAlias

from ...board.key import AGENT, ASSASSIN, BYSTANDER
from .fitting import line
from .markup import INK, WHITE, element, moved

_COLOURS = {
    "red": "#cf3a32", "blue": "#2468c4", "green": "#23824a", "purple": "#7d4bb5",
    "orange": "#ee8a24", "teal": "#0f7f87", "pink": "#ee8fbb", "yellow": "#f0c929",
    "brown": "#86552f", "lime": "#a2cc3a", "navy": "#243a78", "cyan": "#55c8e6",
    "magenta": "#b82a8a", "olive": "#6f7420", "maroon": "#7c1f33", "violet": "#b79cf0",
    "gold": "#cfa12e", "grey": "#6b727c", "gray": "#6b727c", "silver": "#b4bac2",
    "black": "#3b3b3b", "white": "#dfe3e8",
    AGENT: "#23824a", BYSTANDER: "#d9ccab", ASSASSIN: "#1f242c",
}  # fmt: skip

# Outlines that reach about 10 units from their centre.
_SYMBOLS = {
    "red": "M0-10 10.5 8h-21z",
    "blue": "M-9 0a9 9 0 0 0 18 0 9 9 0 0 0-18 0z",
    AGENT: "M0-10 3-3.2 10.5-2.5 4.8 2.5 6.5 9.8 0 6-6.5 9.8-4.8 2.5-10.5-2.5-3-3.2z",
    BYSTANDER: "M-6-2h12a2 2 0 0 1 0 4h-12a2 2 0 0 1 0-4z",
    ASSASSIN: "M-6-9 0-3 6-9 9-6 3 0 9 6 6 9 0 3-6 9-9 6-3 0-9-6z",
}
_SPARE_SYMBOLS = (
    "M-8-8h16v16h-16z",  # square
    "M0-10.5 10.5 0 0 10.5-10.5 0z",  # diamond
    "M0 9-8 1a5.2 5.2 0 0 1 8-7 5.2 5.2 0 0 1 8 7z",  # heart
    "M3-11-8 2h6l-1 9 11-13h-6z",  # lightning
    "M-8-9h16l-6 9 6 9h-16l6-9z",  # hourglass
    "M2-9.5a9.5 9.5 0 1 0 7 13 8 8 0 0 1-7-13z",  # moon
    "M-10-7-4 0 0-9 4 0 10-7 8 8h-16z",  # crown
    "M-8-10h17l-4 5.5 4 5.5h-14v9h-3z",  # flag
)


class Look(NamedTuple):
    colour: str
    symbol: str | int
    """An outline, or a number once the outlines have run out."""

    @property
    def ink(self) -> str:
        """What shows best on this colour."""
        red, green, blue = bytes.fromhex(self.colour[1:])
        return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 140 else WHITE

    @property
    def tint(self) -> str:
        """The colour, pale enough to carry dark text."""
        return "#" + bytes(255 - (255 - part) // 6 for part in bytes.fromhex(self.colour[1:])).hex()

    def draw(self, x: float, y: float, size: float) -> str:
        """The symbol, centred on a point, to lie on this look's colour."""
        if isinstance(self.symbol, str):
            shape = element("path", d=self.symbol, fill=self.ink)
        else:
            shape = line(str(self.symbol), 0, 0, 20, 26, fill=self.ink, text_anchor="middle")
        return moved(x, y, shape, scale=size / 20)

    def tile(self, x: float, y: float, side: float) -> str:
        """The symbol on a square of this colour, from its top left corner."""
        square = element("rect", x=x, y=y, width=side, height=side, rx=side / 6, fill=self.colour)
        return square + self.draw(x + side / 2, y + side / 2, side * 0.52)


Looks: TypeAlias = Mapping[str, Look]


def looks_for(identities: Sequence[str]) -> Looks:
    """A team named for a colour gets it. The rest take the colours that nobody here has."""
    palette = list(dict.fromkeys(_COLOURS.values()))[:-2]
    taken = {_COLOURS.get(name) for name in identities}
    colours = chain((colour for colour in palette if colour not in taken), cycle(palette))
    symbols = chain[str | int](_SPARE_SYMBOLS, count(1))
    return {
        name: Look(_COLOURS.get(name) or next(colours), _SYMBOLS.get(name) or next(symbols))
        for name in identities
    }
