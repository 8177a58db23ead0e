"""Writing a game's log as a sheet."""

from collections import Counter
from collections.abc import Iterator, Sequence

from daystart.errors import BadInput
from daystart.narration import finding_text
from daystart.narration.wording import aimed
from daystart.rules import NOBODY, Game, Setup, events
from daystart.rules.deal import seed_hash
from daystart.rules.play import Aim
from daystart.setups import BUILT_IN, built_in, changed_options, read_role, role_text, write_setup
from daystart.setups.options import LIST_NAME
from daystart.setups.role_lists import ListedRole, list_setup
from daystart.sheets.day_notes import DayNotes
from daystart.sheets.header import FORMAT, GIVEN, SETUP_BELOW, SETUP_MARK, ForumStyle
from daystart.sheets.host import ABANDONS, CLOSINGS, NOTES
from daystart.sheets.known_words import BY_LOT, SURELY_NOBODY, written_verbs
from daystart.sheets.quoting import free_text, quoted, sheet_name
from daystart.sheets.reader import Sheet
from daystart.sheets.recalling import SKIPS, recalled_line
from daystart.sheets.ruling_lines import ruling_line
from daystart.user_text import fold


def write_sheet(
    game: Game,
    *,
    title: str = "",
    nicknames: Sequence[Sequence[str]] = (),
    forum: ForumStyle | None = None,
    empty_phase: bool = False,
) -> str:
    """The game so far. Strikes and who was ready are left out: no result rests on them.

    With `empty_phase`, the open phase has its heading even before its first move.
    """
    spelt = _spellings(game)
    parts = [
        [*_header(game, title), *(forum.lines() if forum else ())],
        ["Players", *_players(game, spelt, nicknames)],
        *_phases(game, spelt, _nobody(game, nicknames)),
    ]
    if not game.ending:
        heading, *lines = parts.pop()
        if lines or empty_phase:
            parts.append([f"{heading} (open)", *lines])
    return "\n\n".join("\n".join(part) for part in parts) + "\n"


def day_lines(sheet: Sheet, notes: DayNotes) -> Iterator[str]:
    """The lines that read back as these notes, among the players as they are called now."""
    game = sheet.game
    names = _names_now(game, sheet.nicknames)
    ends = (("from", notes.first_post), ("to", notes.last_post))
    if span := " ".join(f"{word} post {post}" for word, post in ends if post is not None):
        yield f"Host: counts {span}"
    if notes.read_to is not None:
        yield f"Host: reads up to post {notes.read_to}"
    for post, meant in sorted(notes.meant.items()):
        act = f"voids post {post}" if meant is None else f"reads post {post} as {names[meant]}"
        yield f"Host: {act}"
    for doubt in notes.doubts:
        verb, author = (
            "doubts" if doubt.lasting else "watches",
            sheet_name(doubt.author, game.setup),
        )
        yield f"Host: {verb} post {doubt.post} by {author}: {quoted(doubt.text)}"
    for kind, place, seat, choice, comment, as_typed in notes.steps:
        if as_typed is not None:
            yield from filter(None, [as_typed])
            continue
        vote = _move(game.setup, names, seat, "unvote" if choice is None else "vote", choice)
        line, link = {
            "vote": (vote, " #"),
            "ruling": (f"Host: rules that {vote}", "after"),
            "modkill": (f"Host: modkills {names[seat]}", "at"),
        }[kind]
        line += "" if place is None else f" {link} post {place}"
        yield f"{line} {comment}" if comment else line


def move_line(
    game: Game,
    seat: int,
    verb: str,
    target: Aim = None,
    detail: events.Detail | None = None,
) -> str:
    """The line for one move, among the players as they are called now."""
    line = _move(game.setup, _names_now(game), seat, verb, target)
    return _with_detail(line, detail) if detail else line


def _names_now(game: Game, nicknames: Sequence[Sequence[str]] = ()) -> dict[int, str]:
    spelt, nobody = _spellings(game), _nobody(game, nicknames)
    return {number: spelt[name] for number, name in enumerate(game.names)} | {NOBODY: nobody}


def _nobody(game: Game, nicknames: Sequence[Sequence[str]]) -> str:
    known = {fold(name) for names in (_holders(game), *nicknames) for name in names}
    return SURELY_NOBODY if "nobody" in known else "nobody"


def _holders(game: Game) -> list[str]:
    later = (event.name for event in game.log if isinstance(event, events.Replaced))
    return [*game.dealt.names, *later]


def _spellings(game: Game) -> dict[str, str]:
    """How each holder's name is written. Only quotes tell apart two that differ in case alone."""
    holders = _holders(game)
    alike = Counter(map(fold, holders))
    return {n: quoted(n) if alike[fold(n)] > 1 else sheet_name(n, game.setup) for n in holders}


def _header(game: Game, title: str) -> Iterator[str]:
    setup, dealt = game.setup.as_dealt, game.dealt
    if title:
        yield f"Title: {free_text(title)}"
    base = built_in(setup.name) if setup.name in BUILT_IN else _of_the_seats(game)
    options = changed_options(base, setup) if base else None
    if options is None:
        yield f"Setup: {SETUP_BELOW}"
        for row in write_setup(setup).strip().split("\n"):
            yield f"{SETUP_MARK} {row}".rstrip(" ")
    else:
        yield f"Setup: {setup.name}"
        yield from (f"Option: {name} = {value}" for name, value in options.items())
    if dealt.pot:
        yield f"Pot: {dealt.pot}"
    if dealt.numbers:
        numbers = ", ".join(map(str, dealt.numbers))
        yield f"Numbers: {numbers} {GIVEN}" if dealt.numbers_given else f"Numbers: {numbers}"
    if dealt.seed is not None:
        yield f"Seed: {free_text(dealt.seed)}"
        yield f"Seed hash: {seed_hash(dealt.seed)}"
    yield f"Format: {FORMAT}"


def _of_the_seats(game: Game) -> Setup | None:
    """The setup that the players' lines would make by themselves."""
    setup, dealt = game.setup.as_dealt, game.dealt
    if setup.name != LIST_NAME:
        return None
    try:
        roles = [read_role(role_text(setup.roles[name])) for name in dealt.roles]
    except BadInput:
        return None
    return list_setup(map(ListedRole, roles, dealt.groups, dealt.notes or [""] * len(roles)))


def _players(
    game: Game, spelt: dict[str, str], nicknames: Sequence[Sequence[str]]
) -> Iterator[str]:
    dealt = game.dealt
    several_groups = max(dealt.groups) > 1
    for seat, name in enumerate(dealt.names):
        others = nicknames[seat] if seat < len(nicknames) else ()
        # A replacement's line names its holders already.
        later = {e.name for e in game.log if isinstance(e, events.Replaced) and e.seat == seat}
        names = dict.fromkeys([name, *(other for other in others if other and other not in later)])
        group = f" (group {dealt.groups[seat]})" if several_groups and dealt.groups[seat] else ""
        who = " | ".join(spelt.get(one) or sheet_name(one, game.setup) for one in names)
        note = f" {quoted(dealt.notes[seat])}" if dealt.notes and dealt.notes[seat] else ""
        yield f"{who}: {role_text(game.setup.as_dealt.roles[dealt.roles[seat]])}{group}{note}"


def _phases(game: Game, spelt: dict[str, str], nobody: str) -> list[list[str]]:
    setup = game.setup
    names = {seat: spelt[name] for seat, name in enumerate(game.dealt.names)}
    names[NOBODY] = nobody
    phases: list[list[str]] = []
    for event in game.log:
        if isinstance(event, events.PhaseBegan):
            phases.append([game.phase_name(event.step)])
        elif isinstance(event, events.Replaced):
            leaver, names[event.seat] = names[event.seat], spelt[event.name]
            phases[-1].append(f"Host: replaces {leaver} with {names[event.seat]}")
        elif line := _players_line(setup, names, event):
            is_ruled = isinstance(event, events.Voted | events.Unvoted) and event.by_host
            phases[-1].append(f"Host: rules that {line}" if is_ruled else line)
        elif act := _hosts_act(names, event) or ruling_line(setup, names, event):
            phases[-1].append(f"Host: {act}")
    return phases


def _players_line(setup: Setup, names: dict[int, str], event: events.Event) -> str | None:
    match event:
        case events.Chose():
            return _move(setup, names, event.seat, "choose", event.choice)
        case events.Voted():
            return _move(setup, names, event.seat, "vote", event.target)
        case events.Unvoted():
            return _move(setup, names, event.seat, "unvote")
        case events.Ordered():
            line = _move(setup, names, event.seat, event.verb, event.targets)
            return _with_detail(line, event.detail) if event.detail else line
        case events.Passed():
            return _move(setup, names, event.seat, "pass")
        case events.Claimed():
            role = role_text(event.card) if event.card else event.role
            parts = [sheet_name(role, setup)] if role else []
            if event.target is not None and event.result is not None:
                result = sheet_name(finding_text(event.result), setup)
                parts.append(f"{names[event.target]}: {result}")
            return f"{_move(setup, names, event.seat, 'claim')} {', '.join(parts)}"
    return None


def _with_detail(line: str, detail: events.Detail) -> str:
    marks = ", ".join([*detail.marks, *[BY_LOT] * detail.drawn])
    return line + f": {quoted(detail.text)}" * bool(detail.text) + f" ({marks})" * bool(marks)


def _hosts_act(names: dict[int, str], event: events.Event) -> str | None:
    match event:
        case events.Died(fate="modkill"):
            return f"modkills {names[event.seat]}"
        case events.PutRight():
            return f"{event.act} {names[event.seat]}"
        case events.HostActed():
            return f"{NOTES[event.act]} {free_text(event.text)}" if event.text else NOTES[event.act]
        case events.PhaseClosed():
            return SKIPS if event.how == "skipped" else CLOSINGS.get(event.how)
        case events.Ended(reason="abandoned"):
            return ABANDONS
    return recalled_line(names, event)


def _move(setup: Setup, names: dict[int, str], seat: int, verb: str, target: Aim = None) -> str:
    if isinstance(target, str):
        whom = [sheet_name(target, setup)]
    else:
        whom = [names[one] for one in ((target,) if isinstance(target, int) else target or ())]
    return f"{names[seat]} {aimed(setup, verb, whom, written_verbs(setup)[verb])}"
