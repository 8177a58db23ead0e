"""It takes one vote more to eliminate the holder."""

from daystart.rules.hooks import PassiveMechanic, Trait

MECHANIC = PassiveMechanic(
    traits={Trait.ESCAPES},
    of_the_day=True,
    vote_weight=lambda holder, _, first_on: -(first_on == holder),
)
