"""Bulk play: simulations, matches, tournaments and comparisons."""
