"""The findings for a clue that is surely a card's relative, in any language."""

from collections.abc import Sequence

from .verdict import Finding, invalid


def form_finding(word: str, card: str, root: str, path: Sequence[str]) -> Finding:
    return invalid(
        "word_form", "{word!r} is a form of {card}", word=word, card=card, root=root, path=path
    )


def compound_finding(word: str, card: str, root: str, path: Sequence[str]) -> Finding:
    return invalid(
        "compound_of_card",
        "{word!r} is a compound built on {card}",
        word=word,
        card=card,
        root=root,
        path=path,
    )


def part_finding(word: str, card: str, root: str, path: Sequence[str], *, is_root: bool) -> Finding:
    """``is_root`` says that the clue is the part itself."""
    if is_root:
        return invalid(
            "part_of_card",
            "{word!r} is a part of {card}",
            word=word,
            card=card,
            root=root,
            path=path,
        )
    return invalid(
        "part_of_card",
        "{word!r} is built on {root!r}, a part of {card}",
        word=word,
        card=card,
        root=root,
        path=path,
    )
