"""Section 10: alliances, points, objectives and the end of a battle."""
