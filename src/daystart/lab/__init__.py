"""The setup lab: what a roll may hold, and who wins with it."""

from daystart.lab.odds import Evidence, Odds, still_possible

__all__ = ["Evidence", "Odds", "still_possible"]
