"""Chits on a log: the tracks, the symbols, and who strikes."""
