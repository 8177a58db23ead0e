"""What a seat has heard, beside its view: the talk of its channels, and where things were said."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from daystart.rules import NOBODY, View, events
from daystart.rules.talk import THREAD
from daystart.statements import Remark
from daystart.statements.kinds import Opinion, RoleClaim, opinion_in
from daystart.statements.remarks import standing_claims
from daystart.statements.standard import role_claimed


@dataclass(frozen=True)
class Hearing:
    table: str = ""  # any public name of the game: it gives each seat its personality
    remarks: tuple[Remark, ...] = ()  # only of the channels that the seat reads
    record: tuple[tuple[int, events.Event], ...] = ()  # the public events, each with its post
    owed: tuple[Remark, ...] = ()  # what the seat is to answer now
    unheard: frozenset[int] = frozenset()  # seats that are not to be hammered yet
    step: int = 0  # of the open phase
    seconds_left: float | None = None  # of it

    def said(self, step: int, channel: str = THREAD) -> list[Remark]:
        """The posts of one phase, without those that were taken back."""
        here = [r for r in self.remarks if r.step == step and r.channel == channel and r.post]
        gone = {remark.post for remark in here if remark.source == "taken back"}
        return [remark for remark in here if remark.post not in gone]

    def how_cast(self, post: int | None) -> tuple[str, int | None]:
        """The kind of reason that a bot gave with its vote, and the player that this mentioned."""
        here = (r for r in self.remarks if r.channel == THREAD and r.post == post)
        noted = (line.split("|") for r in here for line in r.lines if line.startswith("cast|"))
        _, kind, other = next(noted, ("", "", ""))
        return kind, int(other) if other else None

    def reads_by(self, seat: int) -> list[tuple[int, Opinion]]:
        """The reads that a player has given in the thread today, each with its post."""
        own = (remark for remark in self.said(self.step) if remark.seat == seat)
        reads = ((remark.post, opinion_in(one)) for remark in own for one in remark.statements)
        return [(post, read) for post, read in reads if read]

    def last_subject(self, seat: int) -> int | None:
        """Whom a player has last spoken of today."""
        subjects = (r.subject for r in reversed(self.said(self.step)) if r.seat == seat)
        return next((one for one in subjects if one not in (None, seat)), None)

    @cached_property
    def claims(self) -> list[tuple[int, events.Claimed]]:
        """Those of the form and those of the thread's prose, by their posts."""
        made = [(post, event) for post, event in self.record if isinstance(event, events.Claimed)]
        return sorted([*made, *self._in_prose()], key=lambda claim: claim[0])

    @cached_property
    def in_doubt(self) -> dict[int, Remark]:
        """By writer, today's posts whose reading they have yet to confirm or take back."""
        standing = standing_claims(self.remarks, THREAD)
        return {r.seat: r for r in standing if r.doubted and r.step >= self.step}

    def with_claims(self, view: View) -> View:
        """The view as it would be if every claim in prose had been made with the form."""
        if not any(self._in_prose()):
            return view
        setup = view.setup
        if setup.options.closed:
            named = [role_claimed(c.role) for _, c in self._in_prose() if c.role]
            new = [role for role in named if role and role.name not in setup.roles]
            setup = setup.with_roles(new, setup.known_sides)
        fitting = (c for _, c in self.claims if c.role is None or c.role in setup.roles)
        return replace(view, setup=setup, claims=tuple(fitting))

    def vote_post(self, voter: int, target: int | None) -> int | None:
        votes = (
            post
            for post, event in reversed(self.record)
            if isinstance(event, events.Voted) and (event.seat, event.target) == (voter, target)
        )
        return next(votes, None)

    def picks(self, seat: int) -> dict[int, int]:
        """Whom a player has voted for, or a bot has named, each with the post: the latest last."""
        votes = ((post, e) for post, e in self.record if isinstance(e, events.Voted))
        made = [(post, vote.target) for post, vote in votes if vote.seat == seat]
        own = (r for r in self.remarks if r.seat == seat and r.channel == THREAD and r.is_bots)
        reads = ((r.post, s) for r in own for s in r.statements if isinstance(s, Opinion))
        made += [(post, read.target) for post, read in reads if read.suspects]
        latest = {target: post for post, target in sorted(made) if target != NOBODY}
        return dict(sorted(latest.items(), key=lambda pick: pick[1]))

    def spoke_for(self, seat: int, target: int) -> int | None:
        """The latest post in which a bot took a player's part."""
        own = (r for r in reversed(self.remarks) if r.seat == seat and r.channel == THREAD)
        return next((r.post for r in own if f"spoke for {target}" in r.lines), None)

    def flip_post(self, seat: int | None) -> int | None:
        flips = (p for p, e in self.record if isinstance(e, events.Died) and e.seat == seat)
        return next(flips, None)

    def claim_post(self, seat: int | None, about: int | None = None) -> int | None:
        """Of the role that they claim now, or of their result on a player."""
        own = [(post, claim) for post, claim in self.claims if claim.seat == seat]
        if about is not None:
            return next((post for post, claim in reversed(own) if claim.target == about), None)
        role = next((claim.role for _, claim in reversed(own) if claim.role), None)
        return next((post for post, claim in own if claim.role == role), None)

    def _in_prose(self) -> Iterator[tuple[int, events.Claimed]]:
        for remark in standing_claims(self.remarks, THREAD):
            for claim in remark.claims:
                if claim in remark.doubted and remark.step >= self.step:
                    continue
                if isinstance(claim, RoleClaim):
                    made = events.Claimed(remark.step, remark.seat, claim.role)
                else:
                    made = events.Claimed(
                        remark.step, remark.seat, None, claim.target, claim.result
                    )
                yield remark.post, made
