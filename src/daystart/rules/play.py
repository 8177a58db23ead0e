"""The players' moves, and the turn from one phase to the next."""

from collections.abc import Callable, Container, Sequence

from daystart.rules import (
    claims,
    day,
    deaths,
    endings,
    events,
    lots,
    night,
    orders,
    passives,
    rulings,
)
from daystart.rules.findings import Finding
from daystart.rules.powers import effect_of
from daystart.rules.setup import Role
from daystart.rules.state import IllegalMove, State

# The verbs that every setup has. Night verbs come from its roles.
COMMON_VERBS = ("vote", "unvote", "choose", "ready", "unready", "pass")
# What a move is aimed at: a seat, NOBODY, a pregame choice, an action's seats, or nothing.
Aim = int | str | tuple[int, ...] | None
_Die = Callable[[State, int, events.Fate], None]


def allow(refusal: str | None) -> None:
    """Raise IllegalMove if there is a refusal."""
    if refusal:
        raise IllegalMove(refusal)


class Play(State):
    """The part of `Game` that players and the clock drive."""

    def move(
        self,
        seat: int,
        verb: str,
        target: Aim = None,
        marks: Sequence[str] = (),
        text: str = "",
    ) -> None:
        """Make any move, by its verb."""
        if (marks or text) and verb in COMMON_VERBS:
            raise IllegalMove(f'"{verb}" takes no {"text" if text else "mark"}.')
        if verb == "vote" and isinstance(target, int):
            self.vote(seat, target)
        elif verb in ("unvote", "pass", "ready", "unready"):
            if target is not None:
                raise IllegalMove(orders.count_refusal(verb, 0))
            if verb == "unvote":
                self.unvote(seat)
            elif verb == "pass":
                self.withdraw(seat)
            else:
                self.set_ready(seat, verb == "ready")
        elif verb == "choose":
            self.choose(seat, str(target or ""))
        elif verb == "vote" or isinstance(target, str):
            raise IllegalMove(orders.count_refusal(verb, 1))
        elif target is None and (wanted := self.targets_taken(seat, verb)):
            raise IllegalMove(orders.count_refusal(verb, wanted))
        else:
            targets = (target,) if isinstance(target, int) else target or ()
            self.order(seat, verb, targets, marks, text)

    def choose(self, seat: int, choice: str) -> None:
        allow(self.idle_refusal(seat))
        me = self.seats[seat]
        if self.phase.kind != "pregame":
            raise IllegalMove(f"Choices are made in Pregame, and it is {self.phase.name}.")
        if not me.role.choices:
            raise IllegalMove(f"{me.name} has nothing to choose.")
        if choice not in me.role.choices:
            raise IllegalMove(f"The choice must be {' or '.join(me.role.choices)}.")
        self.record(events.Chose(seat, choice))

    def vote(self, seat: int, target: int) -> None:
        if refusal := day.vote_refusal(self, seat, target):
            raise IllegalMove(refusal)
        if seat not in self.votes or self.votes[seat] != target:
            self.record(events.Voted(seat, target))
            if self.options.hammer and day.is_hammered(self, target):
                self.close("hammer")

    def unvote(self, seat: int) -> None:
        allow(day.unvote_refusal(self, seat))
        if seat in self.votes:
            self.record(events.Unvoted(seat))

    def claim(
        self,
        seat: int,
        role: str | Role | None,
        target: int | None = None,
        result: Finding | None = None,
    ) -> None:
        """A role is one of the public setup by name, or in a closed game any `Role`."""
        allow(claims.claim_refusal(self, seat, role, target, result))
        name, card = (role.name, role) if isinstance(role, Role) else (role, None)
        if card and claims.is_common(self, card.name):
            card = None
        self.record(events.Claimed(self.phase.step, seat, name, target, result, card))

    def order(
        self,
        seat: int,
        verb: str,
        targets: tuple[int, ...],
        marks: Sequence[str] = (),
        text: str = "",
        drawn: bool = False,
    ) -> None:
        """A role's action. One that is used by day is resolved at once."""
        if self.phase.kind == "day" or (
            self.hooks.by_day and orders.goes_any_time(self, seat, verb)
        ):
            self._order_by_day(seat, verb, targets, marks, text, drawn)
            return
        refusal = orders.night_refusal(self, seat) or orders.order_refusal(
            self, seat, verb, targets
        )
        if refusal:
            raise IllegalMove(refusal)
        detail = None
        if marks or text or drawn or not targets:
            detail = self._detail(seat, verb, marks, text.strip(), drawn)
        team = orders.team_told(self, seat, verb)
        if self.orders:
            for old in orders.replaced_by(self, seat, verb, team):
                self.record(events.Withdrew(old.seat, old.verb, old.team, True))
        self.record(events.Ordered(seat, verb, team, targets, detail))

    def withdraw(self, seat: int) -> None:
        allow(self.idle_refusal(seat))
        if not (mine := orders.withdrawn_by_a_pass(self, seat)):
            allow(orders.night_refusal(self, seat))
        for order in mine:
            self.record(events.Withdrew(seat, order.verb, order.team, False))
        self.record(events.Passed(seat))

    def set_ready(self, seat: int, ready: bool = True) -> None:
        allow(self.ready_refusal(seat) if ready else self.idle_refusal(seat))
        if ready != (seat in self.ready):
            self.record(events.Readied(seat, ready))
            self._close_if_settled()

    def ready_refusal(self, seat: int) -> str | None:
        if refusal := self.idle_refusal(seat):
            return refusal
        if self.phase.kind == "day" and seat not in self.votes:
            return "By day, vote before you say that you are ready."
        return None

    def close(self, how: events.Closing = "deadline") -> None:
        """End the phase, and the game or else open the next."""
        self._allow_host()
        phase, options = self.phase, self.options
        if (self.hooks.compulsive or options.compulsory_kill) and how != "hammer":
            for seat, verb, targets in lots.owed_orders(self) if phase.step else ():
                self.order(seat, verb, targets, drawn=True)
            if self.ending or self.phase != phase:
                return  # a kill by day has ended it already
        if options.peek or options.tie == "lot":
            lots.draw_the_rest(self)
        if how == "deadline" and phase.kind == "pregame":
            self._strike_absent(self.ready, "confirm")
        elif how == "deadline" and phase.kind == "day" and options.compulsory_votes:
            self._strike_absent(self.votes, "vote")
        self.record(events.PhaseClosed(phase.step, how))
        if phase.kind == "day":
            if (eliminated := day.end_day(self, how)) is not None:
                for seat in night.taken_along(self, eliminated, "vote"):
                    deaths.die(self, seat, "day")
        elif phase.kind == "night":
            night.end_night(self)
        elif options.peek:
            lots.show_peeks(self)
        self._go_on()

    def strike(self, seat: int, reason: events.StrikeReason) -> None:
        allow(self.idle_refusal(seat))
        self.record(events.Struck(seat, reason))

    def targets_taken(self, seat: int, verb: str) -> int:
        """How many targets a verb takes, by what the seat knows: its role and the public setup."""
        own = self.seats[seat].role.by_verb.get(verb) if 0 <= seat < len(self.seats) else None
        ability = own or self.setup.public.abilities.get(verb)
        return effect_of(ability).targets if ability else 1

    def _begin(self, step: int) -> None:
        for between_phases in self.hooks.between_phases:
            between_phases(self)
        if self.options.own_kills_above:
            orders.allot_kills(self)
        self.record(events.PhaseBegan(step))

    def _order_by_day(
        self,
        seat: int,
        named: str,
        targets: tuple[int, ...],
        marks: Sequence[str],
        text: str,
        drawn: bool,
    ) -> None:
        allow(self.idle_refusal(seat))
        verb = orders.day_verb(self, seat, named)
        if verb is None:
            raise IllegalMove(orders.why_not_by_day(self, seat, named))
        allow(orders.order_refusal(self, seat, verb, targets, by_day=True))
        detail = self._detail(seat, verb, marks, text.strip(), drawn)
        team = orders.team_told(self, seat, verb)
        order = events.Ordered(seat, verb, team, targets, detail)
        self.record(order)
        if not (detail and (detail.lasting or detail.text)):
            self.record(events.Withdrew(seat, verb, team, True))
            if dead := night.act_by_day(self, order):
                for victim in dead:
                    deaths.die_in_mid_phase(self, victim, "day")
                self._judge_now()

    def _detail(
        self, seat: int, verb: str, marks: Sequence[str], text: str, drawn: bool
    ) -> events.Detail | None:
        allow(orders.detail_refusal(self, seat, verb, marks, text))
        role = self.seats[seat].role
        possible = orders.marks_for(self, seat, verb)
        used = tuple(kind for kind in possible if kind in marks and role.by_kind[kind].is_limited)
        lasting = bool(effect_of(role.by_verb[verb]).waits_for)
        return (
            events.Detail(used, text, drawn, lasting) if used or text or drawn or lasting else None
        )

    def _take_out(self, seat: int, fate: events.Fate, die: _Die) -> None:
        """The seat dies now, and so does whoever goes with it."""
        dead = [seat, *night.taken_along(self, seat, fate)]
        # Seat order, where the fates are alike, so that it cannot tell who died of whom.
        for other in sorted(dead) if fate == "day" else dead:
            die(self, other, fate if other == seat else "day")

    def _send_off_leavers(self, die: _Die) -> None:
        while leavers := deaths.leavers(self):
            self._take_out(leavers[0], "left", die)

    def _judge_now(self) -> None:
        self._send_off_leavers(deaths.die_in_mid_phase)
        if found := endings.win_check(self):
            endings.end_game(self, found)
        else:
            self._close_if_settled()

    def _allow_host(self) -> None:
        if self.ending:
            raise IllegalMove("The game is over.")

    def _close_if_settled(self) -> None:
        if any(day.is_hammered(self, choice) for choice in set(self.votes.values())):
            self.close("hammer")
        elif len(self.ready) == len(self.living):
            self.close("ready")

    def _strike_absent(self, present: Container[int], reason: events.StrikeReason) -> None:
        for seat in self.living:
            if seat not in present:
                self.strike(seat, reason)

    def _go_on(self) -> None:
        stalemate = self.options.stalemate
        for as_phase_closes in self.hooks.as_phase_closes:
            as_phase_closes(self)
        if self.rulings:
            rulings.as_phase_closes(self)
        if self.hooks.team_leaves:
            self._send_off_leavers(deaths.die)
        if self.phase.step:
            found = endings.win_check(self)
            if not found and stalemate and endings.quiet_phases_left(self) == 1:
                found = endings.Verdict(endings.DRAW, "stalemate")
            if found:
                endings.end_game(self, found)
                return
        step = self.phase.step
        self._begin(step + 2 if self.options.nightless and step else step + 1)
        if self.hooks.of_the_day and self.phase.kind == "day":
            passives.open_day(self)
        for as_phase_opens in self.hooks.as_phase_opens:
            as_phase_opens(self)
        if stalemate and endings.quiet_phases_left(self) == endings.DRAW_WARNING:
            self.record(events.DrawNear(endings.DRAW_WARNING))
