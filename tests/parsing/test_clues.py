import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import codenames_rules as cr

TYPED = json.loads(Path(__file__).with_name("typed.json").read_text("utf-8"))


@pytest.mark.parametrize(("text", "word", "number"), TYPED["clues"])
def test_typed_clues(text, word, number):
    if word is None:
        with pytest.raises(cr.DecodeError):
            cr.parse_clue(text)
    else:
        assert cr.parse_clue(text) == cr.Clue(word, number)


@pytest.mark.parametrize(
    "text",
    [
        *("tree 2", "tree: 2", "tree:2", "tree, two", "tree,2", "tree (2)", "tree[2]", "tree - 2"),
        *("tree = TWO", " tree\t2.\n", '"tree" 2', "“tree, 2”", "**tree** 2!", "tree—2"),
        *("tree ２", "tree ۲", "tree २", "tree：2", "tree（2）"),
        *("tree for two", "tree, for 2 cards", "tree ×2", "tree | 2", "tree -> 2", "tree\n2"),
        *('["tree", 2]', '("tree", "2")', "(tree) (2)", "**tree** **2**", "*tree*, 2", "<tree> 2"),
        *("__tree 2__", "- tree 2", "1. tree 2", "### Clue: tree (2)", "```text\ntree 2\n```"),
        *("Clue - tree - 2", "Hint: [tree, 2]", "clue tree 2", "I'll give the clue 'tree' for 2."),
        *("Sure! Here's my clue:\n\n**tree 2**", "Word: tree\nCount: 2", "Number: 2\nClue: tree"),
        *("Clue: tree Number: 2", "Clue: tree | Number: 2", "Clue(word='tree', number=2)"),
        *("- **Clue**: tree\n- **Number**: 2", "<clue>tree</clue><number>2</number>"),
        *("tree (for 2)", "tree... 2", "My clue: tree. My number: 2.", "ok tree 2"),
        *("tree 2\nIt is a set {OAK, ELM}.", "tree 2\nIt is good."),
        *("tree\ntwo", "/clue tree 2", "tree for 2, please", "「tree」2", "I suggest: tree, 2"),
        "The clue is tree and the number is 2.",
        '{"number": 2, "word": "tr\\u0065e", "targets": ["OAK", "ELM"], "backup": null}',
        "{'clue': {'word': 'tree', 'count': 'two'}, 'reasoning': 'or bush 3'}",
        'Here you go:\n```json\n{\n  "clue": "tree",\n  "number": 2\n}\n```',
        *("tree 2 (OAK, ELM)", "tree 2 - oak and elm", "tree 2, because both have leaves"),
        "Clue: tree 2\n\nThis links OAK and ELM, and avoids the assassin.\nConfidence: 9",
        "tree 2\nThe clue 'tree' for 2 is safe.",
        "OAK and ELM are ours, and BUSH is not. " * 9 + "\n\nFinal answer: ('tree', 2)",
        "OAK and ELM go together.\ntree 2",
        "Looking at the board, my clue is tree, 2.",
        *("@bot tree 2", "¡tree 2!", '"tree," 2', "Clue -> tree => 2", "tree, 2 guesses"),
        *("tree, count of cards: 2", "tree\nClue quantity: 2", "Well: tree 2"),
        "[tree, 2]; reason: oak",
        *('{"clueWord": "tree", "num_words": 2}', "CLUE: tree, COUNT: 2, TARGETS: OAK, ELM"),
    ],
)
def test_people_type_one_clue_in_many_ways(text):
    assert cr.parse_clue(text) == cr.Clue("tree", 2)


@pytest.mark.parametrize(
    ("text", "word", "number"),
    [
        ("Tree 0", "Tree", 0),
        ("tree Unlimited", "tree", cr.UNLIMITED),
        ("tree ∞", "tree", cr.UNLIMITED),
        ("tree∞", "tree", cr.UNLIMITED),
        ("tree ♾\ufe0f", "tree", cr.UNLIMITED),
        ("tree inf", "tree", cr.UNLIMITED),
        ("* 1", "*", 1),
        ("007 1", "007", 1),
        ("eight two", "eight", 2),
        ("unlimited 3", "unlimited", 3),
        ("C++ 1", "C++", 1),
        ("U.S. 1", "U.S.", 1),
        ("catch-22 1", "catch-22", 1),
        ("'tis 1", "'tis", 1),
        ("動物3", "動物", 3),
        ("Apollo 13: 2", "Apollo 13", 2),
        ("New  York 3", "New York", 3),
        ("tree -1", "tree", -1),
        ("tree 99", "tree", 99),
        *(
            (f"{word} 2", word, 2)
            for word in (
                *("Mr. Bean", "Monsters, Inc.", "The Lord of the Rings", "My Little Pony", "A*"),
                *("phone number", "word play", "Malcolm X", "Air Force One", "forget-me-not"),
                *("f(x)", "M*A*S*H", '12"', "<3", "dogs'", "AC/DC", "9:30", "car park", "number"),
            )
        ),
        ("'Rock 'n' Roll', 2", "Rock 'n' Roll", 2),
        ("free will 2", "free will", 2),
        ("clue for 2", "clue", 2),
        ("Clue: for 2", "for", 2),
        *((f"{w} 2", w, 2) for w in ("Lord of the rings", "dr. who", "world war i", "Tom & Jerry")),
        ("* two", "*", 2),
        ("Clue: 2", "Clue", 2),
        ("phone number: 2", "phone number", 2),
        ("Clue: for for 2", "for", 2),
        ('"waiting for" 2', "waiting for", 2),
        ('"Formula 1 car" 2', "Formula 1 car", 2),
        ("'trick or treat', 2", "trick or treat", 2),
    ],
)
def test_the_word_is_kept_whole_and_nothing_is_judged(text, word, number):
    assert cr.parse_clue(text) == cr.Clue(word, number)


@pytest.mark.parametrize(
    ("language", "text", "number"),
    [
        ("de-CH", "x FÜNF", 5),
        ("de", "x unbegrenzt", cr.UNLIMITED),
        ("de", "x zehn", 10),
        ("es", "x diez", 10),
        ("fr", "x dix", 10),
        ("it", "x dieci", 10),
        ("nl", "x tien", 10),
        ("pt", "x dez", 10),
        ("en", "x twelve", 12),
        ("ja", "x unlimited", cr.UNLIMITED),
        ("ja", "x ∞", cr.UNLIMITED),
    ],
)
def test_a_language_brings_its_number_words(language, text, number):
    assert cr.parse_clue(text, language=language).number == number


@pytest.mark.parametrize(
    ("language", "text"),
    [
        *(("de", "Meer für 2"), ("de", "Mein Hinweis lautet „Meer“, Anzahl: zwei")),
        *(("es", "Pista: Meer para dos"), ("fr", "Mon indice est « Meer » en 2 mots")),
        *(("it", "Il mio indizio è Meer per due"), ("nl", "Meer voor 2"), ("pt", "Meer para 2")),
        ("ja", "Clue: Meer for 2"),
    ],
)
def test_a_language_brings_its_labels_and_its_word_for_for(language, text):
    assert cr.parse_clue(text, language=language) == cr.Clue("Meer", 2)


def test_number_words_of_your_own_follow_the_languages_casing():
    numbers = {"iki": 2, "sınırsız": cr.UNLIMITED, "sınır yok": "unlimited"}
    texts = ["ağaç İKİ", "ağaç SINIRSIZ", "ağaç sınır yok"]
    assert [cr.parse_clue(text, language="tr", numbers=numbers) for text in texts] == [
        cr.Clue("ağaç", 2),
        cr.Clue("ağaç", cr.UNLIMITED),
        cr.Clue("ağaç", cr.UNLIMITED),
    ]


@pytest.mark.parametrize(
    "word",
    [
        *("/c tree", "2. tree", "tree •", "||tree||", "tree?", "um tree", "_tree", "oak or tree?"),
        *("oak I say tree", "oak guess: tree", "oak=tree", "a b c d e f g h"),
    ],
)
def test_what_may_not_belong_to_the_word_is_neither_kept_nor_dropped(word):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_clue(f"{word} 2")
    assert caught.value.code == "unclear_clue"
    assert cr.parse_clue(f'"{word}" 2') == cr.Clue(word, 2)


@pytest.mark.parametrize(
    "word",
    [
        *("trick or treat", "ST. LOUIS", "Mission: Impossible", "Back to the future", "Clue Game"),
        *("The 3 Musketeers", "Snow White and the 7 Dwarfs", "Area 51 raid", "I, Robot", "E. coli"),
        *("star wars: a new hope", "rock, paper, scissors", "Never Say Never", "OK Computer"),
        *(
            "Who Framed Roger Rabbit?",
            "Panic! at the Disco",
            "Washington, D.C.",
            "this is us",
            "I love Lucy",
            "Star Trek: TNG",
        ),
        *("Re:Zero", "never mind", "let's dance", "not bad", "No. 10", "ever since"),
    ],
)
@pytest.mark.parametrize("form", ["{} 2", "{} (2)", "Clue: {}\nNumber: 2"])
def test_names_and_titles_are_kept_whole(word, form):
    assert cr.parse_clue(form.format(word)) == cr.Clue(word, 2)


@pytest.mark.parametrize(
    "text", ["Sure.\nNumber: 2\nClue: tree\nIt fits.", "tree\nNumber: 2\nIt fits."]
)
def test_a_number_on_its_own_line_belongs_to_the_clue_beside_it(text):
    assert cr.parse_clue(text) == cr.Clue("tree", 2)


@pytest.mark.parametrize("word", ["第2次世界大戦", "Maybe Baby"])
def test_without_a_view_the_referee_is_left_to_judge(word):
    assert cr.parse_clue(f"{word} 2") == cr.Clue(word, 2)


@pytest.mark.parametrize("word", ["ox", "sea", "ocean", "WATERFALL"])
@pytest.mark.parametrize("form", ["{}. 2", "ok {} 2", "Ok {} 2", "OK {} 2", "Well, {} 2..."])
def test_neither_the_length_of_a_word_nor_the_case_of_a_lead_in_matters(word, form):
    assert cr.parse_clue(form.format(word)) == cr.Clue(word, 2)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "> tree 2",
            "<think>tree 2",
            "tree 2 - no",
            "tree 2 (jk)",
            "tree 2 - not",
            "I propose tree 2",
            "tree 2\nIt beats 'bush', 3",
        ),
        *('{"clue": {"word": "tree"}, "number": 2}', '{"word": [{"word": "tree"}], "number": 2}'),
        *('{"clue": "{\'word\': \'tree\'}", "number": 2}', '{"clue": true, "number": 2}'),
        *('{"clue": "tree", "number": 2.5}', '{"clue": "tree", "number": 2, "valid": false}'),
        *(
            '{"clue": null, "number": 2}',
            "Reason: tree 2",
            "{'word': 'tree'} 2",
            """('{"word": "tree"}', 2)""",
            "tree\nbush 2",
            "Red:tree 2",
        ),
    ],
)
def test_what_is_not_the_speakers_clue_is_refused(text):
    with pytest.raises(cr.DecodeError):
        cr.parse_clue(text)


REFUSED = {
    "missing_clue": ["", "```\n```", " \u200b"],
    "missing_word": ["2", "Clue:\nNumber: 2", ": two", "(∞)", '"" 2'],
    "missing_number": [
        *("tree", "tree:", "007", "agent 007", "R2D2", "catch-22", "2 tree", "tree zwei"),
        *("tree 2.5", "tree 2,5", "tree 2-3", "tree twenty-one", "tree ½", "U-2"),
    ],
    "several_clues": [
        *(
            "tree 2, bush 3",
            "tree 2 bush 3",
            "tree 2\nbush 3",
            "tree two or bush three",
            "tree 2 or 3",
            "tree 12, bush 3",
            "tree 12 or bush 3",
            "tree for 2 bush 3",
        ),
        *("[('tree', 2), ('bush', 3)]", "Clue: tree 2\nAlternative clue: bush 3"),
        '{"clue": "tree", "number": 2}\n{"clue": "bush", "number": 3}',
    ],
    "unpaired_bracket": ["(tree 2", "('tree', 2", '"tree 2', "**tree 2", "*tree 2", "tree] 2"],
    "unclear_clue": [
        *("not the tree 2", "> tree 2", "maybe tree 2", "tree, bush, 2", "Red: tree 2"),
        *("I would never say tree 2", "~~tree~~ 2", "tree (OAK, ELM) 2", "tree x 2"),
        *("tree 2\nThe clue TREE 3 is fine", "tree 2 - is it?"),
        *("Clue: tree 2\nNo, scratch that.", "tree 2\nThe clue BUSH 3 is as good."),
        *(
            "Do not use this.\ntree 2",
            "Let me think about this one.",
            "Given the board, tree 2",
            "I can't think of one",
            "Oak fits. tree 2",
            "oak because tree 2",
            "That is a hard one",
            '["tree", "bush", 2]',
        ),
    ],
    "typed_clue_too_long": ["tree " + "9" * 5000, "x" * 199 + " 2", "tree 2" + " " * 10_000],
}


@pytest.mark.parametrize(
    ("code", "text"), [(code, text) for code, texts in REFUSED.items() for text in texts]
)
def test_the_error_names_the_cause(code, text):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_clue(text)
    assert caught.value.code == code


@pytest.mark.parametrize("numbers", [["two"], {2: 2}, {"two": "2"}, {"two": True}])
def test_number_words_must_map_text_to_numbers(numbers):
    with pytest.raises(cr.SetupError, match="numbers must be"):
        cr.parse_clue("tree 2", numbers=numbers)


def test_a_line_may_have_two_hundred_characters():
    assert cr.parse_clue("tree 2".ljust(200)) == cr.Clue("tree", 2)


def test_only_text_is_parsed():
    with pytest.raises(cr.SetupError, match="text must be a string"):
        cr.parse_clue(b"tree 2")


@given(
    st.text(st.characters(categories=["Lu", "Ll", "Nd"]), min_size=1, max_size=60),
    st.integers(0, 400),
)
def test_any_word_and_number_come_back(word, number):
    assert cr.parse_clue(f"{word} {number}") == cr.Clue(word, number)
