"""From an order to events, and from events to the next state."""
