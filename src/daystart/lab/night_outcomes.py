"""Every way that a night of random play can end, counted without listing every set of orders.

Blockers matter only where they hit a player who acts, so their other targets are one case. Kills
and protections are then spread over groups of interchangeable players, not over seats.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb, lcm, prod
from typing import Literal, NamedTuple

from daystart.lab.model import impact, is_felt
from daystart.lab.positions import Piece, Position
from daystart.rules.blocks import blocked_seats
from daystart.rules.setup import Ability, Options

Seats = frozenset[int]
Plan = list[tuple[int, Ability]]  # who does what tonight, before any target is picked
Hits = tuple[tuple[int, int], ...]  # for each player under attack: their group, and the kills


class _Shot(NamedTuple):
    """An action that no block stopped, and that has yet to land on one of its targets."""

    does: Literal["attack", "stop one", "stop all"]
    targets: Seats


def night_outcomes(players: list[Piece], options: Options) -> dict[Position, int]:
    """The positions that the night can leave, with whole numbers in proportion to their chances."""
    mafia = frozenset(n for n, piece in enumerate(players) if piece.seat.kind == "mafia")
    cases: dict[tuple[tuple[Piece, ...], tuple[_Shot, ...]], Fraction] = defaultdict(Fraction)
    for chance, plan in _plans(players, options):
        felt = [(seat, ability) for seat, ability in plan if is_felt(ability)]
        aims = [_aims(seat, ability, felt, mafia, len(players)) for seat, ability in felt]
        chance /= prod(sum(map(len, aim)) for aim in aims)
        for (selfish, shots), ways in _past_blocks(players, felt, aims).items():
            cases[_spent(players, plan, selfish), shots] += chance * ways
    scale = lcm(*(chance.denominator for chance in cases.values()))
    found: dict[Position, int] = defaultdict(int)
    for (after, shots), chance in cases.items():
        weight = int(chance * scale)
        for position, ways in _land(after, shots):
            found[position] += weight * ways
    return found


def effort(counts: list[tuple[Piece, int]], options: Options) -> int:
    """Roughly how many steps `night_outcomes` takes, from the sizes of its loops."""
    own_kills = _own_kills(counts, options)
    kills = guards = blockers = jailers = selfish = 0
    plans, carriers, groups = 1, 0, 0
    for piece, count in counts:
        own = [a for a in piece.abilities if own_kills or not a.team]
        carriers += len(piece.abilities) - len(own)
        plans *= len(own) ** count if own and options.one_action else 1
        for ability in own:
            does = impact(ability)
            kills += count * does.kills
            guards += count * does.protects
            blockers += count * does.blocks
            jailers += count * (does.blocks and does.protects)
            selfish += count * bool(ability.self_uses)
        # Nobody can aim at themself, so whoever kills or protects is a group of one.
        groups += count if any(not a.team and not _only_blocks(a) for a in own) else 1
    kills += bool(carriers)
    aims = (kills + guards + blockers - jailers) ** blockers << selfish
    stopped = sum(comb(kills + guards, n) for n in range(blockers - jailers + 1))
    cases = min(aims, stopped * (kills + guards) ** jailers << selfish)
    landings = comb(groups + kills, kills) * (kills + guards) * (1 + kills) ** 2 // 16
    alive = sum(count for _, count in counts)
    return int(plans * max(1, carriers) * (20 * aims + cases * (landings + 10 * alive)))


def _only_blocks(ability: Ability) -> bool:
    does = impact(ability)
    return does.blocks and not does.protects


def _own_kills(counts: list[tuple[Piece, int]], options: Options) -> bool:
    return 0 < options.own_kills_above < sum(n for p, n in counts if p.seat.kind != "mafia")


def _plans(players: list[Piece], options: Options) -> Iterator[tuple[Fraction, Plan]]:
    counts = list(Counter(players).items())
    own_kills = _own_kills(counts, options)
    team = [(p, n) for p, n in counts if not own_kills and any(a.team for a in p.abilities)]
    carriers: list[tuple[Fraction, Plan]] = []
    for piece, count in team:
        kills = [ability for ability in piece.abilities if ability.team]
        chance = Fraction(count, sum(n for _, n in team) * len(kills))
        carriers += [(chance, [(players.index(piece), kill)]) for kill in kills]
    for chance, carried in carriers or [(Fraction(1), [])]:
        own = [
            [(seat, ability) for ability in piece.abilities if own_kills or not ability.team]
            for seat, piece in enumerate(players)
        ]
        if not options.one_action:
            yield chance, carried + [action for actions in own for action in actions]
            continue
        for seat, _ in carried:
            own[seat] = []
        picks = [actions for actions in own if actions]
        for picked in product(*picks):
            yield chance / prod(map(len, picks)), [*carried, *picked]


def _aims(seat: int, ability: Ability, plan: Plan, mafia: Seats, alive: int) -> list[Seats]:
    """An action's legal targets, split as far as blocks and spent uses need."""
    others = frozenset(range(alive)) - (mafia if ability.team else {seat})
    apart = frozenset({seat} if ability.self_uses else ())
    if impact(ability).blocks:
        apart = others.intersection(actor for actor, _ in plan)
    return [aim for aim in (*(frozenset({n}) for n in apart), others - apart) if aim]


def _past_blocks(
    players: list[Piece], plan: Plan, aims: list[list[Seats]]
) -> Counter[tuple[tuple[tuple[int, str], ...], tuple[_Shot, ...]]]:
    """The ways to each pair: the uses spent on oneself, and the actions that go ahead."""
    blocks = [(n, seat) for n, (seat, ability) in enumerate(plan) if impact(ability).blocks]
    loop_winners = frozenset(seat for _, seat in blocks if players[seat].wins_loop)
    found: Counter[tuple[tuple[tuple[int, str], ...], tuple[_Shot, ...]]] = Counter()
    impacts = [impact(ability) for _, ability in plan]
    for aimed in product(*aims):
        # Any one of the idle targets stands for them all.
        blocked = _blocked(tuple((seat, min(aimed[n])) for n, seat in blocks), loop_winners)
        ways, selfish, shots = 1, [], []
        for (seat, ability), does, targets in zip(plan, impacts, aimed, strict=True):
            if seat in targets:
                selfish.append((seat, ability.verb))
            if seat in blocked or not (does.kills or does.protects):
                ways *= len(targets)
            elif does.kills:
                shots.append(_Shot("attack", targets))
            elif does.stops_all or ability.stops == "all":
                shots.append(_Shot("stop all", targets))
            else:
                shots.append(_Shot("stop one", targets))
        found[tuple(selfish), tuple(shots)] += ways
    return found


@lru_cache(maxsize=50_000)
def _blocked(aims: tuple[tuple[int, int], ...], loop_winners: Seats) -> Seats:
    return frozenset(blocked_seats(dict(aims), set(loop_winners)))


def _spent(
    players: list[Piece], plan: Plan, selfish: tuple[tuple[int, str], ...]
) -> tuple[Piece, ...]:
    after = players.copy()
    for seat, verb in selfish:
        after[seat] = after[seat].after_using(verb, on_self=True)
    for seat, ability in plan:
        if ability.uses is not None:
            after[seat] = after[seat].after_using(ability.verb)
    return tuple(after)


def _land(players: tuple[Piece, ...], shots: tuple[_Shot, ...]) -> Iterator[tuple[Position, int]]:
    """Each way for the kills and protections to fall. A position may come more than once."""
    shots = tuple(sorted(shots, key=lambda shot: shot.does != "attack"))
    groups = Counter(
        (piece, tuple([seat in shot.targets for shot in shots]))
        for seat, piece in enumerate(players)
    )
    spread: dict[Hits, int] = {(): 1}
    for n, shot in enumerate(shots):
        reach = {g: size for g, ((_, aimed), size) in enumerate(groups.items()) if aimed[n]}
        spread = _kill(spread, reach) if shot.does == "attack" else _protect(spread, reach, shot)
    pieces = [piece for piece, _ in groups]
    start = sum(piece.one for piece in players)
    lost: dict[tuple[int, int], Position] = {}
    for hits, ways in spread.items():
        position = start
        for hit in hits:
            if hit not in lost:
                lost[hit] = pieces[hit[0]].one - pieces[hit[0]].after_hits(hit[1])
            position -= lost[hit]
        yield position, ways


def _kill(spread: dict[Hits, int], reach: dict[int, int]) -> dict[Hits, int]:
    after: dict[Hits, int] = defaultdict(int)
    for hits, ways in spread.items():
        unhurt = reach.copy()
        for n, (group, kills) in enumerate(hits):
            if group in reach:
                unhurt[group] -= 1
                after[tuple(sorted((*hits[:n], (group, kills + 1), *hits[n + 1 :])))] += ways
        for group, size in unhurt.items():
            if size:
                after[tuple(sorted((*hits, (group, 1))))] += ways * size
    return after


def _protect(spread: dict[Hits, int], reach: dict[int, int], shot: _Shot) -> dict[Hits, int]:
    after: dict[Hits, int] = defaultdict(int)
    for hits, ways in spread.items():
        wasted = len(shot.targets)
        for n, (group, kills) in enumerate(hits):
            if group in reach:
                wasted -= 1
                rest = hits[:n] + hits[n + 1 :]
                if kills > 1 and shot.does == "stop one":
                    rest = tuple(sorted((*rest, (group, kills - 1))))
                after[rest] += ways
        if wasted:
            after[hits] += ways * wasted
    return after
