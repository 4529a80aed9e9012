"""What happens in a game, and why an order is refused: a file for each part of the rules."""

from sog.wording.game import combat, sailing, table

__all__ = ["combat", "sailing", "table"]
