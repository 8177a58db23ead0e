"""Telling people: the inbox, and the outbox with its mail and webhook."""
