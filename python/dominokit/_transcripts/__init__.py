"""A round as people write it down."""
