"""The games on offer, and a new one from the lobby's form."""

from importlib.util import find_spec

import codenames_rules as cr

from .models import Choices, NewRoom
from .wording import WORDINGS

VARIANTS: dict[str, cr.Variant] = {
    "classic": cr.Classic(),
    "duet": cr.Duet(),
    "two_players": cr.TwoPlayer(),
    "three_players": cr.ThreePlayer(),
    "three_teams": cr.Classic(
        teams=("red", "blue", "green"), agents=(7, 6, 5), bystanders=5, assassins=2
    ),
}
OTHER_LANGUAGES = "ar bg ca da el fa fi he hi hr hu id ja ko no ro sk sv th tr uk vi zh"

CHOICES = Choices(
    variants=list(VARIANTS),
    variants_for_two=[name for name, variant in VARIANTS.items() if len(variant.seats()) == 2],
    languages=[*WORDINGS, *OTHER_LANGUAGES.split()],
    word_form_languages=[tag for tag in WORDINGS if tag != "en"] if find_spec("simplemma") else [],
)


def deck_for(form: NewRoom) -> cr.Deck:
    if not form.words.strip():
        return cr.builtin_deck(form.language)
    return cr.parse_deck(
        form.words,
        language=form.language,
        separator=form.separator,
        header=form.header,
        column=form.column,
    )


def likely_language(deck: cr.Deck) -> str | None:
    """Another language, if its built-in deck has clearly more of these words."""
    if deck.language not in WORDINGS:
        return None
    shared = {tag: sum(word in deck for word in cr.builtin_deck(tag).words) for tag in WORDINGS}
    best = max(shared, key=shared.__getitem__)
    return best if shared[best] > 2 * shared[deck.language] + 1 else None


def game_for(form: NewRoom, deck: cr.Deck) -> cr.Game:
    if form.variant not in VARIANTS:
        raise cr.SetupError("unknown_variant", "choose one of {names}", names=list(VARIANTS))
    house_rules = cr.HouseRules(
        enforcement=form.enforcement,
        # Two people alone settle a clue by talking. A dispute would wait for a host.
        disputes=form.neutral_host or form.variant not in CHOICES.variants_for_two,
        extra=(cr.WordForms(deck.language),) if form.word_forms else (),
    )
    # No seed: the words on show would give a short one away, and the key with it.
    game = cr.new_game(VARIANTS[form.variant], deck=deck, house_rules=house_rules)
    game.view().check_clue("test")  # loads the dictionary, or fails before a room is opened
    return game
