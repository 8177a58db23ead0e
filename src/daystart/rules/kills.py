"""Settling kills, which all land at once."""

from collections.abc import Callable

from daystart.rules.effects import Night, NightAction
from daystart.rules.events import VestBroke
from daystart.rules.orders import is_team_kill


def void_split_kills(night: Night) -> None:
    """A team's orders together make its one kill. A split voids them all."""
    state = night.state
    teams: dict[str, list[NightAction]] = {}
    for action in night.actions:
        if is_team_kill(state, action.seat, action.ability.verb):
            teams.setdefault(state.seats[action.seat].role.side, []).append(action)
    for picks in teams.values():
        if len({pick.target for pick in picks}) > 1:
            for pick in picks:
                pick.outcome = "split"


def settle_kills(night: Night) -> None:
    state = night.state
    team_kills: dict[str, NightAction] = {}
    for kill in night.kills:
        if is_team_kill(state, kill.seat, kill.ability.verb):
            first = team_kills.setdefault(state.seats[kill.seat].role.side, kill)
            if first is not kill:
                kill.outcome, kill.by = first.outcome, first.by
                continue
        for stops in _DEFENCES:
            if stops(night, kill):
                break
        else:
            kill.outcome = "killed"
            night.dead.add(kill.target)


def _protection(night: Night, kill: NightAction) -> bool:
    protections = night.protections.get(kill.target)
    if not protections:
        return False
    used = max(protections, key=lambda protection: protection.stops_all)
    if not used.stops_all:
        protections.remove(used)
    kill.outcome, kill.by = "protected", (used.seat,)
    return True


def _vest(night: Night, kill: NightAction) -> bool:
    if not night.state.seats[kill.target].vests:
        return False
    night.state.record(VestBroke(kill.target))
    kill.outcome = "vest"
    return True


# What a kill meets, in this order. The first to stop it says so in the kill's outcome.
_DEFENCES: tuple[Callable[[Night, NightAction], bool], ...] = (_protection, _vest)
