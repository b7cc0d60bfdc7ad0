"""Judging a seat's choices after the game."""
