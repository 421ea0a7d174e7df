"""The classic game with pictures for cards."""

from attrs import field, frozen

from ..board.grid import Grid
from ..errors import to_count
from .classic import Classic
from .line_up import to_counts


@frozen(kw_only=True)
class Pictures(Classic):
    """Twenty cards that are your own picture ids or URLs, which are never compared with clues.

    The options are those of :class:`Classic`.
    """

    id = "pictures/1"
    pictures = True

    agents: tuple[int, ...] = field(default=(8, 7), converter=to_counts)
    bystanders: int = field(default=4, converter=to_count)
    grid: Grid = Grid(5, 4)
