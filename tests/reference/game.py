"""What every game shares: dealing, phases, checking a move and keeping the score."""

from itertools import islice

from .tiles import full_set, hand_pips, is_double, make_tile, shuffles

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
        self.round = (deal or {}).get("round", 0)
        self.moves = []
        self.totals = list((deal or {}).get("totals", [0] * seats))
        self.winners = []
        self.results = []
        self.start_round()

    def given(self, key):
        """What the arranged deal says of this round, or None."""
        return None if self.results or self.arranged is None else self.arranged.get(key)

    def deal(self, tiles, needs_a_double=False):
        if self.given("hands"):
            self.hands = [list(hand) for hand in self.given("hands")]
            self.boneyard = list(self.given("boneyard"))
            return
        size, too_many = self.options["hand"], self.options.get("redeal", 0)
        for order in islice(shuffles(tiles, self.seed, self.round), 100):
            self.hands = [order[seat * size : (seat + 1) * size] for seat in range(self.seats)]
            self.boneyard = order[self.seats * size :]
            doubles = [sum(map(is_double, hand)) for hand in self.hands]
            if (not too_many or max(doubles) < too_many) and (any(doubles) or not needs_a_double):
                return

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
        tiles, hub = full_set(self.options["set"]), make_tile(self.hub, self.hub)
        if self.options.get("engine") != "found":
            tiles.remove(hub)
        self.deal(tiles)
        given = self.given("leader")
        seat = self.round % self.seats if given is None else given
        if any(hub in tiles for tiles in [*self.hands, self.boneyard]):
            seat = self.find(hub, seat)
        self.leader = self.to_play = seat if given is None else given

    def find(self, hub, seat):
        """Draw in turn from `seat` until the hub turns up, and set it out. Returns its holder."""
        while hub in self.boneyard:
            self.hands[seat].append(self.boneyard.pop(0))
            seat = (seat + 1) % self.seats
        holder = next(seat for seat, hand in enumerate(self.hands) if hub in hand)
        self.hands[holder].remove(hub)
        if not self.hands[holder]:
            self.hands[holder].append(self.boneyard.pop(0))
        return holder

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
