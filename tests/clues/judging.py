"""Short ways to ask for a verdict."""

import codenames_rules as cr


def verdict(word, *cards, language="en", **options):
    return cr.check_clue(word, cards, house_rules=cr.HouseRules(**options), language=language)


def status(word, *cards, **options):
    return verdict(word, *cards, **options).status


def findings(word, *cards, **options):
    """The status and code of each finding."""
    return [f"{f.status} {f.code}" for f in verdict(word, *cards, **options).findings]


def pairs(text):
    """Read "clue/CARD clue/CARD", with an underscore for a space."""
    return [tuple(pair.replace("_", " ").split("/")) for pair in text.split()]
