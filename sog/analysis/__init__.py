"""Odds and close calls, which ask the rules and hold none."""
