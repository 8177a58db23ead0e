import shutil

import pytest

from daystart.store import schema

NEXT_FORMAT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {newest!r}

def upgrade():
    op.add_column("accounts", sa.Column("motto", sa.Text, server_default="Trust nobody"))
    {then}
"""


@pytest.fixture
def upgrade_daystart(tmp_path, monkeypatch):
    """Act from now on as a later version, which has one more migration."""

    def upgrade(then=""):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
        text = NEXT_FORMAT.format(newest=schema._formats()[0], then=then)
        (folder / "versions/format_next.py").write_text(text)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return upgrade
