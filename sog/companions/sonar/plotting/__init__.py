"""Finding the enemy from what the Radio Operator has heard."""
