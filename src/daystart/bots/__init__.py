"""Players that have only a view and the talk. They keep no state, and know no role by name."""

from daystart.bots.cues import answerers, facing
from daystart.bots.doubts import doubted
from daystart.bots.hearing import Hearing
from daystart.bots.names import NAMES
from daystart.bots.play import take_turn
from daystart.bots.self_play import play_phase
from daystart.bots.turn import Claim, Company, Turn

__all__ = [
    "NAMES",
    "Claim",
    "Company",
    "Hearing",
    "Turn",
    "answerers",
    "doubted",
    "facing",
    "play_phase",
    "take_turn",
]
