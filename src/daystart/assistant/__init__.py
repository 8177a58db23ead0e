"""Hosting on somebody else's forum. The commands and the host's desk both work through here."""
