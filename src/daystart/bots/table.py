"""The public record, as any player at the table could work it out."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from daystart.bots.line_ups import Fitting
from daystart.bots.results import Meaning, readings
from daystart.bots.setup_facts import facts_of
from daystart.rules import NOBODY, View
from daystart.rules.effects import Trait, has
from daystart.rules.events import Claimed
from daystart.rules.findings import Finding
from daystart.rules.phases import phase_at


class ClaimedResult(NamedTuple):
    """A result that somebody has claimed."""

    seat: int
    target: int
    result: Finding
    means: Meaning


class GameTable:
    """It serves for one phase, and follows that phase's votes and claims.

    `view` has every claim, but the votes as they stood at first: today's are in `votes`.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self.setup = view.setup
        self.facts = facts_of(view.setup, len(view.players))
        self.living = view.living
        self.known = {n: player.role for n, player in enumerate(view.players) if player.role}
        self._sides = {seat: role in self.facts.town for seat, role in self.known.items()}
        first = view.setup.options.first
        self.nights = [n for n in range(view.phase.step) if phase_at(n, first).kind == "night"]
        self.pressure = self._pressure()
        self._fitting = Fitting(self.facts.line_ups, self.known.values())
        self._chances: dict[tuple[str, ...], float] = {}
        # What seats have worked out from public facts alone, for the next to use.
        self.this_phase: dict[object, Any] = {}
        self.until_a_claim: dict[object, Any] = {}
        self.set_votes(dict(view.votes))
        self._read_claims()

    def set_votes(self, votes: Mapping[int, int]) -> None:
        """Each voter's choice, in the order cast."""
        self.votes = dict(votes)
        self.counts = counts = dict.fromkeys(range(NOBODY, len(self.view.players)), 0)
        for choice in votes.values():
            counts[choice] += 1

    def add_claims(self, claims: Iterable[Claimed]) -> None:
        self.view = replace(self.view, claims=(*self.view.claims, *claims))
        self.until_a_claim = {}
        self._read_claims()

    def is_town(self, seat: int) -> bool | None:
        """None while the seat's role is not public."""
        return self._sides.get(seat)

    def chance(self, *roles: str) -> float:
        """That these roles are all among the players whose roles are not public."""
        if roles not in self._chances:
            self._chances[roles] = self._fitting.chance(*roles)
        return self._chances[roles]

    def meaning(self, role: str | None, result: Finding) -> Meaning:
        """What a result says of its target, coming from this role or from an unnamed one."""
        if not result.seats:
            return self.facts.meaning(role, result)
        could_see = role is None or has(self.setup.roles[role], Trait.WATCHES)
        died = any(d.fate == "night" and d.seat in result.seats for d in self.view.deaths)
        return "seen" if could_see and died else "nothing"

    def nights_since(self, step: int) -> int:
        return sum(night > step for night in self.nights)

    @cached_property
    def at_the_brink(self) -> bool:
        """Whether one wrong elimination, and the night after it, may lose the Town the game."""
        return len(self.living) <= 2 * self.mafia_left + 2

    @cached_property
    def mafia_left(self) -> int:
        """At most."""
        roles = self.facts.mafia
        dead = sum(death.role in roles for death in self.view.deaths)
        return max(1, self._fitting.most(roles) - dead)

    def in_danger(self, seat: int) -> bool:
        votes = self.counts[seat]
        if not votes or votes < self.pressure:
            return False
        return self.setup.options.change_votes or all(
            votes >= n for choice, n in self.counts.items() if choice != NOBODY
        )

    def is_doomed(self, seat: int) -> bool:
        """Whether final votes have settled the day already."""
        if self.setup.options.change_votes:
            return False
        if self.setup.options.deadline == "majority":
            return self.counts[seat] >= self.view.needed
        runner_up = max((n for choice, n in self.counts.items() if choice != seat), default=0)
        return self.counts[seat] > runner_up + len(self.living) - len(self.votes)

    def clashes(self, role: str) -> list[int]:
        """The standing claimants whom a claim of this role would counter."""
        if role not in self._clashes:
            standing = self._standing.items()
            self._clashes[role] = [n for n, theirs in standing if not self.chance(role, theirs)]
        return self._clashes[role]

    def accusers(self, seat: int) -> list[int]:
        """Those who hold a result against this seat, and have not been shown up."""
        return self._accusers.get(seat, [])

    def _pressure(self) -> int:
        """The size of a wagon that calls for a claim, while there is time to move off it."""
        needed = self.view.needed
        if self.setup.options.change_votes:
            return max(needed - 2, min(2, needed - 1))
        return max(needed // 2, min(2, needed - 1))

    def _read_claims(self) -> None:
        self.claimed: dict[int, str] = {}
        self.claimed_at: dict[int, int] = {}
        self.retracted: set[int] = set()  # claimed a power, and then another role
        said: dict[tuple[int, int, int], Finding] = {}
        for claim in self.view.claims:
            seat, before = claim.seat, self.claimed.get(claim.seat)
            if claim.role and claim.role != before:
                if before in self.facts.powers:
                    self.retracted.add(seat)
                self.claimed[seat], self.claimed_at[seat] = claim.role, claim.step
            if claim.target is not None and claim.result and claim.target != seat:
                # A slip can be put right on the same day, but not once the flip has shown it up.
                said[seat, claim.target, claim.step] = claim.result
        distinct = dict.fromkeys((seat, target, text) for (seat, target, _), text in said.items())
        self.reports = [
            ClaimedResult(seat, target, result, self._means(seat, result))
            for seat, target, result in distinct
        ]
        self.lies = self._lies()
        self._standing = {
            seat: role
            for seat, role in self.claimed.items()
            if seat not in self.known and seat not in self.lies
        }
        self._clashes: dict[str, list[int]] = {}
        # For each claimant, another whose claim cannot be true as well.
        self.rivals = {
            seat: other
            for seat, role in self._standing.items()
            for other in self.clashes(role)
            if other != seat
        }
        self._accusers: dict[int, list[int]] = {}
        # Those who have a reason of their own to read the claims differently.
        self.concerned = set(self.rivals)
        for seat, target, _, means in self.reports:
            self.concerned.update((seat, target) if means == "guilty" else (seat,))
            shown_up = seat in self.lies or self.is_town(seat) is False
            if means in ("guilty", "seen") and not shown_up:
                self._accusers.setdefault(target, []).append(seat)

    def _lies(self) -> dict[int, tuple[str, int | None]]:
        """The claimants whom the record disproves: how, and the player that it was about."""
        found: dict[int, tuple[str, int | None]] = {}
        for seat, name in self.claimed.items():
            role = self.setup.roles[name]
            if seat in self.known:
                continue
            if name not in self.facts.town:
                found[seat] = ("confessed", None)
            elif role.announced or not self.chance(name):
                found[seat] = ("impossible", None)
        for report in self.reports:
            if report.seat in self.known or report.seat in found:
                continue
            if self._is_disproved(report):
                found.setdefault(report.seat, ("wrong result", report.target))
            elif self._knows_too_much(report.seat):
                found.setdefault(report.seat, ("too many" if self.nights else "too early", None))
        return found

    def _means(self, seat: int, result: Finding) -> Meaning:
        role = self.known.get(seat) or self.claimed.get(seat)
        if self._needs_no_check(seat, result):
            return "clear"
        if role and role not in self.facts.finders:
            return "nothing"
        return self.meaning(role, result)

    def _needs_no_check(self, seat: int, result: Finding) -> bool:
        """Whether this could be a word for a partner, or for a visitor."""
        if result != self.facts.vouch:
            return False
        role = self.known.get(seat) or self.claimed.get(seat)
        visits = self.facts.has_visitor
        return bool((role and self.setup.roles[role].grouped) or (visits and self.nights))

    def _knows_too_much(self, seat: int) -> bool:
        checked = {
            report.target
            for report in self.reports
            if report.seat == seat
            and report.means in ("guilty", "clear")
            and not self._needs_no_check(seat, report.result)
        }
        nights = len(self.nights)
        abilities = self.facts.checks[self.claimed[seat]] if seat in self.claimed else []
        return len(checked) > (sum(min(nights, a.uses or nights) for a in abilities) or nights)

    def _is_disproved(self, report: ClaimedResult) -> bool:
        if report.target not in self.known or report.means not in ("guilty", "clear"):
            return False
        if (report.means == "clear") == self.is_town(report.target):
            return False
        role = self.setup.roles[self.known[report.target]]
        abilities = self.facts.checks[self.claimed.get(report.seat)]
        return not any(report.result in readings(self.setup, a, role) for a in abilities)
