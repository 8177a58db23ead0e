"""A kill on the night that it is given, whose victim dies as the next night ends."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, Stage, Trait


def _poison(night: Night, kill: Action, victim: int) -> None:
    night.set_status(victim, "poison", kill.seat)


def _take_effect(night: Night) -> None:
    since_last_night = night.state.phase.step - 2
    for dose in night.state.statuses("poison") if night.fate == "night" else ():
        if dose.step >= since_last_night and night.doom(dose.seat, "poison", dose.other):
            night.killers += ((dose.other, dose.seat),)


MECHANIC = Effect(
    steps={Stage.KILLS: Night.attack},
    traits={Trait.KILLS, Trait.SLOW},
    lands=_poison,
    after_kills=_take_effect,
    endangers=lambda seats, seat: any(status.name == "poison" for status in seat.statuses),
)
