"""Where a ship goes, and how: her route, card, canvas and anchor."""
