"""A long evening: ships and players come and go, and the sea shifts."""
