from daystart.counting.conventions import Conventions
from daystart.counting.count import count_steps, note_posts_read, posts_of_the_day
from daystart.counting.day_reading import read_day
from daystart.counting.day_rulings import Rulings
from daystart.counting.votes import read_votes
from daystart.counting.written import WrittenVote
from daystart.lists.players.seats import read_player_list


def votes_in(html):
    """The names in a post's well-formed votes, with None for an unvote."""
    written = (one for one in read_votes(html, Conventions()) if isinstance(one, WrittenVote))
    return [None if vote.unvote else vote.name for vote in written if vote.flaw is None]


def count_votes(posts, players, setup, rulings=None, conventions=None):
    """Count one day, with no sheet behind it."""
    rulings = rulings or Rulings()
    day = posts_of_the_day(posts, rulings)
    steps = read_day(day, players, rulings, conventions or Conventions())
    count = count_steps(steps, players, setup, rulings)
    note_posts_read(count, [post.number for post in day], rulings.first_post)
    return count


def read_players(text):
    return read_player_list(text).players
