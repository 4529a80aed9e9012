"""Cards, the wind, tracks, and who stops where."""
