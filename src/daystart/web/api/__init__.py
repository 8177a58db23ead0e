"""The JSON API."""

from typing import Any

from daystart.web.api import accounts, acts, games, informed, opening_and_flavour, plans, venues
from daystart.web.replies import Refusal

PREFIX = "/api/v1"
ROUTERS = (
    acts.router,
    games.router,
    opening_and_flavour.router,
    plans.router,
    accounts.router,
    informed.router,
    venues.router,
)
REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused. Nothing has changed."},
    503: {"model": Refusal, "description": "The database is out of reach. Try again."},
}
DESCRIPTION = (
    "JSON in and out. Send a token as `Authorization: Bearer TOKEN`; a public game can be read "
    "without one. A 2xx to a write means that it is on disk. A write to a game that carries an "
    "`Idempotency-Key` header acts once, however often it is sent within a day."
)
