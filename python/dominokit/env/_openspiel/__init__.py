"""A round of each game behind OpenSpiel's interface."""
