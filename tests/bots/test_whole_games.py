import random
import tomllib
from dataclasses import replace
from importlib import resources

import pytest
from msgspec import structs

from daystart.bots.names import NAMES
from daystart.bots.play import Turn, take_turn
from daystart.bots.self_play import play_phase
from daystart.bots.turn import Company
from daystart.rules import NOBODY, Game, view
from daystart.rules.deal import deal
from daystart.setups import BUILT_IN, built_in, read_setup
from tests.support.bots import carry_out, site_phase
from tests.support.games import random_start, random_step

PASTED = """
name = "manor"
title = "The Manor"

[sides]
Guests = { kind = "town", reads = "Harmless" }
Thieves = { kind = "mafia", reads = "Shifty" }
Ghost = { kind = "solo", reads = "Shifty" }

[roles]
Guest = { side = "Guests" }
Drifter = { side = "Guests", appears = "Thieves" }
Twin = { side = "Guests", grouped = true, abilities = [{ verb = "tail", effect = "track" }] }
Thief = { side = "Thieves", abilities = [{ verb = "rob", effect = "kill", team = true }] }
Ghost = { side = "Ghost", vest = 1, abilities = [{ verb = "haunt", effect = "kill", uses = 2 }] }

[roles.Sleuth]
side = "Guests"
abilities = [
    { verb = "quiz", effect = "investigate", uses = 2 },
    { verb = "guard", effect = "protect", self_uses = 2 },
]

[roles.Fence]
side = "Thieves"
abilities = [
    { verb = "rob", effect = "kill", team = true },
    { verb = "hide", effect = "jail" },
    { verb = "greet", effect = "visit" },
]

[deal]
min_players = 11
max_players = 14
fill = "Guest"
always = ["Thief", "Fence", "Sleuth", "Drifter", "Twin", "Twin"]
one_of = [["Ghost"], ["Fence"], []]

[words]
eliminate = "evict"
"""


def play_out(game, rng):
    for _ in range(120):
        if game.ending:
            return game
        step = game.phase.step
        play_phase(game, rng)
        assert game.ending or game.phase.step == step + 1 + (step and game.options.nightless)
    raise AssertionError("The game does not end.")


def any_start(seed):
    rng = random.Random(seed)
    return random_start(rng, read_setup(PASTED) if seed % 6 == 0 else None), rng


@pytest.mark.parametrize("name", BUILT_IN)
def test_bots_finish_every_built_in_setup_and_most_days_eliminate(name):
    days = []
    for seed in range(12):
        rng = random.Random(seed)
        days += play_out(random_start(rng, built_in(name)), rng).days
    assert sum(day.choice not in (None, NOBODY) for day in days) > 0.85 * len(days)


def test_bots_finish_the_largest_game_and_every_one_of_them_votes():
    setup = built_in("cb")
    game = play_out(Game.start(setup, deal(setup, NAMES[:50], "big")), random.Random(0))
    assert all(len(day.votes) == len(day.living) for day in game.days)


def test_bots_finish_games_under_any_options_and_in_a_pasted_setup():
    assert all(play_out(*any_start(seed)).ending for seed in range(90))


def test_the_same_seed_plays_the_same_game():
    assert play_out(*any_start(1)).log == play_out(*any_start(1)).log


@pytest.mark.parametrize("seed", range(24))
def test_the_labs_shared_table_plays_as_bots_do_from_a_fresh_view_each_turn(seed):
    game, rng = any_start(seed)
    while not game.ending and game.phase.step < 14:
        step = game.phase.step
        for seat, _, turn in site_phase(game, rng):
            carry_out(game, seat, turn)
        if not game.ending and game.phase.step == step:
            game.close("ready")
    assert play_out(*any_start(seed)).log[: len(game.log)] == game.log


def check_turn(game, seat, company, turn, rng):
    step = game.phase.step
    votes = {"vote", "unvote"} & {verb for verb, _ in turn.moves}  # a secret order is not spoken of
    assert bool(turn.say) >= bool(turn.claims or votes)
    assert not turn.say or game.phase.kind == "day"
    assert not {"ready", "unready"} & {verb for verb, _ in turn.moves}
    carry_out(game, seat, turn)
    if game.ending or game.phase.step != step:
        assert company.may_hammer
    elif turn:
        again = take_turn(view(game, seat), rng, replace(company, first_call=False))
        assert again == Turn()
    if game.phase.step == step and game.phase.kind == "day" and company.last_call:
        assert seat in game.votes or not company.may_hammer or game.ending


@pytest.mark.parametrize("seed", [*range(60), 189, 533])
def test_a_turn_is_legal_and_leaves_nothing_for_the_next_whatever_people_do(seed):
    game, rng = any_start(seed)
    humans = frozenset(rng.sample(game.living, rng.choice([0, 1, 2])))
    while not game.ending and game.phase.step < 14:
        step = game.phase.step
        for seat, company, turn in site_phase(game, rng, humans, rng.random() < 0.7):
            check_turn(game, seat, company, turn, rng)
            # Any move for any seat, as when a bot takes over from a person.
            if seed % 2 and not game.ending and rng.random() < 0.3:
                living = len(game.living)
                random_step(game, rng)
                if len(game.living) < living:
                    break
        if not game.ending and game.phase.step == step:
            game.close()


@pytest.mark.parametrize("seed", range(20))
def test_a_table_of_bots_settles_instead_of_going_round_in_circles(seed):
    game, rng = any_start(seed)
    company = Company(may_hammer=False)
    while not game.ending and game.phase.step < 8:
        for _ in range(8):
            turns = []
            for seat in game.living:
                turns.append(take_turn(view(game, seat), rng, company))
                carry_out(game, seat, turns[-1])
            if not any(turns):
                break
        assert not any(turns)
        game.close()


def test_the_same_view_gives_the_same_turn_whatever_the_others_were_dealt():
    setup = built_in("c9pp")
    dealt = deal(setup, NAMES[:13], "twins", numbers=[1, 1, 1, 1, 60, 60, 70])
    me = dealt.roles.index("Cop")
    others = [role for seat, role in enumerate(dealt.roles) if seat != me][::-1]
    games = [
        Game.start(setup, table)
        for table in (dealt, structs.replace(dealt, roles=(*others[:me], "Cop", *others[me:])))
    ]
    for _ in range(2):
        for game in games:
            game.close()
        first, second = (take_turn(view(game, me), random.Random(3)) for game in games)
        assert first == second
        assert first.moves


def test_a_person_is_not_the_default_wagon():
    out = 0
    for seed in range(90):
        rng = random.Random(seed)
        game = random_start(rng, built_in("matrix6"))
        game.close()
        for seat, _, turn in site_phase(game, rng, frozenset({0})):
            carry_out(game, seat, turn)
        out += not game.seats[0].alive
    assert out < 90 / 9


def test_the_dead_and_the_public_do_nothing():
    game, rng = any_start(1)
    while not game.deaths:
        play_phase(game, rng)
    assert take_turn(view(game, game.deaths[0].seat), rng) == Turn()
    assert take_turn(view(game, None), rng) == Turn()


def test_there_are_names_for_a_full_table_and_three_letters_tell_them_apart():
    assert len({name[:3].casefold() for name in NAMES}) == len(NAMES) >= 60


def test_no_line_uses_a_word_that_belongs_to_one_setup():
    text = resources.files("daystart.bots").joinpath("lines.toml").read_text("utf-8")
    said = " ".join(line for lines in tomllib.loads(text).values() for line in lines)
    words = set(said.replace(".", " ").replace(",", " ").casefold().split())
    assert not words & {"mafia", "town", "cop", "eliminate", "eliminated", "kill", "ban", "hack"}
