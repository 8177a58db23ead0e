"""The holder's vote counts twice."""

from daystart.rules.hooks import PassiveMechanic, Trait

MECHANIC = PassiveMechanic(
    traits={Trait.ESCAPES}, of_the_day=True, vote_weight=lambda holder, voter, _: voter == holder
)
