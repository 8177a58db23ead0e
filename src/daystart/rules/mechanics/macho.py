"""Nobody can protect or guard the holder."""

from daystart.rules.hooks import PassiveMechanic, Trait

MECHANIC = PassiveMechanic(
    traits={Trait.UNPROTECTED},
    refuses_protection=lambda night, seat: "macho" if night.use(seat, "macho") else None,
)
