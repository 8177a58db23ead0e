from daystart.counting.conventions import Conventions
from daystart.counting.sheet import SheetDay
from daystart.counting.sheet_count import count_day
from daystart.counting.votes import read_votes
from daystart.counting.written import WrittenVote
from daystart.lists.players.seats import read_player_list


def votes_in(html):
    """The names in a post's well-formed votes, with None for an unvote."""
    written = (one for one in read_votes(html, Conventions()) if isinstance(one, WrittenVote))
    return [None if vote.unvote else vote.name for vote in written if vote.flaw is None]


def count_votes(posts, players, setup, **more):
    """Count one day, with no sheet behind it."""
    day = SheetDay("", setup, tuple(players), first=True, written=False, **more)
    return count_day(day, posts).count


def read_players(text):
    return read_player_list(text).players
