"""All that is read from the text of a post on the site: its HTML, its vote and its statements.

This runs in a worker of `effort`, so it takes plain data and imports nothing of the store.
"""

from collections.abc import Callable
from functools import partial
from html import escape
from itertools import starmap
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from daystart import effort
from daystart.counting.ballots import PostVotes, read_post
from daystart.counting.conventions import Conventions
from daystart.counting.roster import ListedPlayer, Roster
from daystart.markup.rendering import Rendered, render_post
from daystart.statements import Speaker, Vocabulary, read_statements
from daystart.statements.kinds import Statement

_CONVENTIONS = Conventions()
_OWN = ":not(blockquote *, details *, s *, del *)"
_BOLD_READ = 10  # from the end of a post, where its vote mostly is
_BOLD_LENGTH = 300  # of its HTML. A longer passage is more than a vote, and slow to read again
PlainSeat = tuple[str, tuple[str, ...], bool]  # a `ListedPlayer`, which is slow to pickle


class VotingSeat(NamedTuple):
    """A writer whose post may hold a vote."""

    name: str
    players: list[PlainSeat]


class Overheard(NamedTuple):
    """What the bots need to understand a post."""

    speaker: Speaker
    players: list[ListedPlayer]
    words: Vocabulary


class ReadPost(NamedTuple):
    rendered: Rendered
    votes: PostVotes
    said: tuple[Statement, ...] | None  # None where no bot is listening


def read(
    text: str,
    names: list[str],
    post_link: str,
    voter: VotingSeat | None,
    overheard: Overheard | None,
) -> ReadPost:
    """Render a post, and read its vote and its statements. `names` can be mentioned."""
    rendered = render_post(text, names, post_link=post_link)
    html, votes, said = rendered.html, PostVotes(), None
    if overheard:
        speaker, players, words = overheard
        said = tuple(read_statements(html, speaker, Roster(players), words))
    if voter:
        roster = Roster(starmap(ListedPlayer, voter.players))
        read_vote = partial(read_post, roster=roster, author=voter.name, conventions=_CONVENTIONS)
        html = _highlight(html, votes := read_vote(html), read_vote)
    return ReadPost(Rendered(html, rendered.mentions), votes, said)


def warm_up() -> None:
    """Start the worker, so that the first post does not wait for its imports."""
    effort.POST.run(read, "**Hello**", [], "", None, None)


def _highlight(html: str, votes: PostVotes, read_vote: Callable[[str], PostVotes]) -> str:
    """Make the post's vote stand out, and no other. The reader says which it is."""
    is_one_tag = "<strong" not in html and html.count('class="vote"') < 2
    if is_one_tag or not (votes.vote or votes.unvote):
        return html
    page, vote = LexborHTMLParser(html), votes.vote

    def is_the_vote(alone: PostVotes) -> bool:
        return vote is not None and alone.vote is not None and alone.vote.match == vote.match

    tags = [node for node in page.css(f"span.vote{_OWN}") if node.text().startswith("Vote")]
    if tags and is_the_vote(read_vote(tags[-1].html or "")):
        tags.pop()
    for node in tags:
        node.attrs["class"] = "vote overridden"
    last = page.css(f"strong{_OWN}")[::-1][:_BOLD_READ]
    bold = [node for node in last if len(node.html or "") <= _BOLD_LENGTH]

    def mark_last(is_it: Callable[[PostVotes], object], before: str = "", after: str = "") -> bool:
        for node in bold:
            if is_it(read_vote(f"{before}{node.html}{after}")):
                if not node.css_first(".vote"):
                    node.attrs["class"] = "vote"
                return True
        return False

    if votes.unvote:
        mark_last(lambda alone: alone.unvote)
    shown = f"span.vote:not(.overridden){_OWN}"
    if vote and not mark_last(is_the_vote) and not page.css_first(shown):
        # Only the name is bold, or only the word.
        mark_last(is_the_vote, before="Vote: ")
        mark_last(is_the_vote, after=f" {escape(vote.text)}")
    return (page.body and page.body.inner_html) or html
