"""Each language's commands, as its players type them."""

from itertools import product

import pytest
from attrs import evolve

import codenames_rules as cr
from codenames_rules.languages import languages_with, read_table
from tests.parsing.views import JUDGE, NO_PASS, covering, guessing, refusal

LANGUAGES = languages_with("moves.toml")
ANY_MOVE = evolve(
    NO_PASS,
    prompt={**covering().prompt, **NO_PASS.prompt, **JUDGE.prompt, "challenge": (), "timeout": ()},
)
ACTIONS = [
    *(
        cr.Clue("Mare", 2),
        cr.Clue("Mare", cr.UNLIMITED),
        cr.Propose("Mare", 2),
        cr.Guess(0),
        cr.Cover(0),
    ),
    *(cr.Stop(), cr.Challenge(), cr.Ruling(True), cr.Ruling(False), cr.Resign(), cr.Timeout()),
]
# For each of the actions above, some ways to type it.
TYPED = {
    "it": [
        "Mare due | Il mio indizio è Mare per 2 | Indizio: Mare, numero: due | Mare 2 parole",
        "Mare illimitato", "Posso dire Mare 2?", "Scelgo whale | Allora, dico la whale! | tocco A1",
        "copro whale", "passo | Termina il turno | mi fermo qui | basta cosi | fine turno",
        "contesto l’indizio", "sì | si | accetta | va bene", "no | non è valido | rifiuta",
        "mi arrendo | abbandona", "tempo scaduto",
    ],
    "pt": [
        "Mare dois | A minha dica é Mare para 2 | Dica: Mare, número: duas | Mare 2 palavras",
        "Mare infinito", "Proponho Mare 2", "Escolho a whale | vou de whale | Meu palpite é whale",
        "cubro whale", "passo a vez | encerrar o turno | vamos parar por aqui | chega",
        "contesto a dica", "sim | aceitar", "não | nao vale | rejeitar",
        "desisto | desistir", "acabou o tempo | tempo esgotado",
    ],
    "nl": [
        "Mare twee | Mijn hint is Mare voor 2 | Aanwijzing: Mare, aantal: 2 | Mare 2 woorden",
        "Mare onbeperkt", "Voorstel: Mare 2", "Ik kies whale | we gaan voor de whale | gok op A1",
        "whale afdekken | ik bedek whale", "ik pas | beurt beeindigen | we stoppen | einde beurt",
        "bezwaar | aanvechten", "ja | toestaan | oké", "nee | niet geldig | afwijzen",
        "ik geef het op | opgeven", "de tijd is om",
    ],
    "pl": [
        "Mare dwa | Moja podpowiedź to Mare na 2 | Podpowiedz: Mare, liczba: 2 | Mare 2 słowa",
        "Mare bez limitu", "Proponuję Mare 2", "Wybieram whale | stawiam na whale | zgaduje whale",
        "zakryj whale", "pas | Zakończ turę | zakoncz ture | koniec tury | pasujemy",
        "zakwestionuj | sprzeciw", "tak | uznaj | może być", "nie | odrzuć | nie uznaję",
        "poddaję się | poddaj sie", "koniec czasu | czas minal",
    ],
    "cs": [
        "Mare dvě | Moje nápověda je Mare za 2 | Napoveda: Mare, počet: dva | Mare 2 slova",
        "Mare nekonečno", "Navrhuji Mare 2", "Hádám whale | tak zkusíme whale | můj tip je whale",
        "zakrýt whale", "končím | Ukončit tah | konec tahu | staci",
        "napadnout | námitka", "ano | jo | povolit", "ne | neplatí | zamitnout",
        "vzdávám se | vzdát se", "čas vypršel",
    ],
    "ru": [
        "Mare два | Моя подсказка — Mare на 2 | Подсказка: Mare, число: две | Mare 2 слова",
        "Mare бесконечность", "Предлагаю Mare 2", "Выбираю whale | ну, берем whale | мой ответ: A1",
        "закрываю whale", "пас | Закончить ход | конец хода | мы пасуем | ХВАТИТ",
        "оспорить подсказку", "да | разрешить", "нет | нельзя | отклонить",
        "сдаюсь | мы сдаемся", "время вышло",
    ],
}  # fmt: skip
DOUBTED = {
    "it": "non whale | forse whale | whale - anzi, no | non passo | forse Mare 2",
    "pt": "não escolho whale | talvez whale | whale (não) | não passo | talvez Mare 2",
    "nl": "ik kies whale niet | misschien whale | whale - nee | ik pas niet | misschien Mare 2",
    "pl": "nie whale | może whale | whale - jednak nie | nie pasuję | chyba Mare 2",
    "cs": "ne whale | možná whale | whale - radši ne | ještě nekončím | asi Mare 2",
    "ru": "не whale | может whale | whale - нет | не пас | наверное Mare 2",
}


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("language", TYPED)
def test_every_action_can_be_typed(language, strict):
    for texts, action in zip(TYPED[language], ACTIONS, strict=True):
        for text in texts.split(" | "):
            is_chat = strict and len(text.split()) == 2 and action == ACTIONS[0]  # as "nice one"
            if not is_chat:
                assert cr.parse_action(text, ANY_MOVE, language=language, strict=strict) == action


@pytest.mark.parametrize("language", DOUBTED)
def test_a_doubt_is_no_move(language):
    for text in DOUBTED[language].split(" | "):
        refusal(text, ANY_MOVE, language=language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_only_lists_that_are_read_and_counts_to_twelve(language):
    lists = read_table(language, "moves.toml")
    assert lists.keys() <= read_table("en", "moves.toml").keys()
    words = [words.split()[0] for words in lists["numbers"]]
    assert [cr.parse_clue(f"sea {word}", language=language).number for word in words] == [
        *range(13)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_command_has_one_meaning_and_takes_none_from_english(language):
    meanings = dict(
        zip(("stop", "challenge", "allow", "reject", "resign", "timeout"), ACTIONS[5:], strict=True)
    )
    for kind, action in (meanings | {"yes": cr.Ruling(True), "no": cr.Ruling(False)}).items():
        for each in {"en", language}:
            for text in read_table(each, "moves.toml").get(kind, ()):
                assert cr.parse_action(text, ANY_MOVE, language=language) == action, text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "action"),
    [
        (
            "I guess WHALE. It is a kind of animal, so we want to go on to it as a pair.",
            cr.Guess(0),
        ),
        ("It was a hard one to do.\nMy clue is war and peace for 2", cr.Clue("war and peace", 2)),
        *(
            (f"{word} 2", cr.Clue(word, 2))
            for word in ("die hard", "tip top", "pro wrestler", "MacBook Pro")
        ),
    ],
)
def test_english_is_read_alike_in_every_language(language, text, action):
    assert cr.parse_action(text, ANY_MOVE, language=language) == action
    refusal("fine", ANY_MOVE, language=language)


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_built_in_card_is_read_as_another_action(language, strict):
    cards = cr.builtin_deck(language).words
    commands = ["", cr.wording(language)["action.guess"]]
    for start in range(0, len(cards), 25):
        board = (*cards, *cards)[start : start + 25]
        view = evolve(guessing(board, language=language), prompt=ANY_MOVE.prompt)
        for (cell, card), command in product(enumerate(board), commands):
            text = f"{command} {card.lower()}!"
            assert cr.parse_action(text, view, strict=strict) == cr.Guess(cell), text


@pytest.mark.parametrize(
    ("language", "word"), [("en", "fake fur"), ("cs", "vodní pára"), ("pt", "Belém do Pará")]
)
def test_a_word_that_is_like_for_but_for_an_accent_stays_in_the_clue(language, word):
    assert cr.parse_clue(f"{word} 2", language=language) == cr.Clue(word, 2)


@pytest.mark.parametrize(("language", "text"), [("fr", "passé"), ("cs", "pás"), ("es", "pasó")])
def test_a_word_with_an_accent_that_a_command_lacks_is_no_command(language, text):
    assert refusal(text, NO_PASS, language=language).code == "no_such_card"
