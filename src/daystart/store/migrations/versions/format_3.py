"""Each step is a module of `migrations/format_3`."""

revision = "3"
down_revision = "2"


def upgrade() -> None:
    pass
