from daystart.counting.conventions import Conventions
from daystart.counting.votes import read_votes
from daystart.counting.written import WrittenVote


def votes_in(html):
    """The names in a post's well-formed votes, with None for an unvote."""
    written = (one for one in read_votes(html, Conventions()) if isinstance(one, WrittenVote))
    return [None if vote.unvote else vote.name for vote in written if vote.flaw is None]
