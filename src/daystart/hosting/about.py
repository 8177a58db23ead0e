"""What anyone can work out about a hosted game: its rules, and what its roll may still hold."""

from collections.abc import Sequence

from daystart.errors import BadInput
from daystart.hosting import pace
from daystart.hosting.sight import Sight
from daystart.lab import Odds, still_possible
from daystart.narration import Doc, rules_page
from daystart.rules.setup import MAX_PLAYERS


def pace_line(sight: Sight) -> str:
    if (clock := sight.setup.clock) and sight.day_seconds is None:
        return f"Days end at {clock.day} and nights at {clock.night}, {sight.time_zone} time."
    day, night = pace.duration(sight.day_seconds or 0), pace.duration(sight.night_seconds or 0)
    return f"Days last {day}, and nights {night}."


def rules(sight: Sight) -> Doc:
    size = sight.seats if sight.view else None
    page = rules_page(sight.setup, size, clock=sight.day_seconds is None)
    page.heading("This game's pace").paragraph(pace_line(sight))
    if silence := sight.prod_seconds:
        page.paragraph(
            "A player who neither posts nor votes in the thread for "
            f"{pace.duration(silence)} of daytime is prodded, and gets a strike for every further "
            f"{pace.duration(silence / 2)}. Nobody is prodded during a declared absence."
        )
    return page


def flips(sight: Sight) -> list[str]:
    return [player.role for player in (sight.view.players if sight.view else ()) if player.role]


def odds(sight: Sight, claims: Sequence[str]) -> Odds:
    if len(claims) > MAX_PLAYERS:
        raise BadInput(f"Give at most {MAX_PLAYERS} claims.")
    return still_possible(sight.setup, sight.seats, flips(sight), claims)
