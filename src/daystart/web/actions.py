"""Everything that a person can do to a game, once.

Each entry becomes both `POST /api/v1/games/{id}/NAME` and the form `POST /games/{id}/NAME`.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar, get_type_hints

from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.acts import (
    hosts,
    informed,
    opening_and_flavour,
    playing,
    posting,
    signups,
    speaking,
)
from daystart.hosting.at_venue import (
    answers,
    forum_names,
    mending,
    moving,
    nicknames,
    outbox,
    read_first,
    restoring,
)
from daystart.hosting.at_venue.read_first import ReadFirst
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.narration import choice_name, order_line
from daystart.narration.wording import aimed
from daystart.narration.words import capital
from daystart.rules import events, view
from daystart.service import limits
from daystart.service.base import Once
from daystart.web import bodies

Reply = dict[str, int | str | None]
Act = TypeVar("Act", bound=Callable[..., "Reply | Risky | None"])
Question = Callable[[Edit, Any], str | None]
Preparation = Callable[[Site, Room, Account, Any], object]


class AreYouSure(BadInput):
    """A page asks first. The act that raised this was tried, and dropped."""


class Risky(NamedTuple):
    """The reply of an act that learns only by being tried that a page should ask first."""

    reply: Reply
    question: str | None


@dataclass(frozen=True)
class Action:
    act: Callable[
        ..., Reply | Risky | None
    ]  # takes an edit, an account, a body, and what was prepared
    body: type[bodies.Body]
    tag: str
    rate: limits.Rate
    question: Question | None
    prepare: Preparation | None
    thread: ReadFirst | None

    def perform(
        self,
        site: Site,
        game_id: str,
        account: Account,
        body: bodies.Body,
        once: Once | None,
        *,
        sure: bool = True,
    ) -> Future[Reply]:
        def act(prepared: tuple[object, ...], edit: Edit) -> Reply:
            done = self.act(edit, account, body, *prepared) or {}
            if not isinstance(done, Risky):
                done = Risky(done, self.question(edit, body) if self.question else None)
            if done.question and not sure:
                raise AreYouSure(done.question)
            return done.reply | {"phase": edit.game.phase.name if edit.game else None}

        def change(*prepared: object) -> Future[Reply]:
            invitation = body.invitation if isinstance(body, bodies.Joining) else None
            return site.change(game_id, account, partial(act, prepared), once, invitation)

        site.limiter.spend(self.rate, account.id)
        if self.thread and read_first.may_be_at_a_venue(site, game_id):
            read = partial(read_first.after_reading, site, account, self.thread, change)
            return site.prepare(game_id, account, read)
        if prepare := self.prepare:
            return site.prepare(
                game_id, account, lambda room: change(prepare(site, room, account, body))
            )
        return change()


ACTIONS: dict[str, Action] = {}


def _action(
    name: str,
    tag: str,
    question: Question | None = None,
    rate: limits.Rate = limits.MOVES,
    prepare: Preparation | None = None,
    thread: ReadFirst | None = None,
) -> Callable[[Act], Act]:
    def register(act: Act) -> Act:
        body = get_type_hints(act)["body"]
        ACTIONS[name] = Action(act, body, tag, rate, question, prepare, thread)
        return act

    return register


def _about_a_vote(edit: Edit, new: Sequence[events.Event]) -> str | None:
    """From the count as it stood, since the vote can become the hammer after its page was drawn.

    Never from what the vote did: that would show a secret voting power without casting it.
    """
    if not new or not isinstance(new[0], events.Voted):
        return None
    game, vote = edit.before.game or edit.play, new[0]
    if game.hammers and [*game.votes.values(), vote.target].count(vote.target) >= game.needed:
        risk = "the hammer: it ends the day at once"
    elif not edit.setup.options.change_votes:
        risk = "final: it cannot be changed"
    else:
        return None
    return f"Your vote for {choice_name(view(edit.play, None), new[0].target)} is {risk}. Cast it?"


def _about_a_day_action(edit: Edit, new: Sequence[events.Event]) -> str | None:
    """From the order alone. A question that hung on what came of it would be a free look."""
    if not (new and isinstance(order := new[0], events.Ordered)) or (
        order.detail and order.detail.lasting
    ):
        return None
    if (
        edit.before.game is None
        or edit.before.game.phase.kind != "day"
        or (order.detail and order.detail.text)
    ):
        return None
    action = aimed(edit.play.setup, order.verb, [edit.play.names[seat] for seat in order.targets])
    return f"{capital(action)}? It is done at once, and cannot be taken back."


def _draft(site: Site, room: Room, account: Account, body: bodies.NewPost) -> posting.Draft | None:
    return posting.draft(room, account, body.channel, body.text, site.clock())


@_action("join", "Sign-ups")
def join(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Take a seat."""
    signups.join(edit, account)


@_action("reserve", "Sign-ups")
def reserve(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Join the reserve list, to take over a seat that falls free, or at once a vacant one."""
    signups.join_reserves(edit, account)


@_action("watch", "Sign-ups")
def watch(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Follow the game as a spectator."""
    signups.watch(edit, account)


@_action("leave", "Sign-ups")
def leave(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Leave the sign-ups, the reserve list or the spectators."""
    signups.leave(edit, account)


def _about_a_deal(edit: Edit, body: bodies.Start) -> str | None:
    return "Deal now, with bots in the empty seats? That ends the sign-ups." if body.bots else None


@_action("start", "Sign-ups", _about_a_deal, thread=ReadFirst.IF_IT_CAN)
def start(edit: Edit, account: Account, body: bodies.Start) -> None:
    """Deal to those who joined, and open Pregame. Host only."""
    signups.start(edit, account, body.numbers, body.bots)


@_action("moves", "Playing", thread=ReadFirst.MUST_BY_DAY)
def move(edit: Edit, account: Account, body: bodies.NewMove) -> Reply | Risky:
    """Make one of the moves that `you.moves` lists. A night order gets a `receipt`."""
    new = playing.move(
        edit,
        edit.member(account),
        body.verb,
        body.aim,
        body.phase,
        marks=body.marks,
        text=body.text,
    )
    seat = edit.seat_of(account)
    if question := _about_a_day_action(edit, new):
        return Risky({"receipt": "It is done."}, question)
    if not any(isinstance(e, (events.Ordered, events.Passed)) and e.seat == seat for e in new):
        return Risky({}, _about_a_vote(edit, new))
    seen = view(edit.play, seat)
    when = "today" if seen.phase.kind == "day" else "tonight"
    lines = [order_line(seen, o) for o in (seen.you.orders if seen.you else ()) if o.seat == seat]
    return {"receipt": " ".join(lines) or f"You will do nothing {when}."}


@_action("posts", "Playing", rate=limits.POSTS, prepare=_draft)
def post(edit: Edit, account: Account, body: bodies.NewPost, draft: posting.Draft | None) -> Risky:
    """Post. A vote in a thread post counts, and gets a `receipt`; if it cannot, nothing is
    posted. What only looks like a vote is posted, and gets a `hint`.
    """
    number, vote, new, understood = posting.post(
        edit, account, body.channel, body.text, body.phase, draft, body.means
    )
    said = {
        key: words for key, words in (vote._asdict() | {"understood": understood}).items() if words
    }
    question = _about_a_vote(edit, new) or (vote.hint and f"{vote.hint} Post it as it is?")
    return Risky({"number": number, **said}, question)


@_action("claims", "Playing", rate=limits.POSTS)
def claim(edit: Edit, account: Account, body: bodies.NewClaim) -> Reply:
    """Claim a role, a result or both in the thread, in a form that bots read."""
    return {
        "number": playing.claim(
            edit, edit.member(account), body.role, body.target, body.result, body.phase
        )
    }


@_action("take-back", "Playing")
def take_back(edit: Edit, account: Account, body: bodies.OwnPost) -> Reply:
    """Have bots forget the claim that they `understood` in a post of yours, within its phase."""
    speaking.take_back(edit, playing.require_seat(edit, edit.member(account))[1], body.number)
    return {"receipt": "The bots no longer take that post for a claim."}


@_action("queue", "Playing")
def queue(edit: Edit, account: Account, body: bodies.QueuedOrder) -> None:
    """Leave an order for the coming night. The verb `pass` takes it back."""
    playing.queue(edit, edit.member(account), body.verb, body.aim, body.marks, body.text)


@_action("absence", "Playing", rate=limits.POSTS)
def absence(edit: Edit, account: Account, body: bodies.Absence) -> None:
    """Declare an absence, during which you are not prodded."""
    playing.declare_absence(edit, edit.member(account), body.days)


@_action("say-nothing", "Playing", lambda *_: "Give up your last post?")
def say_nothing(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Give up your last post, and go to the graveyard."""
    playing.waive_last_post(edit.member(account))


@_action(
    "give-up-seat",
    "Playing",
    lambda *_: "Give up your seat? You cannot come back to it.",
    thread=ReadFirst.IF_IT_CAN,
)
def give_up_seat(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Hand your seat to a reserve, or else to a search for one or a bot."""
    playing.give_up_seat(edit, edit.member(account))


@_action("skip", "Playing")
def skip(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Let the bots play to the end, once no person is left alive."""
    playing.skip_to_end(edit, edit.member(account))


@_action(
    "advance", "Hosting", lambda edit, _: f"Close {edit.record.phase} now?", thread=ReadFirst.MUST
)
def advance(edit: Edit, account: Account, body: bodies.InPhase) -> None:
    """Close the phase now."""
    hosts.advance(edit, account, body.phase)


@_action("orders", "Hosting", thread=ReadFirst.MUST_BY_DAY)
def give_order(edit: Edit, account: Account, body: bodies.OrderFor) -> Risky:
    """Make a player's secret move for them. For an informed host."""
    informed.give_order(
        edit, account, body.player, body.verb, body.aim, body.phase, body.marks, body.text
    )
    return Risky({}, _about_a_day_action(edit, edit.unsettled))


def _about_a_ruling(edit: Edit, body: bodies.Ruling) -> str | None:
    public = any(event.seen_by(None) for event in edit.unsettled)
    return f"This ruling on {body.player} is announced at once. Make it?" if public else None


@_action("rulings", "Hosting", _about_a_ruling, thread=ReadFirst.MUST_BY_DAY)
def rule(edit: Edit, account: Account, body: bodies.Ruling) -> None:
    """Rule on a player. At night it waits for the dawn. For an informed host."""
    informed.rule(edit, account, body.ruling, body.player, body.text, body.role, body.phase)


@_action(
    "end",
    "Hosting",
    lambda _, body: f"End the game now, with the result: {body.side}?",
    thread=ReadFirst.IF_IT_CAN,
)
def end(edit: Edit, account: Account, body: bodies.Winner) -> None:
    """End the game for a side. For an informed host."""
    informed.end_for(edit, account, body.side, body.phase)


@_action("extend", "Hosting", thread=ReadFirst.IF_IT_CAN)
def extend(edit: Edit, account: Account, body: bodies.Extension) -> None:
    """Move the deadline back."""
    hosts.extend(edit, account, body.seconds, body.phase)


@_action("pause", "Hosting", thread=ReadFirst.IF_IT_CAN)
def pause(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Stop the clock, and all moves."""
    hosts.pause(edit, account)


@_action("resume", "Hosting", thread=ReadFirst.IF_IT_CAN)
def resume(edit: Edit, account: Account, body: bodies.Body) -> None:
    """End a pause."""
    hosts.resume(edit, account)


@_action("announce", "Hosting", rate=limits.POSTS)
def announce(edit: Edit, account: Account, body: bodies.Text) -> None:
    """Make an announcement in the thread, by day or night."""
    hosts.announce(edit, account, body.text)


@_action("opening", "Hosting", rate=limits.POSTS)
def opening(edit: Edit, account: Account, body: bodies.Text) -> None:
    """Write the opening post, or rewrite it."""
    opening_and_flavour.write_opening(edit, account, body.text)


@_action("flavour", "Hosting", rate=limits.POSTS)
def flavour(edit: Edit, account: Account, body: bodies.Flavour) -> None:
    """Write flavour ahead, for a death or a dawn."""
    opening_and_flavour.write_flavour(edit, account, body.occasion, body.text)


@_action(
    "replace",
    "Hosting",
    lambda _, body: f"Replace {body.player}? They cannot come back.",
    thread=ReadFirst.IF_IT_CAN,
)
def replace(edit: Edit, account: Account, body: bodies.Replacement) -> None:
    """Give a living seat to a reserve or a bot."""
    hosts.replace(edit, account, body.player, body.reserve, body.bot)


@_action(
    "modkill",
    "Hosting",
    lambda _, body: f"Modkill {body.player}, and show their role?",
    thread=ReadFirst.MUST,
)
def modkill(edit: Edit, account: Account, body: bodies.NamedPlayer) -> None:
    """Remove a player from the game, and run the win check."""
    hosts.modkill(edit, account, body.player)


@_action("abandon", "Hosting", lambda *_: "Abandon the game? Nobody wins, and it cannot go on.")
def abandon(edit: Edit, account: Account, body: bodies.Body) -> None:
    """End the game with no winner."""
    hosts.abandon(edit, account)


@_action("remove", "Hosting", lambda _, body: f"Take {body.player} off the list?")
def remove(edit: Edit, account: Account, body: bodies.NamedPlayer) -> None:
    """Take someone off the list during sign-ups, and keep them off."""
    hosts.remove(edit, account, body.player)


@_action("readmit", "Hosting")
def readmit(edit: Edit, account: Account, body: bodies.NamedPlayer) -> None:
    """Let someone who was taken off the list join again."""
    hosts.readmit(edit, account, body.player)


@_action("invitation", "Hosting", lambda *_: "Change the link? The old one stops working.")
def change_invitation(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Give a private game a new invitation code. Those who are in stay in."""
    hosts.change_invitation(edit, account)


@_action("cohost", "Hosting")
def cohost(edit: Edit, account: Account, body: bodies.Cohost) -> None:
    """Name a co-host, or with no name have none."""
    hosts.set_cohost(edit, account, body.name)


@_action("hide", "Hosting", lambda _, body: f"Hide post {body.number}?" if body.hidden else None)
def hide(edit: Edit, account: Account, body: bodies.Hiding) -> None:
    """Hide a post of the thread, or show it again. A note stays in its place."""
    hosts.hide(edit, account, body.number, body.hidden)


@_action("players", "Venues")
def add_players(edit: Edit, account: Account, body: bodies.NewPlayers) -> None:
    """Put names from the venue on the list. Host only."""
    forum_names.add_players(edit, account, body.players, reserves=body.reserves)


@_action("answer", "Venues", thread=ReadFirst.IF_IT_CAN)
def answer(edit: Edit, account: Account, body: bodies.Answer) -> None:
    """Say what a vote in doubt meant, as its voter or the host."""
    answers.answer(edit, account, body.post, body.target, unvote=body.unvote)


@_action("dismiss", "Venues", lambda *_: "Leave this message out of the thread for good?")
def dismiss(edit: Edit, account: Account, body: bodies.Dismissal) -> None:
    """Take a message off `to-post` without posting it. Host only."""
    outbox.dismiss(edit, account, body.id)


def _about_setting_a_vote(edit: Edit, body: bodies.SetVote) -> str | None:
    """From the count as it stood, so that it shows no secret voting power."""
    game = edit.before.game or edit.play
    cast = [event.target for event in edit.unsettled if isinstance(event, events.Voted)]
    if cast and game.hammers and [*game.votes.values(), cast[0]].count(cast[0]) >= game.needed:
        return f"This vote of {body.player}'s is the hammer: it ends the day at once. Set it?"
    return None


@_action("set-vote", "Venues", _about_setting_a_vote, thread=ReadFirst.IF_IT_CAN)
def set_vote(edit: Edit, account: Account, body: bodies.SetVote) -> None:
    """Say where a player's vote stands, or void it. For a host without a seat."""
    mending.set_vote(edit, account, body.player, body.target, body.phase)


@_action(
    "bring-back",
    "Venues",
    lambda _, body: f"Bring {body.player} back into the game?",
    thread=ReadFirst.IF_IT_CAN,
)
def bring_back(edit: Edit, account: Account, body: bodies.PlayerInPhase) -> None:
    """Undo a death at once. For a host without a seat."""
    mending.bring_back(edit, account, body.player, body.phase)


@_action(
    "eliminate",
    "Venues",
    lambda _, body: f"Eliminate {body.player}, as if they had been voted out?",
    thread=ReadFirst.IF_IT_CAN,
)
def eliminate(edit: Edit, account: Account, body: bodies.PlayerInPhase) -> None:
    """Eliminate a player at once, as a vote would have. For a host without a seat."""
    mending.eliminate(edit, account, body.player, body.phase)


@_action("go-on", "Venues", thread=ReadFirst.IF_IT_CAN)
def go_on(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Carry on from the game as it stands, after a restore has paused it. Host only."""
    restoring.go_on_as_host(edit, account)


@_action("nicknames", "Venues")
def give_nicknames(edit: Edit, account: Account, body: bodies.Nicknames) -> Reply:
    """Set the further names by which a vote may call a player. For a host without a seat."""
    given = body.nicknames
    nicknames.give(
        edit, account, body.player, given.split(",") if isinstance(given, str) else given
    )
    return {"receipt": "The nicknames are saved."}


def _find_thread(site: Site, room: Room, account: Account, body: bodies.NewThread) -> str:
    return moving.find(site, room.record.id, account, body.thread)


@_action("thread", "Venues", prepare=_find_thread)
def move_thread(edit: Edit, account: Account, body: bodies.NewThread, thread: str) -> None:
    """Go on in another thread of the same venue. Every vote so far stands. Host only."""
    moving.ask_for(edit, account, thread)
