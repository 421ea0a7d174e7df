"""Each language's commands, as its players type them."""

from itertools import chain, product

import pytest
from attrs import evolve

import codenames_rules as cr
from codenames_rules.languages import languages_with, read_table
from codenames_rules.parsing.phrases import expand
from tests.parsing.views import ANY_MOVE, NO_PASS, guessing, refusal

LANGUAGES = languages_with("moves.toml")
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
        "Mare, due | Il mio indizio è Mare per 2 | Indizio: Mare, numero: due | Mare 2 parole",
        "Mare illimitato", "Posso dire Mare 2?", "Scelgo whale | Allora, dico la whale! | tocco A1",
        "copro whale", "passo | Termina il turno | mi fermo qui | basta cosi | fine turno",
        "contesto l’indizio", "sì | si | accetta | va bene", "no | non è valido | rifiuta",
        "mi arrendo | abbandona", "tempo scaduto",
    ],
    "pt": [
        "Mare, dois | A minha dica é Mare para 2 | Dica: Mare, número: duas | Mare 2 palavras",
        "Mare infinito", "Proponho Mare 2", "Escolho a whale | vou de whale | Meu palpite é whale",
        "cubro whale", "passo a vez | encerrar o turno | vamos parar por aqui | chega",
        "contesto a dica", "sim | aceitar", "não | nao vale | rejeitar",
        "desisto | desistir", "acabou o tempo | tempo esgotado",
    ],
    "nl": [
        "Mare, twee | Mijn hint is Mare voor 2 | Aanwijzing: Mare, aantal: 2 | Mare 2 woorden",
        "Mare onbeperkt", "Voorstel: Mare 2", "Ik kies whale | we gaan voor de whale | gok op A1",
        "whale afdekken | ik bedek whale", "ik pas | beurt beeindigen | we stoppen | einde beurt",
        "bezwaar | aanvechten", "ja | toestaan | oké", "nee | niet geldig | afwijzen",
        "ik geef het op | opgeven", "de tijd is om",
    ],
    "pl": [
        "Mare, dwa | Moja podpowiedź to Mare na 2 | Podpowiedz: Mare, liczba: 2 | Mare 2 słowa",
        "Mare bez limitu", "Proponuję Mare 2", "Wybieram whale | stawiam na whale | zgaduje whale",
        "zakryj whale", "pas | Zakończ turę | zakoncz ture | koniec tury | pasujemy",
        "zakwestionuj | sprzeciw", "tak | uznaj | może być", "nie | odrzuć | nie uznaję",
        "poddaję się | poddaj sie", "koniec czasu | czas minal",
    ],
    "cs": [
        "Mare, dvě | Moje nápověda je Mare za 2 | Napoveda: Mare, počet: dva | Mare 2 slova",
        "Mare nekonečno", "Navrhuji Mare 2", "Hádám whale | tak zkusíme whale | můj tip je whale",
        "zakrýt whale", "končím | Ukončit tah | konec tahu | staci",
        "napadnout | námitka", "ano | jo | povolit", "ne | neplatí | zamitnout",
        "vzdávám se | vzdát se", "čas vypršel",
    ],
    "ru": [
        "Mare, два | Моя подсказка — Mare на 2 | Подсказка: Mare, число: две | Mare 2 слова",
        "Mare бесконечность", "Предлагаю Mare 2", "Выбираю whale | ну, берем whale | мой ответ: A1",
        "закрываю whale", "пас | Закончить ход | конец хода | мы пасуем | ХВАТИТ",
        "оспорить подсказку", "да | разрешить", "нет | нельзя | отклонить",
        "сдаюсь | мы сдаемся", "время вышло",
    ],
    "el": [
        "Mare, δύο | Το στοιχείο μου είναι Mare για 2 | ΣΤΟΙΧΕΙΟ: Mare, ΑΡΙΘΜΟΣ: ΔΥΟ",
        "Mare απεριόριστα", "Προτείνω Mare 2", "Διαλέγω το whale | λοιπόν, μαντεύω whale",
        "καλύπτω whale", "πάσο | ΠΑΣΟ | πάμε πάσο | τέλος γύρου", "ένσταση", "ναι | δεκτό",
        "όχι | οχι", "παραιτούμαι", "τέλος χρόνου",
    ],
    "zh": [
        "Mare 2个 | 我的提示是Mare 2 | 线索：Mare，数量：两个 | 好的，Mare（２）。", "Mare 无限",
        "提议 Mare 2", "我猜whale | 我们选 whale 吧 | 答案是「whale」 | 我觉得是whale", "盖住whale",
        "过 | 结束回合 | 不猜了 | 先这样", "质疑", "可以 | 同意", "不行 | 不同意", "我们认输",
        "时间到了",
    ],
    "he": [
        "Mare, שתיים | הרמז שלי הוא Mare ל-2 | \u200fרמז: Mare 2 מילים\u200f", "Mare ללא הגבלה",
        "הצעה: Mare 2", "אני בוחרת את whale | ניחוש: whale", "מכסה whale",
        "פאס | סיימנו | סיום התור", "ערעור", "כן", "לא | פסול", "אנחנו נכנעים", "נגמר הזמן",
    ],
    "hu": [
        "Mare, kettő | Mare 2-re | A nyomom: Mare 2 szóra", "Mare végtelen", "Javaslom: Mare 2",
        "A tippem a whale | legyen a whale | whale lesz", "letakarom a whale",
        "passz | kör vége | eleg",
        "tiltakozom", "igen | mehet", "nem | nem ér", "feladjuk", "lejárt az idő",
    ],
    "uk": [
        "Mare, два | Моя підказка — Mare на 2 | Mare 2 слова", "Mare без обмежень",
        "Пропоную Mare 2",
        "Обираю whale | ну, беремо whale", "закриваю whale", "пас | кінець ходу | ми пасуємо",
        "оскаржую підказку", "так", "ні | не можна", "здаюся", "час вийшов",
    ],
    "ar": [
        "Mare ٢ | Mare، اثنان | تلميحي هو Mare لـ٢ | Mare ۲ كلمات", "Mare غير محدود",
        "أقترح Mare 2",
        "أختار whale | اختار whale من فضلك", "أغطي whale", "توقف | إنهاء الدور | انهاء الدور",
        "أعترض", "نعم", "لا | غير مقبول", "أستسلم", "انتهى الوقت",
    ],
    "tr": [
        "Mare, iki | İPUCU: Mare İKİ | İpucum Mare 2 kelime | Mare 2 tane", "Mare SINIRSIZ",
        "Mare 2 öneriyorum", "whale diyorum | Tahminim whale | ben whale seçiyorum", "whale kapat",
        "pas | geçiyoruz | turu bitir | gec", "itiraz ediyorum", "evet | tamam", "hayır | HAYIR",
        "pes ediyoruz", "süre doldu",
    ],
    "sv": [
        "Mare, två | Min ledtråd är Mare för 2 | Mare 2 ord | då säger jag Mare 2",
        "Mare obegränsat",
        "Får jag säga Mare 2?",
        "Jag gissar på whale | vi tar whale", "täck whale", "vi passar | avsluta turen", "protest",
        "ja | godkänd", "nej", "vi ger upp", "tiden är ute",
    ],
    "ja": [
        "Mare 2枚 | ヒントはMare、２ | ヒントは「Mare」で2つです | ヒント：Mare ふたつ",
        "Mare 無制限",
        "提案：Mare 2", "whaleにします | 答えはwhaleです | じゃあ whale を選びます", "whaleを隠す",
        "パス | パスします | ターン終了 | ここでやめます | 以上です", "異議あり", "はい",
        "いいえ | 却下", "降参します", "時間切れ",
    ],
    "ko": [
        "Mare 2개 | 힌트는 Mare 두 개입니다 | 힌트: Mare, 숫자: 2", "Mare 무제한", "제안: Mare 2",
        "whale 선택 | 정답은 whale입니다 | whale로 할게요 | whale 고를게", "whale 덮기",
        "패스 | 패스할게요 | 턴 종료 | 그만할래 | 턴 넘길게",
        "이의 있습니다", "네", "아니요 | 안돼요", "기권합니다", "시간 초과",
    ],
}  # fmt: skip


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("language", TYPED)
def test_every_action_can_be_typed(language, strict):
    for texts, action in zip(TYPED[language], ACTIONS, strict=True):
        for text in texts.split(" | "):
            assert cr.parse_action(text, ANY_MOVE, language=language, strict=strict) == action


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_only_lists_that_are_read_and_counts_to_twelve(language):
    lists = read_table(language, "moves.toml")
    assert lists.keys() <= read_table("en", "moves.toml").keys()
    words = [words.split()[0] for words in lists["numbers"]]
    assert [cr.parse_clue(f"sea, {word}", language=language).number for word in words] == [
        *range(13)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "action"),
    [
        *zip(
            ("end turn", "challenge", "yes", "reject", "resign", "timeout"),
            ACTIONS[5:],
            strict=True,
        ),
        ("So I would like to guess the WHALE", cr.Guess(0)),
        ("My clue is war and peace for 2", cr.Clue("war and peace", 2)),
        *(
            (f"{word} 2", cr.Clue(word, 2))
            for word in ("die hard", "tip top", "pro wrestler", "MacBook Pro")
        ),
    ],
)
def test_english_is_read_alike_in_every_language(language, text, action):
    assert cr.parse_action(text, ANY_MOVE, language=language) == action
    refusal("fine", ANY_MOVE, language=language)


@pytest.mark.parametrize("language", languages_with("deck.txt"))
def test_no_built_in_card_is_read_as_another_action(language):
    cards = cr.builtin_deck(language).words
    commands = ["", cr.wording(language)["action.guess"]]
    for start in range(0, len(cards), 25):
        board = (*cards, *cards)[start : start + 25]
        view = evolve(guessing(board, language=language), prompt=ANY_MOVE.prompt)
        for (cell, card), command in product(enumerate(board), commands):
            text = f"{command} {card.lower()}!"
            try:
                assert cr.parse_action(text, view) == cr.Guess(cell), text
            except cr.DecodeError as error:
                assert cr.parse_action(error.params["as_card"], view) == cr.Guess(cell), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_command_has_one_meaning(language):
    lists = read_table(language, "moves.toml")
    kinds = ("stop", "challenge", "allow", "reject", "resign", "timeout")
    for kind, action in zip(kinds, ACTIONS[5:], strict=True):
        for text in chain(*map(expand, lists[kind])):
            assert cr.parse_action(text, ANY_MOVE, language=language) == action, text


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        *(("zh", f"{word} 2", word) for word in ("是非", "给力", "答案纸", "我的世界", "B52")),
        *(("zh", "提示：阿拉伯数字2", "阿拉伯数字"), ("ja", "ヒントは回数 2", "回数")),
        *(("ja", "うで 2", "うで"), ("ja", "ヒントははさみ2枚", "はさみ"), ("ko", "제주2", "제주")),
        *(("he", f"{word} 2", word) for word in ('צה"ל', "צה״ל", "ג'ל", "סנדוויץ'")),
        *(("he", '"צה"ל" 2', 'צה"ל'), ("he", '\u2067רמז: ארה"ב\u2069 \u200f2', 'ארה"ב')),
    ],
)
def test_no_word_is_cut_where_it_only_looks_like_two(language, text, word):
    assert cr.parse_clue(text, language=language) == cr.Clue(word, 2)


@pytest.mark.parametrize(
    "text",
    [
        "歼-20",
        "水果B52",
        "统一",
        "提示：统一",
        "我们两个",
        "水果 二十",
        "提示器 2",
        "我看提示是水果 2",
    ],
)
def test_without_spaces_what_may_be_one_word_or_a_sentence_is_refused(text):
    refusal(text, ANY_MOVE, language="zh")


@pytest.mark.parametrize("text", ["水果2或蔬菜3", "水果 2个，蔬菜 3个"])
def test_without_spaces_two_clues_are_still_two(text):
    assert refusal(text, ANY_MOVE, language="zh").code == "several_clues"


def test_abbreviation_marks_open_no_quotation():
    reply = 'חשבתי על צה"ל\nרמז: ים 2\nולא על ארה"ב'
    assert cr.parse_clue(reply, language="he", strict=False) == cr.Clue("ים", 2)


@pytest.mark.parametrize(
    ("language", "card", "text"),
    [
        *(("el", "ΜΗΛΟ", "λέω μήλο"), ("ja", "リンゴ", "りんごにします"), ("ar", "كتاب", "كِتَاب")),
        *(
            ("he", "צה״ל", 'אני בוחר צה"ל'),
            ("zh", "苹果", "我猜苹果。"),
            ("ko", "사과", "사과를 선택"),
        ),
        *(("tr", "IŞIK", "ışık diyorum"), ("tr", "İNEK", "INEK!")),
    ],
)
def test_a_card_is_found_in_another_spelling(language, card, text):
    assert cr.parse_action(text, guessing((card,), language=language)) == cr.Guess(0)


def test_other_accents_make_another_word():
    assert refusal("πότε", guessing(("ποτέ",), language="el")).code == "no_such_card"


@pytest.mark.parametrize(
    ("language", "word"), [("en", "fake fur"), ("cs", "vodní pára"), ("pt", "Belém do Pará")]
)
def test_a_word_that_is_like_for_but_for_an_accent_stays_in_the_clue(language, word):
    assert cr.parse_clue(f"{word} 2", language=language) == cr.Clue(word, 2)


@pytest.mark.parametrize(("language", "text"), [("fr", "passé"), ("cs", "pás"), ("es", "pasó")])
def test_a_word_with_an_accent_that_a_command_lacks_is_no_command(language, text):
    assert refusal(text, NO_PASS, language=language).code == "no_such_card"
