"""Exact sums over deals, and the estimates that are made from them."""
