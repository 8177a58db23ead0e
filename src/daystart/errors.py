"""The one error that people are shown."""


class BadInput(Exception):
    """Something that a person gave us cannot be used. `cause` says why, in plain words."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        return f"{place}: {self.cause}" if place else self.cause

    def at(self, file: str | None = None, line: int | None = None) -> "BadInput":
        """Add the place, where the error does not know it already."""
        if self.file is None:
            self.file = file
            self.line = self.line or line
        return self
