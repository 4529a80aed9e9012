"""`sog sonar` and `sog torpedo`."""
