"""Where a green captain falls short of a steady one, and where a crack one does better."""
