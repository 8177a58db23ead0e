"""The one post of ours that is kept up to date: who is in, who is dead, and where each day is."""

from daystart.hosting.at_venue import outbox, post_text, thread_words
from daystart.hosting.at_venue.state import StatusPost, ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.narration import Bold, Doc, Link, lines
from daystart.narration.reports import fate_word
from daystart.rules import Game
from daystart.rules.events import Died


def is_kept(state: ThreadState) -> bool:
    """Whether the thread learns of a change from this post."""
    return not (state.pasted or (state.status and state.status.refused))


def queue(edit: Edit, state: ThreadState) -> None:
    """Post it, unless the thread has one, or nothing there can be edited."""
    if state.status or state.pasted or state.move or edit.record.status == "over":
        return
    doc = words(edit, state, edit.service.settings.public_url)
    state.status = StatusPost(mark=outbox.queue(edit, state, doc)[0], digest=digest(doc))


def digest(doc: Doc) -> str:
    return post_text.digest(repr(doc))


def words(room: Room, state: ThreadState, public_url: str) -> Doc:
    """What the post should now say. It rests on public facts alone."""
    game, page = room.game, thread_words.page_of(room, public_url)
    doc = Doc().heading(f"{room.plan.title}: where the game stands")
    if game:
        doc.add(_standing(room, game, state))
    elif room.record.status == "over":
        doc.paragraph("The game was called off.")
    else:
        doc.add(thread_words.signups(room, state))
    links = [Link(name, address) for name, address in state.days.items()]
    links += [Link("The rules", f"{page}/rules"), Link("The game's page", page)] * bool(page)
    return doc.paragraph(*[part for link in links for part in (" · ", link)][1:])


def _standing(room: Room, game: Game, state: ThreadState) -> Doc:
    record = room.record
    if game.ending:
        doc = Doc().paragraph(Bold(f"{lines.verdict(game.ending)}."))
    elif record.deadline is None or record.paused_at is not None:
        doc = Doc().paragraph(Bold("Now:"), f" {game.phase.name}, paused")
    else:
        deadline = pace.moment(room, record.deadline)
        doc = Doc().paragraph(
            Bold("Now:"), f" {game.phase.name}. ", Bold("Deadline:"), f" {deadline}"
        )
    living = [_called(game.names[seat], state) for seat in game.living]
    doc.paragraph(Bold(f"Alive ({len(living)}):"), f" {', '.join(living)}")
    if dead := {death.seat: death for death in game.deaths if death.seat not in game.alive}:
        doc.paragraph(Bold(f"Dead ({len(dead)}):"))
        doc.bullets(_fate(game, death) for death in dead.values())
    return doc


def _called(name: str, state: ThreadState) -> str:
    others = state.nicknames.get(name, [])[:3]
    return f"{name} ({', '.join(others)})" if others else name


def _fate(game: Game, death: Died) -> str:
    fate = f"{fate_word(game.setup, death.fate)} in {game.phase_name(death.step)}"
    return ", ".join(filter(None, [game.names[death.seat], death.role or death.side, fate]))
