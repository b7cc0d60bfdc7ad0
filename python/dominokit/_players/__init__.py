"""Players of one's own, asking any player for a move, hints, and a game at a table for people."""

# Stored pickles name this function here.
from .player import computer_move

__all__ = ["computer_move"]
