"""What anyone can work out about a hosted game: its rules, and what its roll may still hold."""

from collections.abc import Sequence

from daystart.errors import BadInput
from daystart.hosting.game import house_page, pace
from daystart.hosting.reading.site_view import SiteView
from daystart.lab import Evidence, Odds, still_possible
from daystart.narration import Doc, rules_page
from daystart.rules.setup import MAX_PLAYERS
from daystart.service.refusals import NotNow


def pace_line(seen: SiteView) -> str:
    return f"{_lengths_line(seen)} {seen.schedule.hours_line(seen.time_zone)}".strip()


def _lengths_line(seen: SiteView) -> str:
    if (clock := seen.setup.clock) and seen.day_seconds is None:
        zone = pace.zone_words(seen.time_zone)
        return f"Days end at {clock.day} and nights at {clock.night}, {zone}."
    day, night = pace.duration(seen.day_seconds or 0), pace.duration(seen.night_seconds or 0)
    return f"Days last {day}, and nights {night}."


def rules(seen: SiteView) -> Doc:
    size = seen.seats if seen.view or seen.seats == seen.seats_with_bots else None
    page = rules_page(seen.setup, size, clock=seen.day_seconds is None)
    page.paragraph(f"This game has {f'a pot of {seen.pot:,} tokens' if seen.pot else 'no pot'}.")
    if size and not seen.view and size > (least := seen.setup.deal.min_players):
        page.heading("A smaller table").paragraph(
            f"The host may deal to as few as {least} players. The roles then go by that number."
        )
    page.add(house_page.stated(seen.house.rules))
    page.heading("This game's pace").paragraph(pace_line(seen))
    page.paragraph(seen.schedule.vacancy_line())
    if silence := seen.prod_seconds:
        page.paragraph(
            "A player who neither posts nor votes in the thread for "
            f"{pace.duration(silence)} of daytime is prodded, and gets a strike for every further "
            f"{pace.duration(silence / 2)}. Nobody is prodded during a declared absence."
        )
    return page.heading("This game's host").paragraph(host_line(seen))


def host_line(seen: SiteView) -> str:
    if not seen.informed:
        return "The host is blind, and sees no role, order or private chat until the game is over."
    line = (
        "The host is informed: they see every role, order and private chat, may enter an order"
        " for a player, and hold no seat."
    )
    if seen.review_seconds:
        line += (
            " When a night's orders are final, the host reviews them. That takes"
            f" {pace.duration(seen.review_seconds)} every night, whatever was ordered."
        )
    return line


def flips(seen: SiteView) -> list[str]:
    return [player.role for player in (seen.view.players if seen.view else ()) if player.role]


def all_announced(seen: SiteView) -> list[str]:
    """The roles of which none can be hidden, since the host named each as Day 1 opened."""
    view = seen.view
    if not view or not (view.days or view.phase.kind == "day"):
        return []
    return [name for name, role in seen.setup.roles.items() if role.announced]


def odds(seen: SiteView, claims: Sequence[str]) -> Odds:
    if seen.setup.options.closed:
        raise NotNow("The setup is closed, so any role is possible.")
    if len(claims) > MAX_PLAYERS:
        raise BadInput(f"Give at most {MAX_PLAYERS} claims.")
    # An announced role is no random draw, but every roll that fits holds it equally often.
    known = Evidence((), tuple(flips(seen)), tuple(all_announced(seen)), tuple(claims))
    return still_possible(seen.setup, seen.seats, known)
