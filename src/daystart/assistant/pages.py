"""The pages that a host has given, small enough to travel in a form from step to step."""

import base64
import json
import zlib
from collections.abc import Sequence

from daystart.counting.conventions import Conventions
from daystart.counting.votes import may_matter
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost, read_thread

MAX_PACKED = 3_000_000
MAX_UNPACKED = 10_000_000


def gather(packed: str, pages: Sequence[tuple[str, bytes]]) -> list[ForumPost]:
    """The posts read earlier, and those of new pages."""
    earlier = [("The pages given earlier", _unpacked(packed))] if packed else []
    return read_thread([*earlier, *pages]).posts if earlier or pages else []


def pack(posts: Sequence[ForumPost]) -> str:
    """A post without a vote keeps only its number and author, which show gaps and mix-ups."""
    kept = (
        post if may_matter(post.html, Conventions()) else post._replace(html="") for post in posts
    )
    data = "\n".join(json.dumps(post._asdict()) for post in kept).encode()
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode() if data else ""
    if len(data) > MAX_UNPACKED or len(packed) > MAX_PACKED:
        raise BadInput("These pages hold too many votes for the desk. Give one day's pages alone.")
    return packed


def _unpacked(packed: str) -> bytes:
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(base64.urlsafe_b64decode(packed[:MAX_PACKED]), MAX_UNPACKED)
    except (ValueError, zlib.error):
        data = b""
    if not reader.eof:
        raise BadInput("The pages given earlier were damaged on the way. Give them again.")
    return data
