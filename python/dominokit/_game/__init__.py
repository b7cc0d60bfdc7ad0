"""Tiles, rules and records, around the native classes."""
