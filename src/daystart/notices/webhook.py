"""Posting public news to a Discord-compatible webhook."""

import re
import ssl
from contextlib import suppress
from importlib.metadata import version

import httpx

from daystart.errors import BadInput
from daystart.narration.notations import MarkdownWriter
from daystart.notices import delivery
from daystart.notices.delivery import Gone, Refused, RouteDown, Undelivered
from daystart.service.settings import Settings
from daystart.store.rows import Outgoing
from daystart.user_text import utf16_length

_LENGTH = 2000  # Discord's limit
_NO_PREVIEWS = 1 << 2
_MARKDOWN = MarkdownWriter()
# What Discord would make a mention, a link or an emoji of.
_LIVE = re.compile(r"[#@/]|:(?=\S)|\.(?=[^\W\d])")


def read_url(text: str) -> httpx.URL:
    with suppress(httpx.InvalidURL, ValueError):
        url = httpx.URL(text.strip())
        whole = url.host and len(text.split()) == 1 and (url.port is None or 0 < url.port < 2**16)
        if url.scheme in ("http", "https") and whole and not url.userinfo:
            return url
    # The text is not repeated: whoever has it can post.
    raise BadInput("The webhook URL must be https://HOST/PATH or http://..., with no user in it.")


class WebhookSender:
    def __init__(self, settings: Settings) -> None:
        # Without `wait`, Discord may lose a message and still answer with success.
        self._url = read_url(settings.webhook_url or "").copy_set_param("wait", "true")
        self._site = settings.public_url.rstrip("/")
        self._agent = f"DiscordBot ({httpx.URL(self._site)}, {version('daystart')})"
        trust = self._url.scheme == "https" and ssl.create_default_context()
        self._transport = httpx.HTTPTransport(verify=trust)

    def send(self, message: Outgoing) -> None:
        content = self._content(message)
        body = {"content": content, "allowed_mentions": {"parse": []}, "flags": _NO_PREVIEWS}
        headers = {"User-Agent": self._agent}
        reply = delivery.post(self._transport, self._url, RouteDown, json=body, headers=headers)
        status = reply.status_code
        if status == 429:
            raise Undelivered("HTTP 429", delivery.asked_wait(reply))
        if status == 404:
            raise Gone("HTTP 404, so no more calls until a restart")
        if status == 408 or status >= 500:
            raise RouteDown(f"HTTP {status}")
        if not reply.is_success:
            raise Refused(f"HTTP {status}")

    def close(self) -> None:
        self._transport.close()

    def _content(self, message: Outgoing) -> str:
        head, foot = f"**{_as_text(message.subject)}**\n", f"\n<{self._site}{message.link}>"
        text, room = _as_text(message.text), _LENGTH - utf16_length(head + foot)
        if utf16_length(text) > room:
            kept = text.encode("utf-16-le")[: 2 * (room - 1)].decode("utf-16-le", "ignore")
            text = kept.rstrip("\\") + "…"
        return head + text + foot


def _as_text(words: str) -> str:
    return _MARKDOWN.line(_LIVE.sub(r"\\\g<0>", _MARKDOWN.words(" ".join(words.split()))))
