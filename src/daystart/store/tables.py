"""The tables as they are today. A change here needs a migration.

Times are seconds since the epoch. No key is a serial number: gaps in one would count what a
viewer may not see, and they would need resetting after a restore.
"""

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
    false,
)

metadata = MetaData()


def _game() -> Column[str]:
    return Column("game_id", Text, ForeignKey("games.id"), primary_key=True)


def _account(*, key: bool = False) -> Column[str]:
    return Column("account_id", Text, ForeignKey("accounts.id"), primary_key=key, nullable=False)


switches = Table(
    "switches",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Boolean, nullable=False),
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("password_hash", Text),  # none for a guest
    Column("email", Text),
    Column("email_confirmed", Boolean, nullable=False),
    Column("email_notices", Boolean, nullable=False),
    Column("unsubscribe_code", Text, nullable=False, unique=True),
    Column("suspended", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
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
    "operator_links",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("expires_at", Double, nullable=False),
)

# Who may open games at a venue, whose name is folded.
venue_hosts = Table(
    "venue_hosts", metadata, Column("venue", Text, primary_key=True), _account(key=True)
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    # These five are copied from the game's settings, and only lists of games read them.
    Column("title", Text, nullable=False),
    Column("setup_title", Text, nullable=False),
    Column("pot", BigInteger, nullable=False),
    Column("size", Integer),
    Column("day_seconds", Integer),
    Column("seed", Text, nullable=False),
    Column("host_id", Text, ForeignKey("accounts.id"), nullable=False),
    Column("host", Text, nullable=False),
    Column("cohost_id", Text, ForeignKey("accounts.id")),
    Column("cohost", Text),
    Column("numbers_by", Text, ForeignKey("accounts.id")),
    Column("invitation", Text),
    Column("practice", Boolean, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("status", Text, nullable=False),
    Column("seated", Integer, nullable=False),
    Column("phase", Text),
    Column("winner", Text),
    Column("began_at", Double),
    Column("deadline", Double),
    Column("remind_at", Double),
    Column("twilight_until", Double),
    Column("paused_at", Double),
    Column("due_at", Double),
    Column("last_posts", JSON, nullable=False),
    Column("hidden", JSON, nullable=False),
    Column("queued", JSON, nullable=False),
    Column("edition", Integer, nullable=False, server_default="0"),
    Column("insiders", JSON, nullable=False, server_default="[]"),
    Column("in_review", Boolean, nullable=False, server_default=false()),
    Column("starts_at", Double),
    Column("vacant", Integer, nullable=False, server_default="0"),
    Column("removed", JSON, nullable=False, server_default="[]"),
    Column("modkillers", JSON, nullable=False, server_default="[]"),
    Column("venue", Text),
    Column("thread", Text),
    Column("thread_state", Text),
    Column("aliases", Integer, nullable=False, server_default="0"),
    Index("games_by_venue", "venue", "status"),
    Index("games_by_due", "due_at"),
    Index("games_in_lobby", "listed", "status", "created_at"),
    Index("games_by_host", "host_id", "created_at"),
    Index("games_by_cohost", "cohost_id"),
)

# Apart from `games`, whose row is written again with every post.
setups = Table("setups", metadata, _game(), Column("text", Text, nullable=False))
plans = Table("plans", metadata, _game(), Column("body", Text, nullable=False))

members = Table(
    "members",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("account_id", Text, ForeignKey("accounts.id")),  # see `Member`
    Column("name", Text, nullable=False),
    Column("standing", Text, nullable=False),
    Column("seat", Integer),
    Column("prod_at", Double),
    Column("prodded", Boolean, nullable=False),
    Column("away_until", Double),
    Column("wake_at", Double),
    Column("turns", Integer, nullable=False),
    Column("side", Text),
    Column("role", Text),
    Column("won", Boolean, nullable=False),
    Column("payout", BigInteger, nullable=False),
    Column("holder", Text, nullable=False, server_default="account"),
    Column("open_until", Double),
    Column("real_name", Text),
    Column("posts", Integer, nullable=False, server_default="0"),
    Column("last_word", Boolean, nullable=False, server_default=false()),
    Index("members_by_account", "account_id"),
)

events = Table(
    "events",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("post", Integer, nullable=False),  # where the thread stood
    Column("kind", Text, nullable=False),
    Column("body", Text, nullable=False),
)

posts = Table(
    "posts",
    metadata,
    _game(),
    Column("channel", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("author", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("phase", Text),
    Column("at", Double, nullable=False),
    Column("text", Text, nullable=False),
    Column("html", Text, nullable=False),
    Index("posts_by_author", "game_id", "channel", "author", "number"),
)

remarks = Table(
    "remarks",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

bookmarks = Table(
    "bookmarks",
    metadata,
    _game(),
    _account(key=True),
    Column("channel", Text, primary_key=True),
    Column("number", Integer, nullable=False),
)

notes = Table("notes", metadata, _game(), _account(key=True), Column("text", Text, nullable=False))

notices = Table(
    "notices",
    metadata,
    Column("id", Text, primary_key=True),
    _account(),
    Column("kind", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("link", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("seen", Boolean, nullable=False),
    Index("notices_by_account", "account_id", "seen", "id"),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),  # mail, push or webhook
    Column("address", Text),
    Column("subject", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("link", Text, nullable=False),  # a path on this site
    Column("unsubscribe", Text),  # likewise
    Column("attempts", Integer, nullable=False),
    Column("due_at", Double, nullable=False),
    Index("outbox_by_due", "due_at"),
)

push_keys = Table(
    "push_keys",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),  # always 1
    Column("pem", Text, nullable=False),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("session", Text, ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Index("push_subscriptions_by_endpoint", "endpoint"),
)

receipts = Table(
    "receipts",
    metadata,
    _account(key=True),
    Column("key", Text, primary_key=True),
    Column("fingerprint", Text, nullable=False),
    Column("reply", JSON),
    Column("at", Double, nullable=False),
    Index("receipts_by_age", "at"),
)

thread_messages = Table(
    "thread_messages",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("mark", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("set_aside", Text),
    Column("claimed_until", Double, nullable=False),
    Column("topic", Text),
)

thread_posts = Table(
    "thread_posts",
    metadata,
    _game(),
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("author", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("html", Text, nullable=False),
    Column("length", Integer, nullable=False),
    Column("digest", Text, nullable=False),
    Column("votes", JSON, nullable=False),
    Column("counted", Boolean, nullable=False),
)

thread_remarks = Table(
    "thread_remarks",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("phase", Text),
    Column("author", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("text", Text, nullable=False),
)

seat_codes = Table(
    "seat_codes",
    metadata,
    _game(),
    Column("code", Text, primary_key=True),
    Column("name", Text, nullable=False),
    _account(),
    Column("at", Double, nullable=False),
)

mailboxes = Table(
    "mailboxes",
    metadata,
    Column("venue", Text, primary_key=True),
    Column("account", Text, nullable=False),
    Column("cursor", JSON, nullable=False),
    Column("number", Integer, nullable=False),
)

messages_in = Table(
    "messages_in",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("user_id", Text, nullable=False),
    Column("author", Text, nullable=False),
    Column("words", Text),
    Column("at", Double, nullable=False),
    Column("at_latest", Double, nullable=False),
    Column("conversation", Text),
    Column("games", JSON, nullable=False),
)

messages_out = Table(
    "messages_out",
    metadata,
    _game(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("player", Text),
    Column("chat", Integer),
    Column("conversation", Text),
    Column("subject", Text, nullable=False),
    Column("mark", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("claimed_until", Double, nullable=False),
)
