"""The one error that people are shown."""

from collections.abc import Iterator
from contextlib import contextmanager


class BadInput(Exception):
    """Something that a person gave us cannot be used. `cause` says why, in plain words."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line
        self.field: str | None = None  # the setting at fault, for a form to mark

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        return f"{place}: {self.cause}" if place else self.cause

    def at(self, file: str | None = None, line: int | None = None) -> "BadInput":
        """Add the place, where the error does not know it already."""
        if self.file is None:
            self.file = file
            self.line = self.line or line
        return self

    def about(self, field: str) -> "BadInput":
        """Name the setting at fault, where the error does not know it already."""
        self.field = self.field or field
        return self


@contextmanager
def about(field: str) -> Iterator[None]:
    """Any refusal raised within is about this setting."""
    try:
        yield
    except BadInput as error:
        error.about(field)
        raise


@contextmanager
def within(file: object) -> Iterator[None]:
    """Any refusal raised within is of this file, or of this part of a form."""
    try:
        yield
    except BadInput as error:
        raise error.at(str(file)) from None
