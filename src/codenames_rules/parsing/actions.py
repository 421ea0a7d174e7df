"""Any action, as people and language models type it.

action := lead-in (card | command) ending | clue
"""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple

from attrs import evolve

from ..engine.actions import (
    Action,
    CardAction,
    Challenge,
    Clue,
    Cover,
    Guess,
    Resign,
    Ruling,
    Stop,
    Timeout,
)
from ..engine.variant import actions_of
from ..engine.view import View
from ..errors import DecodeError, expect
from .card_lists import card_finder, read_cards
from .cards import CardFinder, several_cards
from .clues import read_clue
from .fields import check_length
from .lead_ins import ANNOUNCING, MARKS, OWN, PICKING, clean, endings, lead_ins
from .offers import check_offered, nothing_to_do, takes_a_card, takes_nothing
from .phrases import ACTION_KINDS, Phrases
from .replies import Reply, several_clues
from .schema import read_schema_reply

_COMMANDS = {"stop": Stop(), "challenge": Challenge()}
_RULINGS = {"allow": Ruling(True), "reject": Ruling(False)}
_LAST_RESORTS = {"resign": Resign(), "timeout": Timeout()}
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
    expect(strict, bool, "strict", "True or False")
    expect(wording := {} if wording is None else wording, Mapping, "wording", "a mapping")
    cards = card_finder(text, view, language, _names(view, wording))
    if not view.prompt:
        raise nothing_to_do(view)
    action = read_schema_reply(text, view) or _Reader(cards).read_reply(text, strict)
    check_offered(action, view)
    return action


def _names(view: View[Any], wording: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The texts that name an action beside those of the language files, each with its kind."""
    own = {f"action.{name}": OWN + name for name in (*actions_of(type(view.variant)), *view.prompt)}
    for key, kind in (own | ACTION_KINDS).items():
        label, name = wording.get(key, ""), kind.removeprefix(OWN)
        expect(label, str, f"the wording of {key!r}", "a string")
        for text in filter(None, (label, name if name != kind else "")):
            # Until it is on offer, a variant's "skip" leaves that word its usual meaning.
            if name in (kind, *view.prompt) or not Phrases(()).kinds(text):
                yield text, kind


class _Reading(NamedTuple):
    """One way to take harmless words and marks off both ends of a statement."""

    name: str
    kinds: frozenset[str]
    beside: tuple[str, str]
    """The words on each side of the name."""


class _Reader:
    """Reads what a text says, whether or not that is on offer."""

    def __init__(self, cards: CardFinder) -> None:
        self.cards, self.view, self.phrases = cards, cards.view, cards.phrases
        prompt = self.view.prompt
        self.pick = Cover if "cover" in prompt and "guess" not in prompt else Guess
        self.may_pick = self.pick.type in prompt
        self.may_clue = "clue" in prompt or "propose" in prompt

    def read_reply(self, text: str, strict: bool) -> Action:
        check_length(text)
        if self.may_pick and self.cards.exactly(text.strip()):
            return self.read(text)
        reply = Reply(text, self.phrases, self.view.prompt, strict)
        listed = (field.value for field in reply.fields if "targets" in field.kinds)
        lists = {read_cards(each, self.cards) for each in listed if self.may_clue}
        if len(lists) > 1:
            raise several_clues(text)
        targets = next(iter(lists), ())
        try:
            moves = reply.moves(self.read)
        except DecodeError as error:
            if not targets or error.code != "missing_number":
                raise
            moves = reply.moves(self.read, number=str(len(targets)))
        actions = [move for move, _ in moves]
        for move, remark in moves:  # "Guess: WHALE (or SHARK)" has two
            if isinstance(move, CardAction):
                actions += (evolve(move, card=cell) for cell in self.cards.mentioned(remark))
        action = self._only(actions, text)
        return evolve(action, targets=targets) if isinstance(action, Clue) else action

    def read(self, typed: str) -> Action:
        text = clean(typed)
        if self.may_pick and self.cards.exactly(typed.strip()):
            starts, readings = [], [_Reading(typed.strip(), frozenset(), ("", ""))]
        else:
            starts, ends = lead_ins(text, self.phrases), endings(text, self.phrases)
            touch = self.cards.may_touch
            readings = [
                _Reading(text[at:end], kinds | after, (text[last:at], text[end:]))
                for (at, kinds, last), (end, after, _) in product(starts, ends)
                if at < end and touch(text[at]) and touch(text[end - 1])
            ]
        picks = [(each, pick) for each in readings for pick in self._picks(each)]
        announced = {kind for start in starts for kind in start.kinds}
        own = [kind.removeprefix(OWN) for kind in sorted(announced) if kind.startswith(OWN)]
        actions = self._commands(readings, [each for each, _ in picks], text)
        actions = actions or [pick for _, pick in picks]
        # A text that names one of the variant's own actions is not taken for another.
        if actions and (actions[0].type in own or self.view.prompt.keys().isdisjoint(own)):
            return self._only(actions, text)
        if not text:
            raise DecodeError(
                "missing_action",
                "the reply is empty; give one of: {offered}",
                offered=tuple(self.view.prompt),
            )
        name = min((reading.name for reading in readings), key=len, default=text)
        return self._clue(text, name, announced, own)

    def _clue(self, text: str, name: str, announced: set[str], own: list[str]) -> Action:
        """The clue that is left when a text is no card or command, or else the reason why not."""
        kind = self._class(own[0]) if own and own[0] in self.view.prompt else self.pick
        if kind is self.pick:
            try:
                clue = read_clue(text, self.phrases)
            except DecodeError:
                if self.may_clue and not (self.may_pick and "cover" in announced):
                    raise
            else:
                if self.may_clue or not (announced & PICKING or self.cards.mentioned(text)):
                    return clue
        if kind and takes_a_card(kind) and kind.type in self.view.prompt:
            raise self.cards.error(text, name, self.view.prompt[kind.type])
        raise DecodeError(
            "unclear_action",
            "{text!r} cannot be read as an action; this seat may play: {offered}",
            text=text,
            offered=tuple(self.view.prompt),
        )

    def _picks(self, reading: _Reading) -> list[CardAction]:
        name, kinds, beside = reading
        own = [self._class(kind) for kind in kinds if kind.startswith(OWN)]
        is_command = kinds & {"slash", "i"} and not (own or kinds & ANNOUNCING)  # "/pass", "I pass"
        if is_command or kinds & {"clue", "propose"} or not (cells := self.cards.named(name)):
            return []
        kind: Any = Cover if "cover" in kinds else Guess if "guess" in kinds else self.pick
        if own:
            kind = own[0] if len(own) == 1 and takes_a_card(own[0]) else None
        elif self.view.seat in self.view.to_act and not kinds & {"cover", "guess"}:
            kind = kind if self.may_pick else None  # a spymaster's "whale" lacks its number
        # "PICK WHALE" and "WHALE, PLEASE" may each be two cards.
        for word in (beside[0].strip(" ,\n"), beside[1].strip(MARKS + "!")):
            cells = [*(self.cards.exactly(word) if word.isalpha() else ()), *cells]
        return [kind(cell) for cell in cells if kind]

    def _commands(self, readings: list[_Reading], picks: list[_Reading], text: str) -> list[Action]:
        """The commands, unless the text announces a card. One that may be a card is refused."""
        if any(pick.kinds & PICKING or any(OWN in kind for kind in pick.kinds) for pick in picks):
            return []
        if any("false_friend" in self.phrases.kinds(reading.name) for reading in readings):
            return []
        actions = []
        for reading in readings:
            for action in self._command(reading):
                if reading.kinds & _NAMING:  # the slash or label may be part of a card's own text
                    actions += [action] if all(pick.kinds & _NAMING for pick in picks) else []
                elif not (self.may_pick and self.cards.named(reading.name)):
                    actions.append(action)
                elif action.type in self.view.prompt or (action == Stop() and self.pick is Guess):
                    raise DecodeError(
                        "card_or_command",
                        "{text!r} is both a card and a command; type {as_card!r} or {as_command!r}",
                        text=text,
                        as_card=f"/{self.pick.type} {reading.name}",
                        as_command=f"/{reading.name}",
                    )
        return actions

    def _command(self, reading: _Reading) -> list[Action]:
        named, beside = self.phrases.kinds(reading.name), reading.kinds
        if not named or beside & {"card", "cover", "propose"} or any(OWN in k for k in beside):
            return []
        commands: dict[str, Action] = {**_RULINGS} if "ruling" in self.view.prompt else {}
        if "clue" not in beside:  # only a ruling may follow "The clue is"
            commands |= _COMMANDS
            own = ((name, self._class(name)) for name in named if name.startswith(OWN))
            commands |= {name: kind() for name, kind in own if kind and takes_nothing(kind)}
        if beside <= _NAMING:  # the player cannot take these back
            commands |= _LAST_RESORTS
        return [action for kind, action in commands.items() if kind in named]

    def _class(self, name: str) -> type[Action] | None:
        return actions_of(type(self.view.variant)).get(name.removeprefix(OWN))

    def _only(self, actions: list[Action], text: str) -> Action:
        first, *others = actions = list(dict.fromkeys(actions))
        types = list(dict.fromkeys(action.type for action in actions))
        if not others:
            return first
        if types == ["clue"]:
            raise several_clues(text)
        if len(types) == 1 and isinstance(first, CardAction):
            cells = (int(each.card) for each in actions if isinstance(each, CardAction))
            offered = self.view.prompt.get(first.type, ())
            raise several_cards(text, [self.view.words[cell] for cell in cells if cell in offered])
        raise DecodeError(
            "several_actions",
            "{text!r} may mean more than one action ({actions}); give one",
            text=text,
            actions=types,
        )
