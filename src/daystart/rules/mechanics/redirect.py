"""The first target's actions land on the second. A swap of the second then moves them on."""

from daystart.rules.actions import Action, Night
from daystart.rules.events import Outcome
from daystart.rules.hooks import Effect, Layer, Stage, Trait


def _move(redirect: Action, action: Action, seat: int) -> int:
    return redirect.targets[1] if action.seat == redirect.target else seat


def _clash(redirect: Action, other: Action) -> Outcome | None:
    """Two that would send one player different ways both fail."""
    is_rival = other.effect is MECHANIC and other.target == redirect.target
    return "loop" if is_rival and other.targets != redirect.targets else None


MECHANIC: Effect = Effect(
    steps={Stage.BLOCKS: Night.hinder},
    traits={Trait.MOVES},
    targets=2,
    layer=Layer.ACTOR,
    moves=_move,
    fails=_clash,
)
