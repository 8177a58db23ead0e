"""The setup lab: what a roll may hold, and who wins with it."""

from daystart.lab.odds import Odds, still_possible

__all__ = ["Odds", "still_possible"]
