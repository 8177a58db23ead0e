"""If the holder is eliminated, the last player to vote for it dies too."""

from daystart.rules.actions import Night
from daystart.rules.hooks import PassiveMechanic


def _take_last_voter(night: Night, seat: int) -> None:
    voters = [voter for voter, choice in night.state.votes.items() if choice == seat]
    if night.fate == "vote" and voters and night.use(seat, "supersaint"):
        night.doom(voters[-1], "supersaint", seat)


MECHANIC = PassiveMechanic(on_death=_take_last_voter)
