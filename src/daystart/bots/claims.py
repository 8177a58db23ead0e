"""When a bot claims, and what: the truth for the Town, a story for everyone else."""

import random

from msgspec import Struct

from daystart.bots.results import Meaning
from daystart.bots.table import GameTable
from daystart.bots.turn import Claim, steady_random
from daystart.rules.findings import NO_RESULT, Finding, seats_found, side_found
from daystart.rules.mechanics import FINDS, NO_EFFECT, Trait, does, effect_of, reading
from daystart.rules.modifiers import fits
from daystart.rules.setup import Ability, Role
from daystart.rules.views import Secrets

Result = tuple[int, Finding]  # whom it is about, and what was found


class Story(Struct, frozen=True):
    occasion: str
    claims: list[Claim]


_SILENCE = Story("", [])


class Claimant:
    def __init__(self, table: GameTable, you: Secrets) -> None:
        self.table, self.you = table, you
        self.town = you.kind == "town"
        self.role = ""  # what it claims, if it tells the truth
        self.findings: list[Result] = []
        if self.town:
            is_shown = table.known.get(you.seat) == you.role.name
            self.role = you.role.name if is_shown else _true_claim(table, you)
            self.findings = _findings(table, you, self.role) if you.results or you.allies else []
        self.visitors = _visitors(table, you) if you.results else []
        self._nerve: float | None = None

    def story(self, rng: random.Random) -> Story:
        """The claims to make now, which is most often none."""
        table, you = self.table, self.you
        # A bot that takes over a seat keeps to what the seat has claimed.
        role = table.claimed.get(you.seat)
        if role is None or (self.findings and self._has_new_role(role)):
            found = self._come_out() if self.town else self._make_up(rng)
        elif self.town:
            claims = [Claim(role, *finding) for finding in self.findings if role == self.role]
            found = Story("update", _unsaid(table, you, claims)) if claims else _SILENCE
        elif role not in table.facts.setup.roles:
            found = _SILENCE  # a person claimed it in prose, and the game would refuse it
        else:
            news = _invent(table, you, table.setup.roles[role], rng)
            found = Story("update", [Claim(role, *finding) for finding in news])
        if self.visitors:
            return Story(found.occasion, found.claims + _unsaid(table, you, self.visitors))
        return found

    def _has_new_role(self, claimed: str) -> bool:
        """As a backup has, who claimed before taking over."""
        is_plain = claimed not in self.table.facts.powers
        return is_plain and claimed != self.role and self._has_news()

    def _come_out(self) -> Story:
        table, me, role = self.table, self.you.seat, self.role
        if me in table.known and not self.findings:
            return _SILENCE
        # To come out is worth it only while it can still change the day.
        rivals = table.clashes(role) if table.standing else ()
        if rivals and me not in table.known and not all(map(table.is_doomed, rivals)):
            return _told("counter", role, self.findings)
        if table.is_cornered(me):
            return _told("cornered", role, self.findings)
        # A Miller's word is worth something only before the check.
        if role in table.facts.misread or (self.findings and self._has_news()):
            return _told("news", role, self.findings)
        return _SILENCE

    def _has_news(self) -> bool:
        table, you = self.table, self.you
        means = {n: m for finding in self.findings for n, m in self._says(*finding)}
        means = {n: m for n, m in means.items() if n in table.living}
        clear = [seat for seat in means if means[seat] == "clear" or seat in you.allies]
        clear = [seat for seat in clear if seat not in table.known]
        return (
            any(means[seat] in ("guilty", "seen") and not table.is_doomed(seat) for seat in means)
            or any(table.is_cornered(seat) and not table.is_doomed(seat) for seat in clear)
            or len(clear) >= (1 if table.at_the_brink else max(3, len(table.living) // 4))
        )

    def _says(self, target: int, result: Finding) -> list[tuple[int, Meaning]]:
        table = self.table
        if result.seats and table.stakes_out(self.role):
            means = table.meaning(self.role, seats_found([target], table.view.names))
            return [(visitor, means) for visitor in result.seats]
        return [(target, table.meaning(self.role, result))]

    def _make_up(self, rng: random.Random) -> Story:
        table, you, facts = self.table, self.you, self.table.facts
        if you.seat in table.known:
            return _SILENCE
        cornered = table.is_cornered(you.seat)
        if you.kind == "neutral":
            return self._as_neutral(rng, cornered=cornered)
        if not cornered and facts.misread and not table.view.days and self._has_nerve(0.03):
            return Story("news", [Claim(rng.choice(facts.misread))])
        if not (cornered or self._dares()):
            return _SILENCE
        taken = {table.claimed.get(ally) for ally in you.allies if ally in table.living}
        covers = {
            name: chance
            for name in facts.covers
            if not (name in facts.powers and name in taken) and (chance := table.chance(name))
        }
        finders = {name: chance for name, chance in covers.items() if name in facts.accusers}
        accusers = [n for n in table.accusers(you.seat) if n in table.living]
        accusers = [n for n in accusers if n not in (*you.allies, *you.bound_to)]
        frame = None
        if accusers and table.claimed.get(accusers[0]) in finders and rng.random() < 0.5:
            occasion, role, frame = "cornered", table.claimed[accusers[0]], accusers[0]
        elif covers and cornered:
            # Half of the time, a plain role: it saves nobody, but nobody can disprove it.
            powers = sum(chance for name, chance in covers.items() if name in facts.powers)
            plain = table.setup.deal.fill
            weights = [powers or c if name == plain else c for name, c in covers.items()]
            occasion, role = "cornered", rng.choices(list(covers), weights)[0]
        elif finders and (marks := _marks(table, you)):
            occasion, frame = "news", rng.choice(marks)
            role = rng.choices(list(finders), list(finders.values()))[0]
        else:
            return _SILENCE
        if table.clashes(role):
            occasion = "counter"
        return _told(occasion, role, _invent(table, you, table.setup.roles[role], rng, frame))

    def _as_neutral(self, rng: random.Random, *, cornered: bool) -> Story:
        """One who must live tells the safest lie. One who seeks the vote lies to be caught."""
        table, you = self.table, self.you
        if not you.role.has_passive(Trait.SEEKS_THE_VOTE):
            return Story("cornered", [Claim(table.setup.deal.fill)]) if cornered else _SILENCE
        finders = [n for n in table.facts.covers if n in table.facts.accusers and table.chance(n)]
        marks = _marks(table, you)
        if cornered or not (finders and marks and table.nights and self._has_nerve(0.4)):
            return _SILENCE
        role = rng.choice(finders)
        results = _invent(table, you, table.setup.roles[role], rng, rng.choice(marks))
        return _told("counter" if table.clashes(role) else "news", role, results)

    def _dares(self) -> bool:
        """Whether to fake a result unprovoked. If no bot did, every such claim would be proof."""
        table, you = self.table, self.you
        if not table.nights or (table.claimed.keys() & you.allies).intersection(table.living):
            return False
        return self._has_nerve(0.25 if you.allies and table.at_the_brink else 0.04)

    def _has_nerve(self, chance: float) -> bool:
        if self._nerve is None:
            you, view = self.you, self.table.view
            past = [order.target for order in you.past_orders]
            self._nerve = steady_random(view.names, you.seat, you.allies, past, view.phase.step)
        return self._nerve < chance


def _true_claim(table: GameTable, you: Secrets) -> str:
    """The bot's role, or the nearest that the public setup has: a backup's may be a new one."""
    if not table.setup.options.closed and you.role.name in table.facts.setup.roles:
        return you.role.name
    found = [effect_of(r) for r in you.results if does(r, *FINDS) and r.result != NO_RESULT]
    # Its first result decides, so that the claim stays the same.
    return table.facts.claim_for(you.role, found[0] if found else NO_EFFECT)


def _unsaid(table: GameTable, you: Secrets, claims: list[Claim]) -> list[Claim]:
    said = {(c.target, c.result) for c in table.view.claims if c.seat == you.seat}
    return [claim for claim in dict.fromkeys(claims) if (claim.target, claim.result) not in said]


def _told(occasion: str, role: str, findings: list[Result]) -> Story:
    return Story(occasion, [Claim(role, *f) for f in dict.fromkeys(findings)] or [Claim(role)])


def _visitors(table: GameTable, you: Secrets) -> list[Claim]:
    return [
        Claim(None, learned.target, learned.result)
        for learned in you.results
        if does(learned, Trait.CONFIRMS)
        and learned.result == side_found(table.setup.town)
        and learned.target in table.living
    ]


def _findings(table: GameTable, you: Secrets, claimed: str) -> list[Result]:
    """Those that the claimed role could have got."""
    effects = {NO_EFFECT, *map(effect_of, table.setup.roles[claimed].abilities)}
    sides = {side.reads for side in table.facts.setup.sides.values()}
    word = table.facts.vouch if you.role.grouped else None
    found = [(ally, word) for ally in you.allies if word and ally in table.living]
    for learned in you.results:
        if (
            learned.target is None
            or effect_of(learned) not in effects
            or does(learned, Trait.CONFIRMS)
        ):
            continue
        if learned.result.kind == "side" and learned.result.name not in sides:
            continue  # a closed setup's own word for a side, which nobody may claim
        if (seats := learned.result.seats) and not does(learned, Trait.STAKES_OUT):
            died = {d.seat for d in table.view.deaths if d.step == learned.step}
            # A visit to somebody who died on another night would only mislead.
            went = [n for n in seats if n in died] or [n for n in seats if n in table.living]
            found += [(learned.target, seats_found([n], table.view.names)) for n in went[:1]]
        else:
            found.append((learned.target, learned.result))
    return found


def _marks(table: GameTable, you: Secrets) -> list[int]:
    """The players against whom a false result could be believed."""
    spared = {you.seat, *you.allies, *you.bound_to, *table.known, *table.saved}
    spared |= {report.target for report in table.reports if report.seat == you.seat}
    return [seat for seat in table.living if seat not in spared]


def _invent(
    table: GameTable, you: Secrets, role: Role, rng: random.Random, frame: int | None = None
) -> list[Result]:
    """One result for each night that the story does not cover yet."""
    ability = next((a for a in role.abilities if does(a, *FINDS)), None)
    if ability is None:
        return []
    told = {c.target for c in table.view.claims if c.seat == you.seat and c.role and c.result}
    nights = [n for n in table.nights if not ability.when or fits(ability.when, (n + 1) // 2)]
    nights = nights[: ability.uses][len(told) :]
    if nights and frame is None and table.at_the_brink and (marks := _marks(table, you)):
        frame = rng.choice(marks)
    gone = {death.seat: death.step for death in table.view.deaths}
    passed_over = _not_to_be_cleared(table, you, role) if nights else set()
    found = []
    for night in nights:
        # Nobody real would check a player known to be Town, or sit on a guilty result.
        options = [
            seat
            for seat in range(len(table.view.players))
            if seat not in (you.seat, frame, *told)
            and seat not in passed_over
            and gone.get(seat, 0 if seat in table.known else night) >= night
            and table.is_town(seat) is not False
        ]
        if frame is not None and night == nights[-1]:
            found.append((frame, _false_result(table, role, ability, frame, guilty=True)))
        elif options:
            target = rng.choice(options)
            told.add(target)
            found.append((target, _false_result(table, role, ability, target, guilty=False)))
    return found


def _not_to_be_cleared(table: GameTable, you: Secrets, role: Role) -> set[int]:
    """To bear out their claims would give the lie to this one, or to each other's."""
    found = {*table.clashes(role.name), *table.accusers(you.seat), *table.lies, *table.rivals}
    if not table.chance(role.name):
        found |= {seat for seat, held in table.known.items() if held == role.name}
    return found


def _false_result(
    table: GameTable, role: Role, ability: Ability, seat: int, *, guilty: bool
) -> Finding:
    setup = table.facts.setup
    if not does(ability, Trait.READS):
        # Of what the ability could find, something that names nobody: it is the hardest to refute.
        findings = effect_of(ability).findings
        honest = findings(setup, role, ability, table.view.names) if findings else ()
        return next((finding for finding in reversed([*honest]) if not finding.seats), NO_RESULT)
    held = setup.roles[setup.deal.fill]
    shown = table.known.get(seat) or table.claimed.get(seat)
    if guilty:
        held = table.facts.enemy
    elif shown and shown in table.facts.town:
        held = table.setup.roles[shown]
    return reading(table.setup, ability, held, held.appears_as())
