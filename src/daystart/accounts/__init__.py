"""People: their passwords, tokens and mail addresses."""
