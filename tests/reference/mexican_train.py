"""Mexican Train. Train s belongs to seat s, and the last train is the Mexican Train."""

from .game import STOP, HubGame
from .tiles import fits, is_double, make_tile, other_half

DEFAULTS = {"set": 12, "length": "full", "doubles": "one", "mexican": "any"}

# For up to 4, 6 and 8 seats.
HAND_SIZES = {9: (10, 8, 6), 12: (15, 12, 10), 15: (15, 13, 12)}


def usual_house_rules(top, seats):
    """The values with which a game is exactly format 1."""
    column = 0 if seats <= 4 else 1 if seats <= 6 else 2
    return {
        "hand": HAND_SIZES[top][column],
        "blank": 0,
        "opening": "one",
        "blocked": "passes",
        "dead_double": "stays",
    }


class MexicanTrain(HubGame):
    def __init__(self, options, seats, seed, deal):
        options = {**DEFAULTS, **options}
        options = {**usual_house_rules(options["set"], seats), **options}
        super().__init__(options, seats, seed, deal)

    def start_round(self):
        self.deal_around_hub()
        self.trains = [[] for _ in range(self.seats + 1)]
        self.ends = [self.hub] * (self.seats + 1)
        self.markers = [False] * self.seats
        self.uncovered = []  # a stack of the trains that end in a double still owed
        self.passes = 0
        self.opening_due = [self.options["opening"] == "train"] * self.seats
        self.start_turn()

    def start_turn(self):
        self.has_drawn = False
        self.has_laid = False
        self.chaining = False
        self.in_opening = self.opening_due[self.to_play] and not self.uncovered
        if self.in_opening:
            self.opening_due[self.to_play] = False

    def end_turn(self):
        super().end_turn()
        self.start_turn()

    def open_ends(self):
        return dict(enumerate(self.ends))

    def may_use(self, seat, train):
        if train == seat:
            return True
        if self.in_opening and seat == self.to_play:
            return False
        if train == self.seats:
            return self.options["mexican"] == "any" or bool(self.trains[seat])
        return self.markers[train]

    def lays(self, seat):
        hand = self.hands[seat]
        if not self.uncovered:
            return [
                ("p", tile, train)
                for train, end in enumerate(self.ends)
                if self.may_use(seat, train)
                for tile in hand
                if fits(tile, end)
            ]
        top = self.uncovered[-1]
        lays = [("p", tile, top) for tile in hand if fits(tile, self.ends[top])]
        if self.chaining and seat == self.to_play:
            for train, end in enumerate(self.ends):
                double = make_tile(end, end)
                if double in hand and train not in self.uncovered and self.may_use(seat, train):
                    lays.append(("p", double, train))
        return lays

    def turn_moves(self):
        if self.in_opening and self.has_laid and not self.uncovered:
            return [*self.lays(self.to_play), STOP]
        return super().turn_moves()

    def may_draw(self):
        return bool(self.boneyard) and not self.has_drawn

    def draw(self):
        super().draw()
        self.has_drawn = True

    def lay(self, tile, train):
        seat = self.to_play
        self.trains[train].append(tile)
        self.ends[train] = other_half(tile, self.ends[train])
        if train == seat:
            self.markers[seat] = False
        if self.uncovered and self.uncovered[-1] == train:
            self.uncovered.pop()
        self.passes = 0
        self.has_drawn = False
        self.has_laid = True

        if not self.hands[seat]:
            self.end_round("domino")
            return
        if is_double(tile):
            self.uncovered.append(train)
        if self.options["dead_double"] == "released":
            self.uncovered = [owed for owed in self.uncovered if self.can_be_covered(owed)]

        if is_double(tile):
            if train in self.uncovered:
                self.chaining = self.options["doubles"] == "chain"
            else:
                self.end_turn()  # a released double ends even an opening
        elif self.uncovered or self.in_opening:
            self.chaining = False
        else:
            self.end_turn()

    def can_be_covered(self, train):
        # Look at what is left, not at the table, since an arranged deal may leave tiles out.
        piles = [*self.hands, self.boneyard]
        return any(fits(tile, self.ends[train]) for pile in piles for tile in pile)

    def pass_turn(self):
        self.markers[self.to_play] = True
        self.passes += 1
        self.in_opening = False  # spent, so the strict test sees every train this seat may use
        blocked = not self.boneyard and self.passes >= self.seats
        if blocked and self.options["blocked"] == "strict":
            blocked = not self.anyone_can_lay()
        if blocked:
            self.end_round("blocked")
        else:
            self.end_turn()
