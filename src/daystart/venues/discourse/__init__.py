"""Discourse, through its API, with a key that an admin made."""
