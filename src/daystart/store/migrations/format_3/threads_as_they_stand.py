"""A game at a venue keeps a row for each post that it saw, and knows players by their user ids."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

from daystart.store.migrations import keys

_GAMES = "SELECT id, began_at, thread_state FROM games WHERE thread_state IS NOT NULL"
_MARKS = "SELECT mark FROM thread_messages WHERE game_id = :game"
_NAMES = "SELECT seat, name FROM members WHERE game_id = :game AND standing = 'player'"
_SAVE = "UPDATE games SET thread_state = :state WHERE id = :game"


def upgrade() -> None:
    op.create_table(
        "thread_posts",
        keys.game(),
        sa.Column("id", sa.BigInteger(), primary_key=True, autoincrement=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("html", sa.Text(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("votes", sa.JSON(), nullable=False),
        sa.Column("counted", sa.Boolean(), nullable=False),
    )
    op.add_column("thread_messages", sa.Column("topic", sa.Text()))
    op.execute("UPDATE thread_messages SET topic = 'count' WHERE is_count")
    op.drop_column("thread_messages", "is_count")
    connection = op.get_bind()
    for game_id, began_at, stored in connection.execute(sa.text(_GAMES)).all():
        unposted = connection.scalars(sa.text(_MARKS), {"game": game_id})
        state = _converted(json.loads(stored), began_at or 0)
        names = {
            row.seat: row.name for row in connection.execute(sa.text(_NAMES), {"game": game_id})
        }
        for question in state["count"]["questions"]:
            question["author"] = names[question["voter"]]
        state["marks"] = dict.fromkeys(unposted, 0)
        connection.execute(sa.text(_SAVE), {"game": game_id, "state": json.dumps(state)})


def _converted(state: dict[str, Any], began_at: float) -> dict[str, Any]:
    """The thread is read again from its start, to note its posts and their authors' ids.

    Only the posts past `taken_up_to` act on the game. Votes that waited are among them.
    """
    newest = max(state.pop("cursor").get("seen", []), default=0)
    waiting = [post["id"] for post in state.pop("waiting")]
    taken_up_to = min([newest, *(post - 1 for post in waiting)])
    questions = [q for q in state.pop("questions") if q["post"] <= taken_up_to or q["for_host"]]
    names, locked = state.pop("names"), state.pop("locked")
    del state["counted"]
    return state | {
        "taken_up_to": taken_up_to,
        "phase": {"at": began_at},
        # A forum's keys were names, and only Discord's were ids.
        "user_ids": names if state["kind"] == "discord" else {},
        "addresses": {question["post"]: question.pop("address") for question in questions},
        "count": {"questions": questions},
        "lock": {} if locked else None,
    }
