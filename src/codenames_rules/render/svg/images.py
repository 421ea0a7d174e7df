"""The pictures of cards, at the addresses that the caller gave."""

from collections.abc import Mapping
from hashlib import sha256

from ...errors import expect
from .markup import element

_LONGEST_REPEATED = 2_000


class Images:
    """With ``shared``, an embedded picture is written once, among the ``definitions``."""

    def __init__(self, addresses: Mapping[str, str] | None, *, shared: bool = False) -> None:
        self._addresses = {} if addresses is None else addresses
        expect(self._addresses, Mapping, "images", "a mapping from a card to its picture's address")
        self._shared = shared
        self._ids: dict[str, str] = {}

    def __contains__(self, card: str) -> bool:
        return card in self._addresses

    def draw(self, card: str, x: float, y: float, width: float, height: float) -> str:
        """The whole picture, centred in a box."""
        address = self._addresses[card]
        expect(address, str, "each address in images", "a string")
        if not (self._shared and len(address) > _LONGEST_REPEATED):
            return element("image", href=address, x=x, y=y, width=width, height=height)
        if address not in self._ids:
            # An id that comes from the content cannot clash with another drawing's on one page.
            self._ids[address] = "i" + sha256(address.encode(errors="replace")).hexdigest()[:16]
        return element("use", href="#" + self._ids[address], x=x, y=y, width=width, height=height)

    def definitions(self) -> str:
        return "".join(
            element("symbol", element("image", href=address, width="100%", height="100%"), id=id)
            for address, id in self._ids.items()
        )
