"""Daystart hosts forum Mafia.

Its stable interfaces are the commands, the game sheet, the setup file and the HTTP routes.
The modules of this package are internal.
"""

__all__: list[str] = []
