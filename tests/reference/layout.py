"""The tiles on the table in a line game, and the All Fives count of their ends."""

from .tiles import halves, is_double, other_half, pips


class Layout:
    """Ends 0 and 1 are left and right; 2 and 3 are the short sides of the spinner."""

    def __init__(self, has_spinner):
        self.has_spinner = has_spinner
        self.spinner = None
        self.tiles = []
        self.ends = []  # the number open at each end
        self.tips = []  # the outermost tile at each end, or None for an arm not yet started

    def lay(self, tile, end):
        if self.tiles:
            self.ends[end] = other_half(tile, self.ends[end])
            self.tips[end] = tile
        else:
            self.ends = list(halves(tile))
            self.tips = [tile, tile]
        self.tiles.append(tile)

        if self.has_spinner and self.spinner is None and is_double(tile):
            self.spinner = tile
        # The spinner is the tip of neither end once both its long sides are covered.
        if self.spinner is not None and len(self.ends) == 2 and self.spinner not in self.tips:
            self.ends += halves(self.spinner)
            self.tips += [None, None]

    def end_count(self, end):
        tip = self.tips[end]
        if tip is None:
            return 0
        return pips(tip) if is_double(tip) else self.ends[end]

    def count(self):
        if len(self.tiles) == 1:
            return pips(self.tiles[0])  # a lone double is at both ends but counts once
        return sum(self.end_count(end) for end in range(len(self.ends)))

    def ends_in_spinner(self, end):
        return self.spinner is not None and self.tips[end] == self.spinner
