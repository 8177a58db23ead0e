"""A connection to PostgreSQL that sends several statements in one round trip."""

from collections.abc import Sequence
from typing import Any

import psycopg
from psycopg import abc, adapt, errors, generators, pq

_MOST_PREPARED = 200


class Pipeline(psycopg.Connection[Any]):
    """Holds statements back until an answer is needed, or the transaction ends.

    psycopg's own pipeline mode costs more in Python than the round trips that it saves.
    """

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._held: list[tuple[bytes, Sequence[abc.Buffer | None]]] = []
        self._names: dict[bytes, bytes] = {}  # of the prepared statements
        self._adapt = adapt.Transformer(self)

    def run(self, text: str, values: Sequence[Any] = ()) -> None:
        statement = text.encode()
        if values and statement not in self._names and len(self._names) < _MOST_PREPARED:
            name = b"daystart_%d" % len(self._names)
            _check(self.pgconn.prepare(name, statement))
            self._names[statement] = name
        as_text = [adapt.PyFormat.TEXT] * len(values)
        self._held.append((statement, self._adapt.dump_sequence(values, as_text)))

    def rows(self, text: str, values: Sequence[Any] = ()) -> list[Any]:
        self.run(text, values)
        self._adapt.set_pgresult(result := self.wait(self._send()))
        return self._adapt.load_rows(0, result.ntuples, tuple)

    def cursor(self, *args: Any, **options: Any) -> Any:
        """Every other statement begins with this, and so comes after those held."""
        if self._held:
            self.wait(self._send())
        return super().cursor(*args, **options)

    def commit(self) -> None:
        self._end("COMMIT")

    def rollback(self) -> None:
        """Unlike psycopg's, this keeps the prepared statements."""
        self._held.clear()
        self._end("ROLLBACK")

    def _end(self, how: str) -> None:
        if self._held or self.pgconn.transaction_status != pq.TransactionStatus.IDLE:
            self.run(how)
            self.wait(self._send())

    def _send(self) -> abc.PQGen[pq.abc.PGresult]:
        """Returns the last statement's result. None is run after one that fails."""
        wire, held, self._held = self.pgconn, self._held, []
        wire.enter_pipeline_mode()
        for statement, values in held:
            if name := self._names.get(statement):
                wire.send_query_prepared(name, values)
            else:
                wire.send_query_params(statement, values)
        wire.pipeline_sync()
        yield from generators.send(wire)
        results: list[pq.abc.PGresult] = []
        for _ in range(len(held) + 1):  # the last is the end of the pipeline
            results += yield from generators.fetch_many(wire)
        wire.exit_pipeline_mode()
        for result in results:
            _check(result)
        return results[-2]


def _check(result: pq.abc.PGresult) -> None:
    if result.status == pq.ExecStatus.FATAL_ERROR:
        raise errors.error_from_result(result)
