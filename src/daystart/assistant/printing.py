"""Messages for a terminal, each fenced so that a secret cannot be pasted with a post."""

from collections.abc import Iterable
from typing import Any

from daystart.assistant.messages import Message
from daystart.narration import Doc, Format, render

_FENCES = {"thread": "=", "player": "~", "host": "#"}
_WIDTH = 78


def fenced(messages: Iterable[Message], form: Format) -> str:
    parts = []
    for message in messages:
        mark = _FENCES[message.audience]
        label = render(Doc().paragraph(f"{message.label}: {message.title}"))
        top, bottom = (f"{mark * 4} {text} {mark * 4}" for text in (label, "end"))
        body = render(message.doc, form)
        parts.append(f"{top.ljust(_WIDTH, mark)}\n\n{body}\n\n{bottom.ljust(_WIDTH, mark)}")
    return "\n\n\n".join(parts)


def as_data(messages: Iterable[Message], form: Format) -> list[dict[str, Any]]:
    return [
        {"audience": m.audience, "to": m.to, "title": m.title, "text": render(m.doc, form)}
        for m in messages
    ]
