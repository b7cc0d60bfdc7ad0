"""Chicken Foot. The hub is place 0, and each toe starts a new place."""

from .game import HubGame
from .tiles import fits, full_set, is_double, other_half

DEFAULTS = {"set": 9, "length": "full", "toes": 4, "blank": 50}
TOES_OF_A_FOOT = 3


class ChickenFoot(HubGame):
    def __init__(self, options, seats, seed, deal):
        options = {**DEFAULTS, **options}
        tiles_to_deal = len(full_set(options["set"])) - (options.get("engine") != "found")
        options.setdefault("hand", min(7, tiles_to_deal // seats))
        super().__init__(options, seats, seed, deal)

    def start_round(self):
        self.deal_around_hub()
        self.ends = {0: self.hub}
        self.next_place = 1
        self.foot = 0  # the place whose double is owed toes, or None
        self.toes_owed = self.options["toes"]
        self.has_drawn = False
        self.end_round_if_blocked()

    def open_ends(self):
        return dict(self.ends)

    def lays(self, seat):
        places = sorted(self.ends) if self.foot is None else [self.foot]
        return [
            ("p", tile, place)
            for place in places
            for tile in self.hands[seat]
            if fits(tile, self.ends[place])
        ]

    def may_draw(self):
        return bool(self.boneyard) and not self.has_drawn

    def draw(self):
        super().draw()
        self.has_drawn = True
        self.end_round_if_blocked()

    def end_turn(self):
        super().end_turn()
        self.has_drawn = False

    def lay(self, tile, place):
        number = other_half(tile, self.ends[place])
        if self.foot is not None:
            self.add_toe(number)
        elif is_double(tile):
            self.foot = place
            self.toes_owed = TOES_OF_A_FOOT
        else:
            self.ends[place] = number

        if not self.hands[self.to_play]:
            self.end_round("domino")
            return
        self.end_round_if_blocked()
        if self.phase == "playing":
            self.end_turn()

    def add_toe(self, number):
        self.ends[self.next_place] = number
        self.next_place += 1
        self.toes_owed -= 1
        if self.toes_owed == 0:
            del self.ends[self.foot]
            self.foot = None

    def end_round_if_blocked(self):
        if not self.boneyard and not self.anyone_can_lay():
            self.end_round("blocked")
