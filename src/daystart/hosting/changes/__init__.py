"""A change to a game, and all that follows from it."""
