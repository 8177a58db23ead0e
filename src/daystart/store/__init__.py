"""Tables, migrations and transactions, the same on SQLite and PostgreSQL."""

from sqlalchemy import Connection

# Other packages only pass one on.
__all__ = ["Connection"]
