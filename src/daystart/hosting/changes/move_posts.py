"""The thread's post for a vote or a claim that was made without writing one."""

from collections.abc import Callable, Sequence
from html import escape

from daystart.hosting.changes.edits import Edit
from daystart.narration import choice_name, claim_line
from daystart.rules import Game, events, view
from daystart.store.rows import Member

Line = tuple[str, str]  # plain text, and its style if it has one


def has_a_players_post(event: events.Event) -> bool:
    if isinstance(event, (events.Voted, events.Unvoted)):
        return not event.by_host
    return isinstance(event, events.Claimed)


def to_announce(game: Game, new: Sequence[events.Event]) -> list[events.Event]:
    """The public events that have no player's post, and so need one of the site's."""
    return [e for e in new if e.seen_by(None) and not has_a_players_post(e)]


def post_moves(edit: Edit, member: Member, new: Sequence[events.Event]) -> None:
    """`new` are the events of the member's move."""
    seen = view(edit.play, None)
    claims = [(claim_line(seen, e), "claim") for e in new if isinstance(e, events.Claimed)]
    if lines := claims + vote_lines(edit, new):
        post_lines(edit, member, lines)


def vote_lines(edit: Edit, new: Sequence[events.Event]) -> list[Line]:
    for event in reversed(new):
        if isinstance(event, events.Voted):
            return [(f"Vote: {choice_name(view(edit.play, None), event.target)}", "vote")]
        if isinstance(event, events.Unvoted):
            return [("Unvote", "vote")]
    return []


def post_lines(
    edit: Edit, member: Member, lines: list[Line], words: Callable[[str], str] = escape
) -> int:
    """`words` makes the HTML of a line with no style."""
    text = "\n".join(f"[b]{line}[/b]" if style == "vote" else line for line, style in lines)
    html = "".join(
        f'<p><span class="{style}">{escape(line)}</span></p>' if style else f"<p>{words(line)}</p>"
        for line, style in lines
    )
    return edit.post(member.name, "bot" if member.is_bot else "move", text, html)
