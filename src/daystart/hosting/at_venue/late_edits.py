"""Whether a post that is first seen after the deadline still says what it said by then."""

from daystart.venues import VenuePost

# A post that was there this soon after the deadline is taken to have been in time.
ROUGH_TIME_SLACK = 3
# The reading that follows a deadline may take this long, as may a restart.
_USUAL_DELAY = 60

EDITED = "The post was edited after the deadline, and what it said before is not known."
MAYBE_EDITED = "The forum does not show whether the post was edited after the deadline."


def was_edited(post: VenuePost, deadline: float) -> bool:
    return post.edited is not None and post.edited[0] >= deadline


def may_have_been_edited(post: VenuePost, deadline: float, now: float, stale: float) -> bool:
    """`stale` is how old the forum's pages may be, for which every deadline's reading waits."""
    marked = post.edited and min(post.edited[1], now) > deadline + ROUGH_TIME_SLACK
    unmarked = min(post.unmarked_until, now - stale) > deadline + _USUAL_DELAY
    return bool(marked or unmarked)
