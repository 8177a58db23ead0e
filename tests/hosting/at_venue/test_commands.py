import pytest

from tests.support.site import NAMES
from tests.support.venue_games import on_day_one


@pytest.fixture
def place(open_place):
    return open_place("discord")


def reply(place, name, command, **options):
    used = place.slash(name, command, **options)
    assert used.response.ephemeral
    return used.response.content


def test_discord_vouches_for_a_player_so_roles_orders_and_votes_need_no_code(world, place):
    game = on_day_one(world, place)
    cards = {name: reply(place, name, "role") for name in NAMES[:7]}
    [goon] = [name for name, card in cards.items() if "Mafia Goon" in card]
    victim = next(name for name in NAMES if name != goon)
    assert "no seat" in reply(place, "Zed", "role")

    reply(place, victim, "vote", player=goon)
    game.settle()
    assert game.votes == {victim: goon}
    assert game.times_told(f"Vote: {goon}") == 1
    assert f"(1): {victim}" in reply(place, "Zed", "count")

    game.close_phase()
    told = game.told
    assert victim in reply(place, goon, "act", action="kill", target=victim)
    game.settle()
    assert game.told == told
    game.to_deadline()
    assert victim not in game.living


def test_a_seat_stays_with_its_account_when_another_takes_the_name(world, place):
    game = on_day_one(world, place)
    place.say("Ann", "Hello")
    game.poll()
    place.forget("Ann")
    game.vote("Ann", "Bob")
    game.poll()

    assert game.votes == {}
    assert "no seat" in reply(place, "Ann", "role")


def test_a_vote_may_use_a_display_name(world, place):
    bob = place.member("Bob").id
    place.change(lambda backend: setattr(backend.users[bob], "global_name", "Zebra King"))
    game = on_day_one(world, place)
    place.say("Bob", "Hello")
    game.vote("Ann", "Zebra King")
    game.poll()

    assert game.votes == {"Ann": "Bob"}
