"""Everything that a person can do to a game, once.

Each entry becomes both `POST /api/v1/games/{id}/NAME` and the form `POST /games/{id}/NAME`.
"""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.acts import hosts, playing, posting, signups
from daystart.hosting.changes.edits import Edit
from daystart.hosting.site import Site
from daystart.narration import choice_name, order_line
from daystart.rules import events, view
from daystart.service import limits
from daystart.service.base import Once
from daystart.web import bodies

Reply = dict[str, int | str | None]
Act = TypeVar("Act", bound=Callable[[Edit, Account, Any], Reply | None])


class AreYouSure(BadInput):
    """A page asks first. The act that raised this was tried, and dropped."""


@dataclass(frozen=True)
class Action:
    act: Callable[[Edit, Account, Any], Reply | None]
    body: type[bodies.Body]
    tag: str
    rate: limits.Rate
    question: Callable[[Edit, Any], str | None] | None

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
        def act(edit: Edit) -> Reply:
            reply = self.act(edit, account, body) or {}
            # Under the lock, since a vote can become the hammer after its page was drawn.
            if not sure and self.question and (question := self.question(edit, body)):
                raise AreYouSure(question)
            return reply | {"phase": edit.game.phase.name if edit.game else None}

        site.limiter.spend(self.rate, account.id)
        invitation = body.invitation if isinstance(body, bodies.Joining) else None
        return site.change(game_id, account, act, once, invitation)


ACTIONS: dict[str, Action] = {}


def _action(
    name: str,
    tag: str,
    question: Callable[[Edit, Any], str | None] | None = None,
    rate: limits.Rate = limits.MOVES,
) -> Callable[[Act], Act]:
    def register(act: Act) -> Act:
        ACTIONS[name] = Action(act, get_type_hints(act)["body"], tag, rate, question)
        return act

    return register


def _new_events(edit: Edit) -> list[events.Event]:
    return edit.play.log[len(edit.before.event_posts) :]


def _about_a_vote(edit: Edit, body: bodies.NewMove) -> str | None:
    new = _new_events(edit)
    if not new or not isinstance(new[0], events.Voted):
        return None
    choice = choice_name(view(edit.play, None), new[0].target)
    if any(isinstance(event, events.DayEnded) and event.how == "hammer" for event in new):
        return f"Your vote for {choice} is the hammer: it ends the day at once. Cast it?"
    if not edit.setup.options.change_votes:
        return f"Your vote for {choice} is final: it cannot be changed. Cast it?"
    return None


@_action("join", "Sign-ups")
def join(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Take a seat."""
    signups.join(edit, account)


@_action("reserve", "Sign-ups")
def reserve(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Join the reserve list, to take over a seat that falls free."""
    signups.join_reserves(edit, account)


@_action("watch", "Sign-ups")
def watch(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Follow the game as a spectator."""
    signups.watch(edit, account)


@_action("leave", "Sign-ups")
def leave(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Leave the sign-ups, the reserve list or the spectators."""
    signups.leave(edit, account)


@_action("start", "Sign-ups")
def start(edit: Edit, account: Account, body: bodies.Start) -> None:
    """Deal to those who joined, and open Pregame. Host only."""
    signups.start(edit, account, body.numbers, body.bots)


@_action("moves", "Playing", _about_a_vote)
def move(edit: Edit, account: Account, body: bodies.NewMove) -> Reply:
    """Make one of the moves that `you.moves` lists. A night order gets a `receipt`."""
    playing.move(edit, account, body.verb, body.target, body.phase)
    seat = edit.seat_of(account)
    new = _new_events(edit)
    if not any(isinstance(e, (events.Ordered, events.Passed)) and e.seat == seat for e in new):
        return {}
    seen = view(edit.play, seat)
    lines = [order_line(seen, o) for o in (seen.you.orders if seen.you else ()) if o.seat == seat]
    return {"receipt": " ".join(lines) or "You will do nothing tonight."}


@_action("posts", "Playing", rate=limits.POSTS)
def post(edit: Edit, account: Account, body: bodies.NewPost) -> Reply:
    """Post. A vote in a thread post counts; if it cannot, nothing is posted."""
    return {"number": posting.post(edit, account, body.channel, body.text, body.phase)}


@_action("claims", "Playing", rate=limits.POSTS)
def claim(edit: Edit, account: Account, body: bodies.NewClaim) -> Reply:
    """Claim a role, a result or both in the thread, in a form that bots read."""
    return {"number": playing.claim(edit, account, body.role, body.target, body.result, body.phase)}


@_action("queue", "Playing")
def queue(edit: Edit, account: Account, body: bodies.QueuedOrder) -> None:
    """Leave an order for the coming night. The verb `pass` takes it back."""
    playing.queue(edit, account, body.verb, body.target)


@_action("absence", "Playing", rate=limits.POSTS)
def absence(edit: Edit, account: Account, body: bodies.Absence) -> None:
    """Declare an absence, during which you are not prodded."""
    playing.declare_absence(edit, account, body.days)


@_action("give-up-seat", "Playing", lambda *_: "Give up your seat? You cannot come back to it.")
def give_up_seat(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Hand your seat to a reserve or a bot."""
    playing.give_up_seat(edit, account)


@_action("skip", "Playing")
def skip(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Let the bots play to the end, once no person is left alive."""
    playing.skip_to_end(edit, account)


@_action("advance", "Hosting", lambda edit, _: f"Close {edit.record.phase} now?")
def advance(edit: Edit, account: Account, body: bodies.InPhase) -> None:
    """Close the phase now."""
    hosts.advance(edit, account, body.phase)


@_action("extend", "Hosting")
def extend(edit: Edit, account: Account, body: bodies.Extension) -> None:
    """Move the deadline back."""
    hosts.extend(edit, account, body.seconds, body.phase)


@_action("pause", "Hosting")
def pause(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Stop the clock, and all moves."""
    hosts.pause(edit, account)


@_action("resume", "Hosting")
def resume(edit: Edit, account: Account, body: bodies.Body) -> None:
    """End a pause."""
    hosts.resume(edit, account)


@_action("announce", "Hosting", rate=limits.POSTS)
def announce(edit: Edit, account: Account, body: bodies.Text) -> None:
    """Make an announcement in the thread, by day or night."""
    hosts.announce(edit, account, body.text)


@_action("replace", "Hosting", lambda _, body: f"Replace {body.player}? They cannot come back.")
def replace(edit: Edit, account: Account, body: bodies.Replacement) -> None:
    """Give a living seat to a reserve or a bot."""
    hosts.replace(edit, account, body.player, body.reserve, body.bot)


@_action("modkill", "Hosting", lambda _, body: f"Modkill {body.player}, and show their role?")
def modkill(edit: Edit, account: Account, body: bodies.NamedPlayer) -> None:
    """Remove a player from the game, and run the win check."""
    hosts.modkill(edit, account, body.player)


@_action("abandon", "Hosting", lambda *_: "Abandon the game? Nobody wins, and it cannot go on.")
def abandon(edit: Edit, account: Account, body: bodies.Body) -> None:
    """End the game with no winner."""
    hosts.abandon(edit, account)


@_action("remove", "Hosting", lambda _, body: f"Take {body.player} off the list?")
def remove(edit: Edit, account: Account, body: bodies.NamedPlayer) -> None:
    """Take someone off the list during sign-ups."""
    hosts.remove(edit, account, body.player)


@_action("cohost", "Hosting")
def cohost(edit: Edit, account: Account, body: bodies.Cohost) -> None:
    """Name a co-host, or with no name have none."""
    hosts.set_cohost(edit, account, body.name)


@_action("hide", "Hosting", lambda _, body: f"Hide post {body.number}?" if body.hidden else None)
def hide(edit: Edit, account: Account, body: bodies.Hiding) -> None:
    """Hide a post of the thread, or show it again. A note stays in its place."""
    hosts.hide(edit, account, body.number, body.hidden)
