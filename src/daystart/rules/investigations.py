"""What several investigations share."""

from collections.abc import Callable, Iterable

from daystart.rules.actions import Action, Night
from daystart.rules.findings import Finding, facts_found
from daystart.rules.hooks import FINDS, Effect, Stage, Trait
from daystart.rules.setup import Ability, Role, Setup

_KINDS = {
    "killing": {Trait.KILLS},
    "protective": {Trait.PROTECTS},
    "investigative": set(FINDS),
    "blocking": {Trait.BLOCKS, Trait.STOPS},
}
ACTION_KINDS = (*_KINDS, "other")


def role_test(passes: Callable[[Setup, Role], bool], yes: Finding, no: Finding) -> Effect:
    """An investigation that asks one question of the target's role. No disguise fools it."""

    def reading(setup: Setup, ability: Ability, role: Role, appears: str) -> Finding:
        return yes if passes(setup, role) else no

    def test(night: Night, action: Action) -> None:
        role = night.state.seats[action.target].role
        night.report(action, reading(night.state.setup, action.ability, role, role.side))

    return Effect(
        steps={Stage.RESULTS: test},
        traits={Trait.READS},
        findings=lambda *_: [yes, no],
        reading=reading,
    )


def kinds_found(actions: Iterable[Action]) -> Finding:
    """The kinds of these actions, in a fixed order, so that it cannot tell who did what."""
    found: set[str] = set()
    for action in actions:
        found |= {k for k, traits in _KINDS.items() if traits & action.effect.traits} or {"other"}
    return facts_found(*[kind for kind in ACTION_KINDS if kind in found] or ["nothing"])


def every_kind(*_: object) -> list[Finding]:
    return [facts_found(kind) for kind in (*ACTION_KINDS, "nothing")]
