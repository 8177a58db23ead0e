"""What awaits a viewer in a game: unread posts, a move to make, a role that is new to them."""

from typing import NamedTuple

from daystart.accounts.tokens import Account
from daystart.hosting.game.rooms import Room
from daystart.hosting.reading import channels
from daystart.hosting.reading.site_view import SiteView
from daystart.rules import events
from daystart.rules.talk import THREAD
from daystart.store import Connection


class Awaiting(NamedTuple):
    unread: dict[str, int]  # posts, by channel
    move: str | None  # in words
    replaces: str | None  # the player whose seat they took, until their own first post

    @property
    def posts(self) -> int:
        return sum(self.unread.values())

    @property
    def anything(self) -> bool:
        return bool(self.posts or self.move or self.replaces)


def awaiting(
    connection: Connection, room: Room, viewer: Account | None, game: SiteView
) -> Awaiting:
    """`game` is this viewer's view of the room."""
    if viewer is None:
        return Awaiting({}, None, None)
    read = channels.read_up_to(connection, room, viewer)
    unread = {
        name: max(0, one.last_post - read.get(name, 0)) for name, one in game.channels.items()
    }
    return Awaiting(unread, _move(game), _replaces(connection, room, viewer))


def _move(game: SiteView) -> str | None:
    view = game.view
    if view is None or (you := view.you) is None or you.ready:
        return None
    verbs = {move.verb for move in you.moves}
    if view.phase.kind == "pregame":
        return "Confirm your role" if "ready" in verbs else None
    if view.phase.kind == "day":
        return "Vote" if "vote" in verbs and you.seat not in dict(view.votes) else None
    ordered = any(order.seat == you.seat for order in you.orders)
    return "Give an order" if verbs & you.role.by_verb.keys() and not ordered else None


def _replaces(connection: Connection, room: Room, viewer: Account) -> str | None:
    seat, game = room.seat_of(viewer), room.game
    if game is None or game.ending or seat not in game.living:
        return None
    for post, event in zip(reversed(room.event_posts), reversed(game.log), strict=True):
        if isinstance(event, events.Replaced) and event.seat == seat:
            since = channels.read_posts(
                connection, room, viewer, THREAD, after=post, limit=1, authors=[event.name]
            )
            return None if since else event.leaver
    return None
