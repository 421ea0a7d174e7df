import io
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chat_bot
import pytest

import codenames_rules as cr

# What players type to guess, stop, challenge, reject and resign.
SAYINGS = {
    "en": ("I guess {}", "pass", "challenge", "reject", "resign"),
    "de": ("Ich tippe auf {}", "passen", "anfechten", "ablehnen", "aufgeben"),
    "es": ("Elijo {}", "paso", "impugno", "rechazar", "me rindo"),
    "fr": ("Je choisis {}", "je passe", "contester", "refuser", "j'abandonne"),
}
CLUE = "/play quixotic 9"


class Chat:
    """People who are named after their seats, and a bot that restarts for every message."""

    def __init__(self, folder, language="en", deck=None, name="lounge"):
        self.settings, self.name = (folder / "rooms.db", language, deck), name

    def send(self, user, message):
        return chat_bot.Bot(*self.settings).receive(self.name, str(user), message)

    def view(self, user="onlooker"):
        ((_, view),) = self.send(user, "/board")
        return view

    def start(self, command="/new"):
        (_, view), _ = self.send("anyone", command)
        for number, seat in enumerate(view.variant.seats(), 1):
            self.send(seat, f"/join {number}")
        return view

    def move(self, seat, message):
        """Send a move that must be played, and check who is shown what."""
        replies = self.send(seat, message)
        assert replies[0][0] is None, replies
        for to, reply in replies:
            if isinstance(reply, cr.View):
                assert to == (reply.seat and str(reply.seat))
                assert (reply.revealed is None) == (reply.outcome is None)
                reply = cr.to_text(reply, wording=cr.wording(self.settings[1]), log=False)
            assert 0 < len(reply) <= 2000
        return replies


def rival_of(spymaster):
    return cr.Seat({"red": "blue", "blue": "red"}[spymaster.team], "spymaster")


@pytest.fixture
def chat(tmp_path):
    return Chat(tmp_path)


@pytest.mark.parametrize("language", SAYINGS)
def test_a_whole_game_with_a_challenge_and_a_pass(tmp_path, language):
    guess, stop, challenge, reject, _ = SAYINGS[language]
    deck = cr.Deck([f"Küken{letter}ñé" for letter in "abcdefghijklmnopqrstuvwxyz"], language)
    chat, wording = Chat(tmp_path, language, deck), cr.wording(language)
    (first,) = chat.start().to_act
    second, view = rival_of(first), chat.view(first)
    agents = {
        team: [word for word, owner in zip(view.words, view.key, strict=True) if owner == team]
        for team in ("red", "blue")
    }
    chat.move(first, CLUE)
    chat.move(second, f"/play {challenge}")
    chat.move(f"{first.team} operative", f"/play {reject}")
    chat.move(second, f"/play {agents[second.team].pop()}")  # the penalty's free cover
    for seat, words in (second, agents[second.team][:1]), (first, agents[first.team]):
        chat.move(seat, CLUE)
        for word in words:
            replies = chat.move(f"{seat.team} operative", f"/play {guess.format(word.lower())}")
        if seat == second:
            chat.move(f"{seat.team} operative", f"/play {stop}")
    (_, news), (_, end) = replies
    assert end.outcome.winners == (first.team,)
    assert news.endswith(cr.describe(end, wording=wording))
    assert end.revealed.identities == view.key
    assert chat.view().revealed == end.revealed


@pytest.mark.parametrize("language", SAYINGS)
def test_duet_has_no_disputes_and_runs_through_sudden_death(tmp_path, language):
    guess, stop, challenge, *_ = SAYINGS[language]
    chat = Chat(tmp_path, language)
    giver, guesser = chat.start("/new Duet").to_act

    def touch(identity):
        side, offered = chat.view(giver).key, chat.view(guesser).prompt["guess"]
        cell = next(cell for cell in offered if side[cell] == identity)
        return chat.move(guesser, f"/play {guess.format(cr.Grid(5, 5).label(cell))}")

    for _ in range(9):
        assert [to for to, _ in chat.send(giver, "/play propose quixotic 1")] == [str(giver)]
        chat.move(giver, CLUE)
        assert [to for to, _ in chat.send(guesser, f"/play {challenge}")] == [str(guesser)]
        touch("bystander")
        giver, guesser = guesser, giver
    assert [to for to, _ in chat.send(guesser, f"/play {stop}")] == [str(guesser)]
    _, (_, end) = touch("assassin")
    assert end.revealed.back == chat.view("b player").key
    assert chat.start().house_rules.disputes


def test_only_the_spymasters_learn_of_a_proposed_clue_or_a_refused_one(chat):
    view = chat.start()
    (giver,) = view.to_act
    ((to, refusal),) = chat.send(giver, f"/play {view.words[0]} 1")
    assert to == str(giver)
    assert view.words[0] in refusal
    told = {
        to
        for to, reply in chat.move(giver, "/play propose zyzzyva 1")
        if "zyzzyva" in (reply if isinstance(reply, str) else cr.to_text(reply))
    }
    assert told == {"red spymaster", "blue spymaster"}
    assert "zyzzyva" in chat.move(rival_of(giver), "/play allow")[0][1]


@pytest.mark.parametrize("language", SAYINGS)
def test_whoever_has_seen_a_key_keeps_that_seat_until_the_next_game(tmp_path, language):
    chat = Chat(tmp_path, language)
    chat.send("ann", "/new")
    assert chat.send("ann", "/join 2")[1][1].key is None
    (everyone, _), (to, view) = chat.send("ann", "/join 1")
    assert (everyone, to, len(view.key)) == (None, "ann", 25)
    refusal = [("ann", chat_bot.FINISH_FIRST[language])]
    assert chat.send("ann", "/join 2") == refusal
    chat.send("bob", "/join 3")
    chat.send({"red": "ann", "blue": "bob"}[view.first], CLUE)
    assert chat.send("ann", "/new") == refusal
    chat.send("ann", f"/play {SAYINGS[language][-1]}")
    chat.send("ann", "/new")
    assert chat.view("ann").key is None
    assert chat.send("ann", "/join 2")[1][1].seat == cr.Seat("red", "operative")


def test_rematches_repeat_no_word(tmp_path):
    deck = cr.Deck(f"word{number}" for number in range(400))
    chat = Chat(tmp_path, deck=deck)
    boards = [chat.send("ann", command)[0][1].words for command in ["/new", "/new duet"] * 8]
    assert sorted(word for board in boards for word in board) == sorted(deck)


def test_chatter_and_bad_commands_change_nothing(chat):
    assert "/new" in chat.send("ann", "/play whale")[0][1]
    (giver,) = chat.start().to_act
    chat.move(giver, CLUE)
    before = chat.view()
    card, (guesser,) = before.words[0], before.to_act
    for message in "", " ", card, f"I guess {card}", "pass", "resign", "/shrug", "/newt", "a /new":
        assert chat.send(guesser, message) == chat.send(giver, message) == []
    for message in "/play", f"/play not {card}", "/play \ud800", "/join 9", "/new york", "/help":
        assert [to for to, _ in chat.send(guesser, message)] == [str(guesser)]
    assert "/join 1: red spymaster" in chat.send("onlooker", f"/play {card}")[0][1]
    assert chat.view() == before


def test_each_chat_has_its_own_game_and_seats(tmp_path, chat):
    chat.start()
    other = Chat(tmp_path, name="kitchen")
    other.send("ann", "/new duet")
    assert other.view("red spymaster").seat is None
    assert chat.view("red spymaster").variant == cr.Classic()


def test_messages_that_arrive_together_all_count(chat):
    chat.send("ann", "/new")
    users = list("abcdefgh")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda user: chat.send(user, "/join 2"), users))
    assert all(chat.view(user).seat for user in users)


def test_it_plays_in_a_terminal(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("wörter.txt").write_text("\n".join(f"Bär{n}" for n in range(25)), encoding="utf-8")
    lines = "ann /new\n\nann /join 1\nann hallo\nann /play aufgeben\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(lines))
    chat_bot.main("de", "wörter.txt")
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("@ann", "Bär24", "E5", "Blau gewinnt"))
    assert os.name == "nt" or Path("codenames.db").stat().st_mode & 0o077 == 0


def test_it_has_at_most_100_lines():
    assert len(Path(chat_bot.__file__).read_text(encoding="utf-8").splitlines()) <= 100
