"""New games, keys and boards, for the classic game unless another variant is given."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import overload

from .base.limits import MAX_BOX_KEYS, MAX_INDEX
from .base.spelling import to_texts
from .board.board import Board
from .board.dealer import Dealer
from .board.deck import Deck, check_same_language, picture_ids
from .board.identities import Identity, fixed_identities, plans_with_room
from .board.key import Key
from .board.language import guess_language
from .board.shuffle import Seed, to_seed
from .board.spread import Spread
from .clues.house_rules import DEFAULT_HOUSE_RULES, HouseRules
from .engine.game import Game, start_at
from .engine.setup import deck_for, set_up
from .engine.variant import T, Variant, expect_variant, plans_starting
from .errors import expect, expect_between
from .variants.classic import Classic
from .variants.tables import ClassicTable

DEFAULT_VARIANT = Classic()
BOX_KEYS = 40


@overload
def new_game(
    *,
    deck: Deck | None = ...,
    seed: int | str | None = ...,
    board: Board | None = ...,
    house_rules: HouseRules = ...,
    covered: Iterable[int | str] = ...,
    team: str | None = ...,
) -> Game[ClassicTable]: ...
@overload
def new_game(
    variant: Variant[T],
    *,
    deck: Deck | None = ...,
    seed: int | str | None = ...,
    board: Board | None = ...,
    house_rules: HouseRules = ...,
    covered: Iterable[int | str] = ...,
    team: str | None = ...,
) -> Game[T]: ...
def new_game(
    variant: Variant = DEFAULT_VARIANT,
    *,
    deck: Deck | None = None,
    seed: int | str | None = None,
    board: Board | None = None,
    house_rules: HouseRules = DEFAULT_HOUSE_RULES,
    covered: Iterable[int | str] = (),
    team: str | None = None,
) -> Game:
    """Start a game.

    :param variant: The way to play.
    :param deck: The words to deal from, or with ``board`` the words for a rematch. By default
        the deck that dealt the board, or with no board the built-in English one.
    :param seed: The same seed gives the same game. Leave it out for real players: the visible
        words give a short seed away, and the key with it.
    :param board: A board to play, in place of dealing one. A seed may go with it only if the
        variant uses chance.
    :param house_rules: The rules for clues.
    :param covered: Cards that are covered already, each as for :class:`Guess`, to begin in the
        middle of a game. In Duet they are the agents that were found.
    :param team: The team whose turn it is. By default, the one that the key names.
    :returns: The game before its first move.
    :raises SetupError: ``deck_too_small``, ``bad_seed`` or ``board_too_large`` when dealing;
        ``seed_with_board``, ``key_does_not_fit``, ``repeated_word`` or ``blank_card`` for a board;
        ``unknown_card``, ``bad_choice``, ``position_decided``, ``not_an_agent`` or
        ``side_finished`` for a position; ``missing_id``, ``not_frozen`` or ``no_positions`` for a
        variant of your own.

    >>> cr.new_game(cr.Duet(), seed=1)
    <Game duet/1, revision 0, waiting for a player, b player>
    """
    return start_at(set_up(variant, house_rules, deck, seed, board), covered, team)


def generate_key(
    variant: Variant = DEFAULT_VARIANT,
    *,
    seed: int | str | None = None,
    first: str | None = None,
    max_cluster: int | None = None,
    max_run: int | None = None,
) -> Key:
    """Make a key, equally likely to be any that meets the limits.

    :param variant: The way to play, which says what the key is made of.
    :param seed: The same seed gives the same key.
    :param first: The team that starts. By default, chance decides.
    :param max_cluster: The most agents of one team that may be joined edge to edge.
    :param max_run: The most agents of one team that may lie in an unbroken row or column.
    :returns: The key.
    :raises SetupError: ``bad_seed``, ``bad_first``, ``out_of_range`` or ``limits_too_tight``.

    >>> cr.generate_key(first="red", max_cluster=4).identities.count("red")
    9
    """
    return _dealer(variant, seed, first, max_cluster, max_run).key(0)


def generate_keys(
    variant: Variant = DEFAULT_VARIANT,
    *,
    count: int = BOX_KEYS,
    seed: int | str | None = None,
    first: str | None = None,
    max_cluster: int | None = None,
    max_run: int | None = None,
) -> tuple[Key, ...]:
    """Make a box of keys: the starting teams are balanced, and no two are alike under rotation.

    :param variant: The way to play.
    :param count: How many keys.
    :param seed: The same seed gives the same box.
    :param first: As for :func:`generate_key`.
    :param max_cluster: As for :func:`generate_key`.
    :param max_run: As for :func:`generate_key`.
    :returns: The keys.
    :raises SetupError: ``too_few_keys``; ``box_too_large`` if keys within the limits are too rare
        for so many; or a code of :func:`generate_key`.
    """
    count = expect_between(count, 0, MAX_BOX_KEYS, "count")
    return _dealer(variant, seed, first, max_cluster, max_run).box(count)


def generate_board(
    variant: Variant = DEFAULT_VARIANT,
    *,
    deck: Deck | None = None,
    include: Iterable[str] | Mapping[str, Identity | None] = (),
    seed: int | str | None = None,
    first: str | None = None,
    max_cluster: int | None = None,
    max_run: int | None = None,
    avoid_related: bool = False,
) -> Board:
    """Deal a board.

    :param variant: The way to play.
    :param deck: The words to deal from. By default, the built-in English deck.
    :param include: Words that must be on the board. They take random cells, and need not be in
        the deck. A mapping also fixes the identity of each: a name such as ``"red"``, in Duet a
        pair for sides A and B, or ``None`` for any. The dealt words then take their letter case.
    :param seed: The same seed gives the same board.
    :param first: As for :func:`generate_key`.
    :param max_cluster: As for :func:`generate_key`.
    :param max_run: As for :func:`generate_key`.
    :param avoid_related: Whether to keep each pair of :func:`related_cards` off one board, unless
        both are included. Pictures are never related.
    :returns: The board, which is the first that :func:`generate_boards` would deal.
    :raises SetupError: ``deck_too_small``, ``too_many_included``, ``mixed_languages``,
        ``board_too_large``, ``too_many_related``, ``too_many_pairs``, or a code of
        :func:`generate_key` or :class:`Deck`; ``bad_identity``, ``too_many_of_identity``,
        ``repeated_word``, ``blank_card`` or ``word_stands_out`` for a mapping.

    >>> board = cr.generate_board(include={"QUOKKA": "assassin"})
    >>> board.key.identities[board.words.index("QUOKKA")]
    'assassin'
    """
    dealer = _dealer(variant, seed, first, max_cluster, max_run)
    if isinstance(include, tuple) and not include and avoid_related is False:
        # The usual case needs none of a series' bookkeeping.
        return dealer.first_board(deck_for(variant, deck))
    return next(_boards(dealer, variant, deck, include, avoid_related, range(1)))


def generate_boards(
    variant: Variant = DEFAULT_VARIANT,
    *,
    count: int | None = None,
    deck: Deck | None = None,
    include: Iterable[str] | Mapping[str, Identity | None] = (),
    seed: int | str | None = None,
    start: int = 0,
    first: str | None = None,
    max_cluster: int | None = None,
    max_run: int | None = None,
    avoid_related: bool = False,
) -> Iterator[Board]:
    """Deal a series of boards. No word returns while the deck has enough unused ones for a board.

    :param variant: The way to play.
    :param count: How many boards. By default the series has no end.
    :param deck: The words to deal from. By default, the built-in English deck.
    :param include: As for :func:`generate_board`, on every board.
    :param seed: The same seed gives the same series.
    :param start: The number of the first board to deal. A board does not depend on those before
        it, so workers can each deal a part of one series.
    :param first: As for :func:`generate_key`.
    :param max_cluster: As for :func:`generate_key`.
    :param max_run: As for :func:`generate_key`.
    :param avoid_related: As for :func:`generate_board`. A word may then return a little sooner.
    :returns: An iterator that deals each board when it is asked for.
    :raises SetupError: A code of :func:`generate_board`.

    >>> boards = cr.generate_boards(count=4, seed=1)
    >>> len({word for board in boards for word in board.words})
    100
    """
    start = expect_between(start, 0, MAX_INDEX, "start")
    stop = start + (MAX_INDEX if count is None else expect_between(count, 0, MAX_INDEX, "count"))
    dealer = _dealer(variant, seed, first, max_cluster, max_run)
    return _boards(dealer, variant, deck, include, avoid_related, range(start, stop))


def _dealer(
    variant: Variant, seed: Seed, first: str | None, max_cluster: int | None, max_run: int | None
) -> Dealer:
    if variant is not DEFAULT_VARIANT:  # which is sound, and would be checked again on every deal
        expect_variant(variant)
    plans = plans_starting(variant, first)
    unlimited = max_cluster is None and max_run is None
    return Dealer(plans, to_seed(seed), None if unlimited else Spread(max_cluster, max_run))


def _boards(
    dealer: Dealer,
    variant: Variant,
    given: Deck | None,
    include: Iterable[str] | Mapping[str, Identity | None],
    avoid_related: bool,
    numbers: range,
) -> Iterator[Board]:
    deck = deck_for(variant, given)
    expect(avoid_related, bool, "avoid_related", "True or False")
    if isinstance(include, Deck):
        check_same_language(given or deck, include)
        include = picture_ids(include)
    entries = to_texts(iter(include) if isinstance(include, Mapping) else include, "include")
    words = Deck(entries, deck.language, case_sensitive=variant.pictures)
    dealer.check_included(len(words))
    fixed = fixed_identities(include, words) if isinstance(include, Mapping) else {}
    if fixed:
        dealer = Dealer(plans_with_room(dealer.plans, fixed), dealer.seed, dealer.spread)
    related = _related(deck, words.words) if avoid_related and not variant.pictures else ()
    boards = dealer.boards(deck, words.words, fixed, numbers, related, variant.pictures)
    # The default deck does not make English a board that is mostly other words.
    language = guess_language(entries) if given is None and 2 * len(words) > dealer.cells else None
    if language in (None, deck.language):
        return boards
    return (Board(board.words, board.key, language) for board in boards)


@lru_cache(maxsize=2)  # finding the pairs costs far more than dealing a board
def _related(deck: Deck, include: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    from .clues.related import related_cards

    return related_cards([*include, *deck], deck.language)
