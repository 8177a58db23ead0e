"""A game in play: each move and act of the host is checked here, whichever way it came in."""

from collections.abc import Collection, Iterable, Sequence
from typing import Self

from daystart.errors import BadInput
from daystart.rules import (
    day,
    deaths,
    endings,
    events,
    knowledge,
    lots,
    recalling,
    rulings,
)
from daystart.rules.deal import refuse_won
from daystart.rules.play import Play, allow
from daystart.rules.setup import Role, Setup
from daystart.rules.state import IllegalMove


class Game(Play):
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
    def for_counting(
        setup: Setup,
        names: Sequence[str],
        dead: Collection[int] = (),
        number: int | None = None,
        powers: events.DayPowers | None = None,
    ) -> "Game":
        """One open day among players whose roles are unknown. Once it ends, see `days`.

        Without its `number`, it is late enough for a hammer. `powers` are from the true game.
        """
        setup = setup.public
        role, step = setup.deal.fill, 2 * (number or setup.options.hammer_from)
        log = [
            events.Dealt(tuple(names), (role,) * len(names), (0,) * len(names)),
            *(events.Died(0, seat, role, "night") for seat in dead),
            events.PhaseBegan(step - 1 if setup.options.first == "day" else step),
            *([powers] if powers else []),
        ]
        return _SingleDay.rebuild(setup, log)

    def struck_out(self) -> list[int]:
        """The living seats that are due to go to a reserve or a bot."""
        limit = self.options.strikes
        return [seat for seat in self.living if limit and self.seats[seat].strikes >= limit]

    def replace(self, seat: int, name: str) -> None:
        allow(self.idle_refusal(seat))
        if name.casefold() in self.leavers or name.casefold() in map(str.casefold, self.names):
            raise IllegalMove(f"{name} has held a seat in this game already.")
        self.record(events.Replaced(seat, self.seats[seat].name, name))

    def modkill(self, seat: int) -> None:
        allow(self.idle_refusal(seat))
        self._take_out(seat, "modkill", deaths.die_in_mid_phase)
        self._judge_now()

    def set_vote(self, seat: int, choice: int | None) -> None:
        """The host sets a vote, or with None voids it, even where votes are final."""
        if choice is None:
            allow(day.day_refusal(self, seat))
            if seat in self.votes:
                self.record(events.Unvoted(seat, by_host=True))
        elif self.votes.get(seat) != choice:
            allow(day.vote_refusal(self, seat, choice, by_host=True))
            self.record(events.Voted(seat, choice, by_host=True))
            if day.is_hammered(self, choice):
                self.close("hammer")

    def bring_back(self, seat: int) -> None:
        """The host undoes a death, at once even at night."""
        allow(rulings.ruling_refusal(self, "revives", seat, "", None))
        self.record(events.PutRight("brings back", seat))
        self.record(events.Revived(self.phase.step, seat))
        self._judge_now()

    def eliminate(self, seat: int) -> None:
        """The host takes a player out as if by the vote, at once. The phase goes on."""
        allow(self.idle_refusal(seat))
        self.record(events.PutRight("eliminates", seat))
        self._take_out(seat, "vote", deaths.die_in_mid_phase)
        self._judge_now()

    def rule(
        self,
        act: events.RulingAct,
        seat: int,
        text: str = "",
        role: Role | None = None,
        group: int = 0,
    ) -> None:
        """The host's ruling. At night it waits for the dawn, and "clears" takes it back."""
        text = text.strip()
        allow(rulings.ruling_refusal(self, act, seat, text, role))
        ruling = events.Ruled(self.phase.step, act, seat, text, role, group)
        self.record(ruling)
        if self.phase.kind == "night":
            return
        if act == "kills":
            self._take_out(seat, "day", deaths.die_in_mid_phase)
            self._judge_now()
        elif act == "revives":
            self.record(events.Revived(self.phase.step, seat))
            self._judge_now()
        elif act == "tells":
            self.record(rulings.told(ruling))

    def recall_death(self, seat: int, fate: events.Fate) -> None:
        """The host says who died, and no more. The win is judged when the phase ends."""
        allow(self.idle_refusal(seat))
        self.record(events.DeathRecalled(seat, fate))
        deaths.die_in_mid_phase(self, seat, fate)

    def recall_use(self, seat: int, kind: events.UseKind, name: str) -> None:
        """The host says that one of the seat's limited uses has been spent."""
        allow(self.idle_refusal(seat))
        if (kind, name) not in [limit[:2] for limit in recalling.limits_of(self.seats[seat])]:
            raise IllegalMove(f"{self.seats[seat].name} has no such use left.")
        self.record(events.UseRecalled(seat, kind, name))

    def skip(self) -> None:
        """End a phase of which the host recalls only the deaths. Nothing in it is resolved."""
        self._allow_host()
        if self.votes or self.orders or self.rulings:
            raise IllegalMove(f"{self.phase.name} has moves to resolve, so it cannot be skipped.")
        self.record(events.PhaseClosed(self.phase.step, "skipped"))
        self._go_on()

    def end_for(self, side: str) -> None:
        """The host's ruling that a side has won, or with DRAW that nobody has."""
        self._allow_host()
        if side != endings.DRAW and not self.factions.get(side):
            raise IllegalMove(f'Nobody in this game is on the side "{side[:40]}".')
        endings.end_game(self, endings.Verdict(side, "ruling"))

    def draw(self, choice: int, seat: int | None = None) -> None:
        """A lot that the host drew: for the day's tie, or for the seat's peek."""
        self._allow_host()
        among = lots.candidates(self, seat)
        if not among:
            raise IllegalMove("There is no such lot to draw now.")
        if choice not in among:
            raise IllegalMove("That is not among those that the lot is drawn from.")
        self.record(events.Drew(seat, choice))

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


class _SingleDay(Game):
    """Without real roles there is no win check."""

    def _judge_now(self) -> None:
        self._close_if_settled()

    def _go_on(self) -> None:
        self.record(events.PhaseBegan(self.phase.step + 1))
