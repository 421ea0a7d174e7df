import pytest

from codenames_rules.clues import families, listed_cards, word_forms


def forget_families():
    listed_cards.listed_cards.cache_clear()
    listed_cards._exceptions.cache_clear()
    families.family_of.cache_clear()
    word_forms._looks_related.cache_clear()


@pytest.fixture(scope="module")
def without_families():
    """For tests of what spelling or a dictionary tells, which a growing family would overrule."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(listed_cards, "families_in", lambda file, language: {})
        forget_families()
        yield
    forget_families()
