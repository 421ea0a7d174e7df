"""Any action, as people and language models type it.

action  := lead-in (card | command) ending | lead-in PROPOSE clue | clue
command := [I] (STOP [TURN] | (CHALLENGE | ALLOW | REJECT) [THE_CLUE])
         | (YES | NO) [THANKS] | RESIGN | TIMEOUT
"""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, NamedTuple

from ..base.spelling import check_language
from ..engine.actions import (
    Action,
    CardAction,
    Challenge,
    Clue,
    Cover,
    Guess,
    Propose,
    Resign,
    Ruling,
    Stop,
    Timeout,
)
from ..engine.view import View
from ..errors import DecodeError, expect
from . import refusals
from .cards import CardFinder
from .clues import ClueReader
from .lead_ins import OWN, Piece, endings, lead_ins, speaker_ends
from .offered import action_classes, action_names, takes_a_card, takes_nothing
from .phrases import Phrases
from .schema import read_schema_reply
from .statements import Answer, find_actions, is_explanation
from .tokens import Tokens, has_phrase, key_at, skip, spell, trim, whole_kinds
from .unwrap import unwrap

_COMMANDS = {"stop": Stop(), "challenge": Challenge()}
_NAMING = ("action", "slash")
_RULINGS = {"allow": Ruling(True), "reject": Ruling(False)}
_REPLIES = {"yes": Ruling(True), "no": Ruling(False)}
_LAST_RESORTS = {"resign": Resign(), "timeout": Timeout()}


def parse_action(
    text: str,
    view: View[Any],
    *,
    language: str | None = None,
    strict: bool = False,
    wording: Mapping[str, str] | None = None,
) -> Action:
    """Read what a player typed as one of the actions that their view's prompt offers.

    A text that may mean something else is refused, and a misspelling is never corrected.

    >>> game = cr.new_game(seed=1)
    >>> game = game.play(cr.parse_action("ocean for 2", game.view(game.to_act[0])))
    >>> cr.parse_action("I guess **C2**.", game.view(game.to_act[0]))
    Guess(card=7)

    :param text: A clue, a card's text or label, a command such as ``end turn``, or a reply that
        :func:`reply_schema` admits.
    :param view: The view of the seat that typed it.
    :param language: The players' language, if it is not the board's. Commands are understood in
        both, if they are among the library's ten, and always in English.
    :param strict: For people in a chat: every word must be part of the move.
    :param wording: Your own wording, if its ``action.<type>`` names are to be read too.
    :returns: The action, with any card named by its cell. It may be a variant's own, if that has
        no field or only a card.
    :raises DecodeError: For a card, ``no_such_card``, ``several_cards``, ``unclear_card`` or
        ``card_by_number``, each with ``suggestions``, or ``unknown_label``. For what is not on
        offer, ``game_over``, ``not_your_turn``, ``action_not_offered``, ``stop_before_guess``,
        ``card_covered`` or ``card_not_allowed``. Otherwise ``missing_action``,
        ``unclear_action``, ``several_actions``, ``reply_too_long`` or a code of
        :func:`parse_clue`.
    :raises SetupError: ``wrong_type`` or ``bad_language``.
    """
    phrases = phrases_for(text, view, language, strict)
    if names := action_names(view, {} if wording is None else wording, phrases):
        phrases.add_phrases(names)
    if not view.prompt:
        raise refusals.nothing_to_do(view)
    action = None if strict else read_schema_reply(text, view)
    if action is None:
        refusals.check_length(text)
        action = _ActionReader(text, view, phrases).read()
    refusals.check_offered(action, view)
    return action


def phrases_for(text: str, view: View[Any], language: str | None, strict: bool) -> Phrases:
    """Check the arguments that the readers with a view share."""
    expect(text, str, "text", "a string")
    expect(view, View, "view", "a View, from game.view(seat)")
    expect(strict, bool, "strict", "True or False")
    languages = [view.language] if language is None else [view.language, check_language(language)]
    return Phrases(languages, strict=strict)


class _Reading(NamedTuple):
    """One way to take harmless words and marks off both ends of a statement."""

    lead_in: tuple[Piece, ...]
    core: Tokens
    ending: tuple[Piece, ...]
    kinds: set[str]
    """Those of all the pieces."""

    @property
    def announced(self) -> bool:
        return any(piece.announces for piece in self.lead_in)

    @property
    def last_lead(self) -> str:
        """The kind of the last piece before the core, other than a mark."""
        return next((piece.kind for piece in reversed(self.lead_in) if piece.kind != "mark"), "")


class _ActionReader:
    """Reads what a text says, whether or not that is on offer."""

    def __init__(self, text: str, view: View[Any], phrases: Phrases) -> None:
        self.text = text
        self.view = view
        self.phrases = phrases
        self.clues = ClueReader(text, phrases, view.house_rules)
        self.cards = CardFinder(view, phrases)
        self.pick = Cover if "cover" in view.prompt and "guess" not in view.prompt else Guess
        self.may_pick = self.pick.type in view.prompt
        self.may_clue = "clue" in view.prompt or "propose" in view.prompt

    def read(self) -> Action:
        text, tokens = self.text.strip(), []
        if self.may_pick and "\n" not in text and (cells := self.cards.exactly(text)):
            actions: list[Action] = [self.pick(cell) for cell in cells]
        else:
            tokens = unwrap(self.text, self.phrases)
            actions = find_actions(tokens, self)
        if len(actions) > 1:
            raise refusals.several(self.text, actions, self.view)
        # A text that names one of the variant's own actions is not taken for another.
        own = [name for name in self.view.prompt if has_phrase(tokens, OWN + name)]
        if actions and (not own or actions[0].type in own):
            return actions[0]
        raise self._own_error(tokens, own) if own else self._error(tokens)

    def answers(self, tokens: Tokens, *, alone: bool) -> list[Answer]:
        """A card outranks a command, unless it is named as one, and a command outranks a clue."""
        readings = self._readings(tokens)
        commands = [(each, action) for each in readings for action in self._commands(each, alone)]
        named = [action for each, action in commands if each.last_lead in _NAMING]
        # The slash or label may be part of a card's own text.
        whole = (each for each in readings if each.kinds.isdisjoint(_NAMING))
        if named and not any(self._picks(each, tokens) for each in whole):
            return [Answer(action, announced=True) for action in named]
        cards = [answer for each in readings for answer in self._picks(each, tokens)]
        if cards and (self.may_pick or not self._clues(tokens, alone)):
            return cards
        answers = []
        for reading, action in commands:
            speakers = speaker_ends(reading.core, 0)
            answers.append(Answer(action, reading.announced or bool(speakers)))
            for end in speakers if self.may_pick and action not in _LAST_RESORTS.values() else ():
                cells = self.cards.named(reading.core[end:])  # "I pass" may mean PASS
                answers += [Answer(self.pick(cell), False) for cell in cells]
        return answers or self._clues(tokens, alone)

    def conflicts(self, prose: Tokens, action: Action) -> bool:
        if not isinstance(action, CardAction):
            return self.clues.conflicts(prose, action)
        if has_phrase(prose, "negation") and not is_explanation(prose):
            return True
        return any(cell != action.card for cell in self.cards.mentioned(prose))

    def _readings(self, tokens: Tokens) -> list[_Reading]:
        may_touch = self.cards.may_touch
        ends = {at: end for at, end in endings(tokens).items() if at and may_touch(tokens[at - 1])}
        return [
            _Reading(lead_in, tokens[start:end], ending, {piece.kind for piece in lead_in + ending})
            for start, lead_in in lead_ins(tokens).items()
            for end, ending in ends.items()
            if start < end and may_touch(tokens[start])
        ]

    def _picks(self, reading: _Reading, tokens: Tokens) -> list[Answer]:
        cells = self.cards.named(reading.core)
        if not cells or (kind := self._kind_of_pick(reading)) is None:
            return []
        # "PICK WHALE" and "WHALE, PLEASE" may each be two cards.
        for piece in (*_last_words(reading.lead_in, tokens), *reading.ending):
            if piece.kind != "mark":
                words = trim(tokens[piece.start : piece.end], (",",))
                cells = self.cards.exactly(spell(words)) + cells
        return [Answer(kind(cell), reading.announced) for cell in cells]

    def _kind_of_pick(self, reading: _Reading) -> type[CardAction] | None:
        kinds = reading.kinds
        if reading.last_lead == "slash" or kinds & {"clue", "propose"}:
            return None
        if own := _own_classes(kinds, self.view):
            return own[0] if len(own) == 1 and takes_a_card(own[0]) else None
        if kinds & {"cover", "after_cover"}:
            return Cover
        if "guess" in kinds:
            return Guess
        return self.pick if self.may_pick or self.view.seat not in self.view.to_act else None

    def _commands(self, reading: _Reading, alone: bool) -> list[Action]:
        core = reading.core
        bare = whole_kinds(core)
        kinds = bare.union(*(whole_kinds(core[end:]) for end in speaker_ends(core, 0)))
        if not kinds or reading.last_lead == "before_card":  # "the end", "well done"
            return []
        if own := _own_classes(kinds, self.view):
            return [kind() for kind in own if takes_nothing(kind)]
        if reading.kinds & {"clue", "propose"}:  # only a ruling may follow "The clue is"
            bare, kinds = set(), kinds & _RULINGS.keys()
        commands = [action for kind, action in _COMMANDS.items() if kind in kinds]
        if Ruling.type in self.view.prompt:
            commands += [action for kind, action in _RULINGS.items() if kind in kinds]
            if all(piece.kind == "mark" for piece in reading.ending):  # "no, of course"
                commands += [action for kind, action in _REPLIES.items() if kind in bare]
        # The player cannot take these back, so they must stand alone.
        if alone and reading.kinds <= {"mark", "slash", "action", "hedge"}:
            commands += [action for kind, action in _LAST_RESORTS.items() if kind in bare]
        return commands

    def _clues(self, tokens: Tokens, alone: bool) -> list[Answer]:
        if not self.may_clue:
            return []
        starts = lead_ins(tokens) if has_phrase(tokens, "propose") else {}
        for start, pieces in reversed(starts.items()):
            if pieces and pieces[-1].kind == "propose":
                rest = trim(tokens[skip(tokens, start, (":", "\n")) :], ("?", "}", "\n"))
                for clue, _ in self.clues.answers(rest, alone=alone):
                    assert isinstance(clue, Clue)
                    return [Answer(Propose(clue.word, clue.number), announced=True)]
        return self.clues.answers(tokens, alone=alone)

    def _own_error(self, tokens: Tokens, names: list[str]) -> DecodeError:
        for name in names:
            if takes_a_card(action_classes(self.view).get(name)):
                return self._card_error(tokens, self.view.prompt[name])
        return refusals.unclear_action(self.text, self.view)

    def _error(self, tokens: Tokens) -> DecodeError:
        """Why the text gave no action."""
        if not tokens:
            return refusals.missing_action(self.view)
        lead_in = {piece.kind for piece in chain(*lead_ins(tokens).values()) if piece.announces}
        if self.may_clue and not (self.may_pick and "cover" in lead_in):
            return self.clues.error(tokens)
        is_pick = lead_in - {"clue"} or self.cards.mentioned(tokens)
        if not is_pick and self.clues.answers(tokens, alone=False):
            return refusals.not_offered(Clue.type, self.view)
        if not self.may_pick:
            return refusals.unclear_action(self.text, self.view)
        return self._card_error(tokens, self.view.prompt[self.pick.type])

    def _card_error(self, tokens: Tokens, offered: tuple[int, ...]) -> DecodeError:
        start = max(at for at in lead_ins(tokens) if at < len(tokens))
        core = tokens[start : min(at for at in endings(tokens) if at > start)]
        return refusals.no_card(self.text, tokens, core, self.cards, self.view, offered)


def _own_classes(kinds: set[str], view: View[Any]) -> list[Any]:
    """The variant's actions among these kinds of phrase. One that it does not declare is None."""
    names = [kind.removeprefix(OWN) for kind in sorted(kinds) if kind.startswith(OWN)]
    return [action_classes(view).get(name) for name in names]


def _last_words(lead_in: tuple[Piece, ...], tokens: Tokens) -> Iterator[Piece]:
    """The pieces that nothing after them, or a slash before them, shows to be a lead-in."""
    for at in reversed(range(len(lead_in))):
        piece = lead_in[at]
        if key_at(tokens, piece.start) == ":" or (at and lead_in[at - 1].kind == "slash"):
            return
        yield piece
        if piece.announces:
            return
