"""A Discord channel or thread, as DiscordChatExporter writes it in JSON."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from daystart.errors import BadInput
from daystart.forums.finding import moment
from daystart.forums.page import Entry, Forum, Page, ThreadOutline
from daystart.markup.rendering import render_forum_post
from daystart.user_text import fold, tidy

FORUM = Forum("Discord", "markdown")

# The exporter writes a kind's number where it has no name for it.
_NOTICE = re.compile(
    r"Recipient\w+|Call|Channel\w+|GuildMemberJoin|ThreadCreated|PollResult|(?!(?:0|19|20|23)$)\d+"
)
_LONGEST = 10_000  # Discord allows 4,000, and the exporter spells out mentions
_POLL_RESULT = {"PollResult", "46"}
_MENTION = re.compile(r"<@!?(\d{1,20})>")
_CODE = re.compile(r"(```.+?```|``.+?``|`[^`]+`)", re.DOTALL)
_REST_QUOTED = re.compile(r"^ {0,3}>>> ", re.MULTILINE)
# Where Discord's Markdown differs from a forum's, and how a forum's says the same.
_DIALECT = [
    (re.compile(pattern, re.MULTILINE), same)
    for pattern, same in (
        (r"(?<!\\)<", r"\\<"),
        (r"(?<!\\)\[(?=/?(?:quote|spoiler|code|s)\b)", r"\\["),
        (r"^( {0,3})>(?! )", r"\1\\>"),
        (r"^( {0,3}> .*)$", r"\1\n"),
        (r"(?s)(?<!\\)\|\|(.{1,4000}?)\|\|", r"[spoiler]\1[/spoiler]"),
        (r"(?s)(?<!\\)~~(.{1,4000}?)~~", r"[s]\1[/s]"),
        (r"(?<![\\\w])__(.{1,4000}?)__(?!\w)", r"[u]\1[/u]"),
        (r"(?<![\\*])\*\*([^*]{1,4000})\*\*(?!\*)", r"[b]\1[/b]"),
    )
]


def read_export(export: Any) -> Page:
    """Another shape raises one of WRONG_SHAPE."""
    messages = sorted(export["messages"], key=lambda message: int(message["id"]))
    names, doubts = _names([message["author"] for message in messages])
    dates = export.get("dateRange") or {}
    for side in ("after", "before"):
        if dates.get(side):
            doubts.append(f"The export holds only the messages {side} {str(dates[side])[:40]}.")
    entries = [_entry(message, names) for message in messages]
    channel = (export.get("channel") or {}).get("id")
    return Page(
        FORUM, entries, channel and str(channel), outline=ThreadOutline(doubts=tuple(doubts))
    )


def render_message(text: str, names: Mapping[int, str]) -> str:
    """A message as HTML, with its quotes, spoilers and bold where Discord shows them.

    `names` are those of the users whom it mentions.
    """
    if len(text) > _LONGEST:
        raise BadInput(
            f"has a message of over {_LONGEST:,} characters, which Discord does not allow"
        )
    text = _MENTION.sub(lambda at: "@" + names.get(int(at[1]), at[1]).replace("_", r"\_"), text)
    said, *quoted = _REST_QUOTED.split(text, maxsplit=1)
    parts = _CODE.split(said)
    code = parts[1::2]
    # Code is set aside, since nothing in it is markup.
    said = "\0".join(part.replace("\0", "") for part in parts[::2])
    for pattern, same in _DIALECT:
        said = pattern.sub(same, said)
    blocks = (f"[code]{part.strip('`')}[/code]" if part[:3] == "```" else part for part in code)
    html = render_forum_post(re.sub("\0", lambda _: next(blocks), said), markdown=True)
    return html + "".join(f"<blockquote>{render_forum_post(q, True)}</blockquote>" for q in quoted)


def _entry(message: Any, names: dict[str, str]) -> Entry:
    kind = str(message.get("type", "Default"))
    notice = _NOTICE.fullmatch(kind)
    # A mention is of an account, so it takes the name under which that account's posts are read.
    called = {
        int(user["id"]): names.get(_account(user)) or _shown_name(user)
        for user in message.get("mentions") or ()
    }
    return Entry(
        names[_account(message["author"])],
        "" if notice else render_message(message["content"], called),
        id=int(message["id"]),
        posted=moment(message.get("timestamp")),
        left_out="notice" if notice else None,
        had_poll=kind in _POLL_RESULT or bool(message.get("poll")),
    )


def _names(authors: list[Any]) -> tuple[dict[str, str], list[str]]:
    """Each account by the name that players see, unless another account shows the same."""
    users = {_account(author): author for author in authors}
    shown = Counter(fold(_shown_name(user)) for user in users.values())
    names, doubts = {}, []
    for account, user in users.items():
        names[account] = name = _shown_name(user)
        if shown[fold(name)] > 1:
            names[account] = tidy(user["name"])
            doubts.append(f"Several accounts show as {name}. One is read as {names[account]}.")
    return names, doubts


def _account(user: Any) -> str:
    return str(user.get("id") or user["name"])


def _shown_name(user: Any) -> str:
    return tidy(user.get("nickname") or user["name"])
