"""Games as text that can be kept and opened again."""
