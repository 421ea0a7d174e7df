import json
from random import Random

import pytest
from attrs import evolve, frozen
from hypothesis import example, given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from llguidance import LLMatcher, LLTokenizer, TokenizerWrapper
from peek import Peeking

import codenames_rules as cr
from tests.parsing.views import GUESSER, JUDGE, clued, covering, deal, guessing, on_turn, refusal

CARDS = (
    "PASS",
    "7",
    "B2",
    "null",
    "stop",
    "unlimited",
    'A "B" \\',
    "<think>",
    "**X**",
    "> {}",
    "LÖWE",
)
VARIANTS = [cr.Classic(), cr.Duet(), cr.Pictures(), cr.TwoPlayer(), cr.ThreePlayer(), Peeking()]
RULES = [{}, {"enforcement": "penalize", "zero_clues": False}, {"unlimited_clues": False}]
RULES += [{"high_numbers": False}]


def admitted(schema, text):
    """Every value that the schema admits, with this text wherever any string will do."""
    if "anyOf" in schema:
        return [value for each in schema["anyOf"] for value in admitted(each, text)]
    if schema["type"] == "array":
        return [[], schema["items"]["enum"][::-1] * 2]
    if schema["type"] != "object":
        return schema.get("enum", [text])
    objects = [{}]
    for name, field in schema["properties"].items():
        objects = [each | {name: value} for each in objects for value in admitted(field, text)]
    return objects


def actions_of(view, text="xyzzy"):
    replies = admitted(cr.reply_schema(view), text)
    return [cr.parse_action(json.dumps(reply), view) for reply in replies]


def awaited_views(variant, rules, rng):
    """Through a random game, with challenges and invalid clues among its moves."""
    game = deal(CARDS, variant, **rules)
    while game.to_act and game.revision < 8:
        yield from map(game.view, game.to_act)
        seat = rng.choice(game.to_act)
        moves = [(each, seat) for each in rng.sample(actions_of(game.view(seat)), 1)]
        moves += [(cr.Clue("pass", 1), seat), (cr.Challenge(), rng.choice(variant.seats()))]
        action, seat = rng.choice([(a, by) for a, by in moves if not game.check(a, by=by)])
        game = game.play(action, by=seat)


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.id)
@pytest.mark.parametrize("seed", range(len(RULES)))
def test_the_replies_are_exactly_the_moves_that_the_game_waits_for(variant, seed):
    for view in awaited_views(variant, RULES[seed], Random(seed)):
        numbers = [
            n for n in (*range(30), cr.UNLIMITED) if view.check_clue("xyzzy", n).status != "invalid"
        ]
        moves = {action for action in view.legal_actions() if not action.interrupts}
        moves |= {
            kind("xyzzy", n)
            for kind in (cr.Clue, cr.Propose)
            if kind.type in view.prompt
            for n in numbers
        }
        actions = actions_of(view)
        assert (set(actions), len(actions)) == (moves, len(moves))


SPYMASTER = covering(CARDS)


@given(st.text(), st.integers(0, 99))
@example("ocean 2 or sea", 2)
@example("<think>" * 2000, 2)
def test_no_text_in_a_free_field_makes_a_reply_unreadable(text, pick):
    replies = admitted(cr.reply_schema(SPYMASTER), text)
    reply = replies[pick % len(replies)]
    action = cr.parse_action(json.dumps(reply, ensure_ascii=False, indent=1), SPYMASTER)
    assert action.type in reply["action"]
    assert getattr(action, "word", text) == text


def objects_in(schema):
    for each in [*schema.get("anyOf", ()), *schema.get("properties", {}).values()]:
        yield from objects_in(each)
    yield from [schema["items"]] if "items" in schema else ()
    yield schema


@pytest.mark.parametrize("view", [GUESSER, JUDGE, covering(CARDS)])
def test_the_schema_keeps_to_what_providers_enforce(view):
    schema = json.loads(json.dumps(cr.reply_schema(view, targets=True)))
    Draft202012Validator.check_schema(schema)
    assert LLMatcher.validate_grammar(LLMatcher.grammar_from_json_schema(schema)) == ""
    assert list(schema["properties"]) == ["explanation", "action"]
    for part in objects_in(schema):
        assert part.keys() <= {
            "type",
            "enum",
            "items",
            "pattern",
            "anyOf",
            "properties",
            "required",
            "additionalProperties",
        }
        assert not any('"' in str(value) for value in part.get("enum", ()))
        if "properties" in part:
            assert (part["required"], part["additionalProperties"]) == (
                list(part["properties"]),
                False,
            )
        firsts = [each["required"][0] for each in part.get("anyOf", ()) if "required" in each]
        assert len(firsts) == len(set(firsts))


@pytest.mark.parametrize(
    ("action", "view"),
    [
        *(('{"guess": "whael"}', GUESSER), ('{"guess": "WHALE", "guess": "CAR"}', GUESSER)),
        *(('{"guess": "WHALE", "sure": 0.5}', GUESSER), ('"resign"', GUESSER), ("7", GUESSER)),
        *(('{"clue": "sea", "number": true}', covering()), ('{"ruling": "later"}', JUDGE)),
    ],
)
def test_a_reply_that_only_looks_like_one_of_the_schemas_is_refused(action, view):
    refusal(f'{{"explanation": "", "action": {action}}}', view)


def test_a_reply_may_be_long():
    reply = json.dumps({"explanation": "So " * 10_000, "action": {"guess": "WHALE"}})
    assert cr.parse_action(reply, GUESSER) == cr.Guess(0)
    assert refusal(reply[:-20], GUESSER).code == "unfinished_json"


def test_a_card_with_a_double_quote_goes_by_its_label_even_if_that_is_a_card():
    view = guessing(('12"', 'A "B"', "A1"))
    names = cr.reply_schema(view)["properties"]["action"]["anyOf"][0]["properties"]["guess"]["enum"]
    assert names[:3] == ["(A1)", "B1", "A1"]
    assert actions_of(view)[:3] == [cr.Guess(0), cr.Guess(1), cr.Guess(2)]


def test_targets_are_asked_for_among_the_uncovered_cards():
    game = deal(CARDS, disputes=False)
    agent = game.board.key.identities.index(game.table.team)
    game = clued(game).play(cr.Guess(agent)).play(cr.Stop())
    view = on_turn(game)
    *_, none, every = admitted(cr.reply_schema(view, targets=True), "xyzzy")
    assert cr.parse_action(json.dumps(none), view) == cr.Clue("xyzzy", cr.UNLIMITED)
    played = game.play(cr.parse_action(json.dumps(every), view))
    assert set(played.turns[-1].targets) == set(range(25)) - {agent}
    every["action"]["targets"] = [game.words[agent]]
    assert refusal(json.dumps(every), view).code == "card_covered"


@pytest.mark.parametrize("variant", [cr.Classic(spoken_clues=True), cr.Duet(spoken_clues=True)])
def test_no_clue_is_offered_where_clues_are_spoken(variant):
    actions = actions_of(on_turn(deal(variant=variant)))
    assert {action.type for action in actions} == {"guess"}


class Bytes:
    """A tokenizer with a token for each byte."""

    tokens = (*(bytes([byte]) for byte in range(256)), b"<end>")
    eos_token_id, bos_token_id, special_token_ids = 256, None, (256,)

    def __call__(self, text):
        return list(text)


TOKENIZER = LLTokenizer(TokenizerWrapper(Bytes()))
WORDS = ("ocean", "o'clock", "x-ray", "R2D2", "Bär", "col·legi", "μήλο", "水果", "コーヒー", "人々")
WORDS += ("과일", "צה״ל", "كِتَاب", "می\u200cروم", "किताब", "ผลไม้", "п’ять", "𠮷")
NO_WORDS = (
    "",
    " ",
    "ocean ",
    "ocean:2",
    "a,b",
    "(a)",
    "a_b",
    "a\u00a0b",
    "水果，",
    "水\u3000果",
    "a\nb",
)


@pytest.mark.parametrize(
    ("rules", "most"),
    [({}, 1), ({"max_words": 2}, 2), ({"max_words": 9}, 3), ({"multiword_names": True}, 3)],
)
def test_a_clue_is_one_word_in_any_script_or_a_phrase_that_the_rules_allow(rules, most):
    schema = cr.reply_schema(on_turn(deal(**rules)))
    grammar = LLMatcher.grammar_from_json_schema(schema)
    phrases = {"St. Louis": most > 1, "a b c": most > 2}
    for word, fits in (
        dict.fromkeys(WORDS, True) | dict.fromkeys(NO_WORDS, False) | phrases
    ).items():
        reply = {"explanation": "", "action": {"clue": word, "number": 2}}
        tokens = list(json.dumps(reply, ensure_ascii=False).encode())
        assert Draft202012Validator(schema).is_valid(reply) == fits, word
        assert (LLMatcher(TOKENIZER, grammar).validate_tokens(tokens) == len(tokens)) == fits, word


@frozen
class Whisper(cr.Clue):
    pass


@frozen
class Bid(cr.Action):
    tokens: int


@frozen
class Auction(cr.Classic):
    id = "auction/1"
    types = (Whisper, Bid)


def test_a_variants_own_clue_is_offered_but_not_an_action_with_other_fields():
    view = on_turn(deal(variant=Auction()))
    assert Whisper("xyzzy", 2) in actions_of(evolve(view, prompt={"whisper": (), "bid": ()}))
    with pytest.raises(cr.SetupError) as caught:
        cr.reply_schema(evolve(view, prompt={"bid": (), "resign": ()}))
    assert caught.value.code == "unsupported_type"


@pytest.mark.parametrize("seat", [None, cr.HOST, cr.Seat("blue", "spymaster")])
def test_a_seat_that_the_game_does_not_wait_for_has_no_schema(seat):
    with pytest.raises(cr.DecodeError) as caught:
        cr.reply_schema(deal().view(seat))
    assert caught.value.code == "not_your_turn"
