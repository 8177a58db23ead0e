"""A hosted game as it stands, and the rules that the site adds to the engine's."""
