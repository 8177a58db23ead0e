import pytest

from tests.support.closed_games import TOWNIES, in_order
from tests.support.site import NAMES
from tests.support.tables import refused, you
from tests.support.venue_games import VenueGame
from tests.support.visitors import Visitor

ROLES = ["Gunsmith", "Mafia Goon", *TOWNIES]


def closed_game(world, place, **plan):
    return VenueGame(world, place, "", roles="\n".join(ROLES), players=NAMES[:6], **plan)


def test_the_writer_of_a_list_gets_no_seat_by_a_forum_name_or_by_a_code(world, place):
    game = closed_game(world, place)
    place.say("Hope", "/in")
    game.settle()
    assert game.view()["reserves"] == []
    assert Visitor(world, "Hope").post(f"{game.path}/confirm", name="Ann").status_code == 403


def test_an_informed_host_acts_for_a_forum_name_and_the_thread_hears_nothing(world, place):
    game = closed_game(world, place, informed=True)
    with in_order(ROLES):
        game.start()
    game.confirm("Ann")
    game.close_phase()
    game.close_phase()
    ann, told = game.seats["Ann"], game.told
    game.post(ann, "I will send my order by message", "host")
    game.host.do(f"{game.path}/orders", player="Ann", verb="frisk", target="Bob")
    game.host.do(f"{game.path}/orders", player="Bob", verb="kill", target="Cy")
    game.settle()
    assert game.told == told and game.posts(game.host, "line-1")[0]["author"] == "Ann"
    refused(game.host.send(f"{game.path}/orders", player="Cy", verb="frisk", target="Bob"), 409)
    game.close_phase()
    assert you(game, ann)["results"][0]["result"] == "Gun"
    assert "Bob" in game.host.get(f"{game.path}/host", format="bbcode")["seats"][0]["results"]


def day_with_a_gun(world, place):
    """Ann has the gun, and four votes hammer."""
    roles = ["Day Vigilante", "Mafia Goon", *TOWNIES]
    names = ["Ann", "Bob", "Cy", "Dee", "Marco", "Marcy"]
    game = VenueGame(world, place, "", roles="\n".join(roles), players=names, informed=True)
    with in_order(roles):
        game.start()
    game.close_phase()
    return game


def test_a_ruling_by_day_comes_after_the_votes_that_were_posted_before_it(world, place):
    game = day_with_a_gun(world, place)
    for voter in ("Ann", "Bob", "Cy", "Dee"):
        game.vote(voter, "Marco")
    ruling = {"ruling": "kills", "player": "Dee", "phase": "Day 1"}

    refused(game.host.send(f"{game.path}/rulings", **ruling), 409)
    assert game.living == ["Ann", "Bob", "Cy", "Dee", "Marcy"]


def test_no_death_by_day_can_get_ahead_of_a_hammer_that_waits_on_a_doubt(world, place):
    game = day_with_a_gun(world, place)
    game.confirm("Ann")
    for voter in ("Bob", "Cy", "Dee"):
        game.vote(voter, "Ann")
    place.say("Cy", "unvote")
    game.vote("Marco", "Ann")
    game.settle()

    refused(game.seats["Ann"].send(f"{game.path}/moves", verb="kill", target="Dee"), 409)
    refused(game.host.send(f"{game.path}/modkill", player="Dee"), 409)
    refused(game.host.send(f"{game.path}/rulings", ruling="kills", player="Dee"), 409)
    game.host.do(f"{game.path}/answer", post=game.questions()[0]["post"])
    assert game.living == ["Bob", "Cy", "Dee", "Marco", "Marcy"]


@pytest.mark.parametrize(("wagon", "status"), [(("Bob", "Cy", "Dee"), 409), (("Bob",), 200)])
def test_nor_ahead_of_an_unclear_vote_that_may_be_the_hammer(world, place, wagon, status):
    game = day_with_a_gun(world, place)
    game.confirm("Ann")
    for voter in wagon:
        game.vote(voter, "Marco")
    game.vote("Marcy", "Marc")
    game.settle()

    assert len(game.questions()) == 1
    shot = game.seats["Ann"].send(f"{game.path}/moves", verb="kill", target="Dee")
    assert (shot.status_code, "Dee" in game.living) == (status, status == 409)


def test_a_death_by_day_is_followed_by_a_count_with_the_new_majority(world, place):
    game = day_with_a_gun(world, place)
    game.host.do(f"{game.path}/orders", player="Ann", verb="kill", target="Dee")
    game.settle(600)

    assert "With 5 alive, it takes 3 votes" in game.told[-1]


def test_a_pardon_and_a_lovers_death_reach_the_thread_without_their_causes(world, place):
    roles = ["Governor", "Mafia Goon", "Lover", "Lover", *TOWNIES[:3]]
    game = VenueGame(world, place, "", roles="\n".join(roles), players=NAMES[:7])
    with in_order(roles):
        game.start()
    game.confirm("Ann")
    game.close_phase()
    game.seats["Ann"].do(f"{game.path}/moves", verb="pardon", target="Cy")
    for living in (NAMES[:7], [name for name in NAMES[:7] if name not in ("Cy", "Dee")]):
        for voter in NAMES[3:7]:
            game.vote(voter, "Cy")
        game.settle()
        assert (game.view()["phase"][:5], list(game.living)) == ("Night", list(living))
        game.close_phase()
    assert game.times_told("pardon") == 0
