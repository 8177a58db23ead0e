"""What the host posts, sends and must know after a phase."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from daystart import user_text
from daystart.assistant.awaited import awaited
from daystart.assistant.deal_messages import chat_lines, opening, without_strikes
from daystart.assistant.messages import Message
from daystart.errors import BadInput
from daystart.narration import Doc, news, order_line, result_line, reveal, role_card, words
from daystart.rules import Game, events, view
from daystart.rules.knowledge import has_new_card
from daystart.sheets.reader import Sheet

_OPENING = (events.Announced, events.DrawNear, events.DayPowers, events.PassiveUsed)


class _Advice(NamedTuple):
    """How to mend a phase that was closed too soon."""

    day: str
    night: str


_IN_A_SHEET = _Advice(
    'If it is still on, write "{} (open)".',
    'Before you post, add each order, or "NAME passes" for a player who gives none.',
)
_AT_THE_DESK = _Advice(
    "If it is still on, press Undo.",
    "They did nothing. If an order did reach you, press Undo before you post, and pick it.",
)


@dataclass(frozen=True)
class Briefing:
    phase: str  # the one that it tells of
    messages: list[Message]  # the public post is the first
    missing: dict[str, tuple[str, ...]] = field(default_factory=dict)  # player: verbs
    warnings: list[str] = field(default_factory=list)
    next_steps: list[str] = field(default_factory=list)
    title: str = ""

    @property
    def post(self) -> Doc:
        return self.messages[0].doc


def brief(sheet: Sheet, phase: str | None = None) -> Briefing:
    """The sheet's latest news, or that of an earlier `phase`, or of the deal."""
    if phase is not None and user_text.fold(phase) in ("deal", "the deal"):
        return _of_the_deal(sheet)
    step = _latest(sheet.game) if phase is None else _step_named(sheet.game, phase)
    return _of_a_phase(sheet, step, _IN_A_SHEET) if step >= 0 else _of_the_deal(sheet)


def briefings(sheet: Sheet) -> list[Briefing]:
    """All that the desk has had the host post and send, the latest first."""
    latest = _latest(sheet.game)
    steps = [step for step in reversed(_phases(sheet.game.log)) if step <= latest]
    return [*(_of_a_phase(sheet, step, _AT_THE_DESK) for step in steps), _of_the_deal(sheet)]


def _latest(game: Game) -> int:
    """The step of the last phase that has news, or -1."""
    phases = _phases(game.log)
    this_phase = game.log[slice(*phases[game.phase.step])]
    is_told = any(isinstance(event, events.Learned) for event in this_phase)
    has_news = game.ending or is_told or news(view(game, None), this_phase)
    return [-1, *phases][-1 if has_news else -2]


def _of_the_deal(sheet: Sheet) -> Briefing:
    game = sheet.game
    dealt = Game.rebuild(game.setup, game.log[: _phases(game.log)[0][0]])
    messages = opening(dealt, sheet.title)
    if _latest(game) >= 0:
        del messages[-1]  # the start of the first phase, which the end of Pregame tells afresh
    return Briefing("Pregame", messages, next_steps=_next_steps(game), title="The deal")


def _of_a_phase(sheet: Sheet, step: int, advice: _Advice) -> Briefing:
    game = sheet.game
    start, end = _phases(game.log)[step]
    run, after = game.log[start:end], Game.rebuild(without_strikes(game.setup), game.log[:end])
    name = game.phase_name(step)
    post = news(view(after, None), [e for e in run if not isinstance(e, events.Ended)])
    title = f"The end of {name}" if after.phase.step > step else f"News during {name}"
    if after.ending:
        title, post = "The end of the game", post.add(reveal(after))
    missing, warnings = _unanswered(game, start, run, advice)
    messages = [Message("thread", title, post), *_results(after, run)]
    before = chat_lines(Game.rebuild(game.setup, game.log[:start]))
    if not after.ending and (changed := [c for c in chat_lines(after) if c not in before]):
        messages.append(Message("host", "Private chats that change", Doc().bullets(changed)))
    return Briefing(name, messages, missing, warnings, _next_steps(game), title)


def _phases(log: Sequence[events.Event]) -> dict[int, tuple[int, int]]:
    """By step, each phase's part of the log. It runs on to take in the opening of the next."""
    starts: dict[int, int] = {}
    for place, event in enumerate(log):
        if isinstance(event, events.PhaseBegan):
            rest = takewhile(lambda n: isinstance(log[n], _OPENING), range(place + 1, len(log)))
            starts[event.step] = place + 1 + len(list(rest))
    ends = [*starts.values(), len(log)][1:]
    return {step: (start, end) for (step, start), end in zip(starts.items(), ends, strict=True)}


def _step_named(game: Game, phase: str) -> int:
    steps = [step for step in _phases(game.log) if game.ending or step < game.phase.step]
    over = [game.phase_name(step) for step in steps]
    squeezed = [user_text.fold(name).replace(" ", "") for name in over]
    wanted = user_text.fold(phase).replace(" ", "")
    if wanted not in squeezed:
        so_far = f"The last that has is {over[-1]}." if over else "None has yet."
        raise BadInput(f'No phase "{phase[:40]}" has ended on this sheet. {so_far}')
    return steps[squeezed.index(wanted)]


def _results(after: Game, run: Sequence[events.Event]) -> list[Message]:
    told: dict[int, Doc] = {}
    for event in run:
        if isinstance(event, events.Learned):
            line = result_line(view(after, event.seat), event)
            told.setdefault(event.seat, Doc()).paragraph(line)
    results = [Message("player", "Their result", told[n], after.names[n]) for n in sorted(told)]
    has_turned = any(isinstance(event, events.PhaseBegan) for event in run)
    for seat in [n for n in after.living if has_turned and has_new_card(after, n)]:
        card = role_card(view(after, seat))
        results.append(Message("player", "Their new role", card, after.names[seat], long=True))
    newcomers = dict.fromkeys(e.seat for e in run if isinstance(e, events.Replaced))
    return results + [_handover(after, seat) for seat in newcomers if seat in after.living]


def _handover(game: Game, seat: int) -> Message:
    seen = view(game, seat)
    doc = role_card(seen)
    if seen.you is not None:
        orders = (order_line(seen, order) for order in seen.you.past_orders)
        doc.bullets([*orders, *(result_line(seen, learned) for learned in seen.you.results)])
    return Message("player", "The seat that they take over", doc, game.names[seat])


def _unanswered(
    game: Game, start: int, run: Sequence[events.Event], advice: _Advice
) -> tuple[dict[str, tuple[str, ...]], list[str]]:
    """Who had not answered when the phase closed, and what the host should know of that."""
    ends = ((n, e) for n, e in enumerate(run) if isinstance(e, events.PhaseClosed))
    closed = next((n for n, end in ends if end.how != "skipped"), None)
    if closed is None:
        return {}, []
    then = Game.rebuild(game.setup, game.log[: start + closed])
    missing = {then.names[seat]: verbs for seat, verbs in awaited(then)}
    name = then.phase.name
    if then.phase.kind == "day" and not then.votes:
        return missing, [f"{name} ended without votes. {advice.day.format(name)}"]
    if not missing:
        return missing, []
    if then.phase.kind == "pregame":
        return missing, [f"Choices missing for {name}, so the default stands: {_who(then)}."]
    return missing, [f"Orders missing for {name}: {_who(then)}. {advice.night}"]


def _who(game: Game) -> str:
    return "; ".join(
        f"{game.names[seat]} ({game.seats[seat].role.name}: {words.listed(verbs, 'or')})"
        for seat, verbs in awaited(game)
    )


def _next_steps(game: Game) -> list[str]:
    if game.ending:
        return []
    who = _who(game)
    if game.phase.kind == "pregame":
        choices = [f"Choices to wait for: {who}."] if who else []
        return [f"Pregame is open, and {game.phase_name(1)} comes next.", *choices]
    if game.phase.kind == "day":
        return [f"{game.phase.name} is open: count its votes."]
    waiting = f"Orders to wait for: {who}." if who else "No order is missing."
    return [f"{game.phase.name} is open. {waiting}"]
