"""What each order does, and what follows from it."""
