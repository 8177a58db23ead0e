"""What a viewer may read. Nothing here changes a game."""
