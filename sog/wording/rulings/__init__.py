"""The answers to rulings, as sentences."""
