import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import chat_rooms

import codenames_rules as cr

COMMANDS = ("/join", "/leave", "/play", "/mark", "/board", "/score", "/new", "/rules", "/help")
Reply = tuple[str | None, str]  # for one user in private, or with None for the chat
PIECE = re.compile(r"(.{1,2000})(?:\n|\Z)|(.{2000})", re.DOTALL)  # cut between lines if it can be


class Bot:
    def __init__(self, database: Path, language: str = "en", deck: cr.Deck | None = None) -> None:
        self.database, self.language = database, language
        self.deck, self.wording = deck or cr.builtin_deck(language), cr.wording(language)
        database.touch(mode=0o600)  # it holds every key

    def receive(
        self, chat: str | int, user: str | int, message: str, name: str | None = None
    ) -> list[Reply]:
        first, *words = message.split() or [""]
        chat, user, command = str(chat), str(user), first.partition("@")[0].lower()
        if command not in COMMANDS:
            return []
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("BEGIN IMMEDIATE")  # one message at a time, also across processes
            room = chat_rooms.load(db, chat) or cr.Room(cr.new_game(deck=self.deck))
            try:
                room, replies = self.answer(room, user, name, command, " ".join(words))
                chat_rooms.save(db, chat, room)
            except cr.CodenamesError as error:
                replies = [(user, cr.describe(error, wording=self.wording))]
        return [(to, "".join(piece)) for to, text in replies for piece in PIECE.findall(text)]

    def answer(
        self, room: cr.Room, user: str, name: str | None, command: str, text: str
    ) -> tuple[cr.Room, list[Reply]]:
        game = room.game
        seats = {str(number): seat for number, seat in enumerate(game.variant.seats(), 1)}
        if command == "/join" and text in ("", *seats):
            room = room.join(user, seats[text], name=name) if text else room.join(user, name=name)
            return room, [(None, self.roster(room)), self.board(room, user)]
        if command in ("/leave", "/score"):
            room = room.leave(user) if command == "/leave" else room
            return room, [(None, self.roster(room))]
        if command == "/play":
            by = cr.HOST if cr.HOST in game.to_act and room.seat_of(user) else user
            action = cr.parse_action(text, room.view(by), language=self.language)
            room = room.play(action, by=by)
            room = room.reveal() if room.game.outcome else room
            news = cr.narrate(room.view(), since=game.view(), wording=self.wording, room=room)
            return room, [(None, "\n".join(news)), *self.boards(room)]
        if command == "/rules":
            return room, [(None, cr.rules_text(room.view(), wording=self.wording))]
        if command == "/mark":
            for cell in cr.parse_cards(text, room.view(user), language=self.language):
                room = room.toggle_candidate(cell, by=user)
            return room, [self.board(room, None)]
        if command == "/new" and game.moves and not game.outcome:
            banner = cr.describe(game.view(), wording=self.wording, room=room)
            return room, [(user, f"{banner}\n/play {self.wording['action.resign']}")]
        if command == "/new" and text.lower() in ("", "duet"):
            rules = cr.HouseRules(disputes=not text)  # Duet has no rival
            variant = cr.Duet() if text else cr.Classic()
            room = room.rematch(variant=variant, house_rules=rules, deck=self.deck, no_repeats=True)
            return room, [(None, self.roster(room)), *self.boards(room)]
        return room, [self.board(room, user) if command == "/board" else (user, " ".join(COMMANDS))]

    def board(self, room: cr.Room, user: str | None) -> Reply:
        view = room.view(user)
        return user, cr.to_text(view, wording=self.wording, room=room, compact=True, log=False)

    def boards(self, room: cr.Room) -> list[Reply]:
        readers = [user for user in room.people() if room.view(user).key and not room.game.outcome]
        return [self.board(room, user) for user in [None, *readers]]

    def roster(self, room: cr.Room) -> str:
        places = enumerate(cr.scene(room.view(), wording=self.wording, room=room).seats, 1)
        lines = [f"/join {n} · {place.label}: {', '.join(place.people)}" for n, place in places]
        return "\n".join([*lines, *(f"🏆 {room.name_of(p)}: {n}" for p, n in room.wins.items())])


def main(language: str = "en", word_list: str = "") -> None:
    deck = cr.read_deck(word_list, language=language) if word_list else None
    bot = Bot(Path("codenames.db"), language, deck)
    print("ann /join, bob /join, ann /help, ...")
    for line in sys.stdin:
        user, _, message = line.strip().partition(" ")
        for to, reply in bot.receive("terminal", user, message):
            print(f"\n@{to}\n{reply}" if to else f"\n{reply}")


if __name__ == "__main__":
    main(*sys.argv[1:])
