"""Creating the database and bringing it up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, inspect, select

from daystart.errors import BadInput
from daystart.store.engines import for_writing

_MIGRATION_LOCK = 0x64617973  # any number that every server agrees on


def migrate(engine: Engine) -> None:
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.connect() as connection:
        if _version(connection, known) == known[0]:
            return
    with for_writing(engine).begin() as connection:
        if connection.dialect.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        _version(connection, known)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _version(connection: Connection, known: list[str]) -> str | None:
    version = MigrationContext.configure(connection).get_current_revision()
    if version is None and inspect(connection).get_table_names():
        raise BadInput("This database holds tables that are not Daystart's. It was left as it is.")
    if version is not None and version not in known:
        raise BadInput(
            f"This database is from a newer Daystart (format {version}; this one reads up to "
            f"{known[0]}). It was left as it is. Upgrade Daystart to open it."
        )
    return version
