"""Lists of games, and a player's record. Nothing here moves with a secret act."""

from collections import Counter
from dataclasses import dataclass

from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.store import Connection, listings
from daystart.store.games import Status
from daystart.store.listings import Listing, Played

PAGE = 20
_MINE = 100


@dataclass(frozen=True)
class Profile:
    name: str
    finished: Counter[str]  # games, by side
    wins: Counter[str]
    tokens: int
    games: list[Played]


def public_games(
    connection: Connection, status: Status, before: float | None = None, *, seeking: bool = False
) -> list[Listing]:
    """A page of games, newest first. For the next, give the last one's `created_at`."""
    return listings.public(connection, "running" if seeking else status, before, PAGE, seeking)


def my_games(connection: Connection, account: Account) -> list[Listing]:
    """The games that someone hosts, plays or follows, those still open first."""
    return listings.of_account(connection, account.id, _MINE)


def profile(connection: Connection, name: str, viewer: Account | None) -> Profile:
    """Others see public games only. Those in which bots held most seats count in no total."""
    player = people.named(connection, name)
    unlisted_too = viewer is not None and viewer.id == player.id
    finished, wins, tokens = Counter[str](), Counter[str](), 0
    for side, won, count, payout in listings.totals(connection, player.id, unlisted_too):
        finished[side] += count
        wins[side] += count if won else 0
        tokens += payout
    listed = listings.played(connection, player.id, unlisted_too, _MINE)
    return Profile(player.name, finished, wins, tokens, listed)
