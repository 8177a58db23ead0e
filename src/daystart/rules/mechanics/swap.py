"""Every other action aimed at one target lands on the other."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait


def _move(swap: Action, action: Action, seat: int) -> int:
    one, other = swap.targets
    return {one: other, other: one}.get(seat, seat)


MECHANIC = Effect(
    steps={Stage.BLOCKS: Night.hinder}, traits={Trait.MOVES}, targets=2, visits=2, moves=_move
)
