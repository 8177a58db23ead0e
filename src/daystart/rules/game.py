"""A game in play: every move is checked here, whichever way it came in."""

from collections.abc import Collection, Iterable, Sequence
from typing import Self

from daystart.errors import BadInput
from daystart.rules import claims, day, endings, events, knowledge, night, orders
from daystart.rules.deal import refuse_won
from daystart.rules.findings import Finding
from daystart.rules.setup import Setup
from daystart.rules.state import IllegalMove, State

# The verbs that every setup has. Night verbs come from its roles.
COMMON_VERBS = ("vote", "unvote", "choose", "ready", "unready", "pass")


def _allow(refusal: str | None) -> None:
    if refusal:
        raise IllegalMove(refusal)


class Game(State):
    """Seats are numbers from 0. A refused move raises IllegalMove and changes nothing."""

    @classmethod
    def start(cls, setup: Setup, dealt: events.Dealt) -> Self:
        game = cls(setup)
        game.record(dealt)
        refuse_won(endings.win_check(game))
        game._begin(0)
        return game

    @classmethod
    def rebuild(cls, setup: Setup, log: Iterable[events.Event]) -> Self:
        """The game that a log tells of. No rule is consulted, so a fix cannot rewrite the past."""
        game = cls(setup)
        for event in log:
            game.record(event)
        return game

    @staticmethod
    def for_counting(setup: Setup, names: Sequence[str], dead: Collection[int] = ()) -> "Game":
        """One open day among players whose roles are unknown. Once it ends, see `days`."""
        role = setup.deal.fill
        log = [
            events.Dealt(tuple(names), (role,) * len(names), (0,) * len(names)),
            *(events.Died(0, seat, role, "night") for seat in dead),
            events.PhaseBegan(1 if setup.options.first == "day" else 2),
        ]
        return _SingleDay.rebuild(setup, log)

    def move(self, seat: int, verb: str, target: int | str | None = None) -> None:
        """Any move by its verb. The target is a seat, NOBODY, or a pregame choice."""
        if verb in ("unvote", "pass", "ready", "unready"):
            if target is not None:
                raise IllegalMove(f'"{verb}" takes no target.')
            if verb == "unvote":
                self.unvote(seat)
            elif verb == "pass":
                self.withdraw(seat)
            else:
                self.set_ready(seat, verb == "ready")
        elif verb == "choose":
            self.choose(seat, str(target or ""))
        elif target is None and verb in orders.untargeted(self.setup):
            self.order(seat, verb, None)
        elif not isinstance(target, int):
            raise IllegalMove(f'"{verb}" needs a player as its target.')
        elif verb == "vote":
            self.vote(seat, target)
        else:
            self.order(seat, verb, target)

    def choose(self, seat: int, choice: str) -> None:
        _allow(self.idle_refusal(seat))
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
        _allow(day.unvote_refusal(self, seat))
        if seat in self.votes:
            self.record(events.Unvoted(seat))

    def claim(
        self, seat: int, role: str | None, target: int | None = None, result: Finding | None = None
    ) -> None:
        _allow(claims.claim_refusal(self, seat, role, target, result))
        self.record(events.Claimed(self.phase.step, seat, role, target, result))

    def order(self, seat: int, verb: str, target: int | None) -> None:
        refusal = orders.night_refusal(self, seat) or orders.order_refusal(self, seat, verb, target)
        if refusal:
            raise IllegalMove(refusal)
        team = orders.team_told(self, seat, verb)
        if self.orders:
            for giver, given in orders.replaced_by(self, seat, verb, team):
                self.record(
                    events.Withdrew(giver, given, orders.team_told(self, giver, given), True)
                )
        self.record(events.Ordered(seat, verb, team, target))

    def withdraw(self, seat: int) -> None:
        _allow(orders.night_refusal(self, seat))
        for giver, given in [order for order in self.orders if order[0] == seat]:
            self.record(events.Withdrew(giver, given, orders.team_told(self, giver, given), False))
        self.record(events.Passed(seat))

    def set_ready(self, seat: int, ready: bool = True) -> None:
        _allow(self.ready_refusal(seat) if ready else self.idle_refusal(seat))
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
        phase = self.phase
        if how == "deadline" and phase.kind != "night":
            self._strike_absent()
        self.record(events.PhaseClosed(phase.step, how))
        if phase.kind == "day":
            day.end_day(self, how)
        elif phase.kind == "night":
            night.end_night(self)
        self._go_on()

    def strike(self, seat: int, reason: events.StrikeReason) -> None:
        _allow(self.idle_refusal(seat))
        self.record(events.Struck(seat, reason))

    def struck_out(self) -> list[int]:
        """The living seats that are due to go to a reserve or a bot."""
        limit = self.options.strikes
        return [seat for seat in self.living if limit and self.seats[seat].strikes >= limit]

    def replace(self, seat: int, name: str) -> None:
        _allow(self.idle_refusal(seat))
        if name.casefold() in self.leavers or name.casefold() in map(str.casefold, self.names):
            raise IllegalMove(f"{name} has held a seat in this game already.")
        self.record(events.Replaced(seat, self.seats[seat].name, name))

    def modkill(self, seat: int) -> None:
        _allow(self.idle_refusal(seat))
        self._die_now(seat, "modkill")

    def note(self, act: events.HostAct, text: str = "") -> None:
        self._allow_host()
        self.record(events.HostActed(act, text))

    def abandon(self) -> None:
        self._allow_host()
        endings.end_game(self, endings.Verdict(endings.DRAW, "abandoned"))

    def seat_of(self, name: str) -> int:
        """The seat that now bears exactly this name."""
        if name not in self.names:
            raise BadInput(f'There is no player "{name}".')
        return self.names.index(name)

    def allies(self, seat: int) -> list[int]:
        return knowledge.allies(self, seat)

    def _begin(self, step: int) -> None:
        if self.options.own_kills_above:
            orders.allot_kills(self)
        self.record(events.PhaseBegan(step))

    def _die_now(self, seat: int, fate: events.Fate) -> None:
        """A death in the middle of a phase. Votes and orders by and on the seat lapse."""
        voters = tuple(voter for voter, choice in self.votes.items() if seat in (voter, choice))
        void = tuple(order for order, target in self.orders.items() if seat in (order[0], target))
        # Everyone thinks again: asking only those who lost an order would point them out.
        unready = (seat,) if self.phase.kind == "pregame" else tuple(self.living)
        self.record(events.Lapsed(voters, void, unready))
        self.record(events.Died(self.phase.step, seat, self.seats[seat].role.name, fate))
        self._go_on_after_death()

    def _go_on_after_death(self) -> None:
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

    def _strike_absent(self) -> None:
        if self.phase.kind == "pregame":
            for seat in self.living:
                if seat not in self.ready:
                    self.strike(seat, "confirm")
        elif self.phase.kind == "day" and self.options.compulsory_votes:
            for seat in self.living:
                if seat not in self.votes:
                    self.strike(seat, "vote")

    def _go_on(self) -> None:
        stalemate = self.options.stalemate
        if self.phase.step:
            found = endings.win_check(self)
            if not found and stalemate and endings.quiet_phases_left(self) == 1:
                found = endings.Verdict(endings.DRAW, "stalemate")
            if found:
                endings.end_game(self, found)
                return
        self._begin(self.phase.step + 1)
        if self.phase.kind == "day" and not self.days:
            for seat in self.living:
                if self.seats[seat].role.announced:
                    self.record(events.Announced(seat, self.seats[seat].role.name))
        if stalemate and endings.quiet_phases_left(self) == endings.DRAW_WARNING:
            self.record(events.DrawNear(endings.DRAW_WARNING))


class _SingleDay(Game):
    """Without real roles there is no win check."""

    def _go_on_after_death(self) -> None:
        self._close_if_settled()

    def _go_on(self) -> None:
        self.record(events.PhaseBegan(self.phase.step + 1))
