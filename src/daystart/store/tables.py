"""The tables as they are today. A change here needs a migration.

No key is a serial number: gaps in one would count what a viewer may not see, and they would need
resetting after a restore.
"""

from types import NoneType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

from daystart.store import rows

metadata = MetaData()
_TYPES = {str: Text, Literal: Text, int: Integer, float: Double, bool: Boolean}  # any other is JSON


def _table(name: str, row: type, *more: Column[Any] | Index) -> Table:
    """A table with `more`, and a plain column for each field of `row` that `more` lacks."""
    given = {one.name for one in more}
    plain = (_column(*field) for field in get_type_hints(row).items() if field[0] not in given)
    return Table(name, metadata, *plain, *more)


def _column(name: str, hint: Any) -> Column[Any]:
    nullable = NoneType in get_args(hint)
    kind = get_args(hint)[0] if nullable else hint
    return Column(name, _TYPES.get(get_origin(kind) or kind, JSON), nullable=nullable)


def _key(name: str, kind: type[Text | Integer] = Text) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _number() -> Column[int]:
    return _key("number", Integer)


def _claim() -> Column[float]:
    """Until when a server has the row to itself, to send it."""
    return Column("claimed_until", Double, nullable=False)


def _game() -> Column[str]:
    return Column("game_id", Text, ForeignKey("games.id"), primary_key=True)


def _account(*, key: bool = False) -> Column[str]:
    return Column("account_id", Text, ForeignKey("accounts.id"), primary_key=key, nullable=False)


switches = Table("switches", metadata, _key("name"), Column("value", Boolean, nullable=False))

accounts = _table(
    "accounts",
    rows.StoredAccount,
    _key("id"),
    Column("name_key", Text, nullable=False, unique=True),
    Column("unsubscribe_code", Text, nullable=False, unique=True),
)

tokens = Table(
    "tokens",
    metadata,
    _key("hash"),
    _account(),
    Column("kind", Text, nullable=False),
    Column("label", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double),
    Index("tokens_by_account", "account_id"),
    Index("tokens_by_expiry", "expires_at"),
)

operators = Table("operators", metadata, _account(key=True))

# Each makes one operator.
operator_links = Table(
    "operator_links", metadata, _key("hash"), Column("expires_at", Double, nullable=False)
)

# Who may open games at a venue, whose name is folded.
venue_hosts = Table("venue_hosts", metadata, _key("venue"), _account(key=True))

games = _table(
    "games",
    rows.Record,
    _key("id"),
    Column("host_id", Text, ForeignKey("accounts.id"), nullable=False),
    Column("cohost_id", Text, ForeignKey("accounts.id")),
    Column("numbers_by", Text, ForeignKey("accounts.id")),
    # These five are copied from the game's settings, and only lists of games read them.
    Column("title", Text, nullable=False),
    Column("setup_title", Text, nullable=False),
    Column("pot", BigInteger, nullable=False),
    Column("size", Integer),
    Column("day_seconds", Integer),
    Index("games_by_venue", "venue", "status"),
    Index("games_by_due", "due_at"),
    Index("games_in_lobby", "listed", "status", "created_at"),
    Index("games_by_host", "host_id", "created_at"),
    Index("games_by_cohost", "cohost_id"),
)

# Apart from `games`, whose row is written again with every post.
setups = Table("setups", metadata, _game(), Column("text", Text, nullable=False))
plans = Table("plans", metadata, _game(), Column("body", Text, nullable=False))

members = _table(
    "members",
    rows.Member,
    _game(),
    _number(),
    Column("account_id", Text, ForeignKey("accounts.id")),
    Column("payout", BigInteger, nullable=False),
    Index("members_by_account", "account_id"),
)

events = Table(
    "events",
    metadata,
    _game(),
    _number(),
    Column("post", Integer, nullable=False),  # where the thread stood
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
)

posts = _table(
    "posts",
    rows.StoredPost,
    _game(),
    _key("channel"),
    _number(),
    Index("posts_by_author", "game_id", "channel", "author", "number"),
)

remarks = Table("remarks", metadata, _game(), _number(), Column("body", Text, nullable=False))

bookmarks = Table(
    "bookmarks",
    metadata,
    _game(),
    _account(key=True),
    _key("channel"),
    Column("number", Integer, nullable=False),
)

notes = Table("notes", metadata, _game(), _account(key=True), Column("text", Text, nullable=False))

notices = _table(
    "notices",
    rows.Notice,
    _key("id"),
    _account(),
    Index("notices_by_account", "account_id", "seen", "id"),
)

outbox = _table(
    "outbox",
    rows.Outgoing,
    _key("id"),
    Column("kind", Text, nullable=False),  # mail, push or webhook
    Column("due_at", Double, nullable=False),
    Index("outbox_by_due", "due_at"),
)

push_keys = Table("push_keys", metadata, _number(), Column("pem", Text, nullable=False))  # one row

push_subscriptions = _table(
    "push_subscriptions",
    rows.Subscription,
    Column("session", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
    Index("push_subscriptions_by_endpoint", "endpoint"),
)

receipts = _table(
    "receipts",
    rows.Receipt,
    _account(key=True),
    _key("key"),
    Column("at", Double, nullable=False),
    Index("receipts_by_age", "at"),
)

thread_messages = _table("thread_messages", rows.Unposted, _game(), _number(), _claim())
thread_posts = _table("thread_posts", rows.SeenPost, _game(), _key("id", BigInteger))
thread_remarks = _table("thread_remarks", rows.NotedPost, _game(), _number())
seat_codes = _table("seat_codes", rows.SeatCode, _game(), _key("code"), _account())

mailboxes = _table("mailboxes", rows.InboxPlace, _key("venue"))
messages_in = _table("messages_in", rows.Received, _game(), _number())
messages_out = _table("messages_out", rows.Unsent, _game(), _number(), _claim())
