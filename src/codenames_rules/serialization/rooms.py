"""Reading a saved room."""

from typing import Any

from cattrs import BaseConverter

from ..errors import DecodeError
from ..room.room import Room, restore
from .catalog import Catalog, check_admitted, variants_for
from .paths import at
from .reading import Hook
from .save_format import SavedRoom
from .saves import check_format


def room_hook(catalog: Catalog, annotation: Any, converter: BaseConverter) -> Hook:
    admitted = variants_for(annotation, catalog)

    def read(data: Any, _: Any) -> Room:
        check_format(data)
        saved = converter.structure(data, SavedRoom)
        try:
            check_admitted(type(saved.game.variant), admitted)
        except DecodeError as error:
            raise at(error, "game", "variant") from None
        return restore(saved.game, saved.people, saved.version, saved.revealed)

    return read
