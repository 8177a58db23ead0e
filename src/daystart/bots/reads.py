"""How suspicious each player looks from one seat, and why.

A read rests on the public record, and takes the seat's own claims as true. It never uses the seat's
role, so any reason in it can be said aloud, and the Mafia argue exactly as the Town does.
"""

from math import copysign, inf
from operator import itemgetter
from typing import NamedTuple

from daystart.bots.table import ClaimedResult, GameTable
from daystart.rules.views import Secrets

STRONG = 2.5  # a case that rests on claims: the voting record alone never gets here
CLEARED = -2.0
PROVEN = 6.0
_PROOF = 8.0
_RECORD_LIMIT = 1.4


class Reason(NamedTuple):
    weight: float
    kind: str
    other: int | None = None  # the player that it mentions


_Reasons = list[tuple[int, float, str, int | None]]  # each a seat, and a `Reason`


class Reader:
    """Gives each seat at a table its reads, and keeps them until there is news."""

    def __init__(self, table: GameTable, humans: frozenset[int] = frozenset()) -> None:
        self.table, self.humans = table, humans
        self.record = _read_record(table)
        self._reads: dict[tuple[int, int | None], Reads] = {}

    def reads(self, seat: int) -> "Reads":
        # Those whom no claim concerns all see the table alike.
        key = self.table.news, seat if seat in self.table.concerned else None
        return self._reads.get(key) or self._reads.setdefault(key, Reads(self, key[1]))


class Reads:
    """Other seats may share it, so copy it to change it."""

    def __init__(self, reader: Reader, me: int | None) -> None:
        table, (score, reasons) = reader.table, reader.record
        self.table, self.me, self.humans = table, me, reader.humans
        self.score, self._reasons = score.copy(), reasons.copy()
        self._read_roles()
        for report in table.reports:
            self._read_report(report)
        for seat in table.saved:
            self._add(seat, -2.5)
        for seat in table.known.keys() & score.keys():
            self.score[seat] = -_PROOF if table.is_town(seat) else _PROOF
            self._reasons.append((seat, inf, "confessed", None))  # before any other

    def case(self, seat: int) -> Reason | None:
        """The best thing to be said against a player."""
        against = [Reason(*one[1:]) for one in reversed(self._reasons) if one[0] == seat]
        return max(against, key=itemgetter(0)) if against and self.score[seat] > 0 else None

    def trust(self, seat: int) -> float:
        """How far to believe this player's results, from 0 to 1."""
        table = self.table
        if seat == self.me:
            return 1
        if (town := table.is_town(seat)) is not None:
            return float(town)
        if seat in table.lies or self._calls_me_a_liar(seat):
            return 0
        if seat in table.rivals:
            return 0.3
        role = table.claimed.get(seat)
        return 0.6 + 0.3 * table.chance(role) if role else 0.55

    def _calls_me_a_liar(self, seat: int) -> bool:
        if self.me is None:
            return False
        return self._contests_me(seat) or any(
            (report.seat, report.means) == (seat, "guilty")
            and (report.target == self.me or self._is_my_partner(report.target))
            and self._cannot_be_honest(report)
            for report in self.table.reports
        )

    def _is_my_partner(self, seat: int) -> bool:
        """As I have told the table, so that a read gives no secret away."""
        table = self.table
        role = None if self.me is None else table.claimed.get(self.me)
        vouched = ((r.seat, r.target, r.means) == (self.me, seat, "clear") for r in table.reports)
        return role is not None and table.setup.roles[role].grouped and any(vouched)

    def _cannot_be_honest(self, report: ClaimedResult) -> bool:
        """Whether no Town player gives this result, or at least not the one that I claim to be."""
        table = self.table
        share = table.facts.enemy_share(table.claimed.get(report.seat), report.result)
        return not table.facts.may_be_framed and (share == 1 or self.me in table.claimed)

    def _contests_me(self, seat: int) -> bool:
        table = self.table
        mine = self.me in table.rivals and table.claimed[self.me]
        return bool(mine and seat in table.rivals and not table.chance(table.claimed[seat], mine))

    def _add(self, seat: int, weight: float, kind: str = "", other: int | None = None) -> None:
        if seat in self.score:
            self.score[seat] += weight
            if kind and weight > 0:
                self._reasons.append((seat, weight, kind, other))

    def _read_roles(self) -> None:
        table = self.table
        for seat, (how, about) in table.lies.items():
            self._add(seat, _PROOF, how, about)
        for seat, role in table.standing.items():
            if seat in table.rivals and self._contests_me(seat):
                self._add(seat, _PROOF, "my role")
            elif seat in table.rivals:
                self._add(seat, 2.5 if seat in self.humans else 3, "rival", table.rivals[seat])
                if seat in table.retracted:
                    self._add(seat, 3.5, "retracted")  # of two claims, the changed one is the lie
            elif seat in table.retracted:
                self._add(seat, 1.5, "retracted")
            elif role in table.facts.powers and not (
                table.accusers(seat) or table.is_doubled(role)
            ):
                chance = table.chance(role)
                # A real power role seldom outlives its claim for long.
                fading = table.nights_since(table.claimed_at[seat]) * (1 - chance) * 1.5
                self._add(seat, min(0, fading - 2.5 - chance))

    def _read_report(self, report: ClaimedResult) -> None:
        seat, target = report.seat, report.target
        if seat not in self.score and target not in self.score:
            return
        trust = self.trust(seat)
        if report.means == "clear":
            self._add(target, -4 * trust)
        elif report.means == "guilty" and target == self.me and self._cannot_be_honest(report):
            self._add(seat, _PROOF, "framed")
        elif report.means == "guilty" and not trust and self._is_my_partner(target):
            self._add(seat, _PROOF, "framed partner", target)
        elif report.means != "nothing":
            weight = (6 if report.means == "guilty" else 4.5) * trust
            kind = f"my {report.means}" if seat == self.me else report.means
            if seat == self.me:
                weight *= 2
            self._add(target, weight, kind, seat)
            if self.table.is_town(target) is False:
                self._add(seat, -2)


def _read_record(table: GameTable) -> tuple[dict[int, float], _Reasons]:
    """What the votes of past days say of the living."""
    score, is_town, dead_mafia = dict.fromkeys(table.living, 0.0), table.is_town, table.dead_mafia
    reasons: _Reasons = []
    victims = {d.seat: d.step for d in table.view.deaths if d.fate == "night"}
    for day in table.view.days:
        out = day.choice
        caught = out in dead_mafia  # a lone killer has no partner to find
        for place, (voter, choice) in enumerate(day.votes):
            if voter in score:
                if is_town(choice) is False:
                    score[voter] -= 0.6
                elif caught:
                    score[voter] += 0.7
                    reasons.append((voter, 0.7, "off the wagon", out))
                elif choice == out and is_town(choice):
                    # The late votes are the easy ones to hide among.
                    score[voter] += (weight := 0.3 + 0.2 * place / len(day.votes))
                    reasons.append((voter, weight, "voted out", out))
            elif choice in score:
                if voter in dead_mafia:
                    score[choice] -= 0.4
                elif victims.get(voter) == day.step + 1:
                    score[choice] += 0.45
                    reasons.append((choice, 0.45, "victim's vote", voter))
    for seat, total in score.items():
        if abs(total) > _RECORD_LIMIT:
            score[seat] = copysign(_RECORD_LIMIT, total)
    return score, reasons


def friends(table: GameTable, you: Secrets) -> set[int]:
    """Those whom this seat has a private reason to spare."""
    dear = {*you.allies, *you.bound_to} if you.introduced else set(you.allies)
    if you.kind != "town" or not you.results:
        return dear
    return dear | {
        learned.target
        for learned in you.results
        if learned.target is not None and table.meaning(None, learned.result) == "clear"
    }
