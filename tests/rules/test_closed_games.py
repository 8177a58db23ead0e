"""What holds of any role list, in random play."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from msgspec import json

from daystart.assistant.briefing import briefings
from daystart.assistant.deal_messages import opening
from daystart.narration import claimable_results, news, render, role_card, rules_page, story
from daystart.rules import Game, IllegalMove, events, view
from daystart.rules.talk import channels
from daystart.setups import read_listed, read_role, with_options, write_setup
from daystart.setups.files import read_stored_setup
from daystart.setups.role_lists import list_setup
from daystart.sheets.fairness import check_deal
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of
from daystart.sheets.writer import write_sheet
from tests.support.role_lists import (
    OF_CLOSED_GAMES,
    random_action,
    random_closed_game,
    random_list,
    random_options,
    random_phase,
)

GAMES = 60


@cache
def finished(seed):
    rng = Random(seed)
    game = random_closed_game(rng)
    while not game.ending:
        assert game.phase.step < 200
        random_phase(game, rng)
    return game


def test_the_games_end_and_reach_every_kind_of_event():
    kinds = {type(event).__name__ for seed in range(GAMES) for event in finished(seed).log}
    assert kinds >= OF_CLOSED_GAMES


def test_the_stored_log_rebuilds_the_game():
    for game in map(finished, range(GAMES)):
        log = [json.decode(json.encode(e), type=type(e)) for e in game.log]
        setup = read_stored_setup(write_setup(game.setup.as_dealt, every_value=True))
        assert vars(Game.rebuild(setup, log)) == vars(game)


def test_the_sheet_replays_to_the_same_game_and_can_be_told():
    for seed in range(GAMES):
        game = finished(seed)
        sheet = read_sheet(write_sheet(game))
        assert "Setup: closed" in write_sheet(game)
        assert result_of(sheet.game) == result_of(game), seed
        assert False not in [check.matches for check in check_deal(sheet)]
        assert render(story(sheet.game)) == render(story(game))
        assert seed % 5 or briefings(sheet)


def test_the_order_of_submission_never_changes_a_night():
    for seed in range(GAMES):
        game = finished(seed)
        for place, event in enumerate(game.log):
            if isinstance(event, events.PhaseClosed) and "Night" in game.phase_name(event.step):
                dusk = Game.rebuild(game.setup, game.log[:place])
                other = dusk.copy()
                other.orders = dict(reversed(dusk.orders.items()))
                dusk.close()
                other.close()
                assert dusk.log == other.log


def refusal(game, seat, *move):
    try:
        game.copy().move(seat, *move)
    except IllegalMove as refused:
        return refused.cause
    return None


def shown_to(game, viewer):
    seen = view(game, viewer)
    words = [role_card(seen), rules_page(game.setup), news(view(game, None), game.log)]
    verbs = () if viewer is None else (*game.setup.public.abilities, "dance", "pass")
    return (
        seen,
        [event for event in game.log if event.seen_by(viewer)],
        list(channels(game, viewer)),
        [render(doc) for doc in words],
        claimable_results(game, viewer),
        [refusal(game, viewer, verb, target) for verb in verbs for target in (None, 4)],
    )


def told(game, viewer):
    """What the rules tell the viewer outright."""
    flips = [(d.step, d.seat, d.role, d.side) for d in game.deaths]
    own = [(r.target, r.result, r.verb) for r in game.results if r.seat == viewer]
    you = view(game, viewer).you
    card = you and (you.chats, you.role.side, you.introduced, you.new_card)
    return game.phase, game.ending, flips, game.saves, game.announced, own, card


@pytest.mark.parametrize("block", range(3))
def test_games_with_different_lists_look_and_answer_the_same(block):
    compared = 0
    for seed in range(block * 10, block * 10 + 10):
        rng = Random(seed)
        lists, options = [random_list(rng), random_list(rng)], random_options(rng)
        viewer = rng.choice([None, 1, 9])
        lists[1][9] = lists[0][9]
        if seed % 3 == 0:
            lists[0][9], lists[1][9] = "Cop", rng.choice(["Insane Cop", "Naive Cop"])
        games = []
        for names in lists:
            cards = [read_listed(name) for name in names]
            dealt = events.Dealt(
                tuple("ABCDEFGHIJ"),
                tuple(card.role.name for card in cards),
                tuple(card.group for card in cards),
                seed="the same",
            )
            games.append(Game.start(with_options(list_setup(cards), options), dealt))
        first, second = (render(opening(game)[0].doc) for game in games)
        assert first == second
        while not games[0].ending and told(games[0], viewer) == told(games[1], viewer):
            assert shown_to(games[0], viewer) == shown_to(games[1], viewer), seed
            compared += 1
            for game in games:
                phase = game.phase
                for seat in rng.sample(game.living, 2):
                    if seat != viewer and game.phase == phase:
                        random_action(game, rng, seat)
                if game.phase == phase and not game.ending:
                    game.close()
    assert compared > 15


def test_a_flip_does_not_show_what_the_host_wrote_on_the_card():
    role = replace(read_role("Informed"), note="A secret")
    setup = list_setup(map(read_listed, ["Goon", "VT", "VT", "VT"]))
    setup = replace(setup, roles=setup.roles | {role.name: role})
    roles = ("Informed", "Mafia Goon", *["Vanilla Townie"] * 3)
    game = Game.start(setup, events.Dealt(tuple("ABCDE"), roles, (0,) * 5))
    game.modkill(0)
    assert "A secret" not in repr(view(game, 2))
    assert view(game, 0).you.note == "A secret"
