"""The kinds of action in a view's variant, and the names that they go by."""

from collections.abc import Mapping
from typing import Any

from attrs import fields

from ..engine.actions import ACTIONS, Action, CardAction
from ..engine.variant import actions_of
from ..engine.view import View
from ..errors import expect
from .lead_ins import OWN
from .phrases import Phrases

_BUILT_IN = tuple(kind.type for kind in ACTIONS)
# The kind of phrase for each built-in ``action.<name>`` of a wording.
_PHRASE_KINDS = {name: name for name in _BUILT_IN} | {
    "ruling": "action",
    "ruling.true": "allow",
    "ruling.false": "reject",
}


def action_classes(view: View[Any]) -> Mapping[str, type[Action]]:
    return actions_of(type(view.variant))


def takes_a_card(kind: type[Action] | None) -> bool:
    """Whether a card is all that such an action needs."""
    return kind is not None and issubclass(kind, CardAction) and len(fields(kind)) == 1


def takes_nothing(kind: type[Action] | None) -> bool:
    return kind is not None and not fields(kind)


def action_names(
    view: View[Any], wording: Mapping[str, str], phrases: Phrases
) -> list[tuple[str, str]]:
    """The texts that name an action beside those of the language files, each with its kind."""
    expect(wording, Mapping, "wording", 'a mapping, such as wording("de")')
    names = (
        [(_label(wording, name), kind) for name, kind in _PHRASE_KINDS.items()] if wording else []
    )
    for name in sorted({*action_classes(view), *view.prompt}.difference(_BUILT_IN)):
        for text in name, name.replace("_", ""), _label(wording, name):
            # Until it is on offer, a variant's "skip" leaves that word its usual meaning.
            if name in view.prompt or not phrases.kinds(text):
                names.append((text, OWN + name))
    return names


def _label(wording: Mapping[str, str], name: str) -> str:
    label = wording.get(f"action.{name}", "")
    expect(label, str, f"the wording of 'action.{name}'", "a string")
    return label
