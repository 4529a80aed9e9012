"""Which shots a ship has, and how many chits each deals."""
