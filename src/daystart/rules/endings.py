"""The win check, the stalemate and the pot."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from daystart.rules.events import Ended, EndReason
from daystart.rules.hooks import PASSIVES, Trait
from daystart.rules.powers import does, effect_of, has
from daystart.rules.rulings import declared_winners
from daystart.rules.setup import ANY_POWER, Role, Setup
from daystart.rules.state import Seat, State

DRAW = "draw"
DRAW_WARNING = 2  # phases ahead
# The actions that could save a player who otherwise has no way out, and all that are felt at all.
_SAVING_TRAITS = (Trait.STOPS, Trait.MOVES, Trait.HIDES, Trait.BY_HAND)
_FELT = (Trait.KILLS, Trait.BLOCKS, Trait.PROTECTS, *_SAVING_TRAITS)


class Verdict(NamedTuple):
    winner: str
    reason: EndReason
    alone: Seat | None = None  # a winner who plays for themself


def verdict(setup: Setup, living: Sequence[Seat]) -> Verdict | None:
    """The win check, on players who need not be in any game."""
    headcount = dict.fromkeys(setup.sides, 0)
    for seat in living:
        headcount[seat.role.side] += 1
    return _verdict(setup, living, len(living), headcount)


def win_check(state: State) -> Verdict | None:
    return _verdict(state.setup, state.seats, len(state.living), state.headcount)


def _verdict(
    setup: Setup, seats: Sequence[Seat], alive: int, headcount: Mapping[str, int]
) -> Verdict | None:
    """The first line that fits decides."""
    if not alive:
        return Verdict(DRAW, "nobody left")
    threats = alive - headcount[setup.town]
    for side in setup.neutrals:
        threats -= headcount[side]
    if not threats:
        if headcount[setup.town]:
            return Verdict(setup.town, "town alone")
        return Verdict(max(setup.neutrals, key=headcount.__getitem__), "neutrals alone")
    for team in setup.teams:
        members = headcount[team]
        if members * 2 > alive:
            return Verdict(team, "majority")
        if members * 2 == alive and (found := _at_half(setup, team, seats, headcount)):
            return found
    if alive == 1:
        (last,) = _living(seats)
        return Verdict(last.role.side, "last alive", last)
    return _duel(setup, seats) if alive == 2 and calls_plain_endings(setup) else None


def calls_plain_endings(setup: Setup) -> bool:
    """Whether "nothing can prevent it" holds: ties spare all, and nobody protects themself."""
    ties_spare = setup.options.tie == "nobody" or setup.options.deadline == "majority"
    return (ties_spare and not setup.options.nightless) and not any(
        ability.self_uses and does(ability, Trait.PROTECTS)
        for role in setup.roles.values()
        for ability in role.abilities
    )


def may_be_upset(setup: Setup) -> bool:
    """Whether a role of the setup could keep a game going past "nothing can prevent it"."""
    return bool(setup.hooks.endangers) or any(
        has(role, Trait.ESCAPES, *_SAVING_TRAITS)
        or role.backs_up
        or any(ability.is_modified for ability in role.abilities)
        for role in setup.roles.values()
    )


def _at_half(
    setup: Setup, team: str, seats: Sequence[Seat], headcount: Mapping[str, int]
) -> Verdict | None:
    if setup.options.mafia_wins == "half":
        has_rival = any(headcount[other] for other in setup.teams if other != team)
        return None if has_rival else Verdict(team, "half")
    living = _living(seats)
    others = [seat for seat in living if seat.role.side != team]
    unstoppable = (
        all(
            seat.kind in ("town", "neutral") and not _can(seat, Trait.KILLS, Trait.BLOCKS)
            for seat in others
        )
        and any(seat.role.side == team and _has_sure_kill(seat) for seat in living)
        and sum(_can(seat, Trait.PROTECTS) for seat in others) <= 1
        and calls_plain_endings(setup)
        and not any(map(_could_escape, others))
        and not any(_could_slip(setup, seats, seat) for seat in living if seat.role.side == team)
    )
    return Verdict(team, "unstoppable") if unstoppable else None


def _duel(setup: Setup, seats: Sequence[Seat]) -> Verdict | None:
    living = _living(seats)
    sure = [one for one, other in (living, living[::-1]) if _wins_duel(setup, seats, one, other)]
    return Verdict(sure[0].role.side, "unstoppable", sure[0]) if len(sure) == 1 else None


def _wins_duel(setup: Setup, seats: Sequence[Seat], one: Seat, other: Seat) -> bool:
    is_safe = any(outlasts(seats, one, other) for outlasts in setup.hooks.outlasts)
    return (
        one.kind == "solo"
        and _has_sure_kill(one)
        and not _can(other, Trait.BLOCKS)
        and (is_safe or not _can(other, Trait.KILLS))
        and not (_could_escape(other) or _could_slip(setup, seats, one))
    )


def _has_sure_kill(seat: Seat) -> bool:
    return any(
        does(a, Trait.KILLS) and seat.uses_left(a) != 0
        for a in seat.role.abilities
        if not (
            a.when or a.day or a.weak or a.loyalty or effect_of(a).waits_for or does(a, Trait.SLOW)
        )
    )


def _could_escape(seat: Seat) -> bool:
    """Whether a player on the losing side has something that the plain cases do not allow for."""
    role = seat.role
    unusual = (a for a in role.abilities if a.day or a.self_targeting)
    passives = (passive for passive in role.passives if seat.passive_uses_left(passive) != 0)
    return (
        _can(seat, *_SAVING_TRAITS)
        or any(Trait.ESCAPES in PASSIVES[p.kind].traits for p in passives)
        or any(does(a, *_FELT) and seat.uses_left(a) != 0 for a in unusual)
        or role.backs_up == ANY_POWER
        or (role.becomes is not None and _is_felt(role.becomes))
    )


def _is_felt(role: Role) -> bool:
    return bool(role.vest) or has(role, Trait.ESCAPES, *_FELT)


def _could_slip(setup: Setup, seats: Sequence[Seat], seat: Seat) -> bool:
    """Whether a player on the winning side could be voted out, or made to do it harm."""
    forced = (a for a in seat.role.abilities if a.compulsive and not a.team)
    return (
        seat.role.has_passive(Trait.SLIPS)
        or any(endangers(seats, seat) for endangers in setup.hooks.endangers)
        or _can(seat, Trait.BY_HAND)
        or any(a.weak or (does(a, *_FELT) and seat.kind != "solo") for a in forced)
    )


def _can(seat: Seat, *traits: Trait) -> bool:
    return any(does(a, *traits) and seat.uses_left(a) != 0 for a in seat.role.abilities)


def _living(seats: Sequence[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat.fate is None]


def quiet_phases_left(state: State) -> int | None:
    """How many phases without a death, this one included, end the game in a draw."""
    if not state.options.stalemate:
        return None
    quiet = max(0, state.phase.step - 1 - state.last_death)
    if state.options.nightless:
        quiet //= 2  # every other step is a night that never came
    return state.options.stalemate - quiet + (0 < state.last_death == state.phase.step)


def end_game(state: State, found: Verdict) -> None:
    winners = _winners(state, found)
    winner = DRAW if found.reason == "neutrals alone" and not winners else found.winner
    pot = state.dealt.pot
    is_paid = pot and winner != DRAW
    sharers = tuple(n for n in winners if _shares(state, state.seats[n])) if is_paid else ()
    share = pot // len(sharers) if sharers else 0
    left_over = pot - share * len(sharers)
    state.record(Ended(winner, found.reason, winners, sharers, share, left_over))


def _winners(state: State, found: Verdict) -> tuple[int, ...]:
    """Those of the winning side, and each seat that has a win of its own."""
    if found.reason == "abandoned":
        return ()
    # To be left standing is no win for a neutral role.
    side = () if found.reason == "neutrals alone" else state.factions.get(found.winner, ())
    winners = {*declared_winners(state)}
    winners.update([n for n in side if state.seats[n] is found.alone] if found.alone else side)
    for wins in state.hooks.wins:
        winners.update(seat for seat in range(len(state.seats)) if wins(state, seat))
    return tuple(sorted(winners))


def _shares(state: State, seat: Seat) -> bool:
    options = state.options
    if seat.fate == "modkill" and not options.modkilled_share:
        return False
    if seat.kind != "town" or options.town_pot == "everyone":
        return True
    return seat.alive if options.town_pot == "survivors" else seat.fate != "night"
