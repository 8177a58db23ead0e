"""What players do: moves, claims, queued orders, absences.

Each act takes a member of its `Edit`, however they came in, or None for one who is not in the game.
"""

from collections.abc import Sequence
from datetime import UTC, datetime

from daystart import setups, user_text
from daystart.errors import BadInput
from daystart.hosting.acts import speaking
from daystart.hosting.at_venue.seam import clock_is_stopped, nicknames, require_votes_counted
from daystart.hosting.changes import bot_seats, pausing, prods, replacing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.changes.move_posts import post_moves
from daystart.hosting.game import audience
from daystart.hosting.game.rights import can_skip, night_is_next
from daystart.hosting.game.rooms import NOBODY_IN_JSON
from daystart.narration import read_finding
from daystart.narration.words import two_names
from daystart.rules import NOBODY, Game, IllegalMove, events
from daystart.rules.claims import common_setup
from daystart.rules.orders import count_refusal, detail_refusal, order_refusal
from daystart.rules.play import COMMON_VERBS, Aim
from daystart.rules.setup import MAX_TEXT, Role
from daystart.service import limits, text_checks
from daystart.service.refusals import Forbidden, NotNow
from daystart.store.rows import Member, Queued

_LONGEST_SKIP = 300  # phases


def move(
    edit: Edit,
    member: Member | None,
    verb: str,
    target: str | Sequence[str] | None,
    phase: str | None = None,
    *,
    marks: Sequence[str] = (),
    text: str = "",
    by_host: bool = False,
) -> list[events.Event]:
    """Returns the events of the move itself, without what bots do in answer."""
    member, seat = require_turn(edit, member, phase)
    if edit.record.in_review and not by_host:
        raise NotNow(f"The orders for {edit.record.phase} are final.")
    game = edit.play
    verb = user_text.pick("move", verb, (*COMMON_VERBS, *_verbs(game, seat)))
    if verb not in ("vote", "unvote"):
        require_votes_counted(edit)
    aim: Aim = None
    if isinstance(target, str) and target and verb == "choose":
        aim = next((c for c in game.seats[seat].role.choices if _same(c, target)), target)
    elif seats := _seats_named(game, seat, verb, target):
        aim = seats if seats[1:] else seats[0]
    start, phase_was = len(game.log), game.phase
    game.move(seat, verb, aim, *_details(marks, text))
    new = game.log[start:]
    if verb in ("vote", "unvote") and new:
        post_moves(edit, member, new)
        prods.heard_from(edit, member)
        bot_seats.wake_soon(edit, 2)
        speaking.hear_move(edit, seat, new)
    elif phase_was.kind == "night" and (verb == "pass" or verb not in COMMON_VERBS):
        # Never by day, when the bots' answer would be public.
        bot_seats.follow_partner(edit, seat)
    elif text and not by_host:
        edit.notify(audience.hosts(edit), "host", f"{member.name} has sent you an order.", "/host")
    return new


def claim(
    edit: Edit,
    member: Member | None,
    role: str | None,
    target: str | None,
    result: str | None,
    phase: str | None = None,
) -> int:
    member, seat = require_turn(edit, member, phase)
    game = edit.play
    if sum((c.seat, c.step) == (seat, game.phase.step) for c in game.claims) >= limits.CLAIMS:
        raise BadInput(f"You can make at most {limits.CLAIMS} claims in a day.")
    game.claim(
        seat,
        _claimed(game, role) if role else None,
        seat_named(game, target) if target else None,
        read_finding(game, result) if result else None,
    )
    post_moves(edit, member, game.log[-1:])
    prods.heard_from(edit, member)
    speaking.hear_move(edit, seat, game.log[-1:])
    return edit.last_post()


def queue(
    edit: Edit,
    member: Member | None,
    verb: str,
    target: str | Sequence[str] | None,
    marks: Sequence[str] = (),
    text: str = "",
) -> None:
    """Leave an order to be given as the night opens, if it is legal then. `pass` takes it back."""
    _, seat = require_seat(edit, member)
    game = edit.play
    if not night_is_next(game):
        raise NotNow("An order is queued in the phase before its night.")
    verb = user_text.pick("night action", verb, ("pass", *_verbs(game, seat)))
    keeps_others = verb != "pass" and not game.options.one_action
    queued = [q for q in edit.record.queued if q.seat != seat or (keeps_others and q.verb != verb)]
    if verb != "pass":
        own = game.seats[seat].role.ability(verb)
        aim, details = _seats_named(game, seat, verb, target), _details(marks, text)
        if not aim and (wanted := game.targets_taken(seat, verb)):
            raise BadInput(count_refusal(verb, wanted))
        refusal = order_refusal(game, seat, verb, aim) or detail_refusal(game, seat, verb, *details)
        if refusal:
            raise IllegalMove(refusal)
        if own and own.kit:
            kit = {ability.verb for ability in game.seats[seat].role.abilities if ability.kit}
            queued = [q for q in queued if q.seat != seat or q.verb not in kit]
        queued.append(Queued(seat, verb, aim, *details))
    edit.record.queued = queued


def declare_absence(edit: Edit, member: Member | None, days: int) -> None:
    """No prods until then. 0 says that the player is back."""
    member, _ = require_seat(edit, member)
    if not 0 <= days <= limits.ABSENCE_DAYS:
        raise BadInput(f"An absence lasts up to {limits.ABSENCE_DAYS} days.")
    if not days and member.away_until is None:
        raise NotNow("You are not away.")
    member.away_until = edit.now + days * 86_400 if days else None
    prods.heard_from(edit, member)
    state = "is back"
    if member.away_until:
        state = f"is away until {datetime.fromtimestamp(member.away_until, UTC):%d %B, %H:%M} UTC"
    edit.tell(f"{member.name} {state}.")


def give_up_seat(edit: Edit, member: Member | None) -> None:
    _, seat = require_seat(edit, member)
    replacing.replace(edit, seat)


def skip_to_end(edit: Edit, member: Member | None) -> None:
    """A phase a step, so that no single write is long."""
    if not can_skip(edit, member):
        if edit.step:
            return  # the game has ended meanwhile, or a host has stepped in
        raise Forbidden("A player can skip to the end once only bots are alive.")
    if bot_seats.take_turns(edit, edit.living_bots * 2, hurry=True):
        edit.play.close()
    edit.quiet, edit.unfinished = True, not edit.play.ending and edit.step < _LONGEST_SKIP


def require_seat(edit: Edit, member: Member | None) -> tuple[Member, int]:
    """The member's living seat in a game that is on."""
    if edit.record.status != "running":
        over = edit.record.status == "over"
        raise NotNow("The game is over." if over else "The game has not started.")
    if member is None or member.seat is None or member.standing != "player":
        raise Forbidden("You have no seat in this game.")
    if member not in edit.living:
        raise Forbidden("You are dead, and can no longer act.")
    return member, member.seat


def require_turn(edit: Edit, member: Member | None, phase: str | None) -> tuple[Member, int]:
    seated = require_seat(edit, member)
    require_phase(edit, phase)
    pausing.welcome_back(edit)
    if edit.record.paused_at is not None:
        raise NotNow("The game is paused.")
    require_time(edit)
    return seated


def require_phase(edit: Edit, phase: str | None) -> None:
    if phase and not _same(phase, edit.record.phase or ""):
        raise NotNow(f"That was meant for {phase[:20]}, and it is now {edit.record.phase}.")


def require_time(edit: Edit) -> None:
    """The deadline holds from its very moment, even if the sweep has yet to close the phase."""
    record = edit.record
    over = record.paused_at is None and record.deadline is not None and record.deadline <= edit.now
    if over and not clock_is_stopped(edit):
        raise NotNow(f"{record.phase} has ended.")


def seat_named(game: Game, name: str, *, or_nobody: bool = False) -> int:
    if name in game.names:
        return game.seat_of(name)
    for_nobody = (NOBODY_IN_JSON, "nobody", game.setup.words.nobody)
    if or_nobody and any(_same(name, word) for word in for_nobody):
        return NOBODY
    return game.seat_of(user_text.pick("player", name, game.names))


def seat_called(edit: Edit, name: str, *, or_nobody: bool = False) -> int:
    """The seat with that name, or else the only one with it as a nickname at a venue."""
    try:
        return seat_named(edit.play, name, or_nobody=or_nobody)
    except BadInput:
        known = enumerate(nicknames(edit))
        seats = [seat for seat, others in known if any(_same(name, one) for one in others)]
        if len(seats) != 1:
            raise
        return seats[0]


def _seats_named(
    game: Game, seat: int, verb: str, target: str | Sequence[str] | None
) -> tuple[int, ...]:
    """A move's targets. Two may come in one text, such as "Ann and Bob"."""
    names = [target] if isinstance(target, str) else list(target or ())
    if len(names) == 1 and game.targets_taken(seat, verb) == 2:
        known = set(map(user_text.fold, game.names))
        pairs = two_names(names[0])
        whole = [pair for pair in pairs if known.issuperset(map(user_text.fold, pair))]
        if len(whole) > 1:
            raise BadInput(
                "Those two names can be read in more than one way. Pick them on the page."
            )
        names = list(next(iter(whole or pairs), names))
    return tuple(seat_named(game, name, or_nobody=verb == "vote") for name in names if name)


def _verbs(game: Game, seat: int) -> list[str]:
    """The public ones and the seat's own, so that a hint at a misspelt one tells of no role."""
    return list(game.setup.public.abilities | game.seats[seat].role.by_verb)


def _details(marks: Sequence[str], text: str) -> tuple[list[str], str]:
    words = (
        text_checks.one_line(" ".join(text.split()), "An order", MAX_TEXT) if text.strip() else ""
    )
    return [user_text.fold(mark) for mark in marks], words


def _claimed(game: Game, role: str) -> str | Role:
    known = common_setup(game)
    return (
        setups.claimed_role(known, role)
        if game.options.closed
        else user_text.pick("role", role, known.roles)
    )


def _same(one: str, other: str) -> bool:
    return user_text.fold(one) == user_text.fold(other)


def waive_last_post(member: Member | None) -> None:
    if member is None or not member.last_word:
        raise NotNow("You have no last post to make.")
    member.last_word = False
