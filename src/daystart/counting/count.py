"""Counting a whole day from its posts."""

from collections.abc import Sequence
from itertools import pairwise

from daystart.counting.day_count import DayCount
from daystart.counting.day_reading import in_turn
from daystart.counting.day_rulings import Rulings
from daystart.counting.result import VoteCount
from daystart.counting.roster import ListedPlayer
from daystart.counting.steps import Step
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.rules import Setup

# Deleted posts leave small gaps. One of a page's size means that a page was left out.
_SMALLEST_PAGE = 10


def posts_of_the_day(posts: Sequence[ForumPost], rulings: Rulings) -> list[ForumPost]:
    """Raises BadInput if there are posts, and none of them is the day's."""
    day = [post for post in posts if rulings.covers(post.number)]
    if posts and not day:
        held = f"The thread has posts {posts[0].number} to {posts[-1].number}."
        raise BadInput(f"There are no posts to count. {held}")
    return day


def count_steps(
    steps: Sequence[Step], players: Sequence[ListedPlayer], setup: Setup, rulings: Rulings
) -> VoteCount:
    """Count the thread's steps, with the host's votes and the day's deaths among them."""
    if all(player.dead for player in players):
        raise BadInput("No player is alive.")
    count = DayCount(setup, players, number=rulings.day_number, powers=rulings.powers)
    for step in in_turn(steps, rulings, setup):
        count.feed(step)
    found = count.result
    if found.carried in rulings.spared:
        found.carried = None
    return found


def note_posts_read(count: VoteCount, numbers: Sequence[int], first: int | None) -> None:
    """Note in a count how far the thread was read, and any page missing from `first` on."""
    if count.hammer_post is None:
        count.last_post = max([count.last_post, *numbers])
    count.posts_read = sum(number <= count.last_post for number in numbers)
    read = [number for number in numbers if number >= (first or 0)]
    count.gaps = [
        (before + 1, after - 1)
        for before, after in pairwise([first - 1, *read] if first else read)
        if after - before > _SMALLEST_PAGE and before < count.last_post
    ]
