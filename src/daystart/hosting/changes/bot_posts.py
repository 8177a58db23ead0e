"""A bot's words as a post, and what the table is to remember of them."""

import re
from collections.abc import Sequence
from html import escape

from daystart.bots.play import Turn
from daystart.hosting.changes.edits import Edit
from daystart.hosting.changes.move_posts import post_lines, vote_lines
from daystart.rules import events, talk
from daystart.statements import Remark
from daystart.statements.kinds import Query
from daystart.store.rows import Member

_CITED = re.compile(r"(?<![\w&])#(\d{1,9})\b")


def speak(edit: Edit, member: Member, turn: Turn, new: Sequence[events.Event]) -> int:
    """In the thread, with the claim and the vote of the turn. Returns the post, or 0."""
    roles = dict.fromkeys(claim.role for claim in turn.claims if claim.role)
    lines = [(f"Claim: {role}", "claim") for role in roles]
    lines += [(turn.say, "")] if turn.say else []
    lines += vote_lines(edit, new)
    if not lines:
        return 0
    post = post_lines(edit, member, lines, words=lambda text: _linked(edit, text))
    if turn.to is not None and any(isinstance(one, Query) for one in turn.statements):
        asked = edit.players[turn.to]
        edit.notify([asked], "mention", f"{member.name} asked you something.", f"/posts/{post}")
    return post


def whisper(edit: Edit, member: Member, turn: Turn, key: str) -> int:
    if not turn.whisper:
        return 0
    return edit.post(member.name, "bot", turn.whisper, f"<p>{_linked(edit, turn.whisper)}</p>", key)


def remember(edit: Edit, remark: Remark) -> None:
    """With nobody but bots ever at the table, there is nobody to remember it for."""
    if remark.source == "answer" or (remark.post and any(m.is_person for m in edit.members)):
        edit.remarks += (remark,)


def _linked(edit: Edit, text: str) -> str:
    """Every post that a bot cites is in the thread."""

    def link(cited: re.Match[str]) -> str:
        exists = int(cited[1]) <= edit.last_post(talk.THREAD)
        address = f"/games/{edit.record.id}/posts/{cited[1]}"
        return f'<a href="{address}">{cited[0]}</a>' if exists else cited[0]

    return _CITED.sub(link, escape(text))
