"""Filling a wording's templates, and putting seats, teams and other values into words.

Whatever a method here returns is safe to show. Anyone's text goes through ``quote`` on the way.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache

import attrs

from ..base.spelling import check_language
from ..board.key import AGENT, ASSASSIN, BYSTANDER
from ..clues.number import UNLIMITED
from ..engine.actions import Clue
from ..engine.seat import Seat
from ..errors import expect, wrong_type
from ..languages.sentences import PLACEHOLDER
from ..room.room import Room
from .direction import Direction, direction_of, has_right_to_left, within
from .lettering import quote
from .people import Name, People
from .wordings import are_shipped
from .wordings import wording as catalogue

_MOST_NAMES = 12  # in one sentence

# A line that opens with one of these gets a capital. A card or a clue keeps its own case.
_CAPITALIZED = ("seat", "seats", "team", "identity", "result", "reason")
_RANKS: dict[object, int] = {"red": -3, "blue": -2, AGENT: -1, BYSTANDER: 1, ASSASSIN: 2}
_TEAM_FIELDS = frozenset(
    {"team", "teams", "first", "winners", "eliminated", "finished", "agents_left"}
)
_CARD_FIELD = re.compile(r"(\w+_)?(?<!per_)(card|cell)")
# The key "<field>.<value>" names a value, except where it would be one of these groups of lines.
_GROUPS = frozenset(
    "drawing ending error field language log outcome result rules seat status term".split()  # noqa: SIM905
)


class Phrasebook:
    """One wording, with English behind it, and the people whom it may name."""

    def __init__(self, wording: Mapping[str, str] | None, room: Room | None = None) -> None:
        self._english = catalogue("en")
        self._wording = self._english if wording is None else wording
        expect(self._wording, Mapping, "wording", 'a mapping, such as wording("de")')
        self.people = People(room)
        self._seats: dict[Seat | None, str] = {}  # a log names the same few on every line

    @cached_property
    def direction(self) -> Direction:
        """The way that the wording runs, by the letters of its headlines."""
        headlines = map(self.template, ("status.clue", "status.guess", "drawing.view"))
        return "rtl" if any(map(has_right_to_left, headlines)) else "ltr"

    @property
    def language(self) -> str | None:
        """The wording's language tag, if it gives one."""
        given = "language.tag" in self._wording
        return check_language(self.template("language.tag")) if given else None

    def capital(self, text: str) -> str:
        pairs = self.template("language.capitals").split()
        first = next((pair[1:] for pair in pairs if pair[0] == text[:1]), text[:1].title())
        return first + text[1:]

    def join(self, texts: Iterable[str], joint: str | None = None) -> str:
        """Put texts that are not empty in a row, by default as a list."""
        joint = self.template("language.comma") if joint is None else joint
        return joint.join(within(self.direction, text) for text in texts if text)

    def paragraph(self, sentences: Iterable[str]) -> str:
        return self.join(sentences, self.template("language.space"))

    def has(self, key: str) -> bool:
        return key in self._wording or key in self._english

    def is_own(self, key: str) -> bool:
        """Whether the line is the user's, rather than one of a catalogue."""
        return key in self._wording and not are_shipped({key: self.template(key)})

    def may_replace(self, special: str, *general: str) -> bool:
        """Whether to say a line for a special case. Ours gives way to a user's general lines."""
        if not self.has(special):
            return False
        lines = {key: self.template(key) for key in (special, *general) if self.has(key)}
        return are_shipped(lines) or self.is_own(special)

    def can_say(self, key: str, names: Collection[str]) -> bool:
        """Whether these values fill the line. A third party may use one of our keys with others."""
        needed = _blanks(self._english.get(key, ""))[:-1]
        return self.has(key) and all(name in names for _, name, _, _ in needed)

    def template(self, key: str, team: str | None = None) -> str:
        """The line for a key, or the one that the wording has for this team in its place."""
        if team and self.may_replace(f"{key}.{team}", key, f"team.{team}"):
            key = f"{key}.{team}"
        template = self._wording[key] if key in self._wording else self._english[key]
        if not isinstance(template, str):
            raise wrong_type(template, f"the wording of {key!r}", "a string")
        return template

    def say(self, key: str, team: str | None = None, /, **values: object) -> str:
        """Fill a line with values that are safe to show. ``team`` is the one that it is about."""
        return self._fill(self.template(key, team), team, values)

    def sentence(self, key: str, team: str | None = None, /, **values: object) -> str:
        template = self.template(key, team)
        line, (before, name, _, _) = self._fill(template, team, values), _blanks(template)[0]
        if not before and name in _CAPITALIZED and not isinstance(values.get(name), Name):
            return self.capital(line)
        return line

    def name(self, key: str, otherwise: str) -> str:
        return self.template(key) if self.has(key) else quote(otherwise)

    def team(self, team: str) -> str:
        return self.name(f"team.{team}", team)

    def identity(self, identity: str) -> str:
        key = f"identity.{identity}"
        return self.template(key) if self.has(key) else self.team(identity)

    def action(self, action: str) -> str:
        return self.name(f"action.{action}", spaced(action))

    def label(self, field: str) -> str:
        """The label of one of the library's own fields."""
        return self.capital(self.name(f"field.{field}", spaced(field)))

    def field(self, field: str) -> str:
        """The name of anyone's field. A label of ours serves only if it says just that name."""
        key = f"field.{field}"
        if self.is_own(key) or self._english.get(key) == spaced(field):
            return self.template(key)
        return self.say("term.team") if field == "team" else quote(spaced(field))

    def labelled(self, label: str, value: str) -> str:
        return self.say("term.labelled", label=label, value=value)

    def seat(self, seat: Seat | None) -> str:
        return self._seats.get(seat) or self._seats.setdefault(seat, self._name_seat(seat))

    def _name_seat(self, seat: Seat | None) -> str:
        if seat is None:
            return self.say("seat.spectator")
        for key in (f"seat.{seat.team}.{seat.role}", f"seat.{seat.role}"):
            if self.has(key):
                return self.say(key, seat.team, role=quote(seat.role))
        if seat.team == seat.role:
            return self.team(seat.team)
        return self.say("seat.other", seat.team, role=quote(seat.role))

    def seated(self, seat: Seat | None) -> str:
        """A seat, with the people who sit there."""
        if seat and (names := self.people.at(seat)):
            return self.with_names(self.seat(seat), names)
        return self.seat(seat)

    def with_names(self, text: str, names: Sequence[str]) -> str:
        return self.say("term.seated", seat=text, names=self.first_of(names, _MOST_NAMES))

    def first_of(self, texts: Sequence[str], most: int) -> str:
        """A list of at most so many items, the last of which counts any that are left out."""
        rest = len(texts) - most + 1
        return self.join([*texts[: most - 1], f"+{rest}"] if rest > 1 else texts)

    def either(self, seats: Iterable[Seat]) -> str:
        return self.listed([self.seated(seat) for seat in seats], "term.or")

    def listed(self, names: Sequence[str], last_joint: str) -> str:
        if len(names) < 2:
            return names[0] if names else self.say("seat.unknown")
        return self.say(last_joint, first=self.join(names[:-1]), last=names[-1])

    def placeholders(
        self, fields: Mapping[str, object], words: Sequence[str] = ()
    ) -> dict[str, str]:
        """A value's fields in words, for a line that was written for it."""
        return {
            name: self.template(key)
            if (key := _value_key(name, item)) and self.has(key)
            else self.value(name, item, words)
            for name, item in fields.items()
        }

    def value(self, field: str, value: object, words: Sequence[str] = ()) -> str:
        """Put anyone's value into words, by the name of its field. None gives an empty string."""
        if value is UNLIMITED:
            return self.say("number.unlimited")
        if (key := _value_key(field, value)) and self.is_own(key):
            return self.template(key)
        if isinstance(value, str):
            return self._text(field, value)
        if isinstance(value, bool):
            return self.say("term.yes" if value else "term.no")
        if isinstance(value, int) and _CARD_FIELD.fullmatch(field):
            known = 0 <= value < len(words)
            return quote(words[value]) if known else self.say("term.cell", cell=value)
        if isinstance(value, Seat):
            return self.seat(value)
        if isinstance(value, Clue):
            return self.say("term.clue", **self.placeholders(attributes_of(value)))
        if isinstance(value, Mapping | Set | tuple | list):
            return self.join(self._members(field, value, words))
        if attrs.has(type(value)):
            return self.details(attributes_of(value), words)
        return "" if value is None else quote(str(value))

    def details(self, fields: Mapping[str, object], words: Sequence[str]) -> str:
        """Each field's name and value, for something that has no line."""
        pairs = ([self.field(name), self._item(name, v, words)] for name, v in fields.items())
        return self.join(self.join(pair, " ") for pair in pairs)

    def _fill(self, template: str, team: str | None, values: dict[str, object]) -> str:
        if team:
            values["team"] = self.team(team)
        direction: Direction = "ltr"
        if self.direction == "rtl" or not template.isascii():
            direction = direction_of(PLACEHOLDER.sub("", template), self.direction)
        line = ""
        for before, name, forms, written in _blanks(template):
            if name in values:
                written = within(direction, str(values[name]))
                written = self._plural(written, forms).replace("#", written) if forms else written
            line += before + written
        return line

    def _plural(self, number: str, forms: Sequence[str]) -> str:
        """The form whose patterns are the first to match the number, or else the last form."""
        rules = self.template("language.plurals").split("|")
        if len(rules) != len(forms):  # a line that English has filled in
            rules = self._english["language.plurals"].split("|")
        for rule, form in zip(rules, forms, strict=False):
            if any(fnmatchcase(number, pattern) for pattern in rule.split()):
                return form
        return forms[-1]

    def _text(self, field: str, text: str) -> str:
        if field in _TEAM_FIELDS or field.endswith(("_team", "_teams")):
            return self.team(text)
        if field == "identity":
            return self.identity(text)
        return quote(spaced(text) if field == "reason" else text)

    def _members(self, field: str, members: Collection[object], words: Sequence[str]) -> list[str]:
        if isinstance(members, Mapping):
            return [
                self.join([self.value("team", key), self._item(field, members[key], words)], " ")
                for key in sorted(members, key=rank)  # JSON keeps no order
            ]
        # "locked_cards" lists cards, though a number by that name would be a count.
        said = [
            self._item(field.removesuffix("s") if type(member) is int else field, member, words)
            for member in members
        ]
        return sorted(said) if isinstance(members, Set) else said

    def _item(self, field: str, value: object, words: Sequence[str]) -> str:
        """An item keeps its place when it is empty, and gets brackets when it has items."""
        text = self.value(field, value, words) or self.say("term.none")
        return f"({text})" if self.template("language.comma") in text else text


@lru_cache(maxsize=1024)
def _blanks(template: str) -> list[tuple[str, str, list[str], str]]:
    """For each placeholder and then the end: the text before it, its name, its forms and itself."""
    blanks, at = [], 0
    for match in PLACEHOLDER.finditer(template):
        blanks.append(
            (template[at : match.start()], match[1], match[0][:-1].split("|")[1:], match[0])
        )
        at = match.end()
    return [*blanks, (template[at:], "", [], "")]


def _value_key(field: str, value: object) -> str | None:
    if field in _GROUPS or not isinstance(value, str | bool):
        return None
    return f"{field}.{value}" if isinstance(value, str) else f"{field}.{str(value).lower()}"


def attributes_of(value: object) -> dict[str, object]:
    """The fields of an attrs value by name. Any other value has none."""
    kind = type(value)
    return {f.name: getattr(value, f.name) for f in attrs.fields(kind)} if attrs.has(kind) else {}


def rank(name: object) -> tuple[int, str]:
    """Sorts red and blue, other teams by name, then bystanders and assassins."""
    return _RANKS.get(name, 0), str(name)


def spaced(name: str) -> str:
    return name.replace("_", " ").strip()
