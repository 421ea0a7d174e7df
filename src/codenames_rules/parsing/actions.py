"""Any action, as people and language models type it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from ..engine.actions import (
    ACTIONS,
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
from ..spelling import check_language, tidy
from . import refusals
from .cards import CardFinder
from .clues import ClueReader, offers_another_clue, several_clues
from .replies import MAX_REPLY_CHARS, Answer, find_actions

MAX_LAYERS = 12  # of phrases and marks, on each side of a card

_COMMANDS = {"<stop>": Stop(), "<challenge>": Challenge()}
_RULINGS = {"<allow>": Ruling(True), "<reject>": Ruling(False)}
_LAST_RESORTS = {"<resign>": Resign(), "<timeout>": Timeout()}

# A question mark, a strike-through or a cross is missing on purpose: each casts doubt.
_MARKS = "\"'“”‘’„«»「」『』*_`()[]{}<>【】（）.,:：。…–—👉👍✅🎯🙂😀😊"
_OPENING = (
    rf"[{re.escape(_MARKS)}¡=•→-] ?|^#+ |^1[.)] |^@\w+ | "
    r"|^[/!](?=<guess>|<card>|<cover>|<stop>|<challenge>)"
)
_ANNOUNCING = r"(?:<verb>|<guess>|<cover>|<card>|<label>)(?: <is>)?"
_AFTERTHOUGHT = (
    "<courtesy>|ab(?:decken)?|i guess|i think|it is"
    "|(?:is|as) (?:my|our) (?:final )?(?:guess|answer)"
)
_CLOSING = rf"(?:[{re.escape(_MARKS)}!！; ]|(?<= )(?:{_AFTERTHOUGHT}))$"


def parse_action(text: str, view: View[Any], *, language: str | None = None) -> Action:
    """Read what a player typed as one of the actions that their view's prompt offers.

    A text that may mean something else is refused, and a misspelling is never corrected.

    >>> game = cr.new_game(seed=1)
    >>> game = game.play(cr.parse_action("ocean for 2", game.view(game.to_act[0])))
    >>> cr.parse_action("I guess **C2**.", game.view(game.to_act[0]))
    Guess(card=7)

    :param text: A clue, a card's text or label, or a command such as ``end turn``.
    :param view: The view of the seat that typed it.
    :param language: The players' language, if it is not the board's. Commands are understood in
        both, if they are de, es or fr, and always in English.
    :returns: An action of a built-in kind, with any card named by its cell.
    :raises DecodeError: For a card, ``no_such_card``, ``several_cards``, ``unclear_card`` or
        ``card_by_number``, each with ``suggestions``, or ``unknown_label``. For what is not on
        offer, ``game_over``, ``not_your_turn``, ``action_not_offered``, ``stop_before_guess``,
        ``card_covered`` or ``card_not_allowed``. Otherwise ``missing_action``,
        ``unclear_action``, ``several_actions``, ``reply_too_long`` or a code of
        :func:`parse_clue`.
    :raises SetupError: ``wrong_type`` or ``bad_language``.
    """
    expect(text, str, "text", "a string")
    expect(view, View, "view", "a View, from game.view(seat)")
    languages = [view.language] if language is None else [view.language, check_language(language)]
    if not view.prompt:
        raise refusals.nothing_to_do(view)
    if len(text) > MAX_REPLY_CHARS:
        raise DecodeError(
            "reply_too_long", "a reply may have at most {limit} characters", limit=MAX_REPLY_CHARS
        )
    action = _ActionReader(view, languages).read(text)
    refusals.check_offered(action, view)
    return action


class _ActionReader:
    """Reads what a text says, whether or not that is on offer."""

    def __init__(self, view: View[Any], languages: Sequence[str]) -> None:
        self.view = view
        self.clues = ClueReader(languages)
        self.phrases = self.clues.phrases
        self.cards = CardFinder(view, self.phrases)
        self.pick = Cover if "cover" in view.prompt and "guess" not in view.prompt else Guess
        self.may_pick = self.pick.type in view.prompt
        self.may_clue = "clue" in view.prompt or "propose" in view.prompt

    def read(self, text: str) -> Action:
        lines = self.clues.lines(text)
        if (
            self.may_pick
            and "\n" not in text.strip()
            and (cells := self.cards.exactly(text.strip()))
        ):
            actions: list[Action] = [self.pick(cell) for cell in cells]
        elif self._names_own_kind(lines):
            raise refusals.unclear_action(text, self.view)
        else:
            actions = self._last_resorts(" ".join(lines)) or find_actions(
                lines, self.phrases, self._answers, self._conflicts
            )
        if len(actions) == 1:
            return actions[0]
        raise self._several(text, actions) if actions else self._error(text, lines)

    def _names_own_kind(self, lines: list[str]) -> bool:
        """Whether a line may ask for one of the variant's own actions, which are not read."""
        own = self.view.prompt.keys() - {kind.type for kind in ACTIONS}
        names = (re.escape(name).replace("_", "[ _-]?") for name in own)
        return any(re.search(rf"(?i)\b{name}\b", line) for name in names for line in lines)

    def _last_resorts(self, text: str) -> list[Action]:
        """Resigning and calling time cannot be undone by the player, so they must stand alone."""
        core = text.strip(_MARKS + " /!¡")
        if self.may_pick and self.cards.named(core):
            return []
        return [act for name, act in _LAST_RESORTS.items() if self.phrases[name].fullmatch(core)]

    def _answers(self, statement: str) -> list[Answer]:
        """All that one statement may mean. A card outranks a command, and a command a clue."""
        readings = list(self._readings(statement))
        cards = [answer for lead_in, core in readings for answer in self._picks(lead_in, core)]
        if cards and (self.may_pick or not self.clues.answers(statement)):
            return cards
        commands = [
            answer for lead_in, core in readings for answer in self._commands(lead_in, core)
        ]
        return commands or self._clues(statement)

    def _readings(self, statement: str) -> Iterator[tuple[str, str]]:
        """Each way to take harmless phrases and marks off both ends: the lead-in, and the rest."""
        starts, ends = [0], [len(statement)]
        for start in islice(starts, 2 * MAX_LAYERS):
            for layer in (_OPENING, _ANNOUNCING, "<courtesy>|<article>"):
                match = self.phrases[layer].match(statement, start)
                if match and match.end() not in starts:
                    starts.append(match.end())
        for end in islice(ends, MAX_LAYERS):
            if match := self.phrases[_CLOSING].search(statement, max(0, end - 30), end):
                ends.append(match.start())
        for start in starts:
            for end in ends:
                if core := statement[start:end].strip():
                    yield statement[:start], core

    def _picks(self, lead_in: str, core: str) -> list[Answer]:
        is_guess, is_cover = (self.phrases[name].search(lead_in) for name in ("<guess>", "<cover>"))
        if not (self.may_pick or is_guess or is_cover or self.view.seat not in self.view.to_act):
            return []
        cells = self.cards.named(core)
        if cells and ":" not in lead_in:  # "PICK WHALE" may be two cards
            cells = [*self.cards.exactly(lead_in.strip(_MARKS + " ")), *cells]
        kind = Cover if is_cover else Guess if is_guess else self.pick
        announced = bool(cells and self.phrases[_ANNOUNCING].search(lead_in))
        return [Answer(kind(cell), announced) for cell in cells]

    def _commands(self, lead_in: str, core: str) -> Iterator[Answer]:
        if self.phrases["(?:<article>|well) ?$"].search(lead_in):  # "the end", "well done"
            return
        rules = Ruling.type in self.view.prompt
        for name, action in (_COMMANDS | _RULINGS if rules else _COMMANDS).items():
            match = self.phrases[rf"(<i> )?({name})"].fullmatch(re.sub("[_-]", " ", core))
            if match:
                announced = bool(match[1] or self.phrases[_ANNOUNCING].search(lead_in))
                yield Answer(action, announced)
                if self.may_pick:  # "I pass" may mean the card PASS
                    yield from self._picks("", match[2])

    def _clues(self, statement: str) -> list[Answer]:
        if not self.may_clue:
            return []
        if proposal := self.phrases[r"\W*<propose>[: ]+(.*?)\??"].fullmatch(statement):
            for clue, _ in self.clues.answers(proposal[1]):
                assert isinstance(clue, Clue)
                return [Answer(Propose(clue.word, clue.number), announced=True)]
        return self.clues.answers(statement)

    def _conflicts(self, prose: str, action: Action) -> bool:
        if isinstance(action, CardAction):
            is_reason = self.phrases[r"\W*(?:<because>|<aside>)"].match(prose)
            if not is_reason and self.phrases["<negation>"].search(prose):
                return True
            return any(cell != action.card for cell in self.cards.mentioned(prose))
        return offers_another_clue(prose, action)

    def _several(self, text: str, actions: list[Action]) -> DecodeError:
        if all(isinstance(action, Clue) for action in actions):
            return several_clues(text)
        return refusals.several(text, actions, self.view)

    def _error(self, text: str, lines: list[str]) -> DecodeError:
        """Why the text gave no action."""
        line = " ".join(lines)
        if not tidy(line):
            return refusals.missing_action(self.view)
        if self.may_clue and not (self.may_pick and self.phrases["<cover>"].match(line)):
            return self.clues.error(text, lines)
        is_pick = self.phrases[_ANNOUNCING].match(line) or self.cards.mentioned(line)
        if self.clues.answers(line) and not is_pick:
            return refusals.not_offered(Clue.type, self.view)
        if not self.may_pick:
            return refusals.unclear_action(text, self.view)
        core = min((core for _, core in self._readings(line)), key=len)
        return refusals.no_card(line, core, self.cards, self.view, self.view.prompt[self.pick.type])
