"""Settling kills, which all land at once."""

from collections.abc import Callable

from daystart.rules.effects import NO_EFFECT, Night, NightAction, Protection
from daystart.rules.events import Befell, VestBroke
from daystart.rules.orders import is_team_kill
from daystart.rules.passives import spend, working
from daystart.rules.setup import Ability

_UNORDERED = Ability("", "")
_BY_THE_HOST = Protection((), True)  # it stops every kill: a Strongman's, and one on a Macho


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
    shots = _prepare(night) if state.intricate else ()
    team_kills: dict[str, NightAction] = {}
    for kill in night.kills:
        if is_team_kill(state, kill.seat, kill.ability.verb):
            first = team_kills.setdefault(state.seats[kill.seat].role.side, kill)
            if first is not kill:
                kill.outcome, kill.by, kill.guard = first.outcome, first.by, first.guard
                continue
        _land(night, kill, kill.target)
    if state.intricate or night.hides:
        step = state.phase.step
        night.befell += tuple(
            Befell(step, shot.target, "paranoid", shot.seat, shot.outcome, shot.by, shot.guard)
            for shot in shots
        )
        _other_deaths(night)


def _prepare(night: Night) -> list[NightAction]:
    """Add the host's protections, and the shots at those who visit a gun owner. Returns those."""
    state = night.state
    for ruling in state.rulings:
        if ruling.act == "protects":
            night.protections.setdefault(ruling.seat, []).append(_BY_THE_HOST)
    visits = {(a.target, a.seat) for a in night.actions if a.is_visit and a.seat in state.alive}
    shots = [
        NightAction(owner, _UNORDERED, NO_EFFECT, visitor)
        for owner, visitor in sorted(visits)
        if owner != visitor and night.meets(owner, "paranoid")
    ]
    for shot in shots:
        if (strength := working(state, shot.seat, "strongman")) and not strength.is_limited:
            shot.manner = ("strongman",)
    night.kills += shots
    # Of a team's agreed picks the first one counts, and that should be its strongest.
    night.kills.sort(key=lambda kill: "strongman" not in kill.manner)
    return shots


def _land(night: Night, kill: NightAction, victim: int) -> None:
    if (night.hides or night.away) and _out_of_reach(night, kill, victim):
        return
    if "strongman" not in kill.manner:
        for stops in _DEFENCES:
            if stops(night, kill, victim):
                return
    elif _BY_THE_HOST in night.protections.get(victim, ()):
        kill.outcome = "protected"
        return
    kill.outcome = "killed"
    night.dead.add(victim)


def _out_of_reach(night: Night, kill: NightAction, victim: int) -> bool:
    if victim in night.away:
        kill.outcome = "away"
    elif any(hide.seat == victim for hide in night.hides):
        kill.outcome = "hidden"
    return kill.outcome != "done"


def _stop_or_guard(night: Night, kill: NightAction, victim: int) -> bool:
    # An ordered kill has met the stops already, unless it has moved since.
    for stop in night.stopped:
        if stop.target == victim:
            kill.outcome, kill.by = "stopped", (stop.seat,)
            return True
    for guard in night.guards:
        if guard.target == victim and kill.guard is None:
            night.guards = tuple(other for other in night.guards if other is not guard)
            kill.guard = guard.seat
            _land(night, kill, guard.seat)
            return True
    return False


def _protection(night: Night, kill: NightAction, victim: int) -> bool:
    protections = night.protections.get(victim)
    if not protections:
        return False
    used = max(protections, key=lambda protection: protection.stops_all)
    if not used.stops_all:
        protections.remove(used)
    kill.outcome, kill.by = "protected", used.by
    return True


def _vest(night: Night, kill: NightAction, victim: int) -> bool:
    state = night.state
    if state.intricate and working(state, victim, "bulletproof"):
        spend(state, victim, "bulletproof")
    elif state.seats[victim].vests and "bulletproof" not in state.lost_powers:
        state.record(VestBroke(victim))
    else:
        return False
    kill.outcome = "vest"
    return True


# What a kill meets, in this order. The first to stop it says so in the kill's outcome.
_DEFENCES: tuple[Callable[[Night, NightAction, int], bool], ...] = (
    _stop_or_guard,
    _protection,
    _vest,
)


def _other_deaths(night: Night) -> None:
    """Those that nothing protects from: the host's word, weakness, and a bad hiding place."""
    state, step = night.state, night.state.phase.step
    if state.phase.kind == "night":
        night.dead |= {r.seat for r in state.rulings if r.act == "kills"} & state.alive
    for action in night.actions:
        is_risky = action.ability.weak and action.is_visit and action.seat in state.alive
        if is_risky and state.seats[action.target].kind != "town":
            night.befell += (Befell(step, action.seat, "weak", action.target),)
            night.dead.add(action.seat)
    while found := [h for h in night.hides if h.target in night.dead and h.seat not in night.dead]:
        night.befell += tuple(Befell(step, hide.seat, "hiding", hide.target) for hide in found)
        night.dead.update(hide.seat for hide in found)
