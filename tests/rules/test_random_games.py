"""What holds in every legal game."""

import random
from dataclasses import asdict
from functools import cache

import pytest
from msgspec.structs import replace

from daystart.rules import NOBODY, Game, IllegalMove, Setup, events, view
from daystart.rules.play import COMMON_VERBS
from daystart.rules.setup import Options
from daystart.rules.talk import channels, post_refusal
from daystart.setups import BUILT_IN
from tests.support.games import (
    LIST_OPTION_VALUES,
    OPTION_VALUES,
    random_game,
    random_start,
    random_step,
)
from tests.support.role_lists import OF_CLOSED_GAMES

GAMES = 150
finished = cache(random_game)


def state_of(game):
    return {name: value for name, value in vars(game).items() if not isinstance(value, Setup)}


def positions(count):
    """Games stopped part of the way through."""
    stopped = (random_game(seed, steps=seed * 7 % 90) for seed in range(count))
    return [game for game in stopped if not game.ending]


def attempts(game):
    targets = [None, NOBODY, "immune", "bulletproof", "", *range(len(game.seats) + 1)]
    return [(verb, t) for verb in (*COMMON_VERBS, *game.setup.abilities, "fly") for t in targets]


def refusal(game, seat, verb, target):
    try:
        game.move(seat, verb, target)
    except IllegalMove as error:
        return str(error)
    return None


def answers(game, seat):
    """The reply to every move that the seat could try."""
    found, trial = {}, game.copy()
    for verb, target in attempts(game):
        found[verb, target] = refusal(trial, seat, verb, target)
        if not found[verb, target]:
            trial = game.copy()
    return found


def test_the_random_games_reach_every_setup_option_and_kind_of_event():
    games = [finished(seed) for seed in range(GAMES)]
    kinds = {
        kind
        for kind in vars(events).values()
        if isinstance(kind, type) and issubclass(kind, events.Event) and not kind.__subclasses__()
    }
    assert all(kind.seen_by is not events.Event.seen_by for kind in kinds)
    of_role_lists = {getattr(events, name) for name in OF_CLOSED_GAMES - {"Drew"}}
    # See test_putting_right.py, and test_recalling.py among the sheets' tests.
    of_role_lists |= {events.PutRight, events.DeathRecalled, events.UseRecalled}
    assert {type(event) for game in games for event in game.log} == kinds - of_role_lists
    assert {game.setup.name for game in games} == set(BUILT_IN)
    assert set(asdict(Options())) - set(OPTION_VALUES) == {
        "mafia",
        "loop_winner",
        *LIST_OPTION_VALUES,
    }


def test_every_game_ends_and_the_pot_adds_up():
    for seed in range(GAMES):
        game = finished(seed)
        ending = game.ending
        assert game.log[-1] is ending
        assert ending.share * len(ending.sharers) + ending.left_over == game.dealt.pot
        assert set(ending.sharers) <= set(ending.winners)
        assert {game.seats[seat].role.side for seat in ending.winners} <= {ending.winner}


def test_rebuilding_from_the_log_gives_the_same_state():
    for game in [*map(finished, range(GAMES)), *positions(60)]:
        assert state_of(Game.rebuild(game.setup, game.log)) == state_of(game)


def test_playing_on_in_a_copy_leaves_the_game_as_it_was():
    for game in positions(20):
        twin, rng = game.copy(), random.Random(0)
        while not twin.ending:
            random_step(twin, rng)
        assert state_of(game) == state_of(Game.rebuild(game.setup, game.log))


def test_a_refused_move_changes_nothing():
    for game in positions(40):
        trial = game.copy()
        for seat in (-1, 0, game.living[-1], len(game.seats)):
            for verb, target in attempts(game):
                if refusal(trial, seat, verb, target):
                    assert state_of(trial) == state_of(game)
                else:
                    trial = game.copy()


def test_the_listed_moves_are_the_accepted_ones():
    for game in positions(40):
        for seat in range(len(game.seats)):
            moves = view(game, seat).you.moves
            listed = {(verb, target) for verb, targets in moves for target in targets or [None]}
            accepted = {move for move, refused in answers(game, seat).items() if not refused}
            assert listed <= accepted
            # Asking for what already holds is accepted, and does nothing.
            for verb, target in accepted - listed:
                trial = game.copy()
                trial.move(seat, verb, target)
                assert state_of(trial) | {"log": None} == state_of(game) | {"log": None}


def test_the_order_of_submission_never_changes_a_night():
    nights = 0
    for seed in range(GAMES):
        game, rng = finished(seed), random.Random(seed)
        for place, event in enumerate(game.log):
            if not isinstance(event, events.PhaseClosed):
                continue
            dusk = Game.rebuild(game.setup, game.log[:place])
            if len(dusk.orders) < 2:
                continue
            other, orders = dusk.copy(), list(dusk.orders.items())
            for seat in other.living:
                other.withdraw(seat)
            for (seat, verb), order in rng.sample(orders, len(orders)):
                other.order(seat, verb, order.targets)
            del dusk.log[:], other.log[:]
            dusk.close()
            other.close()
            assert dusk.log == other.log
            nights += 1
    assert nights > 50


def audience(game, event):
    """Who may know of an event, written apart from the engine. None is the public."""
    kind = type(event).__name__
    if kind in ("Dealt", "Acted", "VestBroke", "KillsAllotted", "Lapsed", "Drew"):
        return set()
    if kind in ("Ordered", "Withdrew"):
        mafia = {number for number, seat in enumerate(game.seats) if seat.kind == "mafia"}
        return mafia if event.seat in mafia and event.verb in ("kill", "hack") else {event.seat}
    if kind in ("Chose", "Readied", "Passed", "Learned", "Struck"):
        return {event.seat}
    return {None, *range(len(game.seats))}


def test_every_event_reaches_its_audience_and_nobody_else():
    for game in map(finished, range(GAMES)):
        viewers = [None, *range(len(game.seats))]
        for event in game.log:
            assert {v for v in viewers if event.seen_by(v)} == audience(game, event), event


def known_to(game, viewer):
    seat_channels = channels(game, viewer)
    return (
        view(game, viewer),
        [event for event in game.log if event.seen_by(viewer)],
        {channel: post_refusal(game, viewer, channel, False) for channel in seat_channels},
    )


def with_other_secrets(game, viewer, rng):
    """The same table, with a new roll and new roles for the seats that the viewer cannot see."""
    dealt, setup = game.dealt, game.setup
    team = [] if viewer is None else [viewer, *game.allies(viewer)]
    hidden = [
        seat
        for seat, role in enumerate(dealt.roles)
        if seat not in team and not setup.roles[role].announced
    ]
    roles, groups = list(dealt.roles), list(dealt.groups)
    spare = [
        r for r in setup.roles.values() if not r.announced and setup.kind_of(r.name) != "mafia"
    ]
    for seat, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        role = setup.roles[dealt.roles[source]]
        if setup.kind_of(role.name) != "mafia" and rng.random() < 0.3:
            role = rng.choice(spare)
        roles[seat], groups[seat] = role.name, 9 * role.grouped
    mafia = [seat for seat in hidden if setup.kind_of(roles[seat]) == "mafia"]
    if len(mafia) > 1 and rng.random() < 0.5:
        roles[mafia[0]] = setup.deal.fill
    other = replace(dealt, roles=tuple(roles), groups=tuple(groups), numbers=(), seed="other")
    return Game.start(setup, other), hidden


def secret_moves(game, seats, rng):
    eagerness = rng.choice([0, 0.5, 1])
    for seat in seats:
        moves = [m for m in view(game, seat).you.moves if m.verb not in ("vote", "unvote")]
        # One seat stays unready, or the phase would end.
        if moves and seat != seats[0] and rng.random() < eagerness:
            verb, targets = rng.choice(moves)
            game.move(seat, verb, rng.choice(targets) if targets else None)


def facts(game, viewer):
    """What the rules tell a viewer outright. Two games may differ in anything else."""
    return (
        game.ending,
        [(death.step, death.seat, death.role) for death in game.deaths],
        [(save.step, save.seat) for save in game.saves],
        [(result.target, result.result) for result in game.results if result.seat == viewer],
    )


@pytest.mark.parametrize("block", range(8))
def test_games_that_differ_only_in_secrets_look_and_answer_the_same(block):
    compared = 0
    for seed in range(block * 30, block * 30 + 30):
        rng = random.Random(seed)
        game = random_start(rng)
        if game.options.peek or game.options.tie == "lot" or game.options.compulsory_kill:
            continue  # a lot follows from the secrets: see test_closed_games.py
        viewer = rng.choice([None, *game.living])
        twin, hidden = with_other_secrets(game, viewer, rng)
        for _ in range(8):
            strangers = [seat for seat in hidden if seat in game.living]
            for one in (game, twin):
                secret_moves(one, strangers, rng)
            phase = game.phase
            for seat in list(game.living):
                if game.phase != phase or game.ending or twin.ending:
                    break
                moves = view(game, seat).you.moves
                shared = [
                    m for m in moves if m.targets and (m.verb == "vote" or seat not in hidden)
                ]
                if shared:
                    verb, targets = rng.choice(shared)
                    target = rng.choice(targets)
                    for one in (game, twin):
                        one.move(seat, verb, target)
            if game.ending or facts(game, viewer) != facts(twin, viewer):
                break
            assert known_to(game, viewer) == known_to(twin, viewer), seed
            if viewer is not None:
                assert answers(game, viewer) == answers(twin, viewer), seed
            compared += 1
            for one in (game, twin):
                one.close()
            if game.ending or facts(game, viewer) != facts(twin, viewer):
                break
    assert compared > 40
