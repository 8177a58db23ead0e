"""A plan's role list or setup file still makes the setup that its game has.

Some names mean something else now, and a plan is read again when a game is edited or run again.
Its text is replaced only where it would make another setup.
"""

import json
import re
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

from daystart.errors import BadInput
from daystart.lists.roles.setup import read_role_list
from daystart.rules import Setup
from daystart.setups import read_setup, role_text, write_setup
from daystart.setups.files import read_stored_setup
from daystart.setups.format_2_names import respelt

_PLANS = "SELECT game_id, body, text FROM plans JOIN setups USING (game_id)"
_OPTION = re.compile(r"^\W*+(options? ?:.*)", re.IGNORECASE | re.MULTILINE)


def upgrade() -> None:
    connection = op.get_bind()
    for game_id, body, frozen in connection.execute(sa.text(_PLANS)).all():
        plan = json.loads(body)
        if changes := plan_changes(plan, frozen):
            row = {"game": game_id, "body": json.dumps(plan | changes)}
            connection.execute(sa.text("UPDATE plans SET body = :body WHERE game_id = :game"), row)


def plan_changes(plan: dict[str, Any], frozen: str) -> dict[str, str]:
    """The fields to replace, given the text of the game's frozen setup."""
    if typed := plan.get("roles"):
        exact = "\n".join([*_role_lines(read_stored_setup(frozen)), *_OPTION.findall(typed)])
        return {} if _read_alike(read_role_list, typed, exact) else {"roles": exact}
    if typed := plan.get("setup_file"):
        exact = write_setup(read_stored_setup(frozen))
        return {} if _read_alike(read_setup, typed, exact) else {"setup_file": exact}
    return {}


def _role_lines(setup: Setup) -> list[str]:
    deal = setup.deal
    return [
        respelt(role_text(setup.roles[str(name)]))
        + f" (group {group})" * (group > 1)
        + f': "{note}"' * bool(note)
        for name, group, note in zip(
            deal.always, deal.groups, deal.notes or [""] * len(deal.always), strict=True
        )
    ]


def _read_alike(read: Callable[[str], Setup], typed: str, exact: str) -> bool:
    try:
        one, other = read(typed), read(exact)
    except BadInput:
        return False
    return (one.roles, one.deal) == (other.roles, other.deal)
