"""Discord, through discord.py. Imported only where a venue is of this kind."""
