"""The games on offer, the host's word list, and a new game from the lobby's form."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.util import find_spec

import codenames_rules as cr

from .models import Cards, Choices, NewRoom, WordList
from .wording import LANGUAGES

VARIANTS: dict[str, Callable[..., cr.Variant]] = {
    "classic": cr.Classic,
    "duet": cr.Duet,
    "two_players": cr.TwoPlayer,
    "three_players": cr.ThreePlayer,
    "three_teams": partial(
        cr.Classic, teams=("red", "blue", "green"), agents=(7, 6, 5), bystanders=5, assassins=2
    ),
}


def _has_word_forms(language: str) -> bool:
    with suppress(cr.SetupError):
        return bool(cr.WordForms(language) and find_spec("simplemma"))
    return False


CHOICES = Choices(
    variants=list(VARIANTS),
    variants_for_two=[name for name, variant in VARIANTS.items() if len(variant().seats()) == 2],
    languages=list(LANGUAGES),
    word_form_languages=list(filter(_has_word_forms, LANGUAGES)),
)


def read_cards(form: WordList) -> Cards:
    """The cards, and their language: the chosen one, unless another's deck has far more of them."""
    deck = cr.parse_deck(form.words, **form.model_dump(exclude={"words"}))
    shared = Counter({tag: sum(word in deck for word in _own_deck(tag) or ()) for tag in LANGUAGES})
    [(best, most)] = shared.most_common(1)
    is_other = most > 2 * shared[form.language] + 1
    return Cards(cards=list(deck), language=best if is_other else form.language)


def _own_deck(language: str) -> cr.Deck | None:
    with suppress(cr.SetupError):
        return cr.builtin_deck(language)
    return None


def deck_for(form: NewRoom) -> cr.Deck:
    deck = _own_deck(form.language) if form.cards is None else cr.Deck(form.cards, form.language)
    if deck is None:
        raise cr.SetupError("no_deck", "there is no deck in this language; send cards")
    return deck


def game_for(form: NewRoom, deck: cr.Deck) -> cr.Game:
    if form.variant not in VARIANTS:
        raise cr.SetupError("unknown_variant", "choose one of {names}", names=list(VARIANTS))
    house_rules = cr.HouseRules(
        enforcement=form.enforcement,
        # Two people alone settle a clue by talking. A dispute would wait for a host.
        disputes=form.neutral_host or form.variant not in CHOICES.variants_for_two,
        extra=(cr.WordForms(deck.language),) if form.word_forms else (),
    )
    variant = VARIANTS[form.variant](spoken_clues=form.spoken_clues)
    # No seed: the words on show would give a short one away, and the key with it.
    game = cr.new_game(variant, deck=deck, house_rules=house_rules)
    game.view().check_clue("test")  # loads the dictionary, or fails before a room is opened
    return game
