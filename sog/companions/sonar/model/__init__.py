"""What a game of Captain Sonar is made of."""
