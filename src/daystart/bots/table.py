"""The claims, set against the public record, as any player at the table could work it out."""

from collections.abc import Iterable
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from daystart.bots.record import PublicRecord
from daystart.bots.results import Meaning
from daystart.rules import View
from daystart.rules.events import Claimed
from daystart.rules.findings import Finding, seats_found
from daystart.rules.mechanics import Trait, has


class ClaimedResult(Struct, frozen=True):
    """A result that somebody has claimed."""

    seat: int
    target: int
    result: Finding
    means: Meaning


class GameTable(PublicRecord):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.news = 0  # how often new claims have changed what reads rest on
        self.claimed: dict[int, str] = {}
        self.claimed_at: dict[int, int] = {}
        self.retracted: frozenset[int] = frozenset()  # claimed a power, and then another role
        self._results: dict[tuple[int, int, int], Finding] = {}  # by seat, target and step
        self._read_claims(view.claims)

    def add_claims(self, claims: Iterable[Claimed]) -> None:
        before, new = (self.lies, self.rivals, self.reports), tuple(claims)
        self.view = replace(self.view, claims=self.view.claims + new)
        self._read_claims(new)
        # Most claims of a plain role leave the reads as they were.
        concerned, powers = self.concerned | self.retracted, self.facts.powers
        is_telling = any(claim.role in powers or claim.seat in concerned for claim in new)
        self.news += is_telling or before != (self.lies, self.rivals, self.reports)

    def is_doubled(self, role: str) -> bool:
        """Whether a closed game would have to hold two. That is rare, though it proves nothing."""
        if not self.setup.options.closed or self.setup.roles[role].grouped:
            return False
        return [*self.known.values(), *self.standing.values()].count(role) > 1

    def clashes(self, role: str) -> list[int]:
        """The standing claimants whom a claim of this role would counter."""
        if role not in self._clashes:
            standing = self.standing.items()
            self._clashes[role] = [n for n, theirs in standing if not self.chance(role, theirs)]
        return self._clashes[role]

    def accusers(self, seat: int) -> list[int]:
        """Those who hold a result against this seat, and have not been shown up."""
        return self._accusers.get(seat, [])

    def standing_reports(self) -> list[ClaimedResult]:
        """Without those of players who have been shown up."""
        return [one for one in self.reports if not self._is_shown_up(one.seat)]

    def _is_shown_up(self, seat: int) -> bool:
        return seat in self.lies or self.is_town(seat) is False

    def is_cornered(self, seat: int) -> bool:
        return seat in self._accusers or self.in_danger(seat)

    def _read_claims(self, new: Iterable[Claimed]) -> None:
        """Take in more claims, and judge them all again."""
        said = self._results
        for claim in new:
            seat, before = claim.seat, self.claimed.get(claim.seat)
            if claim.role and claim.role != before:
                if before in self.facts.powers:
                    self.retracted |= {seat}
                self.claimed[seat], self.claimed_at[seat] = claim.role, claim.step
            if claim.target is not None and claim.result and claim.target != seat:
                # A slip can be put right on the same day, but not once the flip has shown it up.
                said[seat, claim.target, claim.step] = claim.result
        self.reports: list[ClaimedResult] = []
        for one in {(seat, target, result): None for (seat, target, _), result in said.items()}:
            self.reports += self._reports(*one)
        self.lies: dict[int, tuple[str, int | None]] = {}  # how each is disproved, and about whom
        self.standing: dict[int, str] = {}  # the claims that are neither borne out nor disproved
        self._find_lies()
        self._clashes: dict[str, list[int]] = {}
        # For each claimant, another whose claim cannot be true as well.
        self.rivals: dict[int, int] = {}
        for (seat, role), (other, theirs) in combinations(self.standing.items(), 2):
            if not self.chance(role, theirs):
                self.rivals[seat], self.rivals[other] = other, seat
        self._accusers: dict[int, list[int]] = {}
        # Those who have a reason of their own to read the claims differently.
        self.concerned = set(self.rivals)
        for report in self.reports:
            seat, target, means = report.seat, report.target, report.means
            self.concerned.update((seat, target) if means == "guilty" else (seat,))
            if means in ("guilty", "seen") and not self._is_shown_up(seat):
                self._accusers.setdefault(target, []).append(seat)

    def _find_lies(self) -> None:
        players, lies = self.view.players, self.lies
        for seat, name in self.claimed.items():
            if seat in self.known or not players[seat].alive:
                continue
            if name not in self.facts.town:
                lies[seat] = "confessed", None
            elif self.setup.roles[name].announced or not self.chance(name):
                lies[seat] = "impossible", None
            else:
                self.standing[seat] = name
        counted = set()
        for report in self.reports:
            seat = report.seat
            if seat in lies or seat in self.known or not players[seat].alive:
                continue
            if self._is_disproved(report):
                lies[seat] = "wrong result", report.target
            elif seat not in counted and self._knows_too_much(seat):
                lies[seat] = "too many" if self.nights else "too early", None
            counted.add(seat)
        for seat in lies:
            self.standing.pop(seat, None)

    def _reports(self, seat: int, target: int, result: Finding) -> list[ClaimedResult]:
        role = self.known.get(seat) or self.claimed.get(seat)
        if result.seats and self.stakes_out(role):
            # It comes to the same as having followed each of the visitors there.
            went = seats_found([target], self.view.names)
            means = self.meaning(role, went)
            return [ClaimedResult(seat, n, went, means) for n in result.seats if n != seat]
        return [ClaimedResult(seat, target, result, self._means(seat, role, target, result))]

    def _means(self, seat: int, role: str | None, target: int, result: Finding) -> Meaning:
        if self._needs_no_check(seat, result):
            return "clear"
        if role and role not in self.facts.finders:
            # A house role could find anything, so its result is taken as if no role were named.
            by_hand = has(self.setup.roles[role], Trait.BY_HAND)
            return self.meaning(None, result) if by_hand else "nothing"
        means, theirs = self.meaning(role, result), self.claimed.get(target)
        if means == "clear" or theirs is None or theirs not in self.facts.town:
            return means
        if (share := self.facts.enemy_share(role, result)) is None:
            return means
        if not self.facts.could_read(self.setup, role, theirs, result):
            return "guilty" if theirs == self.setup.deal.fill else means
        # A gun is explained by a role that has one, but a Miller must have said so beforehand.
        return "nothing" if share < 1 or self._claimed_before(target, seat, result) else means

    def _claimed_before(self, target: int, seat: int, result: Finding) -> bool:
        said = (
            c for c in self.view.claims if (c.seat, c.target, c.result) == (seat, target, result)
        )
        return self.claimed_at[target] < next(said).step

    def _needs_no_check(self, seat: int, result: Finding) -> bool:
        """Whether this could be a word for a partner, or for a visitor."""
        role = self.known.get(seat) or self.claimed.get(seat)
        is_grouped, visits = role and self.setup.roles[role].grouped, self.facts.has_visitor
        return bool(is_grouped or (visits and self.nights)) and result == self.facts.vouch

    def _knows_too_much(self, seat: int) -> bool:
        checked = {
            report.target
            for report in self.reports
            if report.seat == seat
            and report.means in ("guilty", "clear")
            and not self._needs_no_check(seat, report.result)
        }
        options, nights, days = self.setup.options, len(self.nights), self.view.phase.number
        abilities = self.facts.checks[self.claimed[seat]] if seat in self.claimed else []
        # In a closed game, any role may be one that acts by day.
        chances = [days if a.day else max(nights, days * options.closed) for a in abilities]
        most = sum(min(n, a.uses or n) for n, a in zip(chances, abilities, strict=True))
        return len(checked) > (most or nights) + options.peek

    def _is_disproved(self, report: ClaimedResult) -> bool:
        town = self.is_town(report.target)
        if town is None or report.means != ("guilty" if town else "clear"):
            return False
        if town and self.facts.may_be_framed:
            return False
        if report.target not in self.known:
            # The flip showed only a side, and so it may hide a disguise.
            return town and not self.facts.misread
        role = self.claimed.get(report.seat)
        return not self.facts.could_read(self.setup, role, self.known[report.target], report.result)
