"""The game itself. No I/O, no clock, no global randomness, and no mechanic known by name."""

from daystart.rules import mechanics
from daystart.rules.game import Game
from daystart.rules.setup import Setup
from daystart.rules.state import NOBODY, IllegalMove
from daystart.rules.views import View, view

__all__ = ["NOBODY", "Game", "IllegalMove", "Setup", "View", "mechanics", "view"]
