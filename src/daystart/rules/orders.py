"""Which night orders a seat may give, and which older orders a new one replaces."""

from daystart.rules.state import State


def night_refusal(state: State, seat: int) -> str | None:
    if state.ending or seat not in state.alive:
        return state.idle_refusal(seat)
    if state.phase.kind != "night":
        return f"That is done at night, and it is {state.phase.name}."
    return None


def order_refusal(state: State, seat: int, verb: str, target: int) -> str | None:
    """Why this order could not be given on a night with the players as they stand."""
    me = state.seats[seat]
    ability = me.role.by_verb.get(verb)
    if ability is None:
        return f"{me.name} cannot {verb}: the role {me.role.name} has no such action."
    if me.spent and me.uses_left(ability) == 0:
        return f"{me.name} cannot {verb} again: every use is spent."
    if target not in state.alive:
        return state.target_refusal(target)
    if target == seat:
        if me.self_uses_left(ability) > 0:
            return None
        return f"{me.name} cannot {ability.verb} themself{' again' if ability.self_uses else ''}."
    if ability.team and state.seats[target].kind == "mafia":
        return f"{me.name} cannot {ability.verb} {state.seats[target].name}, who is a partner."
    return None


def targets(state: State, seat: int, verb: str) -> list[int]:
    """Every target that `order_refusal` lets through."""
    if seat not in state.alive:
        return []
    me = state.seats[seat]
    ability = me.role.by_verb.get(verb)
    if ability is None or (me.spent and me.uses_left(ability) == 0):
        return []
    if ability.team:
        return state.prey.copy()
    legal = state.living.copy()
    if not ability.self_uses or me.self_uses_left(ability) <= 0:
        legal.remove(seat)
    return legal


def is_team_kill(state: State, seat: int, verb: str) -> bool:
    """Whether tonight this order is for the one kill that the team has between them."""
    me = state.seats[seat]
    if me.kind != "mafia" or state.own_kills:
        return False
    ability = me.role.by_verb.get(verb)
    return ability is not None and ability.team


def replaced_by(state: State, seat: int, verb: str) -> list[tuple[int, str]]:
    options = state.options
    takes_over = options.team_kill == "latest" and is_team_kill(state, seat, verb)
    replaced = []
    for order in state.orders:
        giver, given = order
        if giver == seat and given == verb:
            continue  # only its target changes
        if (giver == seat and options.one_action) or (
            takes_over and is_team_kill(state, giver, given)
        ):
            replaced.append(order)
    return replaced
