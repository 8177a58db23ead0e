"""All that the rest of `hosting` may ask of a venue, but for `venue_view`."""

from daystart.hosting.at_venue.forum_names import add_players
from daystart.hosting.at_venue.links import VenueLinks
from daystart.hosting.at_venue.new_game import check_plan, find_thread
from daystart.hosting.at_venue.phase_time import clock_is_stopped, close_once_read
from daystart.hosting.at_venue.relay import follow_up, require_votes_counted
from daystart.hosting.at_venue.restoring import go_on
from daystart.hosting.at_venue.state import is_stranded, vote_links
from daystart.hosting.at_venue.venue_view import nicknames

__all__ = [
    "VenueLinks",
    "add_players",
    "check_plan",
    "clock_is_stopped",
    "close_once_read",
    "find_thread",
    "follow_up",
    "go_on",
    "is_stranded",
    "nicknames",
    "require_votes_counted",
    "vote_links",
]
