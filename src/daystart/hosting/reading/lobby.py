"""Lists of games, and a player's record. Nothing here moves with a secret act."""

from collections import Counter
from dataclasses import dataclass

from daystart.accounts import people
from daystart.accounts.tokens import Account
from daystart.service.refusals import NotFound
from daystart.service.text_checks import storable
from daystart.store import Connection, listings
from daystart.store.listings import ForumName, Listing, Played, Seats
from daystart.store.rows import Status

PAGE = 20
_MINE = 100


@dataclass(frozen=True)
class Profile:
    name: str
    finished: Counter[str]  # games, by side
    wins: Counter[str]
    tokens: int
    games: list[Played]
    venue: str | None  # for a forum player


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
    if known := forum_name_of(connection, player):
        return forum_profile(connection, *known)
    unlisted_too = viewer is not None and viewer.id == player.id
    return _profile(connection, player.name, listings.seats_of(player.id, unlisted_too))


def forum_profile(connection: Connection, venue: str, name: str) -> Profile:
    """A forum player's record across the games at their venue."""
    known = listings.forum_names(connection, storable(venue, "A venue's name", 200))
    # Only letter case may differ: any other likeness can be somebody else's name there.
    if not (spellings := [one for one in known if one.lower() == name.lower()]):
        raise NotFound("Nobody of that name has been in a game at that venue.")
    shown = name if name in spellings else spellings[0]
    return _profile(connection, shown, listings.seats_at(venue, spellings), venue)


def forum_name_of(connection: Connection, account: Account) -> ForumName | None:
    """What to call a guest who plays at a venue: their name there."""
    return listings.forum_name_of(connection, account.id) if account.guest else None


def _profile(connection: Connection, name: str, seats: Seats, venue: str | None = None) -> Profile:
    finished, wins, tokens = Counter[str](), Counter[str](), 0
    for side, won, count, payout in listings.totals(connection, seats):
        finished[side] += count
        wins[side] += count if won else 0
        tokens += payout
    return Profile(name, finished, wins, tokens, listings.played(connection, seats, _MINE), venue)
