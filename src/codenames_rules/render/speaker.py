"""Filling a wording's templates, and putting seats, teams and other values into words.

Whatever a method here returns is safe to show. Anyone's text goes through ``quote`` on the way.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence, Set

import attrs

from ..engine.actions import Clue
from ..engine.seat import Seat
from ..errors import expect
from .catalogues import wording as catalogue
from .lettering import is_right_to_left, isolate, quote

PLACEHOLDER = re.compile(r"\{(\w+)\}")

# A line that opens with one of these gets a capital. A card or a clue keeps its own case.
_NAMES = ("{seat}", "{seats}", "{team}", "{identity}", "{result}", "{reason}")
_TEAM_FIELDS = frozenset(
    {"team", "teams", "first", "winners", "eliminated", "finished", "agents_left"}
)
# The key "<field>.<value>" names a value, except where it would be one of these groups of lines.
_GROUPS = (
    "drawing",
    "ending",
    "error",
    "field",
    "log",
    "outcome",
    "result",
    "seat",
    "status",
    "term",
)


class Speaker:
    """One wording, with English behind it."""

    def __init__(self, wording: Mapping[str, str] | None) -> None:
        self._english = catalogue("en")
        self._wording = self._english if wording is None else wording
        expect(self._wording, Mapping, "wording", 'a mapping, such as wording("de")')

    def has(self, key: str) -> bool:
        return key in self._wording or key in self._english

    def can_say(self, key: str, names: Collection[str]) -> bool:
        """Whether these values fill the line. A third party may use one of our keys with others."""
        needed = PLACEHOLDER.findall(self._english.get(key, ""))
        return self.has(key) and all(name in names for name in needed)

    def template(self, key: str) -> str:
        template = self._wording[key] if key in self._wording else self._english[key]
        expect(template, str, f"the wording of {key!r}", "a string")
        return template

    def say(self, key: str, /, **values: object) -> str:
        """Fill a template with values that are safe to show. Other braces stay as they are."""
        template = self.template(key)
        # In a right-to-left line, it is left-to-right text that would disturb its neighbours.
        show = isolate if is_right_to_left(template) else str
        return PLACEHOLDER.sub(
            lambda match: show(str(values[match[1]])) if match[1] in values else match[0], template
        )

    def sentence(self, key: str, /, **values: object) -> str:
        line = self.say(key, **values)
        return capital(line) if self.template(key).startswith(_NAMES) else line

    def name(self, key: str, otherwise: str) -> str:
        return self.template(key) if self.has(key) else quote(otherwise)

    def team(self, team: str) -> str:
        return self.name(f"team.{team}", team)

    def identity(self, identity: str) -> str:
        key = f"identity.{identity}"
        return self.template(key) if self.has(key) else self.team(identity)

    def action(self, action: str) -> str:
        return self.name(f"action.{action}", spaced(action))

    def field(self, field: str) -> str:
        return self.name(f"field.{field}", spaced(field))

    def label(self, field: str) -> str:
        return capital(self.field(field))

    def labelled(self, label: str, value: str) -> str:
        return self.say("term.labelled", label=label, value=value)

    def seat(self, seat: Seat | None) -> str:
        if seat is None:
            return self.say("seat.spectator")
        for key in (f"seat.{seat.team}.{seat.role}", f"seat.{seat.role}"):
            if self.has(key):
                return self.say(key, team=self.team(seat.team), role=quote(seat.role))
        if seat.team == seat.role:
            return self.team(seat.team)
        return self.say("seat.other", team=self.team(seat.team), role=quote(seat.role))

    def either(self, seats: Iterable[Seat]) -> str:
        return self.listed([self.seat(seat) for seat in seats], "term.or")

    def listed(self, names: Sequence[str], last_joint: str) -> str:
        if len(names) < 2:
            return names[0] if names else self.say("seat.unknown")
        return self.say(last_joint, first=", ".join(names[:-1]), last=names[-1])

    def value(self, field: str, value: object, words: Sequence[str] = ()) -> str:
        """Put any value into words, by the name of its field. Nothing gives an empty string."""
        if isinstance(value, str):
            return self._text(field, value)
        if isinstance(value, bool):
            key = f"{field}.{str(value).lower()}"
            return self.template(key if self.has(key) else "term.yes" if value else "term.no")
        if isinstance(value, int) and field in ("card", "cards"):
            known = 0 <= value < len(words)
            return quote(words[value]) if known else self.say("term.cell", cell=value)
        if isinstance(value, Seat):
            return self.seat(value)
        if isinstance(value, Clue):
            return self.say("term.clue", **self.fields(value))
        if isinstance(value, Mapping | Set | tuple | list) or attrs.has(type(value)):
            return ", ".join(self._items(field, value, words))
        return "" if value is None else quote(str(value))

    def fields(self, value: object, words: Sequence[str] = ()) -> dict[str, str]:
        """Each field of an attrs value, in words."""
        return {name: self.value(name, item, words) for name, item in attributes_of(value).items()}

    def _text(self, field: str, text: str) -> str:
        if field in _TEAM_FIELDS or field.endswith("_team"):
            return self.team(text)
        if field == "identity":
            return self.identity(text)
        if field in _GROUPS:
            return quote(text)
        if field == "guesses_left":
            field = "number"
        return self.name(f"{field}.{text}", spaced(text) if field == "reason" else text)

    def _items(self, field: str, value: object, words: Sequence[str]) -> list[str]:
        def item(field: str, value: object) -> str:
            """An item keeps its place when it is empty, and gets brackets when it has items."""
            text = self.value(field, value, words) or self.say("term.none")
            return f"({text})" if ", " in text else text

        if isinstance(value, Mapping):
            return [f"{self.value('team', name)} {item(field, v)}" for name, v in value.items()]
        if isinstance(value, Set):
            return sorted(item(field, member) for member in value)
        if isinstance(value, tuple | list):
            return [item(field, member) for member in value]
        return [f"{self.field(name)} {item(name, v)}" for name, v in attributes_of(value).items()]


def attributes_of(value: object) -> dict[str, object]:
    """The fields of an attrs value by name. Any other value has none."""
    kind = type(value)
    return (
        {name: getattr(value, name) for name in attrs.fields_dict(kind)} if attrs.has(kind) else {}
    )


def spaced(name: str) -> str:
    return name.replace("_", " ").strip()


def capital(text: str) -> str:
    return text[:1].title() + text[1:]
