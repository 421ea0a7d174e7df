import re
from contextlib import suppress

import pytest
from attrs import evolve, frozen
from hypothesis import given
from hypothesis import strategies as st
from peek import Peek, Peeking

import codenames_rules as cr
from tests.parsing.views import (
    GUESSER,
    NO_PASS,
    clued,
    covering,
    deal,
    guessing,
    on_turn,
    refusal,
)

AWKWARD = ("PASS", "STOP", "NOT", "OR", "GUESS", "CLUE", "I", "A", "C2", "7", "ICE", "ICE CREAM")
AWKWARD += ("YORK", "NEW YORK", "LÖWE", "LOEWE", "END TURN")


@pytest.mark.parametrize("form", ["{}", "**{}**", "Guess: {}", '"{}"!'])
def test_cards_that_look_like_commands_labels_or_each_other_are_found(form):
    view = guessing(AWKWARD)
    for cell, card in enumerate(AWKWARD):
        text = form.format(card.lower())
        if card in ("PASS", "STOP", "END TURN") and "Guess" not in form:
            ways = refusal(text, view).params
            assert cr.parse_action(ways["as_command"], view) == cr.Stop()
            text = ways["as_card"]
        assert cr.parse_action(text, view) == cr.Guess(cell)


@pytest.mark.parametrize("text", ["pass", "PASS", "I pass", "ok, pass please", "Answer: PASS"])
@pytest.mark.parametrize("view", [GUESSER, on_turn(clued(deal()))])
def test_a_word_that_is_a_card_and_a_command_is_refused_with_both_ways(text, view):
    error = refusal(text, view)
    assert error.code == "card_or_command"
    assert re.search('"/guess pass".*"/pass"', cr.describe(error).lower())


def test_a_card_is_no_command_for_a_seat_that_can_make_only_one_of_the_two_moves():
    assert refusal("Resign!", covering(("RESIGN",))).code == "card_or_command"
    assert cr.parse_action("resign", guessing(("RESIGN",))) == cr.Guess(0)
    assert cr.parse_action("resign", on_turn(deal(("RESIGN",)))) == cr.Resign()


@pytest.mark.parametrize(
    ("text", "cell"), [("\u04212", 7), ("\u04301", 0), ("\u04121", 1), ("\u04155", 24)]
)
def test_a_label_may_be_typed_with_the_cyrillic_letter_that_looks_like_it(text, cell):
    view = guessing(("КИТ", "АКУЛА"), language="ru")
    assert cr.parse_action(f"беру {text}", view) == cr.Guess(cell)
    assert cr.parse_cards(text, view) == (cell,)
    assert refusal("Б1", view).code == "unknown_label"


@pytest.mark.parametrize(
    ("text", "code", "suggestions"),
    [
        *((text, "unclear_card", ("WHALE",)) for text in ("not WHALE", "WHALE?", "WHALE 2")),
        *((text, "several_cards", ("WHALE", "SHARK")) for text in ("WHALE or SHARK", "WHALE (C2)")),
        ('{"guess": "WHALE", "guess": "SHARK"}', "several_cards", ("WHALE", "SHARK")),
        ("car pet", "several_cards", ("CAR", "PET")),
        ("pick whale", "several_cards", ("PICK", "WHALE")),
        ("whael", "no_such_card", ("WHALE",)),
        ("I guess **whales**", "no_such_card", ("WHALE",)),
        ("not ice", "no_such_card", ("NOTICE",)),
        ("qqq", "no_such_card", ()),
        ("7", "card_by_number", ("C++", "SHARK")),
        ("card #1", "card_by_number", ("WHALE", "ICE CREAM")),
    ],
)
def test_what_may_not_have_been_meant_is_refused_with_suggestions(text, code, suggestions):
    error = refusal(text, GUESSER)
    assert (error.code, error.params["suggestions"]) == (code, suggestions)


def test_a_cards_text_outranks_a_label_but_a_loose_spelling_does_not():
    view = guessing(("C2", "B-2"))
    assert cr.parse_action("c2!", view) == cr.Guess(0)
    assert refusal("B2", view).code == "several_cards"


def test_a_spelling_that_fits_two_cards_is_refused():
    view = guessing(("PÊCHE", "PÉCHÉ"), language="fr")
    assert cr.parse_action("Je choisis péché", view) == cr.Guess(1)
    assert refusal("peche", view).params["suggestions"] == ("PÊCHE", "PÉCHÉ")


def test_picture_ids_may_differ_only_by_case():
    view = guessing(("cat.png", "Cat.png", "https://example.org/a_1.png"), cr.Pictures())
    texts = ["`cat.png`", "I guess Cat.png.", "<https://example.org/a_1.png>"]
    assert [cr.parse_action(text, view).card for text in texts] == [0, 1, 2]
    assert refusal("CAT.PNG", view).code == "several_cards"
    assert refusal("https://example.org/a-1.png", view).code == "no_such_card"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *(
            ("ocean", "missing_number"),
            ("propose ocean", "missing_number"),
            ("ocean 2\nsea 3", "several_clues"),
        ),
        *(("cover whael", "no_such_card"), ("cover car", "card_not_allowed")),
        *(("guess whale", "action_not_offered"), ("end turn", "action_not_offered")),
        *(("Cover: whale\nClue: ocean 2", "several_actions"), (" ", "missing_action")),
        *(("should I resign", "missing_number"), ("resign?", "missing_number")),
        *(("This is hard. I give up.", "missing_number"), ("timeout", "action_not_offered")),
        pytest.param("x" * 10_001, "reply_too_long", id="long"),
    ],
)
def test_a_spymasters_error_names_its_cause(text, code):
    assert refusal(text, covering()).code == code


@pytest.mark.parametrize(
    ("language", "yes", "no"),
    [
        *(("en", "Allow it.", "not allowed"), ("en", "OK", "invalid"), ("de", "ja", "ungültig")),
        *(("es", "sí", "no es válida"), ("fr", "autoriser", "refusé")),
    ],
)
def test_a_ruling_is_read(language, yes, no):
    view = on_turn(deal(language=language).play(cr.Propose("ocean", 2)))
    assert [cr.parse_action(text, view) for text in (yes, no)] == [
        cr.Ruling(True),
        cr.Ruling(False),
    ]
    assert refusal("yes and no", view).code == "unclear_action"


def test_the_host_calls_time_only_in_so_many_words():
    view = deal().view(cr.HOST)
    assert cr.parse_action("Time's up!", view) == cr.Timeout()
    assert [refusal(text, view).code for text in ("stop", "time")] == [
        "not_your_turn",
        "unclear_action",
    ]


def test_a_duet_player_may_guess_or_challenge():
    view = on_turn(clued(deal(variant=cr.Duet())))
    assert cr.parse_action("I challenge that clue", view) == cr.Challenge()
    assert cr.parse_action("whale", view) == cr.Guess(0)


def test_what_is_not_on_offer_is_named():
    game = clued(deal())
    assert refusal("end turn", on_turn(game)).code == "stop_before_guess"
    assert refusal("ocean 2", on_turn(game)).params == {"action": "clue", "offered": ("guess",)}
    assert refusal("F9", on_turn(game)).code == "unknown_label"
    assert refusal("whale", game.view()).params == {
        "seats": ("red operative",),
        "seat_teams": ("red",),
        "seat_roles": ("operative",),
    }
    cell = game.board.key.identities.index(game.table.team)
    error = refusal(game.board.words[cell], on_turn(game.play(cr.Guess(cell))))
    assert (error.code, error.params["card"]) == ("card_covered", cell)
    over = game.play(cr.Guess(game.board.key.identities.index("assassin")))
    assert refusal("whale", over.view(game.to_act[0])).code == "game_over"


def test_a_variants_own_action_is_not_taken_for_a_built_in_one():
    view = evolve(NO_PASS, prompt={**NO_PASS.prompt, "touch": (0, 1), "skip_turn": ()})
    assert cr.parse_action("I guess whale", view) == cr.Guess(0)
    for text in ("touch whale", "skip turn"):
        assert refusal(text, view).code == "unclear_action"


@pytest.mark.parametrize(
    "text",
    [
        *(
            '{"action": "pass"}',
            "Action: pass",
            "/pass",
            "!PASS",
            '{"pass": true}',
            "Move: **PASS**",
        ),
        *("Decision: pass", "{'type': 'pass', 'card': None}", "Guess: /pass"),
    ],
)
def test_a_named_action_outranks_a_card(text):
    assert cr.parse_action(text, GUESSER) == cr.Stop()
    assert refusal(text, on_turn(clued(deal()))).code == "stop_before_guess"


@pytest.mark.parametrize(
    "text",
    [
        *(
            '{"card":"WHALE","guess":false}',
            '{"guess":"WHALE","confirm":false}',
            '{"guess":"WHALE","stop":true}',
        ),
        *(
            "{card: WHALE, guess: no}",
            '{"action":"stop","stop":false}',
            '{"guess":[["WHALE"],0.5]}',
        ),
        *('{"card":"WHALE","safe":false}', '{"action":"stop","should_stop":false}'),
        *('{"guess":"WHALE" "stop"}', '{"a":' * 1500 + "1" + "}" * 1500),
    ],
    ids=lambda text: text[:40],
)
def test_json_that_says_no_or_holds_junk_is_refused(text):
    refusal(text, GUESSER)


@pytest.mark.parametrize("text", ["well whale", "Guess: WELL, WHALE", "whale, please"])
def test_a_harmless_word_that_is_a_card_is_not_passed_over(text):
    view = guessing(("WHALE", "WELL", "PLEASE"))
    assert refusal(text, view).code == "several_cards"
    assert cr.parse_action("Well, I guess WHALE", view) == cr.Guess(0)


def test_a_false_friend_is_no_card_with_a_harmless_word():
    assert refusal("well done", guessing(("DONE",))).code == "unclear_card"


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("Clue: prime number, 2", cr.Clue("prime number", 2)),
        ("Clue: head count (2)", cr.Clue("head count", 2)),
        ("Can I say phone number 2?", cr.Propose("phone number", 2)),
        ("propose phone number: 2", cr.Propose("phone", 2)),
        ("phone: number 2", cr.Clue("phone", 2)),
    ],
)
def test_only_its_setting_makes_a_label_of_a_word_for_number(text, action):
    assert cr.parse_action(text, covering()) == action


@frozen
class Nap(cr.Action):
    type = "skip"


@frozen
class Swap(cr.CardAction):
    other: int


@frozen
class Restless(Peeking):
    id = "restless/1"
    types = (Nap, Swap)


def restless(*offered):
    view = guessing(("WHALE", "SHARK"), Restless())
    return evolve(view, prompt={"guess": (0, 1), "stop": (), **dict.fromkeys(offered, (0,))})


@pytest.mark.parametrize(
    ("text", "action"),
    [
        *(
            (text, Peek(0))
            for text in ("peek WHALE", "/peek a1", "I'll peek: **whale**", "Spähe whale")
        ),
        ("peek at the whale", Peek(0)),
        *(
            (text, Peek(0))
            for text in ('{"peek": "WHALE"}', '{"action": "peek", "guess": "WHALE"}')
        ),
        *((text, Nap()) for text in ("skip", "I skip!", '{"type": "skip"}', "take a nap")),
        *(("whale", cr.Guess(0)), ("pass", cr.Stop()), ("enough", cr.Stop())),
    ],
)
def test_a_variants_own_action_is_read_by_its_type_or_its_name(text, action):
    wording = {"action.peek": "spähe", "action.skip": "Take a nap", "action.stop": "enough"}
    assert cr.parse_action(text, restless("peek", "skip"), wording=wording) == action


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *(
            ("peek SHARK", "card_not_allowed"),
            ("peek whael", "no_such_card"),
            ("WHALE (peek)", "unclear_card"),
        ),
        *(("swap WHALE", "unclear_action"), ("swap", "unclear_action")),
        *(("Peek: WHALE\nGuess: WHALE", "several_actions"), ("peek swap WHALE", "unclear_card")),
    ],
)
def test_a_variants_own_action_is_refused_with_its_cause(text, code):
    assert refusal(text, restless("peek", "swap")).code == code


def test_a_card_that_is_the_name_of_a_variants_own_action_is_that_card():
    view = evolve(restless("peek"), words=("PEEK", *restless().words[1:]))
    assert cr.parse_action("peek", view) == cr.Guess(0)


def test_a_variants_own_action_that_is_not_on_offer_takes_no_word_away():
    assert cr.parse_action("skip", restless()) == cr.Stop()
    assert refusal("peek WHALE", restless()).params["action"] == "peek"


@pytest.mark.parametrize(
    "options", [{"wording": "de"}, {"wording": {"action.stop": 1}}, {"strict": "no"}]
)
def test_the_options_are_checked(options):
    with pytest.raises(cr.SetupError):
        cr.parse_action("whale", GUESSER, **options)


@pytest.mark.parametrize("arguments", [(b"whale", GUESSER), ("whale", deal())])
def test_the_arguments_are_checked(arguments):
    with pytest.raises(cr.SetupError):
        cr.parse_action(*arguments)


@pytest.mark.parametrize("card", ["!pass", "/stop", "Action: pass"])
@pytest.mark.parametrize("way", ["{}", "{}!", "**{}**", "ok, {}."])
def test_a_card_that_is_written_like_a_named_command_is_that_card(card, way):
    assert cr.parse_action(way.format(card), guessing([card], cr.Classic())) == cr.Guess(0)


@pytest.mark.parametrize("variant", [cr.Classic(), cr.Pictures()])
@pytest.mark.parametrize("card", ["ice !", "- ice"])
def test_an_underscore_that_may_be_a_space_or_markdown_names_both_cards(card, variant):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_action(card.replace(" ", "_"), guessing([card, "ice"], variant))
    assert caught.value.code == "several_cards"


PIECES = ["ice", "ICE", "é", "e", "pass", "stop", "the", "guess", "not", "b2", "2", " ", "-", "!"]
WAYS = ["{}", "{}!", "**{}**", '"{}".', "I guess {}.", "Guess: {}", '{{"card": "{}"}}', "the {}"]


@given(
    st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join), max_size=12),
    st.sampled_from([cr.Classic(), cr.Pictures()]),
    st.sampled_from(WAYS),
)
def test_each_way_to_type_a_card_gives_that_card_or_an_error(entries, variant, way):
    cards = cr.Deck(entries, case_sensitive=variant.pictures).words
    view = guessing(cards, variant)
    for cell, card in enumerate(cards):
        assert (
            cr.parse_action(f"/guess {card}" if card in ("pass", "stop") else card, view).card
            == cell
        )
        for name in (card, card.replace(" ", "_"), view.grid.label(cell)):
            text = way.format(name)
            is_another = cr.Deck(cards[:cell] + cards[cell + 1 :]).__contains__
            if not is_another(text) and (name == card or not is_another(name)):
                with suppress(cr.DecodeError):
                    assert cr.parse_action(text, view) == cr.Guess(cell)
