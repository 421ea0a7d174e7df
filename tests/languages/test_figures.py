"""The shares of labelled pairs that are refused beside built-in cards."""

from pathlib import Path
from statistics import mean

import pytest

from tools.measure_pairs import judge_pairs


def shares_refused(paths):
    """Of the related pairs, and of the look-alikes."""
    results = [each for path in paths for each in judge_pairs(path) if each.is_built_in]
    return [
        mean(each.status == "invalid" for each in results if each.is_related == is_related)
        for is_related in (True, False)
    ]


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parent.glob("pairs/*.tsv")), ids=lambda path: path.stem
)
def test_model_labelled_pairs(path):
    related, look_alikes = shares_refused([path])
    assert related >= 0.85
    assert look_alikes <= 0.02


def test_linguists_pairs(outside_data):
    paths = [outside_data / f"clue_pairs_{language}.tsv" for language in ("de", "es", "fr")]
    related, look_alikes = shares_refused([*paths, *outside_data.glob("forms/*.tsv")])
    assert related >= 0.90
    assert look_alikes <= 0.01
