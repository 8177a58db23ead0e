"""What the thread is told. It rests on public events and the public view alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from daystart.narration import counts, lines, words
from daystart.narration.doc import Bold, Doc
from daystart.narration.words import a_role, counted, listed
from daystart.rules import Setup, View
from daystart.rules import events as ev

_HOST_ACTS = {
    "extend": "The host extended the deadline",
    "pause": "The host paused the game",
    "resume": "The host resumed the game",
    "announce": "The host made an announcement",
}


def news(
    view: View,
    events: Iterable[ev.Event],
    hosts_words: Callable[[ev.Event], Doc | None] = lambda event: None,
    links: counts.VoteLinks = (),
) -> Doc:
    """`view` is the public one after `events`. Players' own moves are left out.

    `hosts_words` gives an announcement with its markup, and the flavour of a death or a dawn.
    """
    setup, run = view.setup, _public(events)
    doc = Doc()
    for event, names in _with_names(view, run):
        own = hosts_words(event) or Doc()
        if isinstance(event, ev.Died):
            doc.add(own)
        match event:
            case ev.PhaseClosed():
                doc.add(_closing(setup, event, run))
            case ev.DayEnded():
                doc.add(_final_count(setup, names, event, links))
            case ev.Died(fate="vote"):
                if flip := flip_words(setup, event):
                    doc.paragraph(Bold(names[event.seat]), f" was {flip}.")
            case ev.Died():
                fate, flip = fate_word(setup, event.fate), flip_words(setup, event)
                were = f" They were {flip}." * bool(flip)
                doc.paragraph(Bold(names[event.seat]), f" was {fate}.{were}")
            case ev.PhaseBegan():
                doc.heading(f"{words.phase_of(setup, event.step).name} begins")
                doc.add(own).paragraph(_opening(view, event, run))
            case ev.HostActed(act="announce"):
                doc.paragraph(Bold("From the host")).add(own)
                for line in () if own else event.text.splitlines():
                    doc.paragraph(line.strip())
            case ev.Ended():
                doc.heading(lines.verdict(event))
                doc.paragraph(f"{words.capital(lines.why(setup, event))}.")
                if winners := [names[seat] for seat in event.winners]:
                    doc.paragraph(f"Congratulations to {listed(winners)}.")
            case _:
                doc.paragraph(aside(setup, names, event))
    return doc


def headline(view: View, events: Iterable[ev.Event]) -> str:
    """The same news as one sentence, or nothing."""
    setup, run = view.setup, _public(events)
    clauses = []
    for event, names in _with_names(view, run):
        match event:
            case ev.PhaseClosed() if _was_quiet(setup, event, run):
                clauses.append(f"nobody was {setup.words.killed}")
            case ev.DayEnded() if event.choice is None or event.choice < 0:
                clauses.append(f"nobody was {setup.words.eliminated}")
            case ev.Died():
                fate = fate_word(setup, event.fate)
                shown = f" ({event.role or event.side})" * bool(event.role or event.side)
                clauses.append(f"{names[event.seat]}{shown} was {fate}")
            case ev.Revived():
                clauses.append(f"{names[event.seat]} is alive again")
            case ev.Voted(by_host=True) | ev.Unvoted(by_host=True):
                clauses.append(f"the host has ruled on the vote of {names[event.seat]}")
            case ev.Saved():
                clauses.append(f"{_saved(names, event)} was saved")
            case ev.PhaseBegan():
                clauses.append(f"{words.phase_of(setup, event.step).name} has begun")
            case ev.Announced():
                clauses.append(f"{names[event.seat]} is confirmed as {a_role(setup, event.role)}")
            case ev.DrawNear():
                clauses.append(f"a draw is {counted(event.phases, 'quiet phase')} away")
            case ev.Replaced():
                clauses.append(f"{event.name} replaces {event.leaver}")
            case ev.HostActed():
                until = f" {event.text}" * (event.act == "extend" and event.text.startswith("by "))
                clauses.append(_HOST_ACTS[event.act].replace("The", "the") + until)
            case ev.Ended():
                clauses.append(lines.verdict(event).replace("The", "the", 1))
    text = "; ".join(clauses)
    # A name keeps its own letter case, even at the start.
    if not any(text.startswith(f"{name} ") for name in view.names):
        text = words.capital(text)
    return f"{text}." if text else ""


def aside(setup: Setup, names: Sequence[str], event: ev.Event) -> str:
    """The events that take one plain sentence."""
    match event:
        case ev.Saved():
            who = "Somebody" if event.seat is None else names[event.seat]
            return f"{who} was attacked in the night, and was saved."
        case ev.Voted(by_host=True):
            choice = words.choice_among(setup, names, event.target)
            return f"The host has set the vote of {names[event.seat]} to {choice}."
        case ev.Unvoted(by_host=True):
            return f"The host has voided the vote of {names[event.seat]}."
        case ev.PutRight():
            done = setup.words.eliminated if event.act == "eliminates" else "brought back"
            return f"The host has {done} {names[event.seat]}, to put the game right."
        case ev.Revived():
            return f"{names[event.seat]} is alive again."
        case ev.Announced():
            return f"The host confirms that {names[event.seat]} is {a_role(setup, event.role)}."
        case ev.DrawNear():
            phases = f"{counted(event.phases, 'phase')}, this one included,"
            return f"If {phases} pass without a death, the game ends in a draw."
        case ev.Replaced():
            return f"{event.name} replaces {event.leaver}."
        case ev.HostActed():
            text = event.text.strip()
            if text.lower().startswith("the host"):
                return words.capital(text).rstrip(".") + "."
            runs_on = event.act != "announce" and text.startswith(("by ", "until ", "for ", "to "))
            joined = (" " if runs_on else ": ").join(filter(None, [_HOST_ACTS[event.act], text]))
            return joined if joined.endswith((".", "!", "?")) else f"{joined}."
    return ""


def fate_word(setup: Setup, fate: str) -> str:
    other = {"vote": setup.words.eliminated, "modkill": "modkilled", "left": "left without a team"}
    return other.get(fate, setup.words.killed)


def flip_words(setup: Setup, death: ev.Died) -> str:
    """What a death shows, after "was": "a Cop", "on the side of the Town", or nothing."""
    if death.role:
        return a_role(setup, death.role)
    return f"on the side of {words.the(death.side)}" if death.side else ""


def _public(events: Iterable[ev.Event]) -> list[ev.Event]:
    return [event for event in events if isinstance(event, ev.Public)]


def _with_names(view: View, run: Sequence[ev.Event]) -> Iterator[tuple[ev.Event, list[str]]]:
    """Each event, with the names that the seats bore then."""
    names = view.names
    for event in reversed(run):
        if isinstance(event, ev.Replaced):
            names[event.seat] = event.leaver
    for event in run:
        if isinstance(event, ev.Replaced):
            names[event.seat] = event.name
        yield event, names


def _saved(names: Sequence[str], saved: ev.Saved) -> str:
    return "somebody" if saved.seat is None else names[saved.seat]


def _was_quiet(setup: Setup, closed: ev.PhaseClosed, run: Sequence[ev.Event]) -> bool:
    return words.phase_of(setup, closed.step).kind == "night" and not any(
        isinstance(event, ev.Died) and event.step == closed.step and event.fate == "night"
        for event in run
    )


def _closing(setup: Setup, closed: ev.PhaseClosed, run: Sequence[ev.Event]) -> Doc:
    phase = words.phase_of(setup, closed.step)
    doc = Doc()
    if phase.step:
        doc.heading(f"{phase.name} is over")
    if closed.how == "host":
        doc.paragraph(f"The host closed {phase.name}.")
    elif closed.how == "ready":
        doc.paragraph("Everyone was ready.")
    if _was_quiet(setup, closed, run):
        doc.paragraph(f"Nobody was {setup.words.killed} in the night.")
    return doc


def _final_count(
    setup: Setup, names: Sequence[str], day: ev.DayEnded, links: counts.VoteLinks
) -> Doc:
    doc = counts.tally(setup, names, day.votes, day.living, {}, links)
    options = setup.options
    missed = options.compulsory_votes and len(day.votes) < len(day.living)
    if missed and options.strikes and day.how == "deadline":
        doc.paragraph("Voting is compulsory, so each player who did not gets a strike.")
    return doc.paragraph(counts.day_outcome(setup, names, day, {}))


def _opening(view: View, began: ev.PhaseBegan, run: Sequence[ev.Event]) -> str:
    kind = words.phase_of(view.setup, began.step).kind
    if kind == "pregame":
        return "The roles are dealt. Read yours, and confirm that you are ready."
    if any(isinstance(event, ev.Died) and event.step >= began.step for event in run):
        return ""  # the view's figures are of a later moment
    if kind == "day":
        return counts.what_decides(view.setup, len(view.living), view.needed, view.phase.number)
    return f"{len(view.living)} are alive. Those with a night action may now give their orders."
