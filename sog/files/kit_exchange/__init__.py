"""Kits that meet: one laid over another, and a roster as a spreadsheet."""
