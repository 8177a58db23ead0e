"""Every kill on the actor fails, but the actor dies with the target."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Layer, Stage, Trait


def _defend(night: Night, kill: Action, victim: int) -> bool:
    if any(hide.seat == victim for hide in night.done(MECHANIC)):
        kill.outcome = "hidden"
    return kill.outcome == "hidden"


def _die_with_target(night: Night, seat: int) -> None:
    for hide in night.done(MECHANIC):
        if hide.target == seat:
            night.doom(hide.seat, "shelter", seat)


MECHANIC: Effect = Effect(
    steps={Stage.PROTECTIONS: Night.hold},
    traits={Trait.HIDES},
    layer=Layer.REACH,
    defends=_defend,
    on_death=_die_with_target,
)
