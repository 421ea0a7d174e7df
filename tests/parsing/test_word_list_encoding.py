import gzip

import pytest

import codenames_rules as cr

WESTERN = ("café", "Straße", "piñata", "o’clock", "Œuvre", "créée", "smörgåsbord")


def code(data, **options):
    with pytest.raises(cr.DecodeError) as caught:
        cr.parse_deck(data, **options)
    return caught.value.code


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_or_without_a_mark(encoding, mark):
    words = (*WESTERN, "кот", "猫", "🐈")
    assert cr.parse_deck((mark + "\r\n".join(words)).encode(encoding)).words == words


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "words", ["cat dog", "кот собака", "苹果 桥梁 月亮 星星", "りんご はし つき", "सेब पुल चाँद"]
)
def test_utf_16_needs_no_mark_in_any_script(words, encoding):
    assert cr.parse_deck(words.replace(" ", "\n").encode(encoding)).words == tuple(words.split())


@pytest.mark.parametrize("words", ["word apple café bridge moon", "кот собака мост", "猫 犬 橋"])
def test_a_stray_nul_does_not_turn_utf_8_into_utf_16(words):
    for ending in ("", "\n"):
        text = words.replace(" ", "\n") + ending
        for place in range(len(text) + 1):
            assert code(f"{text[:place]}\0{text[place:]}".encode()) == "not_plain_text"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-32"])
def test_windows_1252_and_utf_32_are_read(encoding):
    assert cr.parse_deck("\n".join(WESTERN).encode(encoding)).words == WESTERN


def test_a_language_may_have_letters_of_its_own_in_windows_1252():
    assert cr.parse_deck("þjóð\nlýsi".encode("cp1252"), language="is").words == ("þjóð", "lýsi")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "кот\nлес"),
        ("cp1251", "собака"),
        ("koi8_r", "собака"),
        ("cp1253", "γάτα"),
        ("cp1250", "łyżka"),
        ("cp1250", "řeka\nkočka"),
        ("cp1254", "kaş\nyıldız"),
        ("shift_jis", "ねこ"),
        ("gbk", "火车"),
        ("mac_roman", "café\nBär"),
        ("cp850", "Löwe"),
    ],
)
def test_another_code_page_is_not_taken_for_windows_1252(encoding, text):
    data = text.encode(encoding)
    assert code(data) == "unknown_encoding"
    assert cr.parse_deck(data, encoding=encoding).words == tuple(text.split())


def test_windows_1252_is_not_assumed_for_a_language_that_does_not_use_it():
    assert code("ręka".encode("cp1250"), language="pl") == "unknown_encoding"


def test_damaged_utf_8_is_not_taken_for_windows_1252():
    assert code("café\n".encode() + b"caf\xe9") == "unknown_encoding"


def test_a_mark_outranks_the_argument():
    assert cr.parse_deck("кот".encode("utf-8-sig"), encoding="cp1251").words == ("кот",)


def test_bytes_must_fit_their_mark_or_the_argument():
    assert code(b"caf\xe9", encoding="utf-8") == "wrong_encoding"
    assert code("tree".encode("utf-16")[:-1]) == "wrong_encoding"


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(b"apple\ntree", mtime=0),
        b"PK\x03\x04\xff\xfe",
        b"\0" * 64,
        b"%PDF-1.7\n",
        b"{\\rtf1 apple}",
        b"<!DOCTYPE html>\n<p>Not found",
        "apple\x1b[0m",
    ],
)
def test_binary_data_and_documents_are_refused(data):
    assert code(data) == "not_plain_text"
