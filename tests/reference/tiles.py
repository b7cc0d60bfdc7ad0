"""Tiles and the shuffle. A tile is the number low * 16 + high."""

MASK = 0xFFFFFFFF


def make_tile(a, b):
    return min(a, b) * 16 + max(a, b)


def halves(tile):
    """The tile's two numbers, low first."""
    return divmod(tile, 16)


def pips(tile):
    return tile // 16 + tile % 16


def hand_pips(hand):
    return sum(pips(tile) for tile in hand)


def is_double(tile):
    return tile // 16 == tile % 16


def fits(tile, number):
    return tile // 16 == number or tile % 16 == number


def other_half(tile, number):
    """The number left open when the tile is laid against `number`."""
    low, high = halves(tile)
    return high if low == number else low


def full_set(top):
    """Every tile of the double-`top` set, in ascending order."""
    return [make_tile(low, high) for low in range(top + 1) for high in range(low, top + 1)]


def mulberry32(state):
    """Yield the generator's 32-bit words without end."""
    while True:
        state = (state + 0x6D2B79F5) & MASK
        word = ((state ^ (state >> 15)) * (state | 1)) & MASK
        word ^= (word + (word ^ (word >> 7)) * (word | 61)) & MASK
        yield word ^ (word >> 14)


def shuffles(tiles, seed, round_number):
    """Yield shuffles of `tiles` without end, from the round's one stream."""
    words = mulberry32((seed ^ ((round_number + 1) * 0x9E3779B1)) & MASK)
    while True:
        order = list(tiles)
        for i in range(len(order) - 1, 0, -1):
            j = (next(words) * (i + 1)) >> 32
            order[i], order[j] = order[j], order[i]
        yield order


def shuffled(tiles, seed, round_number):
    return next(shuffles(tiles, seed, round_number))
