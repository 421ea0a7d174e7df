import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import attrs
from cattrs.preconf.json import make_converter

import codenames_rules as cr

FINISH_FIRST = {
    "en": "Finish this game first, or resign.",
    "de": "Spielt erst zu Ende oder gebt auf.",
    "es": "Primero hay que terminar la partida o rendirse.",
    "fr": "Il faut d'abord finir la partie ou abandonner.",
}
JSON = make_converter()
cr.configure_converter(JSON)
Reply = tuple[str | None, str | cr.View]  # for one user in private, or with None for the chat


@attrs.define
class Room:
    game: cr.Game | None = None
    seats: dict[str, cr.Seat] = attrs.Factory(dict)


class Bot:
    def __init__(self, database: Path, language: str = "en", deck: cr.Deck | None = None) -> None:
        self.database, self.language, self.deck = database, language, deck
        self.wording = cr.wording(language)
        database.touch(mode=0o600)  # it holds every key

    def receive(self, chat: str, user: str, message: str) -> list[Reply]:
        command, *words = message.split() or [""]
        if command not in ("/new", "/join", "/play", "/board", "/help"):
            return []
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("BEGIN IMMEDIATE")  # one message at a time, also across processes
            db.execute("CREATE TABLE IF NOT EXISTS rooms (chat TEXT PRIMARY KEY, room TEXT)")
            row = db.execute("SELECT room FROM rooms WHERE chat = ?", [chat]).fetchone()
            room = JSON.loads(row[0], Room) if row else Room()
            try:
                replies = self.answer(room, user, command, " ".join(words))
            except cr.CodenamesError as error:
                return [(user, cr.describe(error, wording=self.wording))]
            db.execute("REPLACE INTO rooms VALUES (?, ?)", [chat, JSON.dumps(room)])
        return replies

    def answer(self, room: Room, user: str, command: str, text: str) -> list[Reply]:
        game, seat = room.game, room.seats.get(user)
        seats = {str(n): each for n, each in enumerate(game.variant.seats(), 1)} if game else {}
        if command == "/new" and text.lower() in ("", "duet"):
            if game and game.moves and not game.outcome:
                return [(user, FINISH_FIRST[self.language])]
            room.game, room.seats = self.deal(game, cr.Duet() if text else cr.Classic()), {}
            return [(None, room.game.view()), (None, self.menu(room.game))]
        if game and command == "/join" and text in seats:
            if game.view(seat).key and seats[text] != seat:  # a key cannot be unseen
                return [(user, FINISH_FIRST[self.language])]
            room.seats[user], name = seats[text], cr.describe(seats[text], wording=self.wording)
            return [(None, f"{user}: {name}"), (user, game.view(seats[text]))]
        if game and command == "/play" and seat:
            by = cr.HOST if cr.HOST in game.to_act else seat  # any player may settle a challenge
            action = cr.parse_action(text, game.view(by), language=self.language)
            room.game = after = game.play(action, by=by)
            news = "\n".join(cr.narrate(after.view(), since=game.view(), wording=self.wording))
            views = [(name, after.view(each)) for name, each in room.seats.items()]
            keys = [(name, view) for name, view in views if view.key and not after.outcome]
            return [(None, news), (None, after.view(reveal=bool(after.outcome))), *keys]
        if game and command == "/board":
            return [(user, game.view(seat, reveal=bool(game.outcome)))]
        return [(user, self.menu(game))]

    def deal(self, last: cr.Game | None, variant: cr.Variant) -> cr.Game:
        rules = cr.HouseRules(disputes=not isinstance(variant, cr.Duet))  # Duet has no rival
        if last is None:
            return cr.new_game(variant, deck=self.deck, house_rules=rules)
        return last.rematch(variant=variant, deck=self.deck, house_rules=rules, no_repeats=True)

    def menu(self, game: cr.Game | None) -> str:
        seats = enumerate(game.variant.seats() if game else (), 1)
        joins = [f"/join {n}: {cr.describe(seat, wording=self.wording)}" for n, seat in seats]
        return "\n".join([*joins, "/play ...", "/board", "/new", "/new duet"])


def main(language: str = "en", word_list: str = "") -> None:
    deck = cr.read_deck(word_list, language=language) if word_list else None
    bot = Bot(Path("codenames.db"), language, deck)
    print("ann /new, ann /join 1, bob /join 2, ...")
    for line in sys.stdin:
        user, _, message = line.strip().partition(" ")
        for to, reply in bot.receive("terminal", user, message):
            if isinstance(reply, cr.View):
                reply = cr.to_text(reply, wording=bot.wording, coordinates=True, log=False)
            print(f"\n@{to}\n{reply}" if to else f"\n{reply}")


if __name__ == "__main__":
    main(*sys.argv[1:])
