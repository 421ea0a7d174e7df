"""For tests: Hypothesis strategies for keys, boards and games, and a check of any variant."""

try:
    import hypothesis as _hypothesis  # noqa: F401
except ImportError as error:
    raise ImportError(
        "codenames_rules.testing needs Hypothesis: pip install hypothesis", name="hypothesis"
    ) from error

from .check import check_variant
from .fault import VariantError
from .strategies import boards, games, keys

__all__ = ["VariantError", "boards", "check_variant", "games", "keys"]
