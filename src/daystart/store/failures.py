"""Failures, told without the data that was in hand."""

import logging
import traceback

log = logging.getLogger("daystart")


class Unavailable(Exception):
    """The database cannot be used just now."""

    def __str__(self) -> str:
        return "The site cannot reach its database or its disk just now. Try again in a moment."


def log_failure(what: str, error: BaseException) -> None:
    """Log where it failed but not its message, which may hold a role, an order or a post."""
    place = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", what, type(error).__name__, place)
