"""Creating the database and bringing it up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, inspect, select

from daystart.errors import BadInput
from daystart.store.engines import TO_WRITE, explaining, make_engine, parse_url, sqlite_file

MIGRATIONS = Path(__file__).with_name("migrations")
_scripts = cache(ScriptDirectory)  # reading them costs more than the rest of opening a database
_MIGRATION_LOCK = 0x64617973  # any number that every server agrees on


def migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        if format_of(connection) == _formats()[0]:
            return
    with alone(engine) as connection:
        format_of(connection)  # a newer server may have got there first
        upgrade(connection)


@contextmanager
def alone(engine: Engine) -> Iterator[Connection]:
    """A transaction for changing the tables. Servers that start together take turns."""
    with engine.execution_options(begin=TO_WRITE[engine.name]).begin() as connection:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        yield connection


def upgrade(connection: Connection, to_format: str = "head") -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, to_format)


def format_of(connection: Connection) -> str | None:
    """None for an empty database. One that this version cannot open is refused."""
    found, known = MigrationContext.configure(connection).get_current_revision(), _formats()
    if found in known or not inspect(connection).get_table_names():
        return found
    if found and inspect(connection).has_table("games"):
        raise BadInput(
            f"This database is from a newer Daystart (format {found}; this one reads up to "
            f"{known[0]}). It was left as it is. Upgrade Daystart to open it."
        )
    raise BadInput("This database holds tables that are not Daystart's. It was left as it is.")


def require_site(database: str) -> None:
    """Opening would create a database, and a command would seem to work on the wrong one."""
    url = parse_url(database)
    file, engine = sqlite_file(url), make_engine(url)
    with explaining(url, "The database cannot be opened"):
        if (file and not file.exists()) or not inspect(engine).has_table("accounts"):
            raise BadInput("There is no Daystart database here. Give --database.")


def _formats() -> list[str]:
    """Newest first."""
    return [script.revision for script in _scripts(MIGRATIONS).walk_revisions()]
