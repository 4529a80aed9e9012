"""Finding a base by its coloured border, from a rough touch on it."""
