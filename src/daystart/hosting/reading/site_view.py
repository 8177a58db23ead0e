"""What one viewer may know of a hosted game. Pages, the API and streams show only this."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue.venue_view import VenueView, venue_view
from daystart.hosting.game import host_channels, rights, talking
from daystart.hosting.game.rooms import Room
from daystart.hosting.reading import deadlines
from daystart.hosting.reading.house_view import HouseView, house_view
from daystart.hosting.reading.queued_orders import dropped_orders, queued_orders
from daystart.hosting.reading.schedule import Schedule
from daystart.narration import claimable_results
from daystart.rules import Game, Setup, View, events, view
from daystart.rules.deal import seed_hash
from daystart.rules.views import Order
from daystart.store.rows import Standing, Status


class Seated(NamedTuple):
    name: str
    bot: bool
    away_until: float | None
    open_until: float | None  # while the seat seeks a replacement


class ChannelView(NamedTuple):
    last_post: int
    refusal: str | None  # why the viewer cannot write there now


@dataclass(frozen=True, slots=True)
class SiteView:
    id: str
    title: str
    setup: Setup  # its public part
    status: Status
    host: str
    cohost: str | None
    private: bool
    practice: bool
    pot: int
    seats: int
    seats_with_bots: int
    seed_hash: str | None  # None for a game that was dealt before it came to this site
    numbers_given: bool
    day_seconds: int | None
    night_seconds: int | None
    time_zone: str
    prod_seconds: int
    schedule: Schedule
    calendar_key: str | None
    mostly_bots: bool
    deadline: float | None
    twilight_until: float | None
    paused: bool
    resumes_at: float | None  # if no host has ended the pause by then
    waits_for_player: bool
    informed: bool
    venue: VenueView | None
    review_seconds: int
    in_review: bool
    seated: tuple[Seated, ...]
    reserves: tuple[str, ...]
    spectators: tuple[str, ...]
    replaced: tuple[str, ...]
    hidden: tuple[int, ...]
    view: View | None  # from the deal on
    vote_posts: dict[int, int]  # the post of each vote that stands, by voter
    claimable_results: tuple[str, ...]
    # The rest differs from one viewer to the next.
    channels: dict[str, ChannelView]
    callers: dict[str, str]  # for a host, who is at the other end of each line
    teams: dict[str, str]  # the side of each team's channel
    sees_all: bool
    barred: bool  # from a seat, for what they know
    standing: Standing | None
    listed_as: str | None  # an alias or a forum name may stand for the account's name
    powers: frozenset[rights.Power]
    invitation: str | None
    removed: tuple[str, ...]
    can_run_again: bool
    can_queue: bool
    queued: tuple[Order, ...]
    dropped: tuple[str, ...]
    can_skip: bool
    prodded: bool
    house: HouseView
    understood: tuple[talking.Understood, ...]
    replies: tuple[talking.Reply, ...]  # to a bot's question
    bots_listen: bool  # to what the viewer posts in the thread


def site_view(room: Room, account: Account | None, now: float) -> SiteView:
    record, game = room.record, room.game
    member, seat = room.member(account), room.seat_of(account)
    paused = record.paused_at is not None
    seen = view(game, seat) if game else None
    if seen and seen.you and ((paused and not room.waits_for_player) or record.in_review):
        seen = replace(seen, you=replace(seen.you, moves=()))
    acts_at_night = bool(seen and seen.you and seen.you.night_moves)
    channels = room.channels(account)
    callers = host_channels.callers(room.members, record.last_posts)
    sought = {vacancy.number: vacancy.open_until for vacancy in room.vacancies}

    def names(standing: Standing) -> tuple[str, ...]:
        return tuple(one.name for one in room.with_standing(standing))

    return SiteView(
        id=record.id,
        title=room.plan.title,
        setup=seen.setup if seen else room.setup.public,
        status=record.status,
        host=record.host,
        cohost=record.cohost,
        private=record.invitation is not None,
        practice=record.practice,
        pot=room.plan.pot,
        seats=len(game.seats) if game else room.seats,
        seats_with_bots=room.seats_with_bots,
        seed_hash=None if game and game.dealt.seed != record.seed else seed_hash(record.seed),
        numbers_given=record.numbers_by is not None,
        day_seconds=room.day_seconds,
        night_seconds=room.night_seconds,
        time_zone=room.plan.time_zone,
        prod_seconds=room.prod_seconds,
        schedule=Schedule.of(room),
        calendar_key=deadlines.key_of(room),
        mostly_bots=room.mostly_bots,
        deadline=None if paused else record.deadline,
        twilight_until=record.twilight_until,
        paused=paused,
        resumes_at=record.due_at if paused else None,
        waits_for_player=room.waits_for_player,
        venue=venue_view(room, account),
        informed=room.plan.informed,
        review_seconds=room.plan.review_seconds or 0,
        in_review=record.in_review,
        seated=tuple(
            Seated(m.name, m.is_bot, m.away_until, sought.get(m.number)) for m in room.players
        ),
        reserves=names("reserve"),
        spectators=names("spectator"),
        replaced=names("replaced"),
        hidden=tuple(record.hidden),
        view=seen,
        vote_posts=vote_posts(game, room.event_posts) if game and not game.ending else {},
        claimable_results=tuple(claimable_results(game, seat)) if game and seat is not None else (),
        channels={
            name: ChannelView(room.last_post(key), rights.post_refusal(room, account, name, now))
            for name, key in channels.items()
        },
        callers={line: caller.name for line, caller in callers.items() if line in channels},
        teams=host_channels.team_names(game, channels) if game and "mafia" in channels else {},
        barred=rights.sees_all(room, account)
        or (room.setup.options.closed and account is not None and account.id == record.host_id),
        sees_all=rights.sees_all(room, account),
        listed_as=member.name if member else None,
        standing=member.standing if member else None,
        powers=frozenset(rights.powers(room, account)),
        invitation=record.invitation if room.is_host(account) else None,
        removed=tuple(record.removed) if room.is_host(account) else (),
        can_run_again=rights.owns_the_plan(room, account),
        can_queue=acts_at_night and game is not None and rights.night_is_next(game),
        queued=queued_orders(room, seat),
        dropped=dropped_orders(room, seat),
        understood=tuple(talking.understood(room, seat)),
        replies=tuple(talking.replies(room, seat)),
        bots_listen=bool(room.living_bots and game and not game.ending and seat in game.alive),
        can_skip=rights.can_skip(room, member),
        prodded=member is not None and member in room.living and member.prodded,
        house=house_view(room, account),
    )


def vote_posts(game: Game, event_posts: list[int]) -> dict[int, int]:
    found: dict[int, int] = {}
    for index in reversed(range(len(game.log))):
        if len(found) == len(game.votes):
            break
        event = game.log[index]
        if isinstance(event, events.Voted) and event.seat in game.votes:
            found.setdefault(event.seat, event_posts[index])
    return found
