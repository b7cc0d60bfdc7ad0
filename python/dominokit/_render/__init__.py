"""Games as lines of text and as pictures, by the shape of their table."""
