"""A change to a game under its lock, and all that follows from it."""
