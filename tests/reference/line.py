"""What the line games share: the lead, the lays, a block, and the end of a round."""

from collections import defaultdict

from .game import Game
from .layout import Layout
from .tiles import fits, full_set, halves, hand_pips, is_double, pips


def lead_rank(tile):
    """Doubles outrank the rest, then the heavier tile, then the larger end."""
    return is_double(tile), pips(tile), max(halves(tile))


class LineGame(Game):
    """A subclass supplies `defaults`, and whatever its lays, passes and rounds score."""

    counts_ends = False

    def __init__(self, name, options, seats, seed, deal):
        self.name = name
        # An option that is named nowhere is off, or has its first value.
        merged = defaultdict(
            int, {"set": 6, **self.defaults(seats, options.get("teams"))} | options
        )
        self.tiles = full_set(merged["set"])[1 if merged["without_blank"] else 0 :]
        merged["hand"] = min(merged["hand"], len(self.tiles) // seats)
        self.sides = [[0, 2], [1, 3]] if merged["teams"] else [[seat] for seat in range(seats)]
        self.block_winner, self.was_cleared = None, False
        self.carried = (deal or {}).get("carried", 0)
        super().__init__(merged, seats, seed, deal)

    def start_round(self):
        self.leader, self.forced_lead = self.free_leader(), None
        self.deal(self.tiles, self.leader is None and self.options["no_double"] == "redeal")
        self.layout = Layout(self.options["spinner"])
        self.scores = [0] * self.seats
        has_a_double = any(is_double(tile) for hand in self.hands for tile in hand)
        if (
            self.leader is None
            and self.options["no_double"] == "heaviest_hand"
            and not has_a_double
        ):
            weights = [(hand_pips(hand), max(map(lead_rank, hand))) for hand in self.hands]
            self.leader = weights.index(max(weights))
        elif self.leader is None:
            self.forced_lead = max((tile for hand in self.hands for tile in hand), key=lead_rank)
            self.leader = next(s for s, hand in enumerate(self.hands) if self.forced_lead in hand)
        self.to_play = self.leader
        self.last_to_lay, self.passes, self.has_drawn = None, 0, False

    def free_leader(self):
        """The seat that leads any tile, or None if the highest tile must be led."""
        lead = self.options["lead"]
        if self.given("leader") is not None:
            return self.given("leader")
        if self.was_cleared or lead == "highest":
            return None
        if lead == "rotate":
            return self.round % self.seats
        if not self.results:
            return None
        last = self.results[-1]
        if lead == "winner" and last["out"] is not None:
            return last["out"]
        if lead == "winner" and self.options["after_block"] == "winner":
            return self.block_winner
        return (last["leader"] + 1) % self.seats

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
        if not self.counts_ends:
            return True
        # A 0-0 spinner counts the same as a plain blank, but covering it can open two arms.
        same_count = layout.end_count(a) == layout.end_count(b)
        return same_count and layout.ends_in_spinner(a) == layout.ends_in_spinner(b)

    def may_draw(self):
        return self.has_a_boneyard() and not (self.options["drawing"] == "one" and self.has_drawn)

    def end_turn(self):
        self.has_drawn = False
        super().end_turn()

    def has_a_boneyard(self):
        return self.name in ("draw", "all-fives") and len(self.boneyard) > self.options["reserve"]

    def is_blocked(self):
        if self.anyone_can_lay():
            return False
        is_dead = not any(fits(tile, end) for tile in self.boneyard for end in self.layout.ends)
        return not self.has_a_boneyard() or (is_dead and self.options["dead_line"] == "ends")

    def draw(self):
        super().draw()
        self.has_drawn = True
        if self.is_blocked():
            self.end_blocked()

    def pass_turn(self):
        self.passes += 1
        self.score_pass()
        self.end_turn()

    def lay(self, tile, end):
        ends_before, side = list(self.layout.ends), self.side_of(self.to_play)
        self.layout.lay(tile, end)
        self.last_to_lay = self.to_play
        self.score_lay()
        if self.target_reached() and self.options["finish"] != "round":
            self.end_round("target", [])
        elif not self.hands[self.to_play]:
            self.end_round("domino", [side], self.bonus_for_going_out(tile, ends_before))
        elif self.is_blocked():
            self.end_blocked()
        else:
            self.score_lay_that_plays_on()
            self.passes = 0
            self.end_turn()

    def score_lay(self):
        pass

    def score_lay_that_plays_on(self):
        pass

    def score_pass(self):
        pass

    def bonus_for_going_out(self, tile, ends):
        return 0

    def side_of(self, seat):
        return next(side for side in self.sides if seat in side)

    def score(self, side, points):
        for seat in side:
            self.scores[seat] += points
            self.totals[seat] += points

    def target_reached(self):
        return 0 < self.options["target"] <= max(self.totals)

    def pips_of(self, *seats):
        return sum(hand_pips(self.hands[seat]) for seat in seats)

    def end_blocked(self):
        if self.options["block"] == "blocker":
            compared = [[self.last_to_lay], [(self.last_to_lay + 1) % self.seats]]
        elif self.options["block"] == "lightest":
            compared = [[seat] for seat in range(self.seats)]
        else:
            compared = self.sides
        fewest = min(self.pips_of(*seats) for seats in compared)
        lightest = [seat for seats in compared if self.pips_of(*seats) == fewest for seat in seats]
        sides = [side for side in self.sides if set(side) & set(lightest)]
        self.block_winner = None
        if len(sides) > 1 and self.options["tie"] == "against_blocker":
            sides = [side for side in sides if self.last_to_lay not in side]
            lightest = [seat for seat in lightest if self.side_of(seat) in sides]
        if len(sides) == 1:
            self.block_winner = min(
                lightest, key=lambda seat: (self.pips_of(seat), (seat - self.leader) % self.seats)
            )
        elif self.options["tie"] == "leader" and self.side_of(self.leader) in sides:
            sides, self.block_winner = [self.side_of(self.leader)], self.leader
        self.end_round("blocked", sides)

    def counted(self, winner, worth):
        """What `count` makes of the hands, each of which has the `worth` of its pips."""
        hands = [worth(hand_pips(hand)) for hand in self.hands]
        own = sum(hands[seat] for seat in winner)
        others = sum(hands) - own
        by_count = {"net": max(others - own, 0), "all": others + own, "round": 1}
        return by_count.get(self.options["count"], others)

    def end_round(self, ending, winning_sides, bonus=0):
        if len(winning_sides) == 1:
            self.score(winning_sides[0], self.award(winning_sides[0]) + bonus + self.carried)
            self.carried = 0
        elif self.options["tie"] == "carry":
            self.carried += (
                1 if self.options["count"] == "round" else self.pips_of(*range(self.seats))
            )
        self.record_round(ending, self.scores)
        self.was_cleared = self.options["love"] and all(self.totals)
        if self.was_cleared:
            self.totals = [0] * self.seats

        single_round = self.options["target"] == 0
        if single_round and not self.counts_ends:
            # The totals cannot decide this: a round can be won with no points.
            self.finish(sorted(seat for side in winning_sides for seat in side))
        elif single_round or self.target_reached():
            self.finish(self.seats_with_total(max(self.totals)))
