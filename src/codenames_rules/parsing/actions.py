"""Any action, as people and language models type it.

action := lead-in (card | command) ending | clue
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from attrs import evolve

from ..engine.actions import ACTIONS, Action, CardAction, Clue, Cover, Guess, Ruling, Stop
from ..engine.variant import actions_of
from ..engine.view import View
from ..errors import DecodeError, expect
from .card_lists import read_targets
from .cards import CardFinder, card_finder, several_cards
from .clues import read_clue
from .fields import Field, check_length
from .lead_ins import ANNOUNCING, MARKS, OWN, PICKING, endings, lead_ins
from .offers import check_offered, nothing_to_do, takes_a_card, takes_nothing
from .phrases import ACTION_KINDS, Scan, phrases_of
from .replies import Reply, several_clues
from .schema import RULINGS, read_schema_reply

_BUILT_IN = {kind.type: kind for kind in ACTIONS}
_LAST_RESORTS = {"resign", "timeout"}  # they cannot be taken back, so they take no lead-in
_NAMING = {"action", "slash"}


def parse_action(
    text: str,
    view: View[Any],
    *,
    language: str | None = None,
    strict: bool = True,
    wording: Mapping[str, str] | None = None,
) -> Action:
    """Read what a player typed as one of the actions that their view's prompt offers.

    A text that may mean something else is refused, and a misspelling is never corrected.

    >>> game = cr.new_game(seed=1)
    >>> game = game.play(cr.parse_action("ocean for 2", game.view(game.to_act[0])))
    >>> cr.parse_action("I guess **C2**.", game.view(game.to_act[0]))
    Guess(card=7)

    :param text: A clue with any targets, a card's text or label, a command such as ``end turn``,
        or a reply that :func:`reply_schema` admits.
    :param view: The view of the seat that typed it.
    :param language: The players' language, if it is not the board's. Both are understood, and so
        is English.
    :param strict: All of the text must be the move. With ``False``, for a model that has no
        structured output, the move may be a labelled line or a JSON object among other text.
    :param wording: Your own wording, if its ``action.<type>`` names are to be read too.
    :returns: The action, with any card named by its cell. It may be a variant's own, if that has
        no field or only a card.
    :raises DecodeError: For a card, ``no_such_card``, ``several_cards``, ``unclear_card`` or
        ``card_by_number``, each with ``suggestions``, ``unknown_label`` or ``card_or_command``. For
        what is not on offer, ``game_over``, ``not_your_turn``, ``action_not_offered``,
        ``stop_before_guess``, ``card_covered`` or ``card_not_allowed``. Otherwise
        ``missing_action``, ``unclear_action``, ``several_actions``, ``reply_too_long`` or a code of
        :func:`parse_clue`.
    :raises SetupError: ``wrong_type`` or ``bad_language``.
    """
    expect(text, str, "text", "a string")
    expect(view, View, "view", "a View, from game.view(seat)")
    expect(strict, bool, "strict", "True or False")
    expect(wording := {} if wording is None else wording, Mapping, "wording", "a mapping")
    classes = actions_of(type(view.variant))
    own = {OWN + name: classes.get(name) for name in {*classes, *view.prompt}.difference(_BUILT_IN)}
    cards = card_finder(view, language, tuple(_names(own, view, wording)) if own or wording else ())
    if not view.prompt:
        raise nothing_to_do(view)
    action = read_schema_reply(text, view) or _Reader(view, cards, own).reply(text, strict)
    check_offered(action, view)
    return action


def _names(
    own: Iterable[str], view: View[Any], wording: Mapping[str, str]
) -> Iterator[tuple[str, str]]:
    """The texts that name an action beside those of the language files, each with its kind."""
    for key, kind in (
        ACTION_KINDS | {kind.replace(OWN, "action.", 1): kind for kind in own}
    ).items():
        label, name = wording.get(key, ""), kind.removeprefix(OWN)
        expect(label, str, f"the wording of {key!r}", "a string")
        for text in filter(None, (label, name if name != kind else "")):
            # Until it is on offer, a variant's "skip" leaves that word its usual meaning.
            if name in (kind, *view.prompt) or not phrases_of(()).kinds(text):
                yield text, kind


class _Reading(NamedTuple):
    """One way to take a lead-in and an ending off a text."""

    name: str
    kinds: frozenset[str] = frozenset()
    before: str = ""
    after: str = ""


def _around(before: frozenset[str], after: frozenset[str]) -> frozenset[str]:
    """The kinds on both sides. "I" comes right before a command, unless a verb follows the card."""
    return (before - {"i"} if after - {"courtesy"} else before) | after


class _Reader:
    """Reads what a text says, whether or not that is on offer."""

    def __init__(self, view: View[Any], cards: CardFinder, own: dict[str, Any]) -> None:
        self.prompt, self.cards, self.phrases, self.own = view.prompt, cards, cards.phrases, own
        self.view, self.classes = view, dict[str, Any](_BUILT_IN | own)
        self.pick = Cover if "cover" in self.prompt and "guess" not in self.prompt else Guess
        self.may_pick = self.pick.type in self.prompt
        self.may_clue = "clue" in self.prompt or "propose" in self.prompt
        # A spymaster's "whale" is a clue without its number.
        self.reads_bare_cards = self.may_pick or view.seat not in view.to_act

    def reply(self, text: str, strict: bool) -> Action:
        check_length(text)
        cells = self.cards.exactly(text.strip()) if self.may_pick else []
        if len(cells) == 1 and not any(self._commands(_Reading(text))):
            return self.pick(cells[0])
        reply = Reply(text, self.phrases, self.prompt, strict)
        return reply.whole(self.move) or self._fields(reply, text)

    def _fields(self, reply: Reply, text: str) -> Action:
        listed = (each.text for group in reply.groups for each in group if "targets" in each.kinds)
        lists = {read_targets(each, self.cards, reply.strict) for each in listed if self.may_clue}
        targets, *others = lists or [()]
        if others:
            raise several_clues(text)
        try:
            moves = reply.moves(self.move, self._played)
        except DecodeError as error:
            if not targets or error.code != "missing_number":
                raise
            moves = reply.moves(self.move, self._played, number=str(len(targets)))
        actions = [move for move, _ in moves]
        for move, remark in moves:  # "Guess: WHALE (or SHARK)" has two
            if isinstance(move, CardAction):
                actions += map(type(move), self.cards.mentioned(remark))
        action = self._only(actions, text)
        return evolve(action, targets=targets) if targets and isinstance(action, Clue) else action

    def _played(self) -> Iterator[Action]:
        covers = enumerate(self.view.covered)
        yield from (self.pick(cell) for cell, cover in covers if cover is not None)
        yield from (turn.clue for turn in self.view.turns if turn.clue)

    def move(self, field: Field, explain: bool) -> Action | None:
        scan = Scan(text := field.text, self.phrases)
        starts, marks = lead_ins(scan, field.kinds), self.cards.marks
        readings = [
            _Reading(text[at:end], _around(kinds, after), text[last:at], text[end:])
            for (at, kinds, last), (end, after, _) in product(starts, endings(scan))
            if at < end and text[at] not in marks and text[end - 1] not in marks
        ]
        announced = {kind for start in starts for kind in start.kinds}
        own = [OWN + name for name in self.prompt if OWN + name in announced]
        actions = self._cards_or_commands(readings, text)
        # A text that names one of the variant's own actions is not taken for another.
        if actions and (not own or OWN + actions[0].type in announced):
            return self._only(actions, text)
        if not (explain or self.may_clue):
            return None
        if text and not own and (clue := self._clue(scan, field.kinds, announced)):
            return clue
        name = min((reading.name for reading in readings), key=len, default=text)
        raise self._error(text, name, self.own[own[0]] if own else self.pick)

    def _clue(self, scan: Scan, label: frozenset[str], announced: set[str]) -> Action | None:
        """The clue. Where a card may have been meant, that is what the error speaks of."""
        try:
            clue = read_clue(scan, label)
        except DecodeError:
            if self.may_clue and not (self.may_pick and "cover" in announced):
                raise
            return None
        means_a_card = not self.may_clue and (
            announced & PICKING or self.cards.mentioned(scan.text)
        )
        return None if means_a_card else clue

    def _error(self, text: str, name: str, kind: Any) -> DecodeError:
        if not text:
            return DecodeError(
                "missing_action",
                "the reply has no move; give one of: {offered}",
                offered=tuple(self.prompt),
            )
        if takes_a_card(kind) and kind.type in self.prompt:
            return self.cards.error(text, name, self.prompt[kind.type])
        if "ruling" in self.prompt:
            return DecodeError(
                "unclear_action",
                "{text!r} is no ruling; type 'allow' or 'reject'. This seat may play: {offered}",
                text=text,
                offered=tuple(self.prompt),
            )
        return DecodeError(
            "unclear_action",
            "{text!r} cannot be read as an action; this seat may play: {offered}",
            text=text,
            offered=tuple(self.prompt),
        )

    def _cards_or_commands(self, readings: list[_Reading], text: str) -> list[Action]:
        """The commands, unless the text announces a card. One that may be a card is refused."""
        picks = [(each.kinds, pick) for each in readings for pick in self._picks(each)]
        actions, cards = [], [pick for _, pick in picks]
        if any(kind in PICKING or kind in self.own for kinds, _ in picks for kind in kinds):
            return cards
        for reading, action in ((each, one) for each in readings for one in self._commands(each)):
            if any("false_friend" in self.phrases.kinds(each.name) for each in readings):
                return [pick for kinds, pick in picks if not kinds]  # "well done" is not DONE
            if reading.kinds & _NAMING:  # the slash or label may be part of a card's own text
                actions += [action] if all(kinds & _NAMING for kinds, _ in picks) else []
            elif not (self.may_pick and self.cards.named(reading.name)):
                actions.append(action)
            elif action.type in self.prompt or (action == Stop() and self.pick is Guess):
                raise DecodeError(
                    "card_or_command",
                    "{text!r} is both a card and a command; type {as_card!r} or {as_command!r}",
                    text=text,
                    as_card=f"/{self.pick.type} {reading.name}",
                    as_command=f"/{reading.name}",
                )
        return actions or cards

    def _picks(self, reading: _Reading) -> list[Action]:
        name, kinds, before, after = reading
        named = (self.classes.keys() & kinds) - {"guess"} or kinds & {"guess"}
        is_bare = self.reads_bare_cards and ("slash" not in kinds or kinds & ANNOUNCING)
        if before in ("/", "!") or "i" in kinds or not (named or is_bare):  # "/pass", "we pass"
            return []
        kind, *others = [self.classes[each] for each in named] or [self.pick]
        if others or not (cells := self.cards.named(name)) or not takes_a_card(kind):
            return []
        # "PICK WHALE" and "WHALE, PLEASE" may each be two cards.
        for word in (before.strip(" ,\n"), after.strip(MARKS + "!")):
            cells = self.cards.exactly(word) + cells if word.isalpha() else cells
        return [kind(cell) for cell in cells]

    def _commands(self, reading: _Reading) -> Iterator[Action]:
        names, beside = self.phrases.kinds(reading.name), reading.kinds
        if not names or "card" in beside or (self.classes.keys() & beside) - {"guess", "clue"}:
            return
        if "ruling" in self.prompt:
            yield from (Ruling(RULINGS[name]) for name in names if name in RULINGS)
        for kind in () if "clue" in beside else filter(None, map(self.classes.get, names)):
            if takes_nothing(kind) and (kind.type not in _LAST_RESORTS or beside <= _NAMING):
                yield kind()

    def _only(self, actions: list[Action], text: str) -> Action:
        first, *others = actions = list(dict.fromkeys(actions))
        if not others:
            return first
        if (types := list(dict.fromkeys(action.type for action in actions))) == ["clue"]:
            raise several_clues(text)
        if len(types) == 1 and isinstance(first, CardAction):
            cells = (int(each.card) for each in actions if isinstance(each, CardAction))
            offered = self.prompt.get(first.type, ())
            raise several_cards(text, [self.cards.words[cell] for cell in cells if cell in offered])
        raise DecodeError(
            "several_actions",
            "{text!r} may mean more than one action ({actions}); give one",
            text=text,
            actions=types,
        )
