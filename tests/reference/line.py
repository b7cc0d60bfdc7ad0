"""The line games: Draw, Block and All Fives."""

from .game import Game
from .layout import Layout
from .tiles import fits, full_set, halves, hand_pips, is_double, pips


def defaults(name, seats, teams):
    options = {"set": 6, "teams": False, "reserve": 0, "count": "opponents", "spinner": False}
    hand = 7 if seats == 2 else 5
    if name == "draw":
        options.update(hand=6 if seats == 4 else 7, lead="highest", target=0)
    elif name == "block":
        options.update(hand=7 if teams else hand, lead="highest", target=100)
    else:
        target = 250 if teams or seats == 2 else 200
        options.update(hand=hand, lead="winner", target=target, spinner=True)
    return options


def lead_rank(tile):
    """Doubles outrank the rest, then the heavier tile, then the larger end."""
    return is_double(tile), pips(tile), max(halves(tile))


def nearest_five(points):
    return (points + 2) // 5 * 5


class LineGame(Game):
    def __init__(self, name, options, seats, seed, deal):
        self.name = name
        options = {**defaults(name, seats, options.get("teams")), **options}
        self.sides = [[0, 2], [1, 3]] if options["teams"] else [[seat] for seat in range(seats)]
        super().__init__(options, seats, seed, deal)

    def start_round(self):
        self.deal(full_set(self.options["set"]))
        self.layout = Layout(self.options["spinner"])
        self.scores = [0] * self.seats
        self.leader, self.forced_lead = self.choose_lead()
        self.to_play = self.leader

    def choose_lead(self):
        """The seat that leads, and the tile it must lead or None for any."""
        if self.options["lead"] == "rotate":
            return self.round % self.seats, None
        if self.options["lead"] == "winner" and self.results:
            last = self.results[-1]
            if last["out"] is not None:
                return last["out"], None
            return (last["leader"] + 1) % self.seats, None
        tile = max((tile for hand in self.hands for tile in hand), key=lead_rank)
        holder = next(seat for seat, hand in enumerate(self.hands) if tile in hand)
        return holder, tile

    def open_ends(self):
        return dict(enumerate(self.layout.ends))

    def lays(self, seat):
        hand = self.hands[seat]
        if not self.layout.tiles:
            return [("p", tile, 0) for tile in hand if self.forced_lead in (None, tile)]
        return [
            ("p", tile, end)
            for end, number in enumerate(self.layout.ends)
            for tile in hand
            if fits(tile, number)
        ]

    def distinct_lays(self):
        return [
            (kind, tile, end)
            for kind, tile, end in super().distinct_lays()
            if not any(self.ends_alike(lower, end) for lower in range(end))
        ]

    def ends_alike(self, a, b):
        layout = self.layout
        if layout.ends[a] != layout.ends[b]:
            return False
        if self.name != "all-fives":
            return True
        # A 0-0 spinner counts the same as a plain blank, but covering it can open two arms.
        same_count = layout.end_count(a) == layout.end_count(b)
        return same_count and layout.ends_in_spinner(a) == layout.ends_in_spinner(b)

    def may_draw(self):
        return self.name != "block" and len(self.boneyard) > self.options["reserve"]

    def is_blocked(self):
        return not self.may_draw() and not self.anyone_can_lay()

    def draw(self):
        super().draw()
        if self.is_blocked():
            self.end_round("blocked", self.lightest_sides())

    def lay(self, tile, end):
        self.layout.lay(tile, end)
        side = next(side for side in self.sides if self.to_play in side)
        if self.name == "all-fives":
            count = self.layout.count()
            if count % 5 == 0:
                self.score(side, count)

        if self.target_reached():
            self.end_round("target", [])
        elif not self.hands[self.to_play]:
            self.end_round("domino", [side])
        elif self.is_blocked():
            self.end_round("blocked", self.lightest_sides())
        else:
            self.end_turn()

    def score(self, side, points):
        for seat in side:
            self.scores[seat] += points
            self.totals[seat] += points

    def target_reached(self):
        return 0 < self.options["target"] <= max(self.totals)

    def side_pips(self, side):
        return sum(hand_pips(self.hands[seat]) for seat in side)

    def lightest_sides(self):
        fewest = min(self.side_pips(side) for side in self.sides)
        return [side for side in self.sides if self.side_pips(side) == fewest]

    def award(self, winner):
        own = self.side_pips(winner)
        others = sum(self.side_pips(side) for side in self.sides if side != winner)
        by_count = {"opponents": others, "net": max(others - own, 0), "all": others + own}
        points = by_count[self.options["count"]]
        return nearest_five(points) if self.name == "all-fives" else points

    def end_round(self, ending, winning_sides):
        if len(winning_sides) == 1:
            self.score(winning_sides[0], self.award(winning_sides[0]))
        self.record_round(ending, self.scores)

        single_round = self.options["target"] == 0
        if single_round and self.name != "all-fives":
            # The totals cannot decide this: a round can be won with no points.
            self.finish(sorted(seat for side in winning_sides for seat in side))
        elif single_round or self.target_reached():
            self.finish(self.seats_with_total(max(self.totals)))
