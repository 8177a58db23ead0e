"""Posts, as people write them, into safe HTML."""
