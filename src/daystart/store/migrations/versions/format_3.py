"""Each step is a module of `migrations/format_3`."""

from daystart.store.migrations.format_3 import (
    count_aliases,
    mechanics,
    operators,
    private_messages,
    role_names,
    settings_once,
    threads_as_they_stand,
    web_push,
)

revision = "3"
down_revision = "2"


def upgrade() -> None:
    settings_once.upgrade()
    count_aliases.upgrade()
    operators.upgrade()
    mechanics.upgrade()
    role_names.upgrade()
    threads_as_they_stand.upgrade()
    web_push.upgrade()
    private_messages.upgrade()
