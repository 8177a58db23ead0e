"""The JSON API."""

from daystart.web.api import accounts, games, informed, opening_and_flavour, plans, venues

ROUTERS = (
    games.router,
    opening_and_flavour.router,
    plans.router,
    accounts.router,
    informed.router,
    venues.router,
)
DESCRIPTION = (
    "JSON in and out. Send a token as `Authorization: Bearer TOKEN`; a public game can be read "
    "without one. A 2xx to a write means that it is on disk. A write to a game that carries an "
    "`Idempotency-Key` header acts once, however often it is sent within a day."
)
