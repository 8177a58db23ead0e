"""The single changes that a designer might make to a role list."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.rules import Setup
from daystart.rules.mechanics import Trait, has
from daystart.rules.powers import powers_of
from daystart.rules.setup import MAX_PLAYERS, Role
from daystart.setups import likely_slips, read_role
from daystart.setups.checks import check_playable
from daystart.setups.options import LIST_NAME
from daystart.setups.role_lists import ListedRole, list_setup

# The powers that a plain player may be given, weak and strong.
_TOWN_POWERS = "Cop", "1-Shot Cop", "Doctor", "Jailkeeper", "Tracker", "1-Shot Vigilante"
_TEAM_POWERS = "Roleblocker", "Role Cop", "Godfather"
_SHOTS = re.compile(r"(\d+)-Shot ")
_MOST_CHANGES = 40  # with more, each would get too few games to tell them apart

Swap = tuple[str | None, str | None]  # the role that goes, and the one that comes


class Change(NamedTuple):
    label: str
    setup: Setup


def single_changes(setup: Setup) -> list[Change]:
    """Those that leave a playable list with no new slip, such as a lone Mason."""
    if setup.name != LIST_NAME or not setup.deal.groups:
        raise BadInput(f"{setup.title} is not a role list. Give a .txt file with one role a line.")
    if setup.deal.one_of:
        raise BadInput("A list with seats drawn by lot cannot be tuned. Give each seat one role.")
    names = [name for name in setup.deal.always if isinstance(name, str)]
    seats = [
        ListedRole(setup.roles[n], group) for n, group in zip(names, setup.deal.groups, strict=True)
    ]
    slips, found = len(likely_slips(list_setup(seats))), []
    for old, new in dict.fromkeys(_swaps(setup, [setup.roles[n] for n in dict.fromkeys(names)])):
        try:
            changed = replace(list_setup(_swapped(seats, old, new)), options=setup.options)
            check_playable(changed, changed.usual_size)
        except BadInput:
            continue
        if 3 <= changed.usual_size <= MAX_PLAYERS and len(likely_slips(changed)) <= slips:
            found.append(Change(_label(old, new), changed))
        if len(found) == _MOST_CHANGES:
            break
    return found


def _swaps(setup: Setup, roles: list[Role]) -> Iterator[Swap]:
    plain = [role for role in roles if not powers_of(setup, role)]
    powers = [role for role in roles if role not in plain and not has(role, Trait.BY_HAND)]
    yield None, setup.deal.fill
    for role in plain:
        kind = setup.kind_of(role.name)
        yield (role.name, None) if kind == "town" else (role.name, setup.deal.fill)
        if kind == "mafia" and setup.deal.fill in setup.deal.always:
            yield setup.deal.fill, role.name
        for power in {"town": _TOWN_POWERS, "mafia": _TEAM_POWERS}.get(kind, ()):
            yield role.name, f"{role.side} {power}"
    for role in powers:
        yield role.name, role.side
    for role in powers:
        yield from ((role.name, name) for name in _other_shots(role))


def _other_shots(role: Role) -> Iterator[str]:
    if shots := _SHOTS.search(role.name):
        before, after, count = role.name[: shots.start()], role.name[shots.end() :], int(shots[1])
        yield from (f"{before}{n}-Shot {after}" for n in (count + 1, count - 1) if n)
        yield before + after
    elif any(not ability.team for ability in role.abilities) and not role.backs_up:
        yield f"2-Shot {role.name}"


def _swapped(seats: list[ListedRole], old: str | None, new: str | None) -> list[ListedRole]:
    kept, group = seats.copy(), 0
    if old:
        group = kept.pop([seat.role.name for seat in seats].index(old)).group
    if new:
        role = read_role(new)
        kept.append(ListedRole(role, group if role.has_group else 0))
    return kept


def _label(old: str | None, new: str | None) -> str:
    if new is None:
        return f"Remove one {old}"
    name = read_role(new).name
    return f"{old} → {name}" if old else f"Add one {name}"
