"""How each line game scores."""

from .line import LineGame
from .tiles import fits, is_double, make_tile

EARLY_ROUNDS = {0: 100, 1: 75, 2: 50, 3: 25}


def nearest_five(points):
    return (points + 2) // 5 * 5


class DrawOrBlock(LineGame):
    def defaults(self, seats, teams):
        if self.name == "draw":
            return {"hand": 6 if seats >= 4 else 7, "lead": "highest", "target": 0}
        return {"hand": 7 if teams or seats == 2 else 5, "lead": "highest", "target": 100}

    def award(self, winner):
        early = EARLY_ROUNDS.get(self.round, 0) if self.options["early_rounds"] else 0
        return self.counted(winner, int) + early

    def bonus_for_going_out(self, tile, ends):
        fitted_both = bool(ends) and all(fits(tile, end) for end in ends)
        if tile == make_tile(0, 0) and self.options["blank_out"]:
            return self.options["blank_out"]
        if is_double(tile):
            return self.options["capicua_double" if fitted_both else "double_out"]
        return self.options["capicua"] if fitted_both else 0

    def score_pass(self):
        if self.to_play not in self.side_of(self.last_to_lay):
            self.pay_at_once(self.last_to_lay, self.options["pass_points"])
        if self.passes == self.seats - 1:
            self.pay_at_once(self.last_to_lay, self.options["shut_out"])

    def score_lay_that_plays_on(self):
        if len(self.layout.tiles) == 2 and self.passes == 1:
            self.pay_at_once(self.leader, self.options["opening_pass"])

    def pay_at_once(self, seat, points):
        if not 0 < self.options["target"] <= self.totals[seat] + points:
            self.score(self.side_of(seat), points)


class AllFives(LineGame):
    counts_ends = True

    def defaults(self, seats, teams):
        target = 250 if teams or seats == 2 else 200
        return {"hand": 7 if seats == 2 else 5, "lead": "winner", "target": target, "spinner": True}

    def score_lay(self):
        if self.layout.count() % 5 == 0:
            self.score(self.side_of(self.to_play), self.layout.count())

    def award(self, winner):
        if self.options["rounding"] == "each":
            return self.counted(winner, nearest_five)
        if self.options["rounding"] == "up":
            return -(-self.counted(winner, int) // 5) * 5
        return nearest_five(self.counted(winner, int))


class FivesAndThrees(LineGame):
    counts_ends = True

    def defaults(self, seats, teams):
        hand = 9 if seats == 2 else 6
        return {"hand": hand, "lead": "rotate", "target": 61, "exact": True, "out_point": 1}

    def score_lay(self):
        count, seat = self.layout.count(), self.to_play
        points = sum(count // divisor for divisor in (5, 3) if count % divisor == 0)
        if not self.hands[seat]:
            points += self.options["out_point"]
        if not (self.options["exact"] and 0 < self.options["target"] < self.totals[seat] + points):
            self.score(self.side_of(seat), points)

    def award(self, winner):
        return 0


LINE_GAMES = {
    "draw": DrawOrBlock,
    "block": DrawOrBlock,
    "all-fives": AllFives,
    "fives-and-threes": FivesAndThrees,
}
