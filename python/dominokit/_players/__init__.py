"""Players of one's own, asking any player for a move, hints, and a game at a table for people."""
