"""What a player does: moves, posts, claims, and giving up a seat."""

from collections.abc import Sequence

from daystart.accounts.tokens import Account
from daystart.hosting.acts import playing, posting, speaking
from daystart.hosting.at_venue.read_first import ReadFirst
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.narration import choice_name, order_line
from daystart.narration.wording import aimed
from daystart.narration.words import capital
from daystart.rules import events, view
from daystart.service import limits
from daystart.web import bodies
from daystart.web.actions.base import Group, Reply, Risky

ACTIONS = Group("Playing")


def looks_like_the_hammer(edit: Edit, vote: events.Voted) -> bool:
    """Whether one more plain vote for that choice makes a majority, by the count before this edit.

    It never asks what the vote did: that would show a secret voting power without casting it.
    """
    game = edit.before.game or edit.play
    return game.hammers and [*game.votes.values(), vote.target].count(vote.target) >= game.needed


def _about_a_vote(edit: Edit, new: Sequence[events.Event]) -> str | None:
    """Asked as the vote is cast, since it can become the hammer after its page was drawn."""
    if not new or not isinstance(new[0], events.Voted):
        return None
    if looks_like_the_hammer(edit, new[0]):
        risk = "the hammer: it ends the day at once"
    elif not edit.setup.options.change_votes:
        risk = "final: it cannot be changed"
    else:
        return None
    return f"Your vote for {choice_name(view(edit.play, None), new[0].target)} is {risk}. Cast it?"


def about_a_day_action(edit: Edit, new: Sequence[events.Event]) -> str | None:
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


@ACTIONS.add("moves", thread=ReadFirst.MUST_BY_DAY)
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
    if question := about_a_day_action(edit, new):
        return Risky({"receipt": "It is done."}, question)
    if not any(isinstance(e, (events.Ordered, events.Passed)) and e.seat == seat for e in new):
        return Risky({}, _about_a_vote(edit, new))
    seen = view(edit.play, seat)
    when = "today" if seen.phase.kind == "day" else "tonight"
    lines = [order_line(seen, o) for o in (seen.you.orders if seen.you else ()) if o.seat == seat]
    return {"receipt": " ".join(lines) or f"You will do nothing {when}."}


@ACTIONS.add("posts", rate=limits.POSTS, prepare=_draft)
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


@ACTIONS.add("claims", rate=limits.POSTS)
def claim(edit: Edit, account: Account, body: bodies.NewClaim) -> Reply:
    """Claim a role, a result or both in the thread, in a form that bots read."""
    return {
        "number": playing.claim(
            edit, edit.member(account), body.role, body.target, body.result, body.phase
        )
    }


@ACTIONS.add("take-back")
def take_back(edit: Edit, account: Account, body: bodies.OwnPost) -> Reply:
    """Have bots forget the claim that they `understood` in a post of yours, within its phase."""
    speaking.take_back(edit, playing.require_seat(edit, edit.member(account))[1], body.number)
    return {"receipt": "The bots no longer take that post for a claim."}


@ACTIONS.add("queue")
def queue(edit: Edit, account: Account, body: bodies.QueuedOrder) -> None:
    """Leave an order for the coming night. The verb `pass` takes it back."""
    playing.queue(edit, edit.member(account), body.verb, body.aim, body.marks, body.text)


@ACTIONS.add("absence", rate=limits.POSTS)
def absence(edit: Edit, account: Account, body: bodies.Absence) -> None:
    """Declare an absence, during which you are not prodded."""
    playing.declare_absence(edit, edit.member(account), body.days)


@ACTIONS.add("say-nothing", lambda *_: "Give up your last post?")
def say_nothing(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Give up your last post, and go to the graveyard."""
    playing.waive_last_post(edit.member(account))


@ACTIONS.add(
    "give-up-seat",
    lambda *_: "Give up your seat? You cannot come back to it.",
    thread=ReadFirst.IF_IT_CAN,
)
def give_up_seat(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Hand your seat to a reserve, or else to a search for one or a bot."""
    playing.give_up_seat(edit, edit.member(account))


@ACTIONS.add("skip")
def skip(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Let the bots play to the end, once no person is left alive."""
    playing.skip_to_end(edit, edit.member(account))
