import pytest

from tests.support.site import NAMES
from tests.support.venue_games import VenueGame, on_day_one
from tests.support.venues import KINDS


@pytest.mark.parametrize("kind", KINDS)
def test_a_renamed_player_keeps_their_seat_and_has_both_names(world, open_place, kind):
    place = open_place(kind)
    game = on_day_one(world, place)
    place.say("Ann", "Good morning, everybody.")
    game.poll()
    place.rename("Ann", "Zelda")
    for voter, target in (("Zelda", "Bob"), ("Bob", "Zelda"), ("Cy", "Ann")):
        game.vote(voter, target)
    game.poll()

    assert game.votes == {"Ann": "Bob", "Bob": "Ann", "Cy": "Ann"}


def test_whoever_takes_a_players_old_name_has_no_seat(game, place):
    place.say("Ann", "Good morning, everybody.")
    game.poll()
    place.rename("Ann", "Zelda")
    game.vote("Ann", "Bob")
    game.vote("Ann", "Cy")
    game.poll()

    assert game.votes == {}
    assert sum("Ann has voted, and has no seat" in notice for notice in game.notices()) == 1


def test_a_vote_may_go_by_nickname_or_mention_and_no_nickname_takes_a_name(world, open_place):
    place = open_place("discord")
    place.member("Ann", nick="Sparrow")
    place.member("Bob", nick="Cy")
    game = on_day_one(world, place)
    for name in NAMES[:2]:
        place.say(name, "Good morning.")
    game.vote("Dee", "Sparrow")
    game.vote("Eve", place.mention("Bob"))
    game.vote("Fay", "Cy")
    game.poll()

    assert game.votes == {"Dee": "Ann", "Eve": "Bob", "Fay": "Cy"}


def test_out_in_mid_game_is_answered_once(game, place):
    for _ in range(2):
        place.say("Ann", "/out, I am sorry to say")
        game.settle()

    assert (game.times_told("you are still in the game"), "Ann" in game.living) == (1, True)


def test_the_threads_examples_are_long_enough_to_post(world, place):
    game = VenueGame(world, place, "c9", players=NAMES[:7])
    [signups] = game.told
    game.start()
    opening = game.told[1]
    examples = [text.split("as in “")[1].split("”")[0] for text in (signups, opening)]

    assert [example.split(",")[0] for example in examples] == ["/in", "/count"]
    assert min(map(len, examples)) >= 20


def test_the_thread_is_told_once_of_a_new_name(game, place):
    game.vote("Ann", "Bob")
    game.settle()
    place.rename("Ann", "Annabel")
    for target in ("Cy", "Dee"):
        game.vote("Annabel", target)
        game.settle()

    assert game.times_told("now posts as Annabel") == 1


def test_the_host_may_call_a_renamed_player_by_either_name(game, place):
    game.vote("Ann", "Bob")
    game.settle()
    place.rename("Ann", "Zelda")
    game.vote("Zelda", "Cy")
    game.settle()
    game.host.do(f"{game.path}/set-vote", player="zelda", target="Dee")
    game.host.do(f"{game.path}/set-vote", player="Bob", target="Zelda")
    assert game.votes == {"Ann": "Dee", "Bob": "Ann"}

    game.host.do(f"{game.path}/modkill", player="Zelda")
    assert "Ann" not in game.living
