"""The state of a game, and the events that change it."""
