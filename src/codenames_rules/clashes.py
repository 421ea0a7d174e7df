"""Names that 1.1 gave to its base classes, and that a subclass may already have used.

These lists are closed: no later release calls a new name on a user's class.
"""

from collections.abc import Iterator
from inspect import isfunction, isroutine, signature
from typing import Any

import attrs

from .base.growth import is_added

_OPTIONS = ("extra_guesses", "must_guess", "max_turns", "clues_in_a_row")
_FLAGS = ("uses_chance", "compares_as_typed", "falls_back_on_spelling")
_HOOKS = (
    "after_step",
    "clue_offers",
    "clue_step",
    "counts_as",
    "next_turn_after",
    "penalty_step",
    "possible_cards",
    "side_in_game",
    "table_with_clue",
)
_KEEP = 'metadata={"codenames_rules": "own"}'


def is_built_in(cls: Any) -> bool:
    module: str = getattr(cls, "__module__", "")
    return module.startswith("codenames_rules.")


def clashes_in(cls: type) -> Iterator[str]:
    """For each name that the class seems to mean otherwise than we do, the way out."""
    for owner in cls.__mro__:
        if not is_built_in(owner):
            yield from _option_clashes(cls, owner)
            for name in _FLAGS:
                if isroutine(vars(owner).get(name)) and _definer(cls, name):
                    yield f"{owner.__name__}.{name} has the name of a built-in flag; rename it"
    for owner, name in misfit_hooks(cls):
        yield f"{owner.__name__}.{name} is not the built-in hook of that name; rename it"


def misfit_hooks(cls: type) -> Iterator[tuple[type, str]]:
    """What has the name of a hook, and cannot be called as that hook."""
    for name in _HOOKS:
        if base := _definer(cls, name):
            for owner in cls.__mro__:
                if name in _own_fields(owner) or not _fits(owner, name, getattr(base, name)):
                    yield owner, name


def is_own_option(cls: type, name: str) -> bool:
    """Whether the field with an option's name is the subclass's own, for us to leave alone."""
    return any(
        _is_marked(field) or (not is_added(field) and _has_methods(owner))
        for owner in cls.__mro__
        if (field := _own_fields(owner).get(name))
    )


def _option_clashes(cls: type, owner: type) -> Iterator[str]:
    for name in _OPTIONS:
        if not _definer(cls, name):
            continue
        field, where = _own_fields(owner).get(name), f"{owner.__name__}.{name}"
        to_set = "to set the option, declare it with cr.added_field(...)"
        if field and not (is_added(field) or _is_marked(field)):
            effect = "does not set" if is_own_option(cls, name) else "sets"
            to_keep = f"to keep it as your own, with attrs.field(default=..., {_KEEP})"
            yield f"{where} {effect} the built-in option of that name; {to_set}; {to_keep}"
        elif not field and name in vars(owner).get("__written_names__", vars(owner)):
            yield f"{where} is hidden by the built-in option of that name; rename it, or {to_set}"


def _definer(cls: type, name: str) -> type | None:
    """The built-in base that gives the name a meaning."""
    bases = filter(is_built_in, cls.__mro__)
    return next((base for base in bases if name in vars(base) or name in _own_fields(base)), None)


def _own_fields(cls: type) -> "dict[str, attrs.Attribute[Any]]":
    fields = vars(cls).get("__attrs_attrs__", ())
    return {field.name: field for field in fields if not field.inherited}


def _is_marked(field: "attrs.Attribute[Any]") -> bool:
    return field.metadata.get("codenames_rules") == "own"


def _has_methods(cls: type) -> bool:
    """A class without any can only be changing a default."""
    members = vars(cls).items()
    return any(isfunction(value) and not name.startswith("__") for name, value in members)


def _fits(owner: type, name: str, hook: Any) -> bool:
    """Whether what the class has by that name, if anything, takes the hook's arguments."""
    if name not in vars(owner):
        return True
    parameters = signature(hook).parameters.values()
    places = [each.name for each in parameters if each.kind is not each.KEYWORD_ONLY]
    keywords = {each.name: None for each in parameters if each.kind is each.KEYWORD_ONLY}
    takes_self = not isinstance(vars(owner)[name], staticmethod | classmethod)
    try:
        signature(getattr(owner, name)).bind(*places[0 if takes_self else 1 :], **keywords)
    except TypeError:
        return False
    return True
