"""What a post's votes mean at one table. The site and the forum count both ask here."""

import re
from typing import NamedTuple

from daystart.counting.names import Match, Roster
from daystart.counting.votes import WrittenVote, read_votes

_ONESELF = re.compile(r"(?:me|myself|self)[.!]*", re.IGNORECASE)


class Ballot(NamedTuple):
    """A name as written, and whom it fits."""

    text: str
    match: Match


def read_ballots(html: str, roster: Roster, author: str) -> list[Ballot | None]:
    """A post's votes in the order written, with None for an unvote. Prose is left out."""
    return [
        None if vote.target is None else _ballot(vote.target, roster, author)
        for vote in read_votes(html)
        if not _is_prose(vote, roster)
    ]


def _ballot(text: str, roster: Roster, author: str) -> Ballot:
    if _ONESELF.fullmatch(text) and roster.seat_of(text) is None:
        voter = roster.seat_of(author)
        return Ballot(text, Match(None) if voter is None else Match(voter, (voter,)))
    return Ballot(text, roster.resolve(text))


def _is_prose(vote: WrittenVote, roster: Roster) -> bool:
    if not (vote.tentative and vote.target):
        return False
    match = roster.resolve(vote.target)
    return match.seat is None and (not match.candidates or vote.target.count(" ") > 1)
