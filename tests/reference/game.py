"""What every game shares: dealing, phases, checking a move and keeping the score."""

from .tiles import full_set, hand_pips, make_tile, shuffled

DRAW = ("d",)
PASS = ("x",)
STOP = ("s",)
NEXT_ROUND = ("n",)


class Game:
    """A subclass supplies `start_round`, `lays`, `may_draw`, `lay` and `open_ends`."""

    def __init__(self, options, seats, seed, deal):
        self.options = options
        self.seats = seats
        self.seed = seed
        self.arranged = deal
        self.phase = "playing"
        self.round = 0
        self.moves = []
        self.totals = [0] * seats
        self.winners = []
        self.results = []
        self.start_round()

    def deal(self, tiles):
        if self.round == 0 and self.arranged is not None:
            self.hands = [list(hand) for hand in self.arranged["hands"]]
            self.boneyard = list(self.arranged["boneyard"])
            return
        tiles = shuffled(tiles, self.seed, self.round)
        size = self.options["hand"]
        self.hands = [tiles[seat * size : (seat + 1) * size] for seat in range(self.seats)]
        self.boneyard = tiles[self.seats * size :]

    def legal_moves(self):
        if self.phase == "finished":
            return []
        if self.phase == "roundOver":
            return [NEXT_ROUND]
        return self.turn_moves()

    def turn_moves(self):
        lays = self.lays(self.to_play)
        if lays:
            return lays
        return [DRAW] if self.may_draw() else [PASS]

    def distinct_lays(self):
        return [move for move in self.legal_moves() if move[0] == "p"]

    def play(self, move):
        if move not in self.legal_moves():
            raise ValueError(f"illegal move: {move!r}")
        self.moves.append(move)
        if move == NEXT_ROUND:
            self.round += 1
            self.phase = "playing"
            self.start_round()
        elif move == DRAW:
            self.draw()
        elif move == PASS:
            self.pass_turn()
        elif move == STOP:
            self.end_turn()
        else:
            _, tile, place = move
            self.hands[self.to_play].remove(tile)
            self.lay(tile, place)

    def draw(self):
        self.hands[self.to_play].append(self.boneyard.pop(0))

    def pass_turn(self):
        self.end_turn()

    def end_turn(self):
        self.to_play = (self.to_play + 1) % self.seats

    def anyone_can_lay(self):
        return any(self.lays(seat) for seat in range(self.seats))

    def record_round(self, ending, scores):
        self.phase = "roundOver"
        self.results.append(
            {
                "leader": self.leader,
                "ending": ending,
                "out": self.to_play if ending == "domino" else None,
                "pips": [hand_pips(hand) for hand in self.hands],
                "scores": scores,
            }
        )

    def finish(self, winners):
        self.phase = "finished"
        self.winners = winners

    def seats_with_total(self, total):
        return [seat for seat in range(self.seats) if self.totals[seat] == total]


class HubGame(Game):
    """A game of one round for each hub double, counting down, won by the lowest total."""

    def deal_around_hub(self):
        self.hub = self.options["set"] - self.round
        tiles = full_set(self.options["set"])
        tiles.remove(make_tile(self.hub, self.hub))
        self.deal(tiles)
        self.leader = self.to_play = self.round % self.seats

    def rounds(self):
        doubles = self.options["set"] + 1
        return doubles if self.options["length"] == "full" else (doubles + 1) // 2

    def hand_cost(self, hand):
        return hand_pips(hand) + (self.options["blank"] if make_tile(0, 0) in hand else 0)

    def end_round(self, ending):
        scores = [self.hand_cost(hand) for hand in self.hands]
        for seat, score in enumerate(scores):
            self.totals[seat] += score
        self.record_round(ending, scores)
        if self.round + 1 == self.rounds():
            self.finish(self.seats_with_total(min(self.totals)))
