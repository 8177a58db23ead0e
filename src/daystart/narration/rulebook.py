"""The rules page. Every sentence follows from the setup's data, so it cannot go stale."""

from collections import Counter

from daystart.narration import roles, words
from daystart.narration.doc import Bold, Doc
from daystart.narration.wording import stage_words
from daystart.narration.words import capital, counted, listed, sentences, side_does, the
from daystart.rules import Setup
from daystart.rules.deal import mafia_count
from daystart.rules.endings import DRAW_WARNING, calls_plain_endings, may_be_upset
from daystart.rules.mechanics import PASSIVES, Trait, effect_of, in_setup
from daystart.rules.setup import Clock, Role, Row


def rules_page(
    setup: Setup, size: int | None = None, *, clock: bool = True, ready: bool = True
) -> Doc:
    """With `size`, the deal is the one for that many players. `ready` can end a phase early."""
    setup = setup.public
    doc = Doc().paragraph(setup.summary)
    doc.heading("The deal").add(_deal(setup, size))
    doc.heading("Roles").add(_roles(setup))
    doc.heading("Phases").bullets(_phases(setup, ready))
    if clock and setup.clock:
        doc.heading("The clock").bullets(_clock(setup.clock))
    doc.heading("Votes").bullets(_votes(setup))
    if not setup.options.nightless:
        doc.heading("Nights").add(_nights(setup))
    doc.heading("Talk").bullets(_talk(setup))
    doc.heading("Winning").bullets(_wins(setup))
    if setup.options.strikes:
        doc.heading("Strikes").paragraph(_strikes(setup))
    return doc.heading("The pot").paragraph(_pot(setup))


def _teams(setup: Setup) -> tuple[str, ...]:
    """In a closed game the Mafia stand for any team."""
    return setup.teams[:1] if setup.options.closed else setup.teams


def _row(row: Row) -> str:
    loose = Counter(entry for entry in row if isinstance(entry, str))
    parts = [role if n == 1 else f"{n} × {role}" for role, n in loose.items()]
    parts += [f"a separate group of {_row(entry)}" for entry in row if not isinstance(entry, str)]
    return ", ".join(parts) or "no roles"


def _deal(setup: Setup, size: int | None) -> Doc:
    deal = setup.deal
    least, most = (size, size) if size else (deal.min_players, deal.max_players)
    players = f"The game has {least if least == most else f'{least} to {most}'} players."
    if setup.options.closed:
        secret = "The setup is closed: which roles are in it stays secret until it ends."
        return Doc().paragraph(f"{players} {secret}")
    known = least == most or bool(setup.options.mafia)
    always = deal.always
    if deal.mafia_role and known:
        always += (deal.mafia_role,) * mafia_count(setup, least)
    doc = Doc().paragraph(sentences(players, f"Always dealt: {_row(always)}." if always else ""))
    if deal.mafia_role and not known:
        starts = sorted(
            {least} | {s.players for s in deal.mafia_by_size if least < s.players <= most}
        )
        ends = [start - 1 for start in starts[1:]] + [most]
        doc.table(
            ("Players", "Also dealt"),
            (
                (f"{start} to {end}", f"{mafia_count(setup, start)} × {deal.mafia_role}")
                for start, end in zip(starts, ends, strict=True)
            ),
        )
    if deal.one_of:
        doc.paragraph("One of these sets is drawn in secret, each as likely as the next:")
        doc.bullets(map(_row, deal.one_of), numbered=True)
    if deal.letters:
        doc.add(_letters(setup))
    if len(deal.always) == most:
        return doc
    return doc.paragraph(f"Every other seat holds {words.a_or_an(deal.fill)}.")


def _letters(setup: Setup) -> Doc:
    deal = setup.deal
    doc = Doc().paragraph(
        f"The roll is {counted(deal.numbers, 'number')} from 1 to {deal.letters[-1].up_to}, and"
        " stays secret until the game ends. Each number stands for a letter, and how often a"
        " letter comes up decides which roles it adds."
    )
    low = 1
    for entry in deal.letters:
        rows = []
        for n, row in enumerate(entry.rows[: deal.numbers + 1]):
            more = " or more" if n == len(entry.rows) - 1 < deal.numbers else ""
            if row or n:
                rows.append(((entry.letter * n or f"No {entry.letter}") + more, _row(row)))
        doc.heading(f"{entry.letter}: {low} to {entry.up_to}", 2).table(("Letters", "Roles"), rows)
        low = entry.up_to + 1
    return doc


def _roles(setup: Setup) -> Doc:
    doc = Doc()
    if setup.options.closed:
        return doc.paragraph(
            "Any standard role may be in the game, with any modifier and on any side, and so may a"
            " role of the host's own. The role reference says what each does. There may be more"
            " than one team, a Serial Killer and neutral roles."
        )
    for role in setup.roles.values():
        named = role.name.startswith(role.side)
        doc.heading(role.name if named else f"{role.name} ({role.side})", 2)
        group = [("You know who is in your group.",)] if role.grouped else []
        doc.bullets([*group, *roles.powers(setup, role)])
    return doc


def _phases(setup: Setup, ready: bool) -> list[str]:
    steps = (0, 1, 3, 5) if setup.options.nightless else range(4)
    first = ", ".join(words.phase_of(setup, step).name for step in steps)
    return [
        f"The order is {first}, and so on.",
        "In Pregame you read your role, make any choice that it asks for, and confirm.",
        "As Pregame ends, each Cop is told of one other player, drawn by lot, who is innocent."
        * setup.options.peek,
        "A phase ends at its deadline, or sooner once every living player has said that they are"
        " ready. By day, you must vote before you can be ready."
        if ready
        else "A phase ends at the deadline that the host announces for it.",
    ]


def _clock(clock: Clock) -> list[str]:
    return [
        f"In the game's time zone, Pregame ends at {clock.pregame}, nights at {clock.night} and"
        f" days at {clock.day}.",
        f"A deadline is the next such time that is at least {counted(clock.least_hours, 'hour')}"
        " away.",
        f"After a day ends, the thread stays open until {clock.twilight}, though the night has"
        " begun."
        if clock.twilight
        else "",
    ]


def _votes(setup: Setup) -> list[str]:
    options, said = setup.options, setup.words
    again = {
        (True, True): "You may change or withdraw it.",
        (True, False): "You may change it, but not withdraw it.",
        (False, True): "To change it, you must first withdraw it.",
        (False, False): "It is final.",
    }[options.change_votes, options.withdraw_votes]
    if options.deadline == "majority":
        deadline = (
            "When the day ends, a choice needs the votes of more than half of the living."
            f" Without that, nobody is {said.eliminated}."
        )
    else:
        tie = {
            "nobody": f"After a tie or no votes, nobody is {said.eliminated}.",
            "first": "A tie goes to the choice that reached its count first.",
            "lot": "A tie is drawn by lot.",
        }[options.tie]
        deadline = f"When the day ends, the choice with the most votes carries. {tie}"
    return [
        f"Each day, every living player has one vote on whom to {said.eliminate}. {again}",
        "Voting is compulsory." if options.compulsory_votes else "",
        f"You {'may' if options.self_votes else 'cannot'} vote for yourself.",
        f"{said.nobody} is a choice like any player."
        if options.nobody_votes
        else "A vote must name a player.",
        "As soon as more than half of the living are on one choice, it carries and the day ends."
        " That vote is the hammer."
        if options.hammer
        else "A majority does not end the day early.",
        f"There is no hammer before Day {options.hammer_from}." * (options.hammer_from > 1),
        deadline,
        "A role may change what a vote counts for. Vote counts never show that."
        * any(PASSIVES[kind].vote_weight for kind in setup.hooks.of_the_day),
        {
            "role": f"The role of a player who is {said.eliminated} is shown.",
            "side": "A death shows the player's side, and not their role.",
            "nothing": "A death shows neither the player's role nor their side.",
        }[options.flips],
    ]


def _nights(setup: Setup) -> Doc:
    options = setup.options
    limited = any(a.uses or a.self_uses for role in setup.roles.values() for a in role.abilities)
    used = {stage for ability in setup.abilities.values() for stage in effect_of(ability).steps}
    stages = (stage_words(setup, stage) for stage in sorted(used))
    saves = {
        "named": "It also names anyone who was saved, but not their role or who saved them.",
        "anonymous": "It also tells of each save, without names.",
        "silent": "Nobody is told of a save.",
    }[options.saves]
    doc = Doc().bullets(
        [
            "Acting is optional. You may change or withdraw an order until the night ends, and it"
            " makes no difference who sends theirs first.",
            *(rule for team in _teams(setup) for rule in roles.team_rules(setup, team)),
            "A team that names nobody kills by lot." * options.compulsory_kill,
            "A limited use is spent once the night ends with the order standing, even if it"
            " achieved nothing." * limited,
            sentences(
                f"The dawn report names who was {setup.words.killed}, in seat order, with"
                f" {'their role and ' * (options.flips == 'role')}no cause.",
                saves if in_setup(setup, Trait.PROTECTS) else "",
            ),
        ]
    )
    doc.paragraph("A night resolves in this order:")
    return doc.bullets(((Bold(name), f" {text}") for name, text in stages), numbered=True)


def _talk(setup: Setup) -> list[str]:
    options = setup.options

    def chat(phases: tuple[str, ...]) -> str:
        return (
            f"may talk in private {words.talk_times(phases)}"
            if phases
            else "may not talk in private"
        )

    groups = listed(
        (role.name for role in setup.roles.values() if role.grouped or _has_group_chat(role)), "or"
    )
    return [
        "The living talk in the thread by day.",
        *(
            f"{capital(the(team))} know who their partners are, and {chat(options.mafia_talk)}."
            for team in _teams(setup)
        ),
        f"Each {groups} group {chat(options.mason_talk)}." if groups else "",
        sentences(
            "The dead cannot post in the thread, vote or act.",
            "They may talk with each other in the graveyard." * options.graveyard,
        ),
    ]


def _has_group_chat(role: Role) -> bool:
    return any(PASSIVES[kind].chats for kind in role.by_kind)


def _wins(setup: Setup) -> list[str]:
    options = setup.options
    wins = [
        f"{capital(side_does(side, 'win', 'wins'))} "
        + roles.win_condition(setup, side).replace(f"when {the(side)} ", "when they ")
        + "."
        for side in setup.sides
        if side not in setup.neutrals
        if not options.closed or side in (setup.town, *_teams(setup), setup.side_named("solo"))
    ]
    wins += ["Any other team wins as the Mafia do, and is a threat to them."] * options.closed
    wins += [
        "A neutral player wins as their card says, beside whoever else does. They count among the"
        f" living, and are no threat to {the(setup.town)}."
    ] * bool(setup.neutrals)
    if in_setup(setup, Trait.OUTSIDER) or not options.traitors_leave:
        wins.append(
            "A team with only Traitors left has lost, and they leave the game."
            if options.traitors_leave
            else "A Traitor plays on when the rest of its team is gone."
        )
    solo = any(side.kind == "solo" for side in setup.sides.values())
    plain: list[str] = []
    if calls_plain_endings(setup) and options.mafia_wins == "majority":
        plain.extend(
            f"{capital(the(team))} cannot be stopped when they are half of the"
            f" living, the rest all belong to {the(setup.side_named('town'))}, none of those can"
            " kill or block, and at most one can protect."
            for team in _teams(setup)
        )
    if calls_plain_endings(setup) and solo:
        plain.append(
            "A lone killer cannot be stopped when one other player is left, who cannot block, and"
            " who either cannot kill or faces an unbroken vest."
        )
    stalemate = (
        f"So is a game in which {options.stalemate} phases in a row pass without a death. The host"
        f" gives {DRAW_WARNING} phases' warning."
    )
    return [
        *wins,
        *plain,
        "Play goes on, though, while any role alive could upset that."
        * bool(plain and may_be_upset(setup)),
        "The wins are checked after each day and each night.",
        sentences("A game with nobody left alive is a draw.", stalemate * bool(options.stalemate)),
    ]


def _strikes(setup: Setup) -> str:
    faults = ["not confirming in Pregame", "ignoring a prod"]
    faults += ["not voting"] * setup.options.compulsory_votes
    return (
        f"You get a strike for {listed(faults, 'or')}, unless the host cut the phase short."
        f" At {counted(setup.options.strikes, 'strike')}, your seat goes to a replacement."
    )


def _pot(setup: Setup) -> str:
    options, town = setup.options, the(setup.side_named("town"))
    who = {
        "everyone": "The winners share, dead or alive.",
        "not killed": f"The winners share, dead or alive, except those of {town} who were"
        f" {setup.words.killed} at night.",
        "survivors": f"The winners share, but of {town} only those still alive.",
    }[options.town_pot]
    return sentences(
        "If the game has a pot, it is split equally in whole tokens, and the rest is left over.",
        who,
        "" if options.modkilled_share else "A modkilled player never shares.",
        "A draw pays nobody.",
    )
