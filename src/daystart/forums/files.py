"""One file of a thread: a page, a forum's JSON, or JSON Lines."""

import email
import email.policy
import json
import re
from typing import Any

from daystart.errors import BadInput
from daystart.forums import Page, discord, discourse, nodebb, read_page
from daystart.forums.finding import WRONG_SHAPE
from daystart.forums.json_lines import Rows, read_json_lines
from daystart.user_text import decode

_WEB_ARCHIVE = re.compile(rb"(?:From|MIME-Version): .{0,2000}?multipart/related", re.DOTALL)
_MARKUP = re.compile(rb"\s*<(?!\0)")
_JSON = re.compile(r'\s*[{\[]|[^<]{0,1000}\n[ ]*\{"')
_SPREAD_OVER_LINES = re.compile(r"\s*[{\[][ \t]*\n")
# Each export by a key that only it has.
_EXPORTS = {
    "post_stream": ("Discourse's topic JSON", discourse.read_topic),
    "messages": ("DiscordChatExporter's JSON", discord.read_export),
    "tid": ("NodeBB's topic JSON", nodebb.read_topic),
}


def read_file(data: bytes | str, address: str = "") -> Page | Rows:
    if isinstance(data, bytes):
        data = _out_of_archive(data) if _WEB_ARCHIVE.match(data) else data
        if _MARKUP.match(data):
            return read_page(data, address)
        data = decode(data)
    if _JSON.match(data):
        return _read_json(data)
    if not data.strip():
        raise BadInput("is empty")
    return read_page(data, address)


def _out_of_archive(data: bytes) -> bytes:
    parts = email.message_from_bytes(data, policy=email.policy.compat32).walk()
    pages = (p.get_payload(decode=True) for p in parts if p.get_content_type() == "text/html")
    return next((page for page in pages if isinstance(page, bytes)), data)


def _read_json(text: str) -> Page | Rows:
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and _SPREAD_OVER_LINES.match(text):
            cause = f"This JSON is broken or cut short ({error.msg}). Save it again."
            raise BadInput(cause, line=error.lineno) from None
        return read_json_lines(text)
    if isinstance(whole, dict) and "number" not in whole:
        for key in _EXPORTS:
            if key in whole:
                return _read_export(key, whole)
    rows = whole.get("posts") if isinstance(whole, dict) else whole
    if isinstance(rows, list) and rows and isinstance(rows[0], dict) and "number" in rows[0]:
        return _read_list(rows)
    if isinstance(whole, dict) and not whole.keys().isdisjoint(("number", "author")):
        return _read_list([whole]) if _SPREAD_OVER_LINES.match(text) else read_json_lines(text)
    names = ", ".join(name for name, _ in _EXPORTS.values())
    raise BadInput(
        f"This JSON is not a thread that Daystart can read. It reads {names}, and JSON Lines. "
        'Write one post a line, as {"number": 1, "author": "Ann", "html": "..."}.',
        line=1,
    )


def _read_export(key: str, whole: Any) -> Page:
    name, read = _EXPORTS[key]
    try:
        # JSON can hold half an emoji, which cannot be printed.
        page = read(json.loads(json.dumps(whole, ensure_ascii=False).encode(errors="replace")))
    except WRONG_SHAPE:
        raise BadInput(f"looks like {name}, but is not whole. Save it again.") from None
    if not page.shown:
        raise BadInput("holds no posts")
    return page


def _read_list(posts: list[Any]) -> Rows:
    rows = Rows()
    for place, post in enumerate(posts, 1):
        try:
            rows.add(post)
        except ValueError:
            raise BadInput(f"Item {place} of the list has too long a number.") from None
        except BadInput as error:
            raise BadInput(f"Item {place} of the list: {error.cause}") from None
    return rows
