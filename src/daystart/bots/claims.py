"""When a bot claims, and what: the truth for the Town, a story for everyone else."""

import random
from typing import NamedTuple

from daystart.bots.results import checks, is_power, meaning, vouch
from daystart.bots.table import GameTable
from daystart.bots.turn import Claim, whim
from daystart.rules.effects import FINDS, Trait, does, effect_of, has, reading
from daystart.rules.findings import NO_RESULT, Finding, seats_found, side_found
from daystart.rules.setup import Ability, Role
from daystart.rules.views import You

Result = tuple[int, Finding]  # whom it is about, and what was found


class Story(NamedTuple):
    occasion: str
    claims: list[Claim]


def story(table: GameTable, you: You, rng: random.Random) -> Story:
    """The claims to make now, which is most often none."""
    town = table.setup.kind_of(you.role.name) == "town"
    # A bot that takes over a seat keeps to what the seat has claimed.
    role = table.claimed.get(you.seat)
    if role is None:
        found = _come_out(table, you) if town else _make_up(table, you, rng)
    elif town:
        news = _findings(table, you) if role == you.role.name else []
        found = Story("update", _unsaid(table, you, [Claim(role, *finding) for finding in news]))
    else:
        news = _invent(table, you, table.setup.roles[role], rng)
        found = Story("update", [Claim(role, *finding) for finding in news])
    return found._replace(claims=found.claims + _unsaid(table, you, _visitors(table, you)))


def _unsaid(table: GameTable, you: You, claims: list[Claim]) -> list[Claim]:
    said = {(c.target, c.result) for c in table.view.claims if c.seat == you.seat}
    return [claim for claim in dict.fromkeys(claims) if (claim.target, claim.result) not in said]


def _told(occasion: str, role: str, findings: list[Result]) -> Story:
    return Story(occasion, [Claim(role, *f) for f in dict.fromkeys(findings)] or [Claim(role)])


def _visitors(table: GameTable, you: You) -> list[Claim]:
    return [
        Claim(None, learned.target, learned.result)
        for learned in you.results
        if does(learned, Trait.CONFIRMS)
        and learned.result == side_found(table.setup.town)
        and learned.target in table.living
    ]


def _findings(table: GameTable, you: You) -> list[Result]:
    word = vouch(table.setup) if you.role.grouped else None
    found = [(ally, word) for ally in you.allies if word and ally in table.living]
    for learned in you.results:
        if learned.target is None or not does(learned, *FINDS):
            continue
        if seats := learned.result.seats:
            died = {d.seat for d in table.view.deaths if d.step == learned.step}
            # A visit to somebody who died on another night would only mislead.
            went = [n for n in seats if n in died] or [n for n in seats if n in table.living]
            found += [(learned.target, seats_found([n], table.view.names)) for n in went[:1]]
        else:
            found.append((learned.target, learned.result))
    return found


def _come_out(table: GameTable, you: You) -> Story:
    role, findings = you.role.name, _findings(table, you)
    means = {n: meaning(table.view, role, result) for n, result in findings if n in table.living}
    clear = [seat for seat in means if means[seat] == "clear" or seat in you.allies]
    clear = [seat for seat in clear if seat not in table.known]
    if you.seat in table.known and not findings:
        return Story("", [])
    # To come out is worth it only while it can still change the day.
    if you.seat not in table.known and not all(map(table.is_doomed, table.clashes(role))):
        return _told("counter", role, findings)
    if _is_cornered(table, you.seat):
        return _told("cornered", role, findings)
    if (
        any(means[seat] in ("guilty", "seen") and not table.is_doomed(seat) for seat in means)
        or any(_is_cornered(table, seat) and not table.is_doomed(seat) for seat in clear)
        or len(clear) >= (1 if table.at_the_brink else max(3, len(table.living) // 4))
    ):
        return _told("news", role, findings)
    return Story("", [])


def _is_cornered(table: GameTable, seat: int) -> bool:
    return table.in_danger(seat) or bool(table.accusers(seat))


def _make_up(table: GameTable, you: You, rng: random.Random) -> Story:
    if you.seat in table.known:
        return Story("", [])
    setup = table.setup
    taken = {table.claimed.get(ally) for ally in you.allies if ally in table.living}
    covers = {
        name: chance
        for name, role in setup.roles.items()
        if setup.kind_of(name) == "town"
        and not (role.announced or role.grouped or has(role, Trait.CONFIRMS))
        and not (is_power(role) and name in taken)
        and (chance := table.chance(name))
    }
    finders = {name: chance for name, chance in covers.items() if checks(setup, name)}
    accusers = [n for n in table.accusers(you.seat) if n in table.living and n not in you.allies]
    frame = None
    if accusers and table.claimed.get(accusers[0]) in finders and rng.random() < 0.5:
        occasion, role, frame = "cornered", table.claimed[accusers[0]], accusers[0]
    elif covers and _is_cornered(table, you.seat):
        # Half of the time, a plain role: it saves nobody, but nobody can disprove it.
        powers = sum(chance for name, chance in covers.items() if is_power(setup.roles[name]))
        weights = [c if is_power(setup.roles[name]) else powers or c for name, c in covers.items()]
        occasion, role = "cornered", rng.choices(list(covers), weights)[0]
    elif finders and _dares(table, you) and (marks := _marks(table, you)):
        occasion, frame = "news", rng.choice(marks)
        role = rng.choices(list(finders), list(finders.values()))[0]
    else:
        return Story("", [])
    if table.clashes(role):
        occasion = "counter"
    return _told(occasion, role, _invent(table, you, setup.roles[role], rng, frame))


def _dares(table: GameTable, you: You) -> bool:
    """Whether to fake a result unprovoked. If no bot did, every such claim would be proof."""
    if not table.nights or any(n in table.claimed for n in you.allies if n in table.living):
        return False
    view = table.view
    nerve = whim(view.names, you.seat, you.allies, you.past_orders, view.phase.step)
    return nerve < (0.25 if table.at_the_brink and you.allies else 0.04)


def _marks(table: GameTable, you: You) -> list[int]:
    """The players against whom a false result could be believed."""
    spared = {you.seat, *you.allies, *table.known, *(save.seat for save in table.view.saves)}
    spared |= {report.target for report in table.reports if report.seat == you.seat}
    return [seat for seat in table.living if seat not in spared]


def _invent(
    table: GameTable, you: You, role: Role, rng: random.Random, frame: int | None = None
) -> list[Result]:
    """One result for each night that the story does not cover yet."""
    ability = next((a for a in role.abilities if does(a, *FINDS)), None)
    if ability is None:
        return []
    told = {c.target for c in table.view.claims if c.seat == you.seat and c.role and c.result}
    nights = table.nights[: ability.uses][len(told) :]
    if nights and frame is None and table.at_the_brink and (marks := _marks(table, you)):
        frame = rng.choice(marks)
    gone = {death.seat: death.step for death in table.view.deaths}
    found = []
    for night in nights:
        # Nobody real would check a player known to be Town, or sit on a guilty result.
        options = [
            seat
            for seat in range(len(table.view.players))
            if seat not in (you.seat, frame, *told)
            and (seat not in table.known or (gone.get(seat, 0) >= night and table.is_town(seat)))
        ]
        if frame is not None and night == nights[-1]:
            found.append((frame, _false_result(table, role, ability, frame, guilty=True)))
        elif options:
            target = rng.choice(options)
            told.add(target)
            found.append((target, _false_result(table, role, ability, target, guilty=False)))
    return found


def _false_result(
    table: GameTable, role: Role, ability: Ability, seat: int, *, guilty: bool
) -> Finding:
    setup = table.setup
    if not does(ability, Trait.READS):
        # Of what the ability could find, something that names nobody: it is the hardest to refute.
        findings = effect_of(ability).findings
        honest = findings(setup, role, ability, table.view.names) if findings else ()
        return next((finding for finding in honest if not finding.seats), NO_RESULT)
    kind = "mafia" if guilty else "town"
    fitting = [name for name in setup.roles if setup.kind_of(name) == kind]
    likely = max(fitting, key=lambda n: (not setup.roles[n].appears, n == setup.deal.fill))
    shown = table.known.get(seat) or table.claimed.get(seat)
    held = setup.roles[shown if shown in fitting and not guilty else likely]
    return reading(setup, ability, held, held.appears_as())
