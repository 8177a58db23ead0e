"""The actor learns the target's side or role, as the ability's `reveals` says."""

from collections.abc import Iterator

from daystart.rules.actions import Action, Night
from daystart.rules.findings import Finding, role_found, side_found
from daystart.rules.hooks import Effect, Stage, Trait
from daystart.rules.setup import Ability, Role, Setup


def _reading(setup: Setup, ability: Ability, role: Role, appears: str) -> Finding:
    if ability.reveals == "side":
        return side_found(setup.sides[appears].reads)
    return role_found(role.name if ability.reveals == "role" else role.plain_name)


def _investigate(night: Night, action: Action) -> None:
    setup, ability, seat = night.state.setup, action.ability, action.target
    appears = night.appears(seat) if ability.reveals == "side" else ""
    night.report(action, _reading(setup, ability, night.state.seats[seat].role, appears))


def _findings(setup: Setup, role: Role, ability: Ability, names: object) -> Iterator[Finding]:
    return (_reading(setup, ability, other, other.appears_as()) for other in setup.roles.values())


MECHANIC = Effect(
    steps={Stage.RESULTS: _investigate}, traits={Trait.READS}, findings=_findings, reading=_reading
)
