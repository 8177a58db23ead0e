"""What house rules do as a game goes on."""

from collections.abc import Sequence

from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import house_rules, pace
from daystart.narration import Doc
from daystart.narration.words import counted, listed
from daystart.rules import Game, events
from daystart.store.rows import Member


def follow_up(edit: Edit, game: Game, new: Sequence[events.Event]) -> Doc:
    """Call this once a new phase has its deadline. Returns what the thread is to be told."""
    told = Doc()
    if any(isinstance(event, (events.PhaseBegan, events.Ended)) for event in new):
        for member in edit.members:
            member.posts, member.last_word = 0, False
        if house_rules.opens_thread(edit.plan, game) and not game.ending:
            told.paragraph("The thread is open for talk. Votes count from the first day.")
    if game.ending:
        return told
    if edit.plan.anonymous:
        _tell_aliases(edit, new)
    if any(isinstance(event, events.DayEnded) and event.how == "hammer" for event in new):
        told.paragraph(_open_twilight(edit))
    return told.paragraph(_grant_last_posts(edit, game, new))


def count_post(edit: Edit, member: Member) -> None:
    """For each post that a member writes in the thread while the game is on."""
    member.last_word = False
    if edit.plan.post_cap or edit.plan.post_minimum:
        member.posts += 1


def remind_the_quiet(edit: Edit) -> None:
    short = []
    for member in edit.living_people:
        if owed := house_rules.posts_owed(edit.plan, edit.game, member):
            short.append(f"{member.name} ({owed} more)")
            text = f"Today's minimum asks for {counted(owed, 'more post')} from you."
            edit.notify([member], "prod", text)
    if short and edit.record.venue:
        # A forum name has no inbox.
        edit.tell(f"Still short of today's minimum of posts: {listed(short)}.")


def strike_the_quiet(edit: Edit) -> None:
    """Only for a day that has run to its deadline."""
    for member in edit.living_people:
        if member.seat is not None and house_rules.posts_owed(edit.plan, edit.game, member):
            edit.play.strike(member.seat, "posts")


def _tell_aliases(edit: Edit, new: Sequence[events.Event]) -> None:
    dealt = any(isinstance(event, events.Dealt) for event in new)
    taken = {event.seat for event in new if isinstance(event, events.Replaced)}
    for member in edit.players:
        if dealt or member.seat in taken:
            edit.notify([member], "seat", f"You play as {member.name}.")


def _open_twilight(edit: Edit) -> str:
    record = edit.record
    length = min(edit.plan.twilight_seconds or 0, ((record.deadline or edit.now) - edit.now) / 2)
    if edit.now + length <= (record.twilight_until or edit.now):
        return ""
    record.twilight_until = edit.now + length
    return f"It is twilight: the living may talk here for {pace.duration(length)} more."


def _grant_last_posts(edit: Edit, game: Game, new: Sequence[events.Event]) -> str:
    deaths = [e for e in new if isinstance(e, events.Died) and e.fate != "modkill"]
    dead = [edit.players[death.seat] for death in deaths if edit.plan.last_post]
    people = [member for member in dead if member.is_person]
    for member in people:
        member.last_word = True
    names = listed([member.name for member in people]) if people else ""
    return names and f"{names} may make one last post before {game.phase.name} ends."
