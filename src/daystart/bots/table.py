"""The public record, as any player at the table could work it out."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from daystart.bots.line_ups import possible
from daystart.bots.results import Meaning, checks, is_power, meaning, readings, vouch
from daystart.rules import NOBODY, View
from daystart.rules.effects import FINDS, Trait, has
from daystart.rules.findings import Finding
from daystart.rules.phases import phase_at


class ClaimedResult(NamedTuple):
    """A result that somebody has claimed."""

    seat: int
    target: int
    result: Finding
    means: Meaning


class GameTable:
    def __init__(self, view: View) -> None:
        self.view = view
        self.setup = view.setup
        self.living = view.living
        self.counts = Counter(choice for _, choice in view.votes)
        self.known = {n: player.role for n, player in enumerate(view.players) if player.role}
        self.line_ups = possible(view.setup, len(view.players))
        first = view.setup.options.first
        self.nights = [n for n in range(view.phase.step) if phase_at(n, first).kind == "night"]
        self.claimed: dict[int, str] = {}
        self.claimed_at: dict[int, int] = {}
        self.retracted: set[int] = set()  # claimed a power, and then another role
        said: dict[tuple[int, int, int], Finding] = {}
        for claim in view.claims:
            seat, before = claim.seat, self.claimed.get(claim.seat)
            if claim.role and claim.role != before:
                if before and is_power(self.setup.roles[before]):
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

    def is_town(self, seat: int) -> bool | None:
        """None while the seat's role is not public."""
        return self.setup.kind_of(self.known[seat]) == "town" if seat in self.known else None

    def chance(self, *roles: str) -> float:
        """That these roles are all among the players whose roles are not public."""
        base = self.line_ups.chance(self.known.values())
        # A game dealt by hand may fit no line-up, and then the deal rules nothing out.
        return self.line_ups.chance([*self.known.values(), *roles]) / base if base else 0.5

    def nights_since(self, step: int) -> int:
        return sum(night > step for night in self.nights)

    @cached_property
    def at_the_brink(self) -> bool:
        """Whether one wrong elimination, and the night after it, may lose the Town the game."""
        return len(self.living) <= 2 * self.mafia_left + 2

    @cached_property
    def mafia_left(self) -> int:
        """At most."""
        roles = [role for role in self.setup.roles if self.setup.kind_of(role) == "mafia"]
        dead = sum(death.role in roles for death in self.view.deaths)
        return max(1, self.line_ups.most(roles, self.known.values()) - dead)

    @property
    def pressure(self) -> int:
        """The size of a wagon that calls for a claim, while there is time to move off it."""
        needed = self.view.needed
        if self.setup.options.change_votes:
            return max(needed - 2, min(2, needed - 1))
        return max(needed // 2, min(2, needed - 1))

    def in_danger(self, seat: int) -> bool:
        votes = self.counts[seat]
        if self.setup.options.change_votes:
            return votes >= max(1, self.pressure)
        most = max((n for choice, n in self.counts.items() if choice != NOBODY), default=0)
        return votes >= max(1, self.pressure, most)

    def is_doomed(self, seat: int) -> bool:
        """Whether final votes have settled the day already."""
        if self.setup.options.change_votes:
            return False
        if self.setup.options.deadline == "majority":
            return self.counts[seat] >= self.view.needed
        runner_up = max((n for choice, n in self.counts.items() if choice != seat), default=0)
        return self.counts[seat] > runner_up + len(self.living) - len(self.view.votes)

    def clashes(self, role: str) -> list[int]:
        """The standing claimants whom a claim of this role would counter."""
        return [
            seat
            for seat, theirs in self.claimed.items()
            if seat not in self.known and seat not in self.lies and not self.chance(role, theirs)
        ]

    def accusers(self, seat: int) -> list[int]:
        """Those who hold a result against this seat, and have not been shown up."""
        return [
            report.seat
            for report in self.reports
            if report.target == seat
            and report.means in ("guilty", "seen")
            and report.seat not in self.lies
            and self.is_town(report.seat) is not False
        ]

    @cached_property
    def lies(self) -> dict[int, tuple[str, int | None]]:
        """The claimants whom the record disproves: how, and the player that it was about."""
        found: dict[int, tuple[str, int | None]] = {}
        for seat, name in self.claimed.items():
            role = self.setup.roles[name]
            if seat in self.known:
                continue
            if self.setup.kind_of(name) != "town":
                found[seat] = ("confessed", None)
            elif role.announced or not self.chance(name):
                found[seat] = ("impossible", None)
        for report in self.reports:
            if report.seat in self.known:
                continue
            if self._is_disproved(report):
                found.setdefault(report.seat, ("wrong result", report.target))
            elif self._knows_too_much(report.seat):
                found.setdefault(report.seat, ("too many" if self.nights else "too early", None))
        return found

    @cached_property
    def rivals(self) -> dict[int, int]:
        """For each claimant, another whose claim cannot be true as well."""
        standing = {
            seat: role
            for seat, role in self.claimed.items()
            if seat not in self.known and seat not in self.lies
        }
        clashes = {role: self.clashes(role) for role in set(standing.values())}
        return {
            seat: other
            for seat, role in standing.items()
            for other in clashes[role]
            if other != seat
        }

    def _means(self, seat: int, result: Finding) -> Meaning:
        role = self.known.get(seat) or self.claimed.get(seat)
        if self._needs_no_check(seat, result):
            return "clear"
        if role and not has(self.setup.roles[role], *FINDS):
            return "nothing"
        return meaning(self.view, role, result)

    def _needs_no_check(self, seat: int, result: Finding) -> bool:
        """Whether this could be a word for a partner, or for a visitor."""
        if result != vouch(self.setup):
            return False
        role = self.known.get(seat) or self.claimed.get(seat)
        visits = any(
            r.side == result.name and has(r, Trait.CONFIRMS) for r in self.setup.roles.values()
        )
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
        abilities = checks(self.setup, self.claimed[seat]) if seat in self.claimed else []
        return len(checked) > (sum(min(nights, a.uses or nights) for a in abilities) or nights)

    def _is_disproved(self, report: ClaimedResult) -> bool:
        if report.target not in self.known or report.means not in ("guilty", "clear"):
            return False
        if (report.means == "clear") == self.is_town(report.target):
            return False
        role = self.setup.roles[self.known[report.target]]
        abilities = checks(self.setup, self.claimed.get(report.seat))
        return not any(report.result in readings(self.setup, a, role) for a in abilities)
