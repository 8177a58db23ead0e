"""Random play, the usual baseline for balance, as moves on the real engine.

Nobody uses what they know: each day one living player is eliminated, and each night every ability
is used, all picked uniformly.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol, TypeVar

from daystart.rules import Game, Setup, day, orders
from daystart.rules.mechanics import Trait, does, is_by_day
from daystart.rules.modifiers import why_not_now

# Where a setup has no stalemate rule, the lab calls a draw after this many phases without a death.
ENDLESS = 50

_T = TypeVar("_T")


class Picker(Protocol):
    def choice(self, options: Sequence[_T], /) -> _T: ...


def sure_to_end(setup: Setup) -> Setup:
    options = setup.options
    return replace(setup, options=replace(options, stalemate=options.stalemate or ENDLESS))


def play_phase(game: Game, rng: Picker) -> None:
    """Make every move of the open phase, and close it."""
    step = game.phase.step
    if game.phase.kind == "pregame":
        for seat in game.living:
            if choices := game.seats[seat].role.choices:
                game.choose(seat, rng.choice(list(choices)))
    elif game.phase.kind == "day":
        if game.setup.hooks.by_day:
            _act_by_day(game, rng)
        if game.phase.step == step and not game.ending:
            _vote_out(game, rng.choice(game.living))
    else:
        _give_orders(game, rng)
    if game.phase.step == step and not game.ending:
        game.close("host")


def _act_by_day(game: Game, rng: Picker) -> None:
    step = game.phase.step
    waiting = [n for n in game.living if any(map(is_by_day, game.seats[n].role.abilities))]
    while waiting:
        seat = rng.choice(waiting)
        waiting.remove(seat)
        verbs = [ability.verb for ability in game.seats[seat].role.abilities if is_by_day(ability)]
        while game.phase.step == step and (
            usable := [verb for verb in verbs if orders.targets_now(game, seat, verb)]
        ):
            verb = rng.choice(usable)
            verbs.remove(verb)
            _order(game, seat, verb, rng)


def _order(game: Game, seat: int, verb: str, rng: Picker) -> None:
    """With every mark that it can bear, unless another order of the seat's may have them."""
    if aims := orders.aims_now(game, seat, verb):
        is_marked = game.seats[seat].role.passives and all(n != seat for n, _ in game.orders)
        marks = orders.marks_for(game, seat, verb) if is_marked else ()
        game.order(seat, verb, rng.choice(aims), marks)


def _vote_out(game: Game, victim: int) -> None:
    """Two players who need a majority and cannot vote for themselves eliminate nobody."""
    today = game.phase
    for seat in game.living.copy():
        if seat != victim or not day.vote_refusal(game, seat, victim):
            game.vote(seat, victim)
            if game.ending or game.phase is not today:
                return


def _give_orders(game: Game, rng: Picker) -> None:
    own: dict[int, list[str]] = {}
    teams: dict[str, dict[int, list[str]]] = {}
    for seat in game.living:
        role = game.seats[seat].role
        for ability in role.abilities:
            if not (
                why_not_now(game, seat, ability)
                or is_by_day(ability)
                or does(ability, Trait.BY_HAND)
            ):
                shared = orders.is_team_kill(game, seat, ability.verb)
                whose = teams.setdefault(role.side, {}) if shared else own
                whose.setdefault(seat, []).append(ability.verb)
    for team in teams.values():
        carrier = rng.choice(list(team))
        kill = [rng.choice(team[carrier])]
        own[carrier] = kill if game.options.one_action else kill + own.get(carrier, [])
    for seat, verbs in own.items():
        for verb in (
            [rng.choice(verbs)] if game.options.one_action else _at_once(game, seat, verbs, rng)
        ):
            _order(game, seat, verb, rng)


def _at_once(game: Game, seat: int, verbs: list[str], rng: Picker) -> list[str]:
    """Of a kit, only one may be used a night."""
    kit = [verb for verb in verbs if game.seats[seat].role.by_verb[verb].kit]
    return [verb for verb in verbs if verb not in kit] + ([rng.choice(kit)] if kit else [])
