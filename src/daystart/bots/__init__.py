"""Players that see only a view. They keep no state, and know no role or setup by name."""

from daystart.bots.names import NAMES
from daystart.bots.play import take_turn
from daystart.bots.self_play import play_phase
from daystart.bots.turn import Claim, Company, Turn

__all__ = ["NAMES", "Claim", "Company", "Turn", "play_phase", "take_turn"]
