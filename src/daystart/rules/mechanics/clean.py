"""If the target dies tonight, its flip shows nothing, and the actor learns its role."""

from collections.abc import Sequence

from daystart.rules.actions import Night
from daystart.rules.findings import Finding, role_found
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.setup import Ability, Role, Setup


def _learn_roles(night: Night) -> None:
    for clean in night.done(MECHANIC):
        if clean.target in night.dead:
            night.report(clean, role_found(night.state.seats[clean.target].role.name))


def _hides_flip(night: Night, seat: int) -> bool:
    return any(clean.target == seat for clean in night.done(MECHANIC))


def _findings(setup: Setup, role: Role, ability: Ability, names: Sequence[str]) -> list[Finding]:
    # In a closed game any role may be claimed as a result, so none needs listing.
    return [] if setup.options.closed else [role_found(name) for name in setup.roles]


MECHANIC: Effect = Effect(
    steps={Stage.PROTECTIONS: Night.hold},
    traits={Trait.CLEANS},
    at_dawn=_learn_roles,
    hides_flip=_hides_flip,
    findings=_findings,
)
