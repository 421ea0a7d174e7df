"""Two games that differ only in hidden cards say the same things to a seat, and hear the same."""

import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import codenames_rules as cr
from codenames_rules.testing import games
from tests.engine.twins import twin_of
from tests.helpers import THREE_TEAMS, everyone

TEMPLATES = (
    "{}",
    "I guess {}.",
    "not {}",
    "{}x",
    "cover {}",
    "{} 2",
    "{} or C2",
    "end turn",
    "yes",
)


def attempt(call, view, wording):
    """What the call gives, or all that its error says."""
    try:
        return call()
    except cr.CodenamesError as error:
        return type(error), vars(error), cr.describe(error, view, wording=wording)


def heard_by(seat, game, texts, wording):
    view, earlier = game.view(seat), game.positions()[len(game.moves) // 2].view(seat)

    def type_in(text):
        action = cr.parse_action(text, view)
        game.play(action, by=seat)
        return action

    subjects = [view, *view.events, *view.to_act, *filter(None, [view.outcome])]
    return [
        [cr.describe(subject, view, wording=wording) for subject in subjects],
        cr.narrate(view, wording=wording),
        cr.narrate(view, since=earlier, wording=wording),
        cr.to_text(view, wording=wording),
        view.turns,
        view.penalties(),
        [attempt(lambda text=text: type_in(text), view, wording) for text in texts],
        game.outcome or attempt(lambda: game.view(seat, reveal=True), view, wording),
    ]


@pytest.mark.parametrize(
    "variant",
    [cr.Classic(max_turns=9), THREE_TEAMS, cr.TwoPlayer(), cr.Duet(tokens=4, clues_in_a_row=2)],
    ids=lambda variant: variant.id,
)
@given(data=st.data(), seed=st.integers(0, 999), language=st.sampled_from(["en", "de", "es", "fr"]))
def test_hidden_cards_change_no_sentence_turn_reading_or_error(variant, data, seed, language):
    rng, game = random.Random(seed), data.draw(games(variant, allow_over=True))
    seat = rng.choice([*game.to_act * 3, *everyone(game)])
    twin = twin_of(game, seat, rng)
    assume(twin and twin.board.key != game.board.key)
    texts = [template.format(rng.choice(game.words)) for template in TEMPLATES]
    wording = cr.wording(language)
    assert heard_by(seat, game, texts, wording) == heard_by(seat, twin, texts, wording)
