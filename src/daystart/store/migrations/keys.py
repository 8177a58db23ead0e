"""The key columns that many tables share. Released formats use them, so they must never change."""

import sqlalchemy as sa


def game() -> sa.Column[str]:
    return sa.Column("game_id", sa.Text(), sa.ForeignKey("games.id"), primary_key=True)


def account(*, key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("accounts.id")
    return sa.Column("account_id", sa.Text(), owner, primary_key=key, nullable=False)


def number() -> sa.Column[int]:
    return sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False)
