"""What follows from a game's events: announcements, the next deadline, notices, replacements."""

from collections.abc import Sequence
from functools import partial

from daystart.hosting.at_venue import seam as venue
from daystart.hosting.changes import (
    aliases,
    bot_seats,
    dealing,
    house,
    insiders,
    opening,
    pausing,
    prods,
    replacing,
    review,
)
from daystart.hosting.changes.edits import Edit
from daystart.hosting.changes.move_posts import has_a_players_post, to_announce
from daystart.hosting.game import audience, host_words, pace
from daystart.narration import headline, news, render, role_card
from daystart.narration.words import a_or_an
from daystart.rules import Game, IllegalMove, events, view
from daystart.rules.knowledge import has_new_card, known_role

_STRIKES = {
    "confirm": "not confirming your role",
    "prod": "not answering a prod",
    "vote": "not voting",
    "posts": "too few posts",
}


def settle(edit: Edit) -> None:
    """Follow up every event that is new, and those that this causes in turn."""
    aliases.keep_secret(edit)
    opening.follow_plan(edit)
    review.hold_the_dawn(edit)
    _follow_up_all(edit)
    replacing.fill_seats(edit)
    _follow_up_all(edit)
    insiders.keep_out(edit)
    record = edit.record
    record.seated = len(edit.with_standing("player"))
    record.vacant = len(vacancies := edit.vacancies)
    record.due_at = None
    if record.status == "signups":
        record.due_at = dealing.next_due(edit)
    else:
        record.starts_at = None
    if record.status == "running" and record.paused_at is None:
        bot_seats.plan(edit)
        times = [record.deadline, record.remind_at, record.twilight_until, prods.next_due(edit)]
        times += [member.wake_at for member in edit.living]
        times += [vacancy.open_until for vacancy in vacancies]
        record.due_at = min(time for time in times if time is not None)
    elif record.status == "running":
        record.due_at = pausing.runs_out_at(edit)
    venue.follow_up(edit)


def _follow_up_all(edit: Edit) -> None:
    while new := edit.unsettled:
        _follow_up(edit, edit.play, new)


def _follow_up(edit: Edit, game: Game, new: Sequence[events.Event]) -> None:
    turned = any(isinstance(event, (events.PhaseBegan, events.Ended)) for event in new)
    last_own_post = edit.last_post()
    if game.ending:
        _finish(edit, game, game.ending)
    elif turned:
        _open_phase(edit, game)
    public = to_announce(game, new)
    if public:
        seen = view(game, None)
        own_words = partial(host_words.for_event, edit.plan, edit.record.id, seen)
        told = news(seen, public, own_words, venue.vote_links(edit))
        told.add(house.follow_up(edit, game, new)).add(host_words.who_was_who(edit.real_names))
        edit.tell(told, "phase" if turned else "news")
        if game.ending or not edit.quiet:
            _send_word(edit, game, public, headline(seen, public), turned)
    edit.event_posts = edit.event_posts + [
        edit.own_posts.get(place, last_own_post) if has_a_players_post(event) else edit.last_post()
        for place, event in enumerate(new, len(edit.event_posts))
    ]
    if game.ending:
        return
    if turned:
        _send_new_cards(edit, game)
    if turned and game.phase.kind == "night":
        _give_queued_orders(edit, game)
    elif turned:
        edit.record.queued = []
    for event in new:
        if isinstance(event, events.Revived):
            prods.heard_from(edit, edit.players[event.seat])
    strikes = [event for event in new if isinstance(event, events.Struck)]
    for strike in strikes:
        text = f"You have a strike for {_STRIKES[strike.reason]}."
        edit.notify([edit.players[strike.seat]], "strike", text)
    for seat in game.struck_out() if strikes else ():
        if edit.players[seat].is_person:
            replacing.replace(edit, seat)


def _send_word(
    edit: Edit, game: Game, public: Sequence[events.Event], line: str, turned: bool
) -> None:
    edit.proclaim(line)
    players, followers = edit.players, audience.followers(edit)
    if game.phase.step == 0 and turned and not game.ending:
        edit.notify(players, "role", "Your role is ready. Read it, and confirm that you have.")
        edit.notify(followers, "phase", line)
    elif turned:
        edit.notify(players + followers, "phase", line)
    elif not any(isinstance(event, events.Replaced) for event in public):
        edit.notify(players, "host", line)


def _send_new_cards(edit: Edit, game: Game) -> None:
    for seat in game.living:
        if has_new_card(game, seat):
            card = " ".join(render(role_card(view(game, seat), heading=False)).split())
            role = a_or_an(known_role(game, seat).name)
            edit.confide(
                edit.players[seat], "role", f"Your card has changed. You are {role}. {card}"
            )


def _open_phase(edit: Edit, game: Game) -> None:
    record, now = edit.record, edit.now
    prods.close_phase(edit)
    record.in_review = False
    record.status, record.phase, record.began_at = "running", game.phase.name, now
    record.deadline = pace.deadline(edit, game.phase.kind, now)
    record.remind_at = pace.reminder(now, record.deadline)
    after_a_day = game.phase.kind == "night" and game.days
    record.twilight_until = pace.twilight(edit, now, record.deadline) if after_a_day else None
    # A phase that the host closes during a pause leaves the next one paused, at its full length.
    if record.paused_at is not None:
        replacing.put_off(edit, record.paused_at)
        record.paused_at = now
    for member in edit.members:
        member.wake_at, member.turns = None, 0


def _give_queued_orders(edit: Edit, game: Game) -> None:
    """Those that cannot be given stay in the queue until dawn, for their players to see.

    No notice goes out: a mail would show that its reader acts at night.
    """
    queued, edit.record.queued = edit.record.queued, []
    for order in queued:
        try:
            game.order(order.seat, order.verb, tuple(order.targets), order.marks, order.text)
        except IllegalMove:
            edit.record.queued.append(order)


def _finish(edit: Edit, game: Game, ending: events.Ended) -> None:
    record = edit.record
    record.in_review = False
    record.status, record.winner, record.queued = "over", ending.winner, []
    record.deadline = record.remind_at = record.twilight_until = record.paused_at = None
    for seat, member in enumerate(edit.players):
        role = game.seats[seat].role
        # A profile counts games by side, and an abandoned one is nobody's loss.
        member.side, member.role = None if ending.reason == "abandoned" else role.side, role.name
        member.away_until = None
        member.won = seat in ending.winners
        member.payout = ending.share if seat in ending.sharers else 0
