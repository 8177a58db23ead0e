"""The thread's post for a vote or a claim that was made without writing one."""

from collections.abc import Sequence
from html import escape

from daystart.hosting.changes.edits import Edit
from daystart.narration import choice_name, claim_line
from daystart.rules import Game, events, view
from daystart.store.games import Member

POSTED_BY_PLAYERS = (events.Voted, events.Unvoted, events.Claimed)


def to_announce(game: Game, new: Sequence[events.Event]) -> list[events.Event]:
    """The public events that have no player's post, and so need one of the site's."""
    return [e for e in new if e.seen_by(None) and not isinstance(e, POSTED_BY_PLAYERS)]


def post_moves(edit: Edit, member: Member, new: Sequence[events.Event], words: str = "") -> None:
    """`new` are the events of the member's move, and `words` is plain text to go with them."""
    claims = [event for event in new if isinstance(event, events.Claimed)]
    votes = [event for event in new if isinstance(event, (events.Voted, events.Unvoted))]
    if not (claims or votes or words):
        return
    seen = view(edit.play, None)
    lines = [(claim_line(seen, claim), "claim") for claim in claims]
    lines += [(words, "")] if words else []
    for vote in votes[-1:]:
        cast = isinstance(vote, events.Voted) and choice_name(seen, vote.target)
        lines.append((f"Vote: {cast}" if cast else "Unvote", "vote"))
    text = "\n".join(f"[b]{line}[/b]" if style == "vote" else line for line, style in lines)
    html = "".join(
        f'<p><span class="{style}">{escape(line)}</span></p>' if style else paragraph(line)
        for line, style in lines
    )
    edit.post(member.name, "bot" if member.is_bot else "move", text, html)


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"
