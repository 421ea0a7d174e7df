"""A second opinion on the rules, which shares no code with the library.

A referee changes in place and knows nothing of words. A seat is ``(team, role)``, and a move is
``(seat, kind, detail)``, where the detail is a cell, a ruling, a clue's number or ``None``.
"""

from math import inf

HOST = ("host", "host")


class Referee:
    def __init__(self, cells, disputes, spoken):
        self.covered = [None] * cells
        self.disputes = disputes
        self.spoken = spoken
        self.phase = "clue"
        self.result = None  # (winners, score)
        self.guesses = 0
        self.challengeable = False
        self.proposed = None

    def legal(self):
        """Every move that is allowed, with no number for clues and proposals."""
        if self.result:
            return set()
        moves = set(self.moves())
        return {move for move in moves if self.disputes or move[1] not in ("propose", "challenge")}

    def uncovered(self, side, identity):
        return [c for c, cover in enumerate(self.covered) if not cover and side[c] == identity]

    def play(self, seat, kind, detail=None, penalized=False):
        getattr(self, kind)(seat, detail)
        if penalized:
            self.challengeable = False
            self.penalty()
        self.listen()

    def listen(self):
        """A spoken clue is given as soon as it is due (H6)."""
        if self.spoken and self.phase == "clue":
            self.phase, self.guesses, self.cap = "guess", 0, inf

    def challenge(self, seat, _):
        self.phase, self.challengeable = "challenge", False  # D3

    def propose(self, seat, number):
        self.phase, self.proposed = "proposal", (seat, number)

    def ruling(self, seat, valid):
        if self.phase == "challenge":
            self.phase = "guess"
            if not valid:
                self.penalty()
        elif valid:  # D1
            self.clue(*self.proposed)
            self.challengeable = False
        else:
            self.phase = "clue"


class ClassicReferee(Referee):
    def __init__(self, key, teams, first, disputes, extra, must_guess, max_turns, spoken):
        super().__init__(len(key), disputes, spoken)
        self.extra, self.must_guess, self.max_turns = extra, must_guess, max_turns
        self.turns = 0
        self.key, self.teams, self.team = key, list(teams), first
        self.out = set()
        self.cap = 0
        self.covers = 0

    def begin(self, covered, team):
        for cell in covered:  # S5
            self.covered[cell] = self.key[cell]
        self.team = team or self.team
        self.listen()

    def agents_left(self, seat):
        return len(self.uncovered(self.key, seat[0]))  # H7

    def next_team(self):
        here = self.teams.index(self.team)
        return next(t for t in self.teams[here + 1 :] + self.teams if t not in self.out)

    def opponent(self):
        return HOST if len(self.teams) == 1 else (self.next_team(), "spymaster")  # O3

    def side(self, seat):
        return self.key if seat and seat[1] == "spymaster" else None  # S3

    def operative(self):
        return self.team, "operative"

    @property
    def whose_turn(self):
        return "blue" if self.phase == "cover" else self.team  # P2

    def playing(self):
        return [team for team in self.teams if team not in self.out]

    def moves(self):
        spymaster = self.team, "spymaster"
        yield from (((team, "spymaster"), "resign", None) for team in self.playing())
        if self.phase != "cover":
            yield HOST, "timeout", None
        if self.covers and self.phase == "clue":
            yield from ((spymaster, "cover", cell) for cell in self.uncovered(self.key, self.team))
        if self.phase == "clue":
            yield from [(spymaster, "clue", None), (spymaster, "propose", None)]
        if self.phase in ("proposal", "challenge"):
            judge = self.opponent() if self.phase == "proposal" else HOST
            yield from [(judge, "ruling", True), (judge, "ruling", False)]
        if self.phase == "guess":
            yield from ((self.operative(), "guess", c) for c, x in enumerate(self.covered) if not x)
            if self.guesses or not self.must_guess:  # T3, H2
                yield self.operative(), "stop", None
            if self.challengeable and not self.guesses:
                yield self.opponent(), "challenge", None

    def clue(self, seat, number):
        self.cap = inf if number in (0, "unlimited") else number + self.extra  # T4, T5, H1
        self.phase, self.guesses, self.challengeable, self.covers = "guess", 0, True, 0

    def guess(self, seat, cell):
        identity = self.reveal(cell)
        self.guesses += 1
        if identity == "assassin":
            self.knock_out(self.team)
        elif not self.result and (identity != self.team or self.guesses == self.cap):
            self.end_turn()

    def cover(self, seat, cell):
        self.covers -= 1
        self.reveal(cell)

    def reveal(self, cell):
        identity = self.covered[cell] = self.key[cell]
        in_play = identity in self.teams and identity not in self.out
        if in_play and not self.uncovered(self.key, identity):
            self.win(identity)  # E1
        return identity

    def stop(self, seat, _):
        self.end_turn()

    timeout = stop

    def resign(self, seat, _):
        self.knock_out(seat[0])

    def knock_out(self, team):
        self.out.add(team)  # O2
        left = [team for team in self.teams if team not in self.out]
        if not left:
            self.result = (), None  # O3
        elif len(left) == 1:
            self.win(left[0])
        elif team == self.team:
            self.end_turn()

    def penalty(self):
        self.end_turn()
        self.covers += len(self.teams) > 1  # D2, P4, O3

    def end_turn(self):
        self.team, self.phase, self.covers = self.next_team(), "clue", 0
        self.turns += 1
        if self.turns == self.max_turns:  # H3
            left = sorted((len(self.uncovered(self.key, team)), team) for team in self.playing())
            nobody = len(left) == 1 or left[0][0] == left[1][0]  # O3
            self.result = () if nobody else (left[0][1],), None

    def win(self, team):
        self.result = (team,), None


class ThreePlayerReferee(ClassicReferee):
    def operative(self):
        return "shared", "operative"


class TwoPlayerReferee(ClassicReferee):
    def __init__(self, key, rival_covers, *options):
        super().__init__(key, ("red", "blue"), "red", *options)
        self.rival_covers = rival_covers

    def begin(self, covered, team):
        if team == "blue":
            self.rivals_turn()
        super().begin(covered, "red")

    def rivals_turn(self):
        self.covers = self.rival_covers  # P2, H8
        self.phase = "cover" if self.covers else "clue"

    def penalty(self):
        super().penalty()
        self.phase = "cover"  # P4

    def opponent(self):
        return HOST

    def playing(self):
        return ["red"]

    def moves(self):
        yield from super().moves()
        if self.phase == "cover":
            yield from (
                (("red", "spymaster"), "cover", c) for c in self.uncovered(self.key, "blue")
            )

    def end_turn(self):
        self.rivals_turn()
        self.turns += 1
        if self.turns == self.max_turns:  # H3
            self.win("blue")

    def cover(self, seat, cell):
        super().cover(seat, cell)
        if not self.covers:
            self.phase = "clue"

    def win(self, team):
        self.result = (team,), len(self.uncovered(self.key, "blue")) if team == "red" else None


PARTNER = {"a": "b", "b": "a"}


class DuetReferee(Referee):
    def __init__(
        self, front, back, tokens=9, mistakes=None, disputes=True, in_a_row=1, spoken=False
    ):
        super().__init__(len(front), disputes, spoken)
        self.sides = {"a": front, "b": back}
        self.mission = mistakes is not None
        self.mistake_tokens = mistakes if self.mission else tokens
        self.other_tokens = tokens - self.mistake_tokens
        self.marks = [set() for _ in front]
        self.giver = None
        self.in_a_row, self.givers = in_a_row, []
        self.stops = 0

    def begin(self, covered, team):
        for cell in covered:  # S5
            self.covered[cell] = "agent"
        givers = [player for player in "ab" if self.has_agents(player)]
        self.giver = team or (givers[0] if len(givers) == 1 else None)
        self.listen()

    def agents_left(self, seat):
        return len(self.uncovered(self.sides[seat[0]], "agent"))  # H7

    @property
    def tokens(self):
        return self.mistake_tokens + self.other_tokens

    def side(self, seat):
        return self.sides.get(seat and seat[0])  # U1

    def has_agents(self, player):
        return bool(self.uncovered(self.sides[player], "agent"))

    def guesses_of(self, player):
        for cell, cover in enumerate(self.covered):
            if not cover and player not in self.marks[cell]:  # U7
                yield (player, "player"), "guess", cell

    def moves(self):
        yield from [(("a", "player"), "resign", None), (("b", "player"), "resign", None)]
        yield HOST, "timeout", None
        if self.phase == "clue":
            for giver in self.giver or "ab":
                yield from [((giver, "player"), "clue", None), ((giver, "player"), "propose", None)]
        elif self.phase == "guess" and not self.giver:  # H6
            yield from (*self.guesses_of("a"), *self.guesses_of("b"))
        elif self.phase == "guess":
            guesser = PARTNER[self.giver]
            yield from self.guesses_of(guesser)
            if self.guesses:
                yield (guesser, "player"), "stop", None
            elif self.challengeable:
                yield (guesser, "player"), "challenge", None
        elif self.phase == "sudden_death":
            for player in "ab":
                if self.has_agents(PARTNER[player]):
                    yield from self.guesses_of(player)
        else:
            yield from [(HOST, "ruling", True), (HOST, "ruling", False)]

    def clue(self, seat, number):
        self.giver, self.phase, self.guesses, self.challengeable = seat[0], "guess", 0, True

    def guess(self, seat, cell):
        giver, sudden_death = PARTNER[seat[0]], self.phase == "sudden_death"
        identity = self.sides[giver][cell]  # U4
        self.giver = self.giver if sudden_death else giver
        self.guesses += 1
        if identity == "bystander":
            self.marks[cell].add(seat[0])
        if identity != "bystander" or len(self.marks[cell]) == 2:
            self.covered[cell] = identity
        if identity == "assassin" or (sudden_death and identity != "agent"):
            self.lose()
        elif identity == "bystander":
            self.mistake()
        elif not self.has_agents("a") and not self.has_agents("b"):
            if not sudden_death:
                self.spend()
                self.stops += 1
            self.result = ("a", "b"), 3 * self.tokens + self.stops - sudden_death  # U12
        elif not sudden_death and not self.has_agents(giver):
            self.stop(seat, None)  # U3

    def mistake(self):
        if self.mistake_tokens:
            self.mistake_tokens -= 1
        elif self.other_tokens >= 2:  # U11
            self.other_tokens -= 2
        elif self.mission:
            return self.lose()
        return self.end_turn()

    def spend(self):
        if self.other_tokens:
            self.other_tokens -= 1
        elif self.mistake_tokens:
            self.mistake_tokens -= 1

    penalty = spend  # U10

    def stop(self, seat, _):
        self.stops += 1
        self.spend()
        self.end_turn()

    def timeout(self, seat, _):
        if self.phase == "sudden_death":
            self.lose()
        else:
            self.spend()
            self.end_turn()

    def resign(self, seat, _):
        self.lose()

    def end_turn(self):
        if self.giver:
            self.givers.append(self.giver)
        if self.giver and self.has_agents(PARTNER[self.giver]):
            had_enough = self.givers[-self.in_a_row :] == [self.giver] * self.in_a_row  # H4
            self.giver = (
                PARTNER[self.giver] if had_enough or not self.has_agents(self.giver) else None
            )
        self.phase = "clue" if self.tokens else "sudden_death"

    def lose(self):
        self.result = (), None
