"""A game written from scratch: one team, nine cards and a few clues."""

import attrs

import codenames_rules as cr

SPYMASTER, OPERATIVE = cr.Seat("red", "spymaster"), cr.Seat("red", "operative")


@attrs.frozen
class CountdownTable:
    agents_left: int
    clues_left: int
    clue: cr.Clue | None = None


@attrs.frozen
class Countdown(cr.Variant[CountdownTable]):
    """Find four agents before the clues run out. Each clue lasts until a miss."""

    id = "countdown/1"

    clues: int = 3

    def key_plans(self) -> list[cr.Key]:
        return [cr.Key(["red"] * 4 + ["bystander"] * 5, first="red")]

    def seats(self) -> list[cr.Seat]:
        return [SPYMASTER, OPERATIVE]

    def side(self, key: cr.Key, seat: cr.Seat) -> tuple[str, ...] | None:
        return key.identities if seat == SPYMASTER else None

    def opening(self, key: cr.Key) -> CountdownTable:
        return CountdownTable(key.identities.count("red"), self.clues)

    def offers(self, game: cr.Game[CountdownTable]) -> list[cr.Offer]:
        return [cr.Offer(OPERATIVE, cr.Guess) if game.table.clue else cr.Offer(SPYMASTER, cr.Clue)]

    def step(self, game: cr.Game[CountdownTable], move: cr.Move) -> cr.Step[CountdownTable]:
        table, action = game.table, move.action
        if isinstance(action, cr.Clue):
            table = CountdownTable(table.agents_left, table.clues_left - 1, action)
            given = cr.ClueGiven(move.seat, action.word, action.number)
            if move.penalized:
                return end_turn(table, (given, cr.CluePenalized("red")), "invalid_clue")
            return cr.Step(table, (given,))

        cell, identity = move.card, game.board.key.identities[move.card]
        events = cr.CardGuessed(move.seat, cell, identity), cr.CardCovered(cell, identity)
        if identity != "red":
            return end_turn(table, events, identity)
        table = attrs.evolve(table, agents_left=table.agents_left - 1)
        if table.agents_left:
            return cr.Step(table, events)
        return cr.Step(table, events, cr.Outcome(("red",), "all_agents", score=table.clues_left))


def end_turn(
    table: CountdownTable, events: tuple[cr.Event, ...], reason: str
) -> cr.Step[CountdownTable]:
    table = attrs.evolve(table, clue=None)
    if table.clues_left > 0:
        return cr.Step(table, (*events, cr.TurnEnded("red", reason)))
    return cr.Step(table, events, cr.Outcome((), "out_of_clues"))
