"""The mechanics, one a file: actions, passives and modifiers, named as setup files name them.

Nothing else knows a mechanic by name, but for its wording. Ask for its traits instead.
"""

from importlib import import_module
from pkgutil import iter_modules

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import (
    EFFECTS,
    FINDS,
    MECHANICS,
    PASSIVES,
    Effect,
    PassiveMechanic,
    Stage,
    Trait,
)
from daystart.rules.investigations import ACTION_KINDS
from daystart.rules.powers import (
    NO_EFFECT,
    does,
    effect_of,
    has,
    in_night_order,
    in_setup,
    is_by_day,
    passives_of,
    power_name,
    powers_of,
    reading,
)

__all__ = [
    "ACTION_KINDS",
    "EFFECTS",
    "FINDS",
    "NO_EFFECT",
    "PASSIVES",
    "Action",
    "Effect",
    "Night",
    "Stage",
    "Trait",
    "does",
    "effect_of",
    "has",
    "in_night_order",
    "in_setup",
    "is_by_day",
    "passives_of",
    "power_name",
    "powers_of",
    "reading",
]

for _name in [module.name for module in iter_modules(__path__)]:
    _mechanic = MECHANICS[_name] = import_module(f"{__name__}.{_name}").MECHANIC
    if isinstance(_mechanic, Effect):
        EFFECTS[_name] = _mechanic
    elif isinstance(_mechanic, PassiveMechanic):
        PASSIVES[_name] = _mechanic
