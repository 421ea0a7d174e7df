"""The rules in force, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from inspect import get_annotations, isfunction

from ..base.extension import Extension, is_built_in
from ..clues.house_rules import HouseRules
from ..engine.seat import Seat
from ..engine.variant import Variant, plans_of
from ..engine.view import View
from ..errors import expect
from ..variants.classic import Classic
from ..variants.duet import Duet
from ..variants.three_player import ThreePlayer
from ..variants.two_player import TwoPlayer
from .lettering import quote
from .phrasebook import Phrasebook, attributes_of

_KINDS = ("proper_nouns", "abbreviations", "multiword_names", "open_compounds", "sound_alikes")
_PHRASES = ("multiword_names", "open_compounds")
_MAX_LISTED = 100


def rules_text(view: View, *, wording: Mapping[str, str] | None = None) -> str:
    """Put the rules in force into words, for a prompt, a help command or a classroom.

    The text follows the variant, its options and the house rules, and is the same all game. A
    twist or a clue rule adds the wording's line ``rules.<id>``, with its fields as placeholders.

    >>> game = cr.new_game(house_rules=cr.HouseRules(max_words=2))
    >>> "A clue may have up to 2 words." in cr.rules_text(game.view())
    True

    :param view: Any view of the game. The text tells its seat what part it plays.
    :param wording: The lines to use, such as :func:`wording` gives. English fills any gaps.
    :returns: Plain text, with a blank line between paragraphs.
    :raises SetupError: ``wrong_type`` for anything but a view, such as a game.
    """
    book = Phrasebook(wording)
    expect(view, View, "view", "a View, such as game.view(seat)")
    variant, rules = view.variant, view.house_rules
    paragraphs = [_board(view, book)]
    if isinstance(variant, Classic):
        paragraphs += _goal(variant, view.first, book), _turn(variant, book)
    elif isinstance(variant, Duet):
        paragraphs += _duet_turn(variant, book), _duet_goal(variant, book)
    paragraphs += _twists(variant, book), _clue(variant, rules, book)
    if not _is_spoken(variant):
        paragraphs.append(_enforcement(variant, rules, book))
    paragraphs.append(_part(view.seat, book))
    return "\n\n".join(filter(None, map(book.paragraph, paragraphs)))


def _board(view: View, book: Phrasebook) -> Iterator[str]:
    plan = next(plan for plan in plans_of(view.variant) if plan.first == view.first)
    counts = Counter(plan.identities).items()
    listed = book.join(book.labelled(book.identity(name), str(count)) for name, count in counts)
    yield book.say("rules.board", rows=view.grid.rows, columns=view.grid.columns)
    yield book.say("rules.two_sides" if plan.back else "rules.key", counts=listed)


def _goal(variant: Classic, first: str | None, book: Phrasebook) -> Iterator[str]:
    teams, has_rival = variant.teams, isinstance(variant, TwoPlayer)
    if isinstance(variant, TwoPlayer):
        yield book.say("rules.goal_rival", players=book.team(teams[0]), rival=book.team(teams[1]))
        count = variant.rival_covers
        yield book.say("rules.rival_covers" if count else "rules.rival_waits", count=count)
    elif len(teams) == 1:
        yield book.say("rules.goal_alone")
    else:
        place = teams.index(first or teams[0])
        order = book.join(map(book.team, teams[place:] + teams[:place]))
        yield book.say("rules.goal", teams=order)
    if variant.assassins:
        yield book.say("rules.assassin_out" if len(teams) > 2 else "rules.assassin")
    if variant.max_turns:
        key = "rules.max_turns_alone" if has_rival or len(teams) == 1 else "rules.max_turns"
        yield book.say(key, count=variant.max_turns)


def _turn(variant: Classic, book: Phrasebook) -> Iterator[str]:
    yield book.say("rules.roles")
    if isinstance(variant, ThreePlayer):
        yield book.say("rules.shared")
    yield book.say("rules.turn")
    yield book.say("rules.must_guess" if variant.must_guess else "rules.may_pass")
    if variant.spoken_clues:
        yield from map(book.say, ("rules.spoken", "rules.no_cap"))
    else:
        extra = variant.extra_guesses
        yield book.say("rules.cap_plus" if extra else "rules.cap", count=extra)


def _duet_turn(variant: Duet, book: Phrasebook) -> Iterator[str]:
    yield from map(book.say, ("rules.duet_turn", "rules.must_guess", "rules.no_cap"))
    run = variant.clues_in_a_row
    yield book.say("rules.duet_run" if run > 1 else "rules.duet_order", count=run)
    yield book.say("rules.duet_finished")
    if variant.spoken_clues:
        yield book.say("rules.spoken")


def _duet_goal(variant: Duet, book: Phrasebook) -> Iterator[str]:
    yield book.say("rules.duet_goal")
    yield book.say("rules.tokens", count=variant.tokens)
    if variant.mistakes is not None:
        yield book.say("rules.mistakes", count=variant.mistakes)
    yield book.say("rules.duet_score")


def _twists(variant: Variant, book: Phrasebook) -> Iterator[str]:
    for cls in reversed(type(variant).__mro__):
        if "id" in vars(cls) and not is_built_in(cls):
            # A class that only combines others has no rule of its own to name.
            methods = (name for name, value in vars(cls).items() if isfunction(value))
            has_rule = any(not name.startswith("_") for name in methods) or _own_fields(
                variant, cls
            )
            if has_rule or book.has(f"rules.{vars(cls)['id']}"):
                yield _own_line(variant, cls, book)


def _is_spoken(variant: Variant) -> bool:
    return isinstance(variant, Classic | Duet) and variant.spoken_clues


def _clue(variant: Variant, rules: HouseRules, book: Phrasebook) -> Iterator[str]:
    most = rules.max_words
    yield book.say("rules.words" if most > 1 else "rules.one_word", count=most)
    yield book.say("rules.meaning")
    yield book.say("rules.pictures" if variant.pictures else "rules.card_words")
    allowed = [kind for kind in _KINDS if getattr(rules, kind)]
    # With max_words, a short name or compound is a phrase like any other.
    barred = [
        kind for kind in _KINDS if kind not in allowed and (most == 1 or kind not in _PHRASES)
    ]
    for key, kinds in (("rules.allowed", allowed), ("rules.barred", barred)):
        if kinds:
            yield book.say(key, kinds=book.join(book.say(f"rules.{kind}") for kind in kinds))
    for name in ("known_words", "known_names"):
        if words := getattr(rules, name):
            yield book.say(f"rules.{name}", words=book.value("words", _shortened(words)))
    has_cap = isinstance(variant, Classic) and not variant.spoken_clues
    for name, is_allowed in (("zero", rules.zero_clues), ("unlimited", rules.unlimited_clues)):
        if has_cap or not is_allowed:  # the line for an allowed one tells how it lifts the cap
            yield book.say(f"rules.{name}" if is_allowed else f"rules.no_{name}")
    if not rules.high_numbers:
        yield book.say("rules.no_high_numbers")
    yield from (_own_line(rule, type(rule), book) for rule in rules.extra)


def _enforcement(variant: Variant, rules: HouseRules, book: Phrasebook) -> Iterator[str]:
    yield book.say(f"rules.{rules.enforcement}")
    if not isinstance(variant, Classic | Duet):
        return  # it has disputes and penalties of its own, or none
    if rules.disputes:
        yield book.say("rules.disputes")
    if not (rules.disputes or rules.enforcement == "penalize"):
        return
    if isinstance(variant, Duet):
        yield book.say("rules.penalty_duet")
    elif isinstance(variant, TwoPlayer):
        yield book.say("rules.penalty_rival")
    else:
        yield book.say("rules.penalty" if len(variant.teams) > 1 else "rules.penalty_alone")


def _part(seat: Seat | None, book: Phrasebook) -> Iterator[str]:
    if seat:
        yield book.say("rules.seat", seat=book.seat(seat))
        if book.has(key := f"rules.part_{seat.role}"):
            yield book.say(key)


def _own_line(value: Extension, cls: type, book: Phrasebook) -> str:
    """The wording's line for a twist or a clue rule, or else its name and its own options."""
    fields = {name: _shortened(field) for name, field in attributes_of(value).items()}
    if book.has(key := f"rules.{vars(cls)['id']}"):
        return book.say(key, **book.placeholders(fields))
    name = quote(vars(cls)["id"].partition("/")[0].replace("-", " "))
    own = {name: fields[name] for name in _own_fields(value, cls)}
    return book.say("rules.other", name=book.labelled(name, book.details(own, ())) if own else name)


def _own_fields(value: Extension, cls: type) -> list[str]:
    return [name for name in attributes_of(value) if name in get_annotations(cls)]


def _shortened(value: object) -> object:
    if isinstance(value, tuple) and len(value) > _MAX_LISTED:
        return (*value[:_MAX_LISTED], "…")
    return value
