import io
import json
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import chat_bot
import pytest

import codenames_rules as cr
from codenames_rules.languages import languages_with

LANGUAGES = languages_with("sentences.json")
CLUE = "/play quixotic 9"


class Chat:
    """People whose ids are their first seats, and a bot that restarts for every message."""

    def __init__(self, folder, language="en", deck=None, name="lounge"):
        self.settings, self.name = (folder / "rooms.db", language, deck), name
        self.wording = cr.wording(language)

    def send(self, user, message, name=None):
        return chat_bot.Bot(*self.settings).receive(self.name, str(user), message, name)

    @property
    def room(self):
        with closing(sqlite3.connect(self.settings[0])) as db:
            [(save,)] = db.execute("SELECT room FROM chats WHERE chat = ?", [self.name])
        return cr.loads(save, cr.Room)

    def start(self, command="/new"):
        self.send("anyone", command)
        for number, seat in enumerate(self.room.game.variant.seats(), 1):
            self.send(seat, f"/join {number}")
        return self.room.game

    def board(self, user):
        room = self.room
        return cr.to_text(room.view(user), wording=self.wording, room=room, compact=True, log=False)

    def move(self, user, message):
        """Send a move that must be played, and check that each board is its reader's own."""
        (everyone, _), *boards = replies = self.send(user, message)
        assert everyone is None, replies
        assert boards == [(to, self.board(to)) for to, _ in boards]
        assert all(0 < len(reply) <= 2000 for _, reply in replies)
        return replies

    def say(self, user, action):
        return self.move(user, f"/play {self.wording[f'action.{action}']}")

    def is_refused(self, user, message):
        before = self.room
        return [to for to, _ in self.send(user, message)] == [str(user)] and self.room == before


def rival_of(spymaster):
    return cr.Seat({"red": "blue", "blue": "red"}[spymaster.team], "spymaster")


@pytest.fixture
def chat(tmp_path):
    return Chat(tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_with_a_challenge_and_a_pass(tmp_path, language):
    chat = Chat(tmp_path, language)
    game = chat.start()
    assert set(game.words) < set(cr.builtin_deck(language).words)
    (first,) = game.to_act
    second, cards = rival_of(first), cr.scene(game.view(first)).cards
    theirs = [card.label for card in cards if card.identity == second.team]
    (assassin,) = (card.word for card in cards if card.identity == "assassin")
    chat.move(first, CLUE)
    chat.say(second, "challenge")
    assert chat.is_refused("onlooker", f"/play {chat.wording['action.ruling.false']}")
    chat.say(f"{first.team} operative", "ruling.false")
    chat.move(second, f"/play {theirs.pop()}")  # the penalty's free cover
    chat.move(second, CLUE)
    chat.move(f"{second.team} operative", f"/play {theirs.pop()}")
    chat.say(f"{second.team} operative", "stop")
    chat.move(first, CLUE)
    (_, news), (to, _) = chat.move(f"{first.team} operative", f'/play "{assassin.lower()}"')
    end = chat.room.view()
    assert (to, end.outcome.winners, end.revealed) == (None, (second.team,), game.board.key)
    assert news.endswith(cr.describe(end, wording=chat.wording, room=chat.room))
    assert f"🏆 {chat.room.name_of(str(second))}: 1" in chat.send("onlooker", "/score")[0][1]


def test_duet_has_no_disputes_and_runs_through_sudden_death(chat):
    giver, guesser = map(str, chat.start("/new Duet").to_act)

    def touch(identity):
        side, view = chat.room.view(giver).key, chat.room.view(guesser)
        cell = next(cell for cell in view.prompt["guess"] if side[cell] == identity)
        chat.move(guesser, f"/play {view.grid.label(cell)}")

    for _ in range(9):
        assert chat.is_refused(giver, "/play propose quixotic 1")
        chat.move(giver, CLUE)
        assert chat.is_refused(guesser, "/play challenge")
        touch("bystander")
        giver, guesser = guesser, giver
    assert chat.is_refused(guesser, "/play pass")
    touch("assassin")
    assert chat.room.view().revealed.back
    assert chat.start().house_rules.disputes


def test_only_the_spymasters_learn_of_a_proposed_clue_or_a_refused_one(chat):
    game = chat.start()
    (giver,) = game.to_act
    ((to, refusal),) = chat.send(giver, f'/play "{game.words[0]}" 1')
    assert to == str(giver)
    assert game.words[0] in refusal
    told = {to for to, reply in chat.move(giver, "/play propose zyzzyva 1") if "zyzzyva" in reply}
    assert told == {"red spymaster", "blue spymaster"}
    assert "zyzzyva" in chat.move(rival_of(giver), "/play allow")[0][1]


def test_people_are_seated_by_name_and_spymasters_change_with_each_game(chat):
    for user in "abcd":
        (everyone, roster), board = chat.send(user, "/join", name=user.upper() * 3)
        assert (everyone, board) == (None, (user, chat.board(user)))
    assert "/join 1 · Red spymaster: AAA\n/join 2 · Red operative: CCC\n" in roster
    assert "AAA" not in chat.send("a", "/leave")[0][1]
    assert chat.send("a", "/join 2") == [("a", chat.wording["error.key_seen"])]
    chat.send("a", "/join")
    chat.move(chat.room.people(*chat.room.game.to_act)[0], CLUE)
    assert chat.is_refused("a", "/new")
    assert "AAA resigned" in chat.move("a", "/play resign")[0][1]
    (_, roster), *boards = chat.send("a", "/new")
    assert "Red spymaster: CCC" in roster
    assert roster.endswith("🏆 BBB: 1\n🏆 DDD: 1")
    assert [to for to, _ in boards] == [None, "c", "d"]


def test_candidates_are_marked_for_all_to_see_or_not_at_all(chat):
    game = chat.start()
    chat.move(*game.to_act, CLUE)
    (guesser,) = chat.room.game.to_act
    chat.send(guesser, "/join", name="Zoë")
    ((to, board),) = chat.send(guesser, "/mark A1, c2")
    assert (to, chat.room.candidates.keys()) == (None, {0, 7})
    assert f"{game.words[7]} (Zoë)" in " ".join(board.split())  # long words wrap the line
    assert chat.is_refused(guesser, "/mark A1, xyzzy")
    assert chat.is_refused(*game.to_act, "/mark A1")
    chat.send(guesser, "/mark A1")
    assert chat.room.candidates.keys() == {7}


def test_rematches_repeat_no_word(tmp_path):
    deck, dealt = cr.Deck(f"word{number}" for number in range(400)), []
    chat = Chat(tmp_path, deck=deck)
    for command in ["/board", "/new duet", *["/new", "/new duet"] * 7]:
        chat.send("ann", command)
        dealt += chat.room.game.words
    assert sorted(dealt) == sorted(deck)


def test_chatter_and_bad_commands_change_nothing(chat):
    (giver,) = chat.start().to_act
    chat.move(giver, CLUE)
    (guesser,) = chat.room.game.to_act
    for message in "", " ", "A1", "I guess A1", "pass", "resign", "/shrug", "/newt", "a /new":
        assert chat.send(guesser, message) == chat.send(giver, message) == []
    for message in "/play", "/play not A1", "/play lol A1", "/play \ud800", "/join 9", "/help":
        assert chat.is_refused(guesser, message)
    assert chat.is_refused("onlooker", "/play A1")


def test_each_chat_has_its_own_room(tmp_path, chat):
    chat.start()
    other = Chat(tmp_path, name="kitchen")
    other.send("ann", "/new duet")
    assert (other.room.people(), chat.room.game.variant) == ((), cr.Classic())


def test_messages_that_arrive_together_all_count(chat):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda user: chat.send(user, "/join"), "abcdefgh"))
    assert sorted(chat.room.people()) == list("abcdefgh")


def test_it_plays_in_a_terminal(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("wörter.txt").write_text("\n".join(f"Bär{n}" for n in range(25)), encoding="utf-8")
    lines = "ann /new\n\nann /join 1\nann hallo\nann /play aufgeben\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(lines))
    chat_bot.main("de", "wörter.txt")
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("@ann", "Bär24", "Blau gewinnt"))
    assert os.name == "nt" or Path("codenames.db").stat().st_mode & 0o077 == 0


def test_commands_are_read_as_chat_services_send_them(tmp_path):
    bot = chat_bot.Bot(tmp_path / "rooms.db")
    for user, message in (7, "/join@codenames_bot 1"), (8, "/Join"), ("7", "/JOIN@Bot 1"):
        (_, roster), (to, _) = bot.receive(-100, user, message, name=f"P{user}")
        assert to == str(user)
    assert "Red spymaster: P7\n" in roster
    assert Chat(tmp_path, name="-100").room.people() == ("7", "8")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_arrive_whole_in_messages_of_at_most_2000_characters(tmp_path, language):
    chat = Chat(tmp_path, language)
    chat.start("/new duet")
    pieces = [text for _, text in chat.send("ann", "/rules")]
    assert max(map(len, pieces)) <= 2000
    assert "\n".join(pieces) == cr.rules_text(chat.room.view(), wording=chat.wording)


def test_a_line_of_more_than_2000_characters_is_cut_too(chat):
    for number in range(20):
        replies = chat.send(number, "/join 2", name=f"{number:x>130}")
    assert max(len(text) for _, text in replies) == 2000
    assert sum(text.count("x") for to, text in replies if to is None) > 2500


@pytest.mark.parametrize("opened_by_1_2", [False, True])
def test_a_database_of_release_1_1_opens_with_its_games_and_seats(chat, opened_by_1_2):
    game = cr.new_game(seed=1).play(cr.Clue("quixotic", 2))
    seats = {"ann": cr.Seat("red", "spymaster"), "bob": cr.Seat("red", "operative")}
    old = {"game": cr.to_dict(game), "seats": {user: cr.to_dict(seats[user]) for user in seats}}
    if opened_by_1_2:
        chat.send("ann", "/help")
    with closing(sqlite3.connect(chat.settings[0])) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS rooms (chat TEXT PRIMARY KEY, room TEXT)")
        rows = [("lounge", json.dumps(old)), ("empty", '{"game": null, "seats": {}}')]
        db.executemany("INSERT INTO rooms VALUES (?, ?)", rows)
    assert chat.move("bob", "/play A1")[0][1].startswith("bob guessed")
    assert chat.room.game == game.play(cr.Guess(0))
    assert chat.is_refused("ann", "/join 2")
    assert Chat(chat.settings[0].parent, name="empty").send("ann", "/join")[0][0] is None


def test_it_has_at_most_100_lines():
    assert len(Path(chat_bot.__file__).read_text(encoding="utf-8").splitlines()) <= 100
