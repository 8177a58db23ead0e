"""When bots take their turns. The times follow from public facts, never from a role."""

import random
from collections import deque
from collections.abc import Iterable
from dataclasses import replace

from daystart.bots.cues import answerers
from daystart.bots.doubts import doubted
from daystart.bots.play import take_turn
from daystart.bots.table import GameTable
from daystart.bots.turn import Company
from daystart.hosting.changes import bot_posts
from daystart.hosting.changes.edits import Edit
from daystart.hosting.changes.move_posts import to_announce
from daystart.hosting.game import talking
from daystart.hosting.game.rooms import Room
from daystart.rules import Game, talk, view
from daystart.statements import Remark
from daystart.statements.kinds import Call, Query, SecondThought
from daystart.statements.remarks import of_phase, owed
from daystart.store.failures import log_failure
from daystart.store.rows import Member

# As shares of the day. Before the last call a bot casts no hammer, unless the humans are ready.
_LAST_CALL, _LATEST = 0.65, 0.85
_FIRST_TURN, _BETWEEN_TURNS = (0.01, 0.3), (0.15, 0.4)
_BEAT = 0.6  # seconds between bots when the table waits for them alone
_TO_ANSWER = (1.2, 2.4)  # seconds from a post to its first answer, and between answers
_WATCHED_PHASE = 40  # seconds, when only bots are alive in a game against bots


def plan(edit: Edit) -> None:
    """Give each living bot that has more to do the time of its next turn."""
    game = edit.game
    if game is None:
        return
    waiting = [m for m in edit.living_bots if m.seat not in game.ready]
    if not waiting:
        return
    began, length = _span(edit)
    hurry = _humans_are_ready(edit)
    for place, member in enumerate(waiting, 1):
        if hurry:
            # One who has just spoken goes to the back of the line.
            turn = place if member.wake_at else len(waiting)
            soon = edit.now + min(turn * _BEAT, length / 8)
            member.wake_at = min(member.wake_at or soon, soon)
        elif member.wake_at is not None:
            continue
        elif game.phase.kind != "day":
            member.wake_at = edit.now + min(length / 4, _BEAT if edit.living_people else 8)
        else:
            dice = _dice(edit, member)
            gap = dice.uniform(*(_BETWEEN_TURNS if member.turns else _FIRST_TURN))
            latest = began + length * dice.uniform(_LAST_CALL, _LATEST)
            member.wake_at = max(min(edit.now + length * gap, latest), edit.now + length * 0.02)


def wake_soon(edit: Edit, how_many: int) -> None:
    """Bring some bots' next turns forward, to answer a person's vote or claim."""
    _, length = _span(edit)
    dice = random.Random(f"{edit.record.seed} {edit.last_post()}")
    living = edit.living_bots
    for member in dice.sample(living, min(how_many, len(living))):
        soon = edit.now + min(length * dice.uniform(0.01, 0.05), dice.uniform(60, 600))
        member.wake_at = min(member.wake_at or soon, soon)


def listeners(room: Room, game: Game, key: str) -> list[Member]:
    """The living bots that read a channel."""
    return [m for m in room.living_bots if key in talk.channels(game, m.seat).values()]


def hear(edit: Edit, remark: Remark) -> None:
    """Keep what a person has said, and have the right bots answer it."""
    if edit.game is None:
        return
    present = {m.seat: m for m in listeners(edit, edit.game, remark.channel) if m.seat is not None}
    if remark.channel != talk.THREAD:
        _hear_in_private(edit, remark, present)
    elif edit.game.phase.kind == "day" and remark.seat in edit.game.alive:
        _hear_in_the_thread(edit, edit.game, remark, present)
    else:
        edit.remarks += (remark,)


def _hear_in_the_thread(edit: Edit, game: Game, remark: Remark, present: dict[int, Member]) -> None:
    public = talking.hearing(edit, game, None)
    remark = replace(remark, doubted=doubted(view(game, None), public, remark))
    today, seen = public.said(remark.step), public.with_claims(view(game, None))
    cues = tuple(answerers(seen, remark, today, present))
    edit.remarks += (replace(remark, cues=cues),)
    dice, at = random.Random(f"{edit.record.seed} {remark.post} answers"), edit.now
    for seat in cues:
        at += min(dice.uniform(*_TO_ANSWER), _span(edit)[1] / 50)
        present[seat].wake_at = min(present[seat].wake_at or at, at)
    # Every bot is stirred, so that the time of a counterclaim tells of no role.
    awaited = remark.seat in public.unheard and any(r.awaits == remark.seat for r in today)
    if remark.claims or awaited or any(isinstance(one, SecondThought) for one in remark.statements):
        wake_soon(edit, len(present))
    elif any(isinstance(one, Call) and one.wants != "claim" for one in remark.statements):
        wake_soon(edit, len(present) // 2)


def _hear_in_private(edit: Edit, remark: Remark, present: dict[int, Member]) -> None:
    """At once, as in `follow_partner`. The bot that is spoken to answers, or else the killer."""
    named = {one.to for one in remark.statements if isinstance(one, Query)}
    seats = edit.play.seats
    giving = {seat for seat, verb in edit.play.orders if seats[seat].role.by_verb[verb].team}
    cues = sorted(present, key=lambda seat: (seat not in named, seat not in giving, seat))
    edit.remarks += (replace(remark, cues=tuple(cues)),)
    if edit.record.paused_at is None and not edit.record.in_review:
        for seat in cues:
            _turn(edit, present[seat], last_call=True, key=remark.channel)


def follow_partner(edit: Edit, seat: int) -> None:
    """At once, since the human's next word may be the "ready" that ends the night."""
    for member in edit.living_bots:
        if member.seat in edit.play.allies(seat):
            _turn(edit, member, last_call=True)


def give_orders(edit: Edit) -> None:
    """Before a night is cut short, the bots that have yet to act do so."""
    for member in edit.living_bots:
        if not (member.turns or edit.play.phase.kind == "day"):
            _turn(edit, member, last_call=True)


def take_turns(edit: Edit, members: Iterable[Member], *, hurry: bool = False) -> bool:
    """Whether all had theirs. They stop at news, such as a hammer, which must be told first."""
    line, roused = deque(members), set[int | None]()
    while line:
        _wake(edit, line.popleft(), hurry)
        if to_announce(edit.play, edit.unsettled):
            return False
        # Placed now, or the next bot's post would be taken for the post of this one's vote.
        edit.event_posts = edit.event_posts + [edit.last_post()] * len(edit.unsettled)
        # When the rest vote in a rush, a bot that has had its turn must still be able to claim.
        for member in _in_danger(edit) if _humans_are_ready(edit) else ():
            if member.seat not in roused:
                roused.add(member.seat)
                line.appendleft(member)
    return True


def _in_danger(edit: Edit) -> list[Member]:
    """The bots whose wagons call for a claim that they have yet to make."""
    table = GameTable(view(edit.play, None))
    bots = (m for m in edit.living_bots if m.seat not in table.claimed | table.known)
    return [m for m in bots if m.seat is not None and table.in_danger(m.seat)]


def _wake(edit: Edit, member: Member, hurry: bool) -> None:
    game = edit.play
    phase = game.phase
    began, length = _span(edit)
    late = edit.now >= began + length * _LAST_CALL
    # Even in a hurry each bot speaks once first, so that it can claim before the hammer.
    hurried = member.turns > 0 and (hurry or _humans_are_ready(edit))
    last_call = hurried or late or phase.kind != "day"
    # An answer does not use up a turn, so that the bot still opens its day.
    answers = bool(_owed(edit, member, talk.THREAD))
    _turn(edit, member, last_call)
    member.wake_at, member.turns = None, member.turns + (last_call or not answers)
    seat = member.seat
    if last_call and seat is not None and game.phase == phase and not game.ready_refusal(seat):
        game.set_ready(seat)


def _turn(edit: Edit, member: Member, last_call: bool, key: str = talk.THREAD) -> None:
    """With it, the bot answers what it owes in that channel."""
    try:
        _play(edit, member, last_call, key)
    except Exception as error:
        # A faulty bot loses its turn. It must not hold up the people at its table.
        log_failure(f"A bot failed in game {edit.record.id}", error)
        if member.seat is not None and _owed(edit, member, key):
            bot_posts.remember(edit, Remark(key, 0, member.seat, edit.play.phase.step, "answer"))


def _play(edit: Edit, member: Member, last_call: bool, key: str) -> None:
    game, seat = edit.play, member.seat
    if seat is None:
        return
    humans = frozenset(m.seat for m in edit.players if m.is_person and m.seat is not None)
    company = Company(humans, last_call, last_call, first_call=not member.turns)
    hearing = talking.hearing(edit, game, seat, _owed(edit, member, key))
    hearing = replace(
        hearing, seconds_left=edit.record.deadline and edit.record.deadline - edit.now
    )
    turn = take_turn(view(game, seat), _dice(edit, member), company, hearing)
    if key == talk.THREAD and game.phase.kind != "day":
        key = next((chat.key for chat in _open_chats(game, seat)), key)
    step, start = game.phase.step, len(game.log)
    for claim in turn.claims:
        game.claim(seat, claim.role, claim.target, claim.result)
    for verb, target in turn.moves:
        game.move(seat, verb, target, turn.marks.get(verb, ()))
    if key == talk.THREAD:
        post = bot_posts.speak(edit, member, turn, game.log[start:])
    else:
        trusted = any(chat.key == key for chat in _open_chats(game, seat))
        post = bot_posts.whisper(edit, member, turn, key) if trusted else 0
    said = Remark(key, post, seat, step, "answer" if hearing.owed else "turn")
    bot_posts.remember(
        edit, replace(said, statements=tuple(turn.statements), to=turn.to, lines=tuple(turn.lines))
    )


def _open_chats(game: Game, seat: int) -> list[talk.Chat]:
    """Those in which a bot may talk of its orders. A chat of neighbors vouches for nobody."""
    return [
        chat
        for name, chat in talk.chats_read_by(game, seat).items()
        if chat.name != talk.NEIGHBORS and not talk.post_refusal(game, seat, name, twilight=False)
    ]


def _owed(edit: Edit, member: Member, key: str) -> tuple[Remark, ...]:
    if edit.game is None or member.seat is None:
        return ()
    return owed(of_phase(edit.remarks, edit.game.phase.step), member.seat, key)


def _humans_are_ready(edit: Edit) -> bool:
    people, game = edit.living_people, edit.game
    if game is None or game.phase.kind != "day" or not people:
        return False
    return all(member.seat in game.ready for member in people)


def _span(edit: Edit) -> tuple[float, float]:
    """When the phase began, and over how long the bots spread their turns."""
    began = edit.record.began_at or edit.now
    length = (edit.record.deadline or edit.now) - began
    watched = edit.record.practice and not edit.living_people
    return began, min(length, _WATCHED_PHASE) if watched else length


def _dice(edit: Edit, member: Member) -> random.Random:
    return random.Random(f"{edit.record.seed} {member.seat} {edit.last_post()}")
