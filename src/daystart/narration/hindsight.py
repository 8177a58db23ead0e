"""The game with everything known: its story, and the reveal."""

from daystart.narration import counts, lines, reports, words
from daystart.narration.doc import Bold, Doc
from daystart.narration.nights import (
    explain_day_action,
    explain_mishap,
    explain_night,
    ruling_words,
)
from daystart.narration.words import a_role, counted, listed
from daystart.rules import Game, view
from daystart.rules import events as ev
from daystart.rules.deal import letters_of, seed_hash


def story(game: Game) -> Doc:
    """Phase by phase, with names as they were at the time."""
    then = Game(game.setup)
    doc, told = Doc(), Doc()
    for event in game.log:
        if isinstance(event, ev.PhaseBegan | ev.Ended):
            if told:
                doc.heading(then.phase.name).add(told)
            told = Doc()
        # Told before it is recorded, while the phase and the names are still the old ones.
        (doc if isinstance(event, ev.Dealt | ev.Ended) else told).add(_tell(game, then, event))
        then.record(event)
    if not game.ending:
        doc.heading(game.phase.name).add(told)
        doc.paragraph(f"Play goes on. Alive: {', '.join(game.names[n] for n in game.living)}.")
    return doc


def reveal(game: Game) -> Doc:
    """The post that ends a game."""
    doc = Doc()
    if game.ending:
        doc.add(_ending(game, game.ending, payout=False))
    doc.heading("The roles").table(
        ("Player", "Role", "Fate"),
        ((holders(game, n), role_of(game, n), fate(game, n)) for n in range(len(game.seats))),
    )
    if game.ending and game.dealt.pot:
        doc.heading("The payout").add(_payout(game, game.ending))
    dealt = game.dealt
    if dealt.numbers or dealt.seed:
        doc.heading("The deal").paragraph(roll(game))
    if dealt.seed:
        doc.bullets([f"Seed: {dealt.seed}", f"Its SHA-256 hash: {seed_hash(dealt.seed)}"])
    return doc


def roles_at_death(game: Game) -> list[str]:
    """For each death, the true role, whatever its flip showed."""
    held, found = list(game.dealt.roles), []
    for event in game.log:
        if isinstance(event, ev.RoleChanged):
            held[event.seat] = event.role
        elif isinstance(event, ev.Died):
            found.append(held[event.seat])
    return found


def the_deal(game: Game) -> Doc:
    """The roll, and who was dealt what."""
    dealt = Game.rebuild(game.setup, [game.dealt])
    rows = ((name, role_of(dealt, n, choice=False)) for n, name in enumerate(game.dealt.names))
    return Doc().heading(game.setup.title).paragraph(roll(game)).table(("Player", "Role"), rows)


def _tell(game: Game, then: Game, event: ev.Event) -> Doc:
    setup, doc = game.setup, Doc()
    match event:
        case ev.Dealt():
            doc.add(the_deal(game))
        case ev.PhaseClosed(how="skipped"):
            doc.bullets(_choices(then) if then.phase.kind == "pregame" else ())
            if then.phase.step:
                doc.paragraph(f"The moves of {then.phase.name} were not written down.")
        case ev.UseRecalled():
            doc.paragraph(f"By now, {then.names[event.seat]} had spent a use: {event.name}.")
        case ev.PhaseClosed():
            if event.how == "host":
                doc.paragraph(f"The host closed {then.phase.name}.")
            if then.phase.kind == "pregame":
                doc.bullets(_choices(then))
            elif then.phase.kind == "night":
                doc.add(explain_night(game, then))
        case ev.Claimed():
            claim = lines.claim_line(view(then, None), event)
            doc.paragraph(f"{then.names[event.seat]} claimed: “{claim}”")
        case ev.DayEnded():
            doc.add(counts.tally(setup, then.names, event.votes, event.living, {}))
            doc.paragraph(counts.day_outcome(setup, then.names, event, {}))
        case ev.Died(fate="vote"):
            role = a_role(setup, then.seats[event.seat].role.name)
            doc.paragraph(Bold(then.names[event.seat]), f" was {role}.")
        case ev.Died():
            role, how = then.seats[event.seat].role.name, reports.fate_word(setup, event.fate)
            doc.paragraph(Bold(then.names[event.seat]), f" ({role}) was {how}.")
        case ev.Acted() if then.phase.kind == "day":
            doc.add(explain_day_action(game, then, event))
        case ev.Ordered(detail=ev.Detail(text=text)) if text and then.phase.kind == "day":
            doc.paragraph(f"{then.names[event.seat]} told the host: “{text}”")
        case ev.Mishap():
            doc.add(explain_mishap(game, then, event))
        case ev.Ruled():
            doc.paragraph(ruling_words(then.names, event))
        case ev.RoleChanged():
            doc.paragraph(f"{then.names[event.seat]} became {words.a_or_an(event.role)}.")
        case ev.Drew():
            drawn = words.choice_among(setup, then.names, event.choice)
            lot = "the tie" if event.seat is None else f"the peek of {then.names[event.seat]}"
            doc.paragraph(f"The lot for {lot} fell on {drawn}.")
        case ev.PowersLost() if set(event.powers) - set(then.lost_powers):
            doc.paragraph("From now on, the abilities that the dead enabled fail.")
        case ev.Ended():
            doc.add(_ending(game, event, payout=True))
        case ev.PutRight() | ev.Voted(by_host=True) | ev.Unvoted(by_host=True):
            doc.paragraph(reports.aside(setup, then.names, event))
        case ev.Announced() | ev.Revived() | ev.DrawNear() | ev.Replaced() | ev.HostActed():
            doc.paragraph(reports.aside(setup, then.names, event))
    return doc


def _choices(then: Game) -> list[str]:
    chose = {event.seat for event in then.log if isinstance(event, ev.Chose)}
    return [
        f"{seat.name} ({seat.role.name}) {'chose' if n in chose else 'made no choice, and got'}"
        f" {seat.choice}."
        for n, seat in enumerate(then.seats)
        if seat.choice
    ]


def _ending(game: Game, ending: ev.Ended, *, payout: bool) -> Doc:
    doc = Doc().heading(lines.verdict(ending))
    winners = [game.names[seat] for seat in ending.winners]
    doc.paragraph(
        words.sentences(
            f"{words.capital(lines.why(game.setup, ending))}.",
            f"{'Winner' if len(winners) == 1 else 'Winners'}: {listed(winners)}." * bool(winners),
        )
    )
    return doc.add(_payout(game, ending)) if payout and game.dealt.pot else doc


def _payout(game: Game, ending: ev.Ended) -> Doc:
    pot = f"The pot of {counted(game.dealt.pot, 'token')}"
    if not ending.sharers:
        return Doc().paragraph(f"{pot} pays nobody, and is left over.")
    ways = f"is split {len(ending.sharers)} ways" if ending.sharers[1:] else "goes to one player"
    doc = Doc().paragraph(f"{pot} {ways}, with {ending.left_over or 'nothing'} left over.")
    share = counted(ending.share, "token")
    return doc.table(("Player", "Share"), ((game.names[seat], share) for seat in ending.sharers))


def roll(game: Game) -> str:
    numbers = game.dealt.numbers
    if not numbers:
        return ""
    how = "The host gave the numbers" if game.dealt.numbers_given else "The roll was"
    letters = letters_of(game.setup, numbers)
    return f"{how} {', '.join(map(str, numbers))}, which makes the letters {letters}."


def holders(game: Game, seat: int) -> str:
    earlier = [e.leaver for e in game.log if isinstance(e, ev.Replaced) and e.seat == seat]
    return game.names[seat] + (f" (replacing {listed(earlier)})" if earlier else "")


def role_of(game: Game, seat: int, *, choice: bool = True) -> str:
    me = game.seats[seat]
    groups = sorted({other.group for other in game.seats} - {0})
    notes = [me.choice] if choice and me.choice else []
    if me.group and len(groups) > 1:
        notes.append(f"group {groups.index(me.group) + 1}")
    if (dealt := game.dealt.roles[seat]) != me.role.name:
        notes.append(f"dealt {dealt}")
    return me.role.name + (f" ({', '.join(notes)})" if notes else "")


def fate(game: Game, seat: int) -> str:
    for death in reversed(game.deaths):
        if death.seat == seat and not game.seats[seat].alive:
            return f"{reports.fate_word(game.setup, death.fate)}, {game.phase_name(death.step)}"
    return "survived" if game.ending else "alive"
