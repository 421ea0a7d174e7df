import json
from contextlib import suppress
from pathlib import Path

import pytest
from attrs import evolve, frozen
from hypothesis import given
from hypothesis import strategies as st
from peek import Peek, Peeking

import codenames_rules as cr
from tests.parsing.views import (
    CARDS,
    GUESSER,
    JUDGE,
    NO_PASS,
    clued,
    covering,
    deal,
    guessing,
    on_turn,
    refusal,
)

TYPED = json.loads(Path(__file__).with_name("typed.json").read_text("utf-8"))


def test_a_json_flag_is_a_command_only_if_it_is_true():
    assert cr.parse_action('{"end_turn": true}', NO_PASS) == cr.Stop()
    refusal('{"end_turn": false}', NO_PASS)


AWKWARD = ("PASS", "STOP", "NOT", "OR", "GUESS", "CLUE", "I", "A", "C2", "7", "ICE", "ICE CREAM")
AWKWARD += ("YORK", "NEW YORK", "LÖWE", "LOEWE", "END TURN")


@pytest.mark.parametrize("form", ["{}", "**{}**", "Guess: {}", '"{}"!'])
def test_cards_that_look_like_commands_labels_or_each_other_are_found(form):
    view = guessing(AWKWARD)
    for cell, card in enumerate(AWKWARD):
        assert cr.parse_action(form.format(card.lower()), view) == cr.Guess(cell)


@pytest.mark.parametrize(("text", "meant"), TYPED["guesses"])
def test_typed_guesses(text, meant):
    if meant is None:
        refusal(text, GUESSER)
    else:
        assert cr.parse_action(text, GUESSER) == (cr.Stop() if meant == "stop" else cr.Guess(meant))


@pytest.mark.parametrize(
    "text",
    [
        *("`whale`", "['WHALE']", "('whale',)", "«Whale»", "- WHALE", "1. WHALE", "ＷＨＡＬＥ"),
        *("the whale", "OK, whale please!", "/guess whale", "I'll go with WHALE", "WHALE 👍"),
        *("Let’s try “whale”.", "My final answer is: **WHALE**", "**Guess:** WHALE", "_whale_"),
        *("Guess:\nWHALE", "```\nWHALE\n```", "<answer>WHALE</answer>", "I pick WHALE", "a1"),
        *("WHALE (A1)", "A1: whale", "card A1", "WHALE, I guess", "Sure! I choose the card WHALE."),
        *("WHALE is my final answer.", "Guess 1: WHALE", "# WHALE", "/pick whale"),
        *("@bot whale pls", "→ WHALE", "reveal WHALE", '{"selectedWord": "WHALE"}'),
        '{"guess": "WHALE", "end_turn": false}',
        '```json\n{\n "reasoning": "not SHARK",\n "guesses": ["WHALE"]\n}\n```',
        "{'action': 'guess', 'card': 'whale', 'confidence': 0.9}",
        "<think>SHARK? No.</think>\nWHALE",
        "WHALE, because it lives in the ocean.",
        "WHALE (it lives in the ocean)",
        "Guess: WHALE\nReasoning: a whale is not small.",
        "I guess WHALE. It fits the clue best.",
        "Ocean suggests WHALE or SHARK, but SHARK is not safe.\n\nFinal answer: WHALE",
        "The clue points at the sea.\n\n**WHALE**",
        *("Given the clue, I'll guess WHALE.", "Let me think... WHALE", "WHALE I think"),
        "Clue: ocean 2\nGuess: WHALE",
    ],
)
def test_a_card_is_found_whatever_harmless_text_surrounds_it(text):
    assert cr.parse_action(text, GUESSER) == cr.Guess(0)


@pytest.mark.parametrize(
    ("text", "card"),
    [
        *(("Loewe", "LÖWE"), ("cafe!", "CAFÉ"), ("icecream", "ICE CREAM"), ("c++.", "C++")),
        *(("I guess St. Louis.", "ST. LOUIS"), ("st louis", "ST. LOUIS"), ("yahoo", "YAHOO!")),
        *(("Guess: pass", "PASS"), ("I pick pick", "PICK"), ("apollo 13", "APOLLO 13")),
    ],
)
def test_a_card_is_found_in_another_spelling(text, card):
    assert cr.parse_action(text, GUESSER) == cr.Guess(CARDS.index(card))


UNCLEAR = [
    "WHALE, let me think...",
    *("WHALE. The other is better.", "I guess WHALE. It fits. Then I'll stop."),
    "Okay. " * 300 + "WHALE",
    *("not WHALE", "Don't guess WHALE", "anything but WHALE", "maybe WHALE", "WHALE?", "❌ WHALE"),
    *("~~WHALE~~", "!WHALE", "WHALE is the assassin", "Avoid:\nWHALE", "Do not use this.\nWHALE"),
    *("I guess WHALE. Just kidding.", "WHALE. It is not safe.", "WHALE, no", '{"avoid": "WHALE"}'),
    *("If we must, I guess WHALE", "WHALE (not sure)", "Stay away from\nWHALE", "killer whale"),
    *('{"action": "avoid", "card": "WHALE"}', '{"avoid": {"card": "WHALE"}}', "WHALE 2"),
    *("Guess: WHALE\nThe answer is wrong, sorry.", "I would not guess WHALE", "nicht WHALE"),
]
SEVERAL = [
    *("WHALE or SHARK", "WHALE, SHARK", "WHALE\nSHARK", "1. WHALE\n2. SHARK", "WHALE (C2)"),
    *('["WHALE", "SHARK"]', '{"guess": "WHALE", "guess": "SHARK"}', "WHALE/SHARK"),
    *("I guess WHALE. Then SHARK.", "Guess: WHALE\nThe next is SHARK."),
]


@pytest.mark.parametrize(
    ("text", "code", "suggestions"),
    [
        *((text, "unclear_card", ("WHALE",)) for text in UNCLEAR),
        *((text, "several_cards", ("WHALE", "SHARK")) for text in SEVERAL),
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


STOPS = {
    "en": ["stop", "END_TURN", "Pass.", "/pass", "I'm done", '{"action": "stop"}', "Answer: PASS"],
    "de": ["Zug beenden", "ich passe", "Stopp!", "end turn", "Nichts passt mehr. Wir passen."],
    "en-GB": ["I'll stop here, because the rest are too risky."],
    "es": ["paso", "¡Terminar turno!", "fin del turno", "stop"],
    "fr": ["je passe", "Fin du tour", "j’arrête", "pass"],
}


@pytest.mark.parametrize(("language", "text"), [(k, t) for k in STOPS for t in STOPS[k]])
def test_commands_are_read_in_the_boards_or_the_players_language(language, text):
    assert cr.parse_action(text, evolve(NO_PASS, language=language)) == cr.Stop()
    assert cr.parse_action(text, NO_PASS, language=language) == cr.Stop()


@pytest.mark.parametrize(
    ("language", "good", "bad"),
    [
        ("de", "Ich tippe auf den Loewe.", "Ich tippe nicht auf LÖWE"),
        ("es", "Mi respuesta es: ¡LÖWE!", "No elijo LÖWE"),
        ("fr", "Je choisis le LÖWE !", "Je ne choisis pas LÖWE"),
    ],
)
def test_guesses_are_read_in_other_languages(language, good, bad):
    assert cr.parse_action(good, GUESSER, language=language) == cr.Guess(4)
    assert refusal(bad, GUESSER, language=language).code == "unclear_card"


@pytest.mark.parametrize(
    "text", ["don't stop", "stop?", "pass or guess", "Stop. No, wait.", "well done", "fin"]
)
def test_a_doubtful_command_is_refused(text):
    refusal(text, NO_PASS)


@pytest.mark.parametrize("text", ["I pass", "WHALE\nEnd turn"])
def test_a_card_and_a_command_are_refused_together(text):
    assert set(refusal(text, GUESSER).params["actions"]) == {"guess", "stop"}


@pytest.mark.parametrize(
    ("text", "action"),
    [
        *(("ocean 2", cr.Clue("ocean", 2)), ("whale 2", cr.Clue("whale", 2))),
        *(("resign 1", cr.Clue("resign", 1)), ("cover 2", cr.Clue("cover", 2))),
        *(("propose 2", cr.Clue("propose", 2)), ("Clue: stop, 2", cr.Clue("stop", 2))),
        *(("propose ocean 2", cr.Propose("ocean", 2)), ("May I say sea 2?", cr.Propose("sea", 2))),
        *(("cover WHALE", cr.Cover(0)), ("whale", cr.Cover(0)), ("I cover C2.", cr.Cover(7))),
        *(("resign", cr.Resign()), ("We give up!", cr.Resign())),
        ("Clue: ocean 2\nIt links WHALE and SHARK.", cr.Clue("ocean", 2)),
    ],
)
def test_a_spymaster_has_several_kinds_of_action(text, action):
    assert cr.parse_action(text, covering()) == action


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
        *(("cover whale\nocean 2", "several_actions"), (" ", "missing_action")),
        *(("should I resign", "missing_number"), ("resign?", "missing_number")),
        *(("This is hard. I give up.", "missing_number"), ("timeout", "action_not_offered")),
        pytest.param("x" * 10_001, "reply_too_long", id="long"),
    ],
)
def test_a_spymasters_error_names_its_cause(text, code):
    assert refusal(text, covering()).code == code


def test_a_card_named_resign_does_not_end_the_game():
    assert cr.parse_action("Resign!", covering(("RESIGN",))) == cr.Cover(0)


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
        *("Nothing else fits.\nDecision: pass", "{'type': 'pass', 'card': None}"),
    ],
)
def test_a_named_action_outranks_a_card(text):
    assert cr.parse_action(text, GUESSER) == cr.Stop()
    assert refusal(text, on_turn(clued(deal()))).code == "stop_before_guess"


@pytest.mark.parametrize(
    "text", ["pass", "Answer: PASS", "/guess pass", '{"action": "guess", "card": "pass"}']
)
def test_a_card_outranks_an_action_that_is_not_named_as_one(text):
    assert cr.parse_action(text, GUESSER) == cr.Guess(CARDS.index("PASS"))


@pytest.mark.parametrize(
    ("text", "view", "action"),
    [
        ('{"guess":null,"stop":true}', GUESSER, cr.Stop()),
        ('{"ranked_guesses":[],"endTurn":true}', GUESSER, cr.Stop()),
        (
            '{"ranked_guesses":["shark"],"confidences":{"shark":0.9},"stop":false}',
            GUESSER,
            cr.Guess(7),
        ),
        (
            '{"card":"shark","guess":true,"confidence_score":0.9,"continue":false}',
            GUESSER,
            cr.Guess(7),
        ),
        ('{"guesses": [{"word": "shark", "reason": "not WHALE"}]}', GUESSER, cr.Guess(7)),
        ("{guess: ice cream, stop: False,}", GUESSER, cr.Guess(1)),
        ('{"guess":"shark","risky":false,"should_stop":false}', GUESSER, cr.Guess(7)),
        ('{"word":"sea","number":2,"risky":false}', covering(), cr.Clue("sea", 2)),
        ('{"valid":false}', JUDGE, cr.Ruling(False)),
        ('{"is_valid":true,"reason":"it is not on the board"}', JUDGE, cr.Ruling(True)),
        (cr.dumps(cr.Ruling(False)), JUDGE, cr.Ruling(False)),
        (cr.dumps(cr.Propose("sea", 2)), covering(), cr.Propose("sea", 2)),
    ],
)
def test_json_is_read_as_benchmarks_ask_for_it(text, view, action):
    assert cr.parse_action(text, view) == action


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


@pytest.mark.parametrize(
    "text",
    [
        *(
            "> I guess WHALE",
            ">WHALE",
            ">>> end turn",
            "> Hm. I guess WHALE\nDo you?",
            "Clue: WHALE",
        ),
        *("<think>I guess WHALE", "WHALE <thinking>", "<think>Hm.</think><think>\nGuess: WHALE"),
        *("WHALE - no", "WHALE (nah)", "end turn - no", "end turn (not really)", "Clue: stop"),
    ],
)
def test_what_is_not_the_speakers_answer_is_refused(text):
    refusal(text, GUESSER)


@pytest.mark.parametrize("text", ["> I guess SHARK.\nGuess: WHALE", "Final answer:\n> WHALE"])
def test_a_quotation_is_passed_over_unless_it_is_announced(text):
    assert cr.parse_action(text, GUESSER) == cr.Guess(0)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "no, it's fine",
            "no, of course",
            "ok, so",
            "Yes. It breaks the rules.",
            "ok - let me think",
            "allow (for a laugh)",
        ),
        *("Yes, because it is on the board", "allow - let me think", "No. I'll choose"),
    ],
)
def test_a_ruling_with_more_after_it_is_refused(text):
    assert refusal(text, JUDGE).code == "unclear_action"


@pytest.mark.parametrize(
    "text",
    [
        *("The clue is invalid", "No, thanks.", "Reject, because it is on the board."),
        *("Reject. It is a form of a card", "Invalid - the word is on the board"),
    ],
)
def test_a_ruling_that_is_beyond_doubt_may_have_more_words(text):
    assert cr.parse_action(text, JUDGE) == cr.Ruling(False)


@pytest.mark.parametrize("text", ["well whale", "Guess: WELL, WHALE", "whale, please"])
def test_a_harmless_word_that_is_a_card_is_not_passed_over(text):
    view = guessing(("WHALE", "WELL", "PLEASE"))
    assert refusal(text, view).code == "several_cards"
    assert cr.parse_action("Well, I guess WHALE", view) == cr.Guess(0)


@pytest.mark.parametrize("word", ["trick or treat", "Mission: Impossible", "Clue Game", "not bad"])
def test_a_clue_that_may_be_prose_must_suit_the_house_rules(word):
    assert refusal(f"{word} 2", on_turn(deal(enforcement="penalize"))).code == "unclear_clue"
    assert cr.parse_action(f"{word} 2", on_turn(deal(max_words=3))) == cr.Clue(word, 2)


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
        *(("peek WHALE\nguess WHALE", "several_actions"), ("peek swap WHALE", "unclear_card")),
    ],
)
def test_a_variants_own_action_is_refused_with_its_cause(text, code):
    assert refusal(text, restless("peek", "swap")).code == code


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
        assert cr.parse_action(card, view) == cr.Guess(cell)
        for name in (card, card.replace(" ", "_"), view.grid.label(cell)):
            text = way.format(name)
            is_another = cr.Deck(cards[:cell] + cards[cell + 1 :]).__contains__
            if not is_another(text) and (name == card or not is_another(name)):
                with suppress(cr.DecodeError):
                    assert cr.parse_action(text, view) == cr.Guess(cell)
