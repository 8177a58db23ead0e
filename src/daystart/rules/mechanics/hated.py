"""It takes one vote fewer to eliminate the holder."""

from daystart.rules.hooks import PassiveMechanic, Trait

MECHANIC = PassiveMechanic(
    traits={Trait.ESCAPES, Trait.SLIPS},
    of_the_day=True,
    vote_weight=lambda holder, _, first_on: first_on == holder,
)
