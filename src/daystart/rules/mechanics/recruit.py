"""The target joins the actor's chat from the next phase."""

from collections.abc import Iterator

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.state import State
from daystart.rules.talk import NEIGHBORS, Chat


def _recruit(night: Night, action: Action) -> None:
    night.set_status(action.target, "recruit", action.seat)


def _chats(state: State) -> Iterator[Chat]:
    # For each recruiter, the step from which each member reads.
    joined = {
        n: {n: 0}
        for n, seat in enumerate(state.seats)
        if any(ability.effect == "recruit" for ability in seat.role.abilities)
    }
    for status in state.statuses("recruit"):
        if status.step < state.phase.step:
            members = joined.setdefault(status.other, {status.other: 0})
            members.setdefault(status.seat, status.step + 1)
    opens = state.options.mason_talk
    for n, members in sorted(joined.items()):
        yield Chat(
            f"recruits:{n}", NEIGHBORS, tuple(sorted(members)), opens, tuple(members.items())
        )


MECHANIC = Effect(steps={Stage.RESULTS: _recruit}, traits={Trait.BEFRIENDS}, chats=_chats)
