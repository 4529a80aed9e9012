"""The signs of a sea chart: its ground, its forts, and what is marked on a ship."""
