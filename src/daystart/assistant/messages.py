"""Something for the host to paste or to read, always labelled with who may see it."""

from dataclasses import dataclass
from typing import Literal

from daystart.narration import Doc

Audience = Literal["thread", "player", "host"]


@dataclass(frozen=True)
class Message:
    audience: Audience
    title: str
    doc: Doc
    to: str | None = None  # the player's name, for a private message
    long: bool = False  # a page may fold it away

    @property
    def label(self) -> str:
        if self.audience == "player":
            return f"PRIVATE, to {self.to} only"
        return "PUBLIC, for the thread" if self.audience == "thread" else "HOST ONLY"
