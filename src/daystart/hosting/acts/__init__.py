"""What players and hosts do to a game."""
