"""Everything that a person can do to a game, once.

Each entry becomes both `POST /api/v1/games/{id}/NAME` and the form `POST /games/{id}/NAME`.
"""

from daystart.web.actions import at_venue, host_tools, play, sign_ups
from daystart.web.actions.base import AreYouSure, GameAct, Reply

__all__ = ["ACTIONS", "AreYouSure", "GameAct", "Reply"]

ACTIONS = sign_ups.ACTIONS | play.ACTIONS | host_tools.ACTIONS | at_venue.ACTIONS
