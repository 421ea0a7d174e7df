"""The actions on offer, as the controls of a page."""

from collections.abc import Mapping
from typing import Any

from attrs import fields

from ..engine.actions import Action, CardAction, Clue
from ..engine.variant import actions_of
from ..engine.view import View
from ..frozen_dict import FrozenDict
from .phrasebook import Phrasebook, attributes_of
from .scene import Scene

_SCALARS = (str, int, bool, type(None))


def controls_of(view: View, phrasebook: Phrasebook) -> tuple[Scene.Control, ...]:
    by_type = actions_of(type(view.variant))
    offered = [kind for name, kind in by_type.items() if name in view.prompt]
    offered.sort(key=lambda kind: (kind.interrupts, not issubclass(kind, CardAction)))
    return tuple(
        Scene.Control(
            type=kind.type,
            label=phrasebook.capital(_label(kind, given, phrasebook)),
            send=FrozenDict({"type": kind.type, **given}),
            needs=tuple(name for name in _needs(kind) if name not in given),
            cards=view.prompt[kind.type],
            interrupts=kind.interrupts,
        )
        for kind in offered
        for given in _ready_made(kind)
    )


def _needs(kind: type[Action]) -> list[str]:
    optional = ("targets",) if issubclass(kind, Clue) else ()
    return [field.name for field in fields(kind) if field.init and field.name not in optional]


def _ready_made(kind: type[Action]) -> list[dict[str, Any]]:
    """The fields of each action that can be a button. Any other kind has one control to fill in."""
    choices = [] if issubclass(kind, CardAction) else list(map(attributes_of, kind.choices(())))
    are_plain = all(type(value) in _SCALARS for given in choices for value in given.values())
    return choices if choices and are_plain else [{}]


def _label(kind: type[Action], given: Mapping[str, object], phrasebook: Phrasebook) -> str:
    values = (str(value).lower() if type(value) is bool else str(value) for value in given.values())
    if phrasebook.has(key := ".".join(["action", kind.type, *values])):
        return phrasebook.say(key)
    said = phrasebook.join(phrasebook.value(name, value) for name, value in given.items())
    action = phrasebook.action(kind.type)
    return phrasebook.labelled(action, said) if said else action
