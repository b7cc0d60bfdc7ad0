"""The computer players. Each takes a game and returns a move, and none stops while it can lay."""

from .tiles import fits, halves, is_double, pips


def first(game):
    lays = game.distinct_lays()
    if not lays:
        return game.legal_moves()[0]
    hand = game.hands[game.to_play]
    return min(lays, key=lambda lay: (hand.index(lay[1]), lay[2]))


def heaviest(game):
    lays = game.distinct_lays()
    if not lays:
        return game.legal_moves()[0]
    return max(lays, key=lambda lay: (pips(lay[1]), lay[1], -lay[2]))


def random_move(game, rng):
    lays = game.distinct_lays()
    if not lays:
        return game.legal_moves()[0]
    return rng.choice(lays)


def classic(game):
    """Mexican Train only: keep a long run for the own train and shed the rest elsewhere."""
    moves = game.legal_moves()
    lays = [move for move in moves if move[0] == "p"]
    if len(lays) <= 1:
        return moves[0]
    hand = game.hands[game.to_play]
    if len(hand) == 1:
        return min(lays, key=lambda lay: lay[2])
    run = plan(hand, game.ends[game.to_play])
    return max(lays, key=lambda lay: (classic_score(game, run, lay[1], lay[2]), lay[1], -lay[2]))


def classic_score(game, run, tile, train):
    seat = game.to_play
    score = pips(tile)
    if train == seat:
        if tile not in run:
            score += 5
        elif tile == run[0]:
            score += 40
        else:
            score -= 25
        if game.markers[seat]:
            score += 30
    else:
        score += -30 if tile in run else 12
        if train == game.seats:
            score += 2
    if is_double(tile):
        number = halves(tile)[0]
        can_cover = any(other != tile and fits(other, number) for other in game.hands[seat])
        score += 25 if can_cover else -20
    return score


def plan(hand, end, visits=4000):
    """The longest, then heaviest, run from `end` found depth first.

    Runs met after the first `visits` are still compared but not extended. None sets no limit.
    """
    showing = {}  # for each number, its tiles in hand order, with the number each leaves open
    for tile in hand:
        low, high = halves(tile)
        showing.setdefault(low, []).append((tile, high))
        if high != low:
            showing.setdefault(high, []).append((tile, low))
    run, best = [], []
    best_pips = count = 0

    def visit(number, run_pips):
        nonlocal best, best_pips, count
        count += 1
        if len(run) > len(best) or (len(run) == len(best) and run_pips > best_pips):
            best, best_pips = run.copy(), run_pips
        if visits is not None and count > visits:
            return
        for tile, other in showing.get(number, ()):
            if tile not in run:
                run.append(tile)
                visit(other, run_pips + number + other)
                run.pop()

    visit(end, 0)
    return best
