"""Tonight the target's side reads as that of the Town's enemies."""

from daystart.rules.actions import Night
from daystart.rules.hooks import Effect, Stage, Trait


def _appears(night: Night, seat: int) -> str | None:
    is_framed = any(frame.target == seat for frame in night.done(MECHANIC))
    return night.state.setup.enemy if is_framed else None


MECHANIC: Effect = Effect(
    steps={Stage.PROTECTIONS: Night.hold}, traits={Trait.FRAMES}, appears=_appears
)
