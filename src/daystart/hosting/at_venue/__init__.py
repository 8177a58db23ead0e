"""A game whose thread is at a venue: reading it, posting in it, and keeping its time."""
